"""What each of the learner's hands wins when the cards are shown."""

import numpy as np

from games.holdem.computer.course import count
from games.holdem.state import PREFLOP, RIVER
from tools.trainer.desk import ONE, WIDEST, ZERO, carry, compiled


@compiled
def worth(desk: np.record, course: np.record, winner: int) -> float:
    """To the learner, of the pot going to that place.

    Near a tournament's money, a loss costs more than a win gains. What each player's swing costs
    them is shared among the rest, so it pays to stand aside while two others fight.
    """
    own = others = 0.0
    for place in range(course.players):
        chips = course.pot * (place == winner) - course.paid[place]
        if place == desk.learner:
            own = chips
        else:
            others += chips * chips / (course.players - 1)
    scale = desk.caution * (course.players - 1) / max(course.players - 2, 1) / course.depth
    return own - scale * (own * own - others)


@compiled
def first_of(places: int) -> int:
    return count((places & -places) - 1)


@compiled
def race(desk: np.record, deal: np.record, course: np.record, ply: int) -> None:
    """Two are all-in before the flop. Their chances are known, so this board's luck is left out."""
    me, bucket = desk.learner, deal.bucket[PREFLOP]
    rival = first_of(course.live ^ 1 << me)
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
    loss = worth(desk, course, rival)
    swing = worth(desk, course, me) - loss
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
    loss = worth(desk, course, first_of(course.live ^ 1 << me))
    swing = worth(desk, course, me) - loss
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
