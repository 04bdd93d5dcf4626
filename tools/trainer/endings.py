"""What each of the learner's hands wins when the cards are shown."""

import numpy as np

from games.holdem.computer.course import (
    count,
)
from games.holdem.state import PREFLOP, RIVER
from tools.trainer.desk import ONE, WIDEST, ZERO, carry, compiled


@compiled
def race(desk: np.record, deal: np.record, course: np.record, ply: int) -> None:
    """Two are all-in before the flop. Their chances are known, so this board's luck is left out."""
    me, bucket = desk.learner, deal.bucket[PREFLOP]
    rival = count((course.live ^ 1 << me) - 1)
    held, mass = desk.ranges[desk.held[ply, rival], rival], desk.mass[ply]
    won, met = desk.spare[0], desk.spare[1]
    for each in range(WIDEST):
        mass[each] = won[each] = met[each] = ZERO
    for group in range(deal.groups[PREFLOP]):
        mass[bucket[group]] += held[group]
    for theirs in range(WIDEST):
        weight, wins, meets = mass[theirs], desk.matchups[0, theirs], desk.matchups[1, theirs]
        for each in range(WIDEST):
            won[each] += weight * wins[each]
            met[each] += weight * meets[each]
    for each in range(WIDEST):
        won[each] = won[each] / met[each] * course.pot - course.paid[me]
    for group in range(deal.groups[PREFLOP]):
        desk.values[ply, group] = won[bucket[group]]


@compiled
def show_down(desk: np.record, deal: np.record, course: np.record, ply: int) -> None:
    ranks, me = deal.groups[RIVER], desk.learner
    # The chance of beating everyone when ties are lost, tossed for and won.
    lost, tossed, won = desk.spare[4], desk.spare[5], desk.spare[6]
    for rank in range(ranks):
        lost[rank] = tossed[rank] = won[rank] = ONE
    for place in range(course.players):
        if place != me and course.live >> place & 1:
            held, worse = desk.ranges[desk.held[ply, place], place], ZERO
            for street in range(course.street, RIVER):
                carry(deal, street, held, desk.spare[street])
                held = desk.spare[street]
            for rank in range(ranks):
                lost[rank] *= worse
                tossed[rank] *= worse + held[rank] * np.float32(0.5)
                worse += held[rank]
                won[rank] *= worse
    sixth, paid = np.float32(course.pot / 6), np.float32(course.paid[me])
    values = desk.values[ply] if course.street == RIVER else desk.spare[RIVER]
    for rank in range(ranks):
        # Simpson's rule, which shares a pot exactly among up to four.
        values[rank] = (lost[rank] + np.float32(4) * tossed[rank] + won[rank]) * sixth - paid
    for street in range(RIVER - 1, course.street - 1, -1):
        earlier = desk.values[ply] if street == course.street else desk.spare[street]
        for group in range(deal.groups[street]):
            earlier[group] = values[deal.becomes[street, group]]
        values = earlier
