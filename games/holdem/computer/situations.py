"""A decision's key in the tables: six groups of facts, the most telling first.

A rare situation has no entry of its own, and shares the one for its first few groups.
The trainer compiles these functions too.
"""

from games.holdem.computer.course import CALLED, MOST_RAISES, Course, count, ways_to_raise
from games.holdem.state import FLOP, PREFLOP, RIVER

DETAILS, DETAIL_BITS = 5, 9
"""The groups after the first, and the room for each."""

PRICES = (0.05, 0.13, 0.21, 0.3, 0.38, 0.47, 0.56, 0.65, 0.74, 0.83, 0.92)
"""The call over the pot: a bet of half the pot is a third."""
DEPTHS = (2.5, 4.0, 6.0, 8.5, 11.5, 15.0, 20.0, 28.0, 42.0, 68.0, 145.0)
ANTES = (0.15, 0.6, 2.2, 5.0)
"""These two are in big blinds, and the antes are the whole table's."""
OPENERS = (1.0, 2.0, 3.0, 5.0)
"""The players behind the first raise: from a blind, the button, the seat before, and earlier."""
USUAL_OPENING = 2.4
"""In big blinds. At a full table, a smaller raise is priced as this one and shares its entries.
Training meets it too seldom to tell one seat's from another's."""
POTS_BEHIND = (0.5, 1.0, 1.8, 3.2, 5.5, 9.0, 14.0, 28.0)


def situation(course: Course, place: int, texture: int) -> int:
    street = course.street
    raises, ways = min(course.raises[street], MOST_RAISES), ways_to_raise(course, place)
    owed = course.level - course.paid[place]
    price = band(PRICES, owed / max(course.pot, 1))
    if street == PREFLOP:
        rivals = 0
        for other in range(course.players):
            if other != place and course.live >> other & 1 and course.did[other] >= CALLED:
                rivals += 1
        if not raises:
            price = band(ANTES, course.antes / course.big_blind)
        elif raises == 1 and ways and course.players > 2:
            short = max(USUAL_OPENING * course.big_blind - course.level, 0)
            price = band(PRICES, (owed + short) / (course.pot + rivals * short))
        details = _before_the_flop(course, place)
    else:
        rivals = count(course.live) - 2
        details = _after_the_flop(course, place, texture, ways)
    key = street << 13 | int(owed > 0) << 12 | raises << 9 | ways << 6 | min(rivals, 3) << 4 | price
    for detail in details:
        key = key << DETAIL_BITS | detail + 1
    return key


def shortened(key: int, dropped: int) -> int:
    """The key without its last few groups."""
    return key >> DETAIL_BITS * dropped << DETAIL_BITS * dropped


def menu_of(key: int) -> tuple[int, int, int, int]:
    """The street, 1 if there is a bet to call, the raises so far, and the ways to raise."""
    head = key >> DETAIL_BITS * DETAILS
    return head >> 13, head >> 12 & 1, head >> 9 & 7, head >> 6 & 7


def price_of(key: int) -> int:
    """How many of `PRICES` the call is above, once there has been a bet."""
    return key >> DETAIL_BITS * DETAILS & 15


def band(edges: tuple[float, ...], value: float) -> int:
    passed = 0
    for edge in edges:
        passed += value > edge
    return passed


def _before_the_flop(course: Course, place: int) -> tuple[int, int, int, int, int]:
    depth = band(DEPTHS, course.depth / course.big_blind)
    behind = count(course.waiting) - 1
    blind = min(place, 2)
    if not course.raises[PREFLOP]:
        return (depth // 3 * 3 + blind, min(behind, 5), depth, behind, 0)
    has_position = int(place > course.raiser[PREFLOP])
    opener, antes = course.opener, band(ANTES, course.antes / course.big_blind)
    # The opener's seat and a full table's antes decide how wide a raise is, so they come early.
    wideness = band(OPENERS, opener) + (len(OPENERS) + 1) * (course.players > 2 and antes > 0)
    return (
        (depth // 3 * 4 + course.did[place]) * 2 + min(behind, 1),
        (min(behind // 2, 3) * 2 * (len(OPENERS) + 1) + wideness) * 2 + has_position,
        depth * 3 + blind,
        antes,
        min(opener, 6) * 5 + min(behind, 4),
    )


def _after_the_flop(
    course: Course, place: int, texture: int, ways: int
) -> tuple[int, int, int, int, int]:
    street, later = course.street, count(course.live >> place + 1)
    position = 0 if not later else 1 if later == count(course.live) - 1 else 2
    behind = min(count(course.waiting) - 1, 2)
    room = (course.depth - course.opening_level) / max(course.opening_pot, 1)
    pots = band(POTS_BEHIND, room) if ways or course.raises[street] > 1 else 0
    ranges = min(course.raises[PREFLOP], 3) * 2 + int(course.opener > 3)
    older = 0
    if street > FLOP:
        older = _story(course, place, FLOP) if street == RIVER else _story(course, place, PREFLOP)
    elif course.players > 2:
        older = (course.live & 3) * 4 + min(course.opener // 2, 3)
    return (
        ((position * 4 + course.did[place]) * 3 + behind) * 3 + pots // 3,
        _story(course, place, street - 1),
        pots * 8 + ranges,
        texture,
        older,
    )


def _story(course: Course, place: int, street: int) -> int:
    """Who led an earlier round, and how hard."""
    raises, raiser = course.raises[street], course.raiser[street]
    if not raises:
        return 0
    if street == PREFLOP:
        force = min(raises, 3)
    else:
        force = 3 if raises > 1 else 2 if course.first_bet[street] > 55 else 1
    return force * 3 + (0 if raiser == place else 1 if raiser < place else 2)
