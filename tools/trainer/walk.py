"""One step of Monte Carlo counterfactual regret minimisation, on one board.

One player, the learner, tries each action with every hand at once. The others hold ranges, and
each of their actions is drawn as often as the whole range would take it. Hands are dealt
independently: the board's cards are taken out of a range, but another player's are not.
"""

import numpy as np

from games.holdem.computer.course import (
    count,
    next_round,
)
from games.holdem.computer.situations import menu_of, situation
from games.holdem.state import PREFLOP, RIVER
from tools.trainer.book import Book, shape_of
from tools.trainer.desk import (
    PLIES,
    ZERO,
    branch,
    carry,
    compiled,
    narrow,
    take,
)
from tools.trainer.endings import first_of, race, show_down, worth
from tools.trainer.others import act, blindly, drawn, first_probe, probes
from tools.trainer.regrets import ODD_WEIGHT, learn, look_up

LEAST_TRIED = 0.3
"""How often the learner tries a size that it hardly uses."""
STRAY = 0.03
"""The weight of a line that the learner never takes. Cover may still inherit one."""


@compiled
def walk(
    book: Book, desk: np.record, deal: np.record, courses: np.ndarray, ply: int, reach: float
) -> None:
    """Play on from `courses[ply]`, learn, and leave each group's value in `desk.values[ply]`.

    `reach` is about how often the learner's range comes this way. Several lines share a page, and
    those that it seldom takes must not drown the rest.
    """
    course, me = courses[ply], desk.learner
    street = course.street
    groups, values = deal.groups[street], desk.values[ply]
    is_in = course.live >> me & 1
    matters = is_in or desk.caution > 0  # with prizes, so does what the others go on to stake
    while course.waiting and count(course.live) > 1 and matters:
        place = (course.last + 1) % course.players
        while not course.waiting >> place & 1:
            place = (place + 1) % course.players
        if place == me:
            break
        key = situation(course, place, deal.texture[street])
        _, facing, _, ways = menu_of(key)
        if desk.habits[place, 1]:
            take(course, place, blindly(desk.habits[place], facing, ways), ways)
            continue
        look_up(book, desk, deal, course, key, ply, place, reach)
        may_probe = is_in and ways and ply < PLIES // 2
        if may_probe and np.random.random() * count(course.live) < probes(course):
            branch(desk, courses, ply)
            way = np.random.randint(first_probe(course, place, ways), ways)
            act(desk, deal, courses[ply + 1], ply, ply + 1, place, way, key)
            walk(book, desk, deal, courses, ply + 1, reach)
        way = drawn(desk.played[ply], facing + 1 + ways, facing) - facing - 1
        act(desk, deal, course, ply, ply, place, way, key)

    is_shown = not course.waiting and (street == RIVER or course.level == course.depth)
    if count(course.live) == 1 or not matters or (is_shown and not is_in):
        result = np.float32(worth(desk, course, first_of(course.live)))
        for group in range(groups):
            values[group] = result
        return
    if is_shown:
        if street == PREFLOP and count(course.live) == 2:
            race(desk, deal, course, ply)
        else:
            show_down(desk, deal, course, ply)
        return
    below = desk.values[ply + 1]
    if not course.waiting:
        branch(desk, courses, ply)
        next_round(courses[ply + 1])
        for place in range(course.players):
            if course.live >> place & 1:
                held = desk.ranges[desk.held[ply, place], place]
                carry(deal, street, held, desk.ranges[ply + 1, place])
                desk.held[ply + 1, place] = ply + 1
        walk(book, desk, deal, courses, ply + 1, reach)
        for group in range(groups):
            values[group] = below[deal.becomes[street, group]]
        return

    key = situation(course, me, deal.texture[street])
    at = look_up(book, desk, deal, course, key, ply, me, reach)
    _, facing, _, ways = menu_of(key)
    actions, buckets = shape_of(key)
    bucket, share = deal.bucket[street], deal.share[street]
    called, own = desk.called[ply], desk.ranges[desk.held[ply, me], me]
    for group in range(groups):
        values[group] = ZERO
    for action in range(actions):
        way, rate = action - facing - 1, desk.rates[ply, action]
        mix, gains = desk.mix[ply, action], desk.worth[ply, action]
        is_odd = desk.is_odd[ply, action]
        is_sized = 0 <= way < ways - 1 and street < RIVER
        tried = min(max(4 * desk.played[ply, action], LEAST_TRIED), 1.0) if is_sized else 1.0
        if tried == 1 or np.random.random() < tried:
            branch(desk, courses, ply)
            take(courses[ply + 1], me, way, ways)
            if way >= -1 and courses[ply + 1].level < course.depth:
                narrow(own, mix, bucket, groups, rate, STRAY / 10, desk.ranges[ply + 1, me])
                desk.held[ply + 1, me] = ply + 1
            onward = (rate * (ODD_WEIGHT if is_odd else 1.0) + STRAY) / tried
            walk(book, desk, deal, courses, ply + 1, reach * onward)
            if tried < 1:
                # A size that is skipped counts as a call, so one that is tried makes up for it.
                for group in range(groups):
                    below[group] += (below[group] - called[group]) * np.float32(1 / tried - 1)
        else:
            for group in range(groups):
                below[group] = called[group]
        if way == -1:
            for group in range(groups):
                called[group] = below[group]
        for each in range(buckets):
            gains[each] = ZERO
        for group in range(groups):
            gains[bucket[group]] += share[group] * below[group]
        if not is_odd:
            for group in range(groups):
                values[group] += mix[bucket[group]] * below[group]
    learn(book, desk, at, ply, actions, buckets, reach, course.pot)
