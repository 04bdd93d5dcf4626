"""Regret matching: from a page to the mix that is played, and from the results back to the page.

The odd actions, which the computer never takes, stay out of the mix that is played. They have
regrets all the same, and probes take them with just the hands that would gain by it. So the
strategy learns its answers from an opponent who is looking for leaks.
"""

import numpy as np

from games.holdem.computer.course import (
    is_usual,
)
from games.holdem.computer.situations import menu_of
from games.holdem.state import PREFLOP
from tools.trainer.book import Book, line_for, shape_of
from tools.trainer.desk import (
    ACTIONS,
    ZERO,
    compiled,
)

ODD_WEIGHT = 0.2
"""What a line with an odd action counts for, where it shares a page with others."""
ODD_HABIT = 0.01
"""At a full table, how often a hand that raises before the flop picks each odd size regardless."""


@compiled
def is_odd_action(course: np.record, place: int, way: int, ways: int) -> bool:
    """The first to come in also keeps to one size, and calls only from the blinds."""
    raises = course.raises[course.street]
    is_first_in = course.street == PREFLOP and not raises and course.live == course.waiting
    if way < 0:
        return way == -1 and is_first_in and ways > 0 and not course.paid[place]
    return not is_usual(course.street, raises, way, ways) or (is_first_in and 1 < way < ways - 1)


@compiled
def look_up(
    book: Book,
    desk: np.record,
    deal: np.record,
    course: np.record,
    key: int,
    ply: int,
    place: int,
    reach: float,
) -> int:
    """Sets the ply's mix by regret matching, adds it to the average, and finds its rates."""
    street, facing, _, ways = menu_of(key)
    visit = desk.visit[street] * np.sqrt(reach)
    at = line_for(book, key, visit, desk.weight * desk.chance[ply] * min(reach, 1.0))
    recent = np.float32(desk.weight * desk.recency * np.sqrt(reach))
    actions, buckets = shape_of(key)
    page, mass = book.pages[book.index[at].start :], desk.mass[ply]
    usual, whole, raising = desk.spare[0], desk.spare[1], desk.spare[2]
    for each in range(buckets):
        usual[each] = whole[each] = raising[each] = mass[each] = ZERO
    has_default = False
    for action in range(actions):
        desk.is_odd[ply, action] = is_odd = is_odd_action(course, place, action - facing - 1, ways)
        # With no regrets, it stays in as cheaply as it may.
        is_default = not has_default and not is_odd and action >= facing
        has_default |= is_default
        least, counted = np.float32(1e-20 * is_default), np.float32(not is_odd)
        mix, regrets = desk.mix[ply, action], page[action * buckets :]
        for each in range(buckets):
            mix[each] = max(regrets[each], least)
            usual[each] += mix[each] * counted
            whole[each] += mix[each]
        if action > facing and not is_odd:
            for each in range(buckets):
                raising[each] += mix[each]
    habit = np.float32(ODD_HABIT if street == PREFLOP and course.players > 2 else 0)
    for each in range(buckets):
        raising[each] *= habit / usual[each]
    held, bucket = desk.ranges[desk.held[ply, place], place], deal.bucket[street]
    for group in range(deal.groups[street]):
        mass[bucket[group]] += held[group]
    for action in range(actions):
        mix, sums, rate = desk.mix[ply, action], page[(actions + action) * buckets :], ZERO
        is_odd = desk.is_odd[ply, action]
        total = whole if is_odd else usual
        for each in range(buckets):
            mix[each] /= total[each]
        if is_odd:
            for each in range(buckets):
                mix[each] += raising[each]
        else:
            for each in range(buckets):
                sums[each] += recent * mass[each] * mix[each]
        for each in range(buckets):
            rate += mix[each] * mass[each]
        desk.rates[ply, action], desk.played[ply, action] = rate, 0 if is_odd else rate
    return at


@compiled
def learn(
    book: Book,
    desk: np.record,
    at: int,
    ply: int,
    actions: int,
    buckets: int,
    reach: float,
    pot: int,
) -> None:
    weight, line = desk.weight * desk.chance[ply] * reach, book.index[at]
    line.weight += weight
    page, usual = book.pages[line.start :], desk.worth[ply, ACTIONS]
    for each in range(buckets):
        usual[each] = ZERO
    for action in range(actions):
        mix, worth = desk.mix[ply, action], desk.worth[ply, action]
        if not desk.is_odd[ply, action]:
            for each in range(buckets):
                usual[each] += mix[each] * worth[each]
    in_pots = np.float32(weight / pot)
    for action in range(actions):
        regrets, worth = page[action * buckets :], desk.worth[ply, action]
        for each in range(buckets):
            regrets[each] += in_pots * (worth[each] - usual[each])
