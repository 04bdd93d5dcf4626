"""What each of the learner's hands wins when the cards are shown."""

import numpy as np

from games.holdem.computer.course import (
    count,
)
from games.holdem.state import PREFLOP, RIVER
from tools.trainer.desk import ONE, WIDEST, ZERO, carry, compiled

GROWTH = 5
"""How many times the square of what two players have staked tends to grow, from before the flop."""


@compiled
def worth(desk: np.record, course: np.record, chips: int) -> float:
    """Of chips won or lost. Near a tournament's money, a loss costs more than a win gains."""
    return chips - desk.caution * chips * chips / course.depth


@compiled
def without_showdown(desk: np.record, course: np.record) -> float:
    """What two players' pot costs them in caution goes to the others, which makes a fold better."""
    me = desk.learner
    found = worth(desk, course, course.pot * (course.live >> me & 1) - course.paid[me])
    if course.street == PREFLOP and count(course.live) > 1:
        most = matched = 0
        for place in range(course.players):
            paid = course.paid[place] * (course.live >> place & 1)
            most, matched = max(most, paid), max(matched, min(most, paid))
        square = min(GROWTH * (matched + course.big_blind) ** 2, course.depth**2)
        found += 2 * desk.caution * square / course.depth / (course.players - 2)
    return found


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
    loss = worth(desk, course, -course.paid[me])
    swing = worth(desk, course, course.pot - course.paid[me]) - loss
    for each in range(WIDEST):
        won[each] = won[each] / met[each] * swing + loss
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
    loss = worth(desk, course, -course.paid[me])
    swing = worth(desk, course, course.pot - course.paid[me]) - loss
    sixth, paid = np.float32(swing / 6), np.float32(-loss)
    values = desk.values[ply] if course.street == RIVER else desk.spare[RIVER]
    for rank in range(ranks):
        # Simpson's rule, which shares a pot exactly among up to four.
        values[rank] = (lost[rank] + np.float32(4) * tossed[rank] + won[rank]) * sixth - paid
    for street in range(RIVER - 1, course.street - 1, -1):
        earlier = desk.values[ply] if street == course.street else desk.spare[street]
        for group in range(deal.groups[street]):
            earlier[group] = values[deal.becomes[street, group]]
        values = earlier
