"""The betting of a hand as the strategy sees it: equal stacks, and a short menu of bets.

The trainer compiles these functions, so they keep to numbers, tuples and the fields of `Course`.
"""

from dataclasses import dataclass, field

from games.holdem.state import MAX_PLAYERS, PREFLOP, STREETS

WAITED, CHECKED, CALLED, RAISED = range(4)

# In pots, by the raises already made in the round. The first and the last of each line are there
# so that the strategy learns to answer them. It does not make those bets itself.
SIZES_BEFORE_THE_FLOP = (
    (0.1, 0.55, 1.0, 5.0, 0.0),
    (0.2, 1.1, 3.0, 0.0, 0.0),
    (0.2, 0.6, 1.5, 0.0, 0.0),
)
SIZES_AFTER_THE_FLOP = (
    (0.1, 0.36, 0.75, 1.5, 4.0),
    (0.2, 0.7, 1.8, 0.0, 0.0),
    (0.2, 0.6, 1.5, 0.0, 0.0),
)
MOST_SIZES = 5
MOST_RAISES = 4
"""After so many in a round, the only raise on the menu is all-in."""
COMMITTED = 0.6
"""Nobody folds after betting this share of their chips, so they may as well all go in."""
COMMITTED_EARLY = 0.4
"""The same, for a second raise before the flop with three or more. It puts all-in among the usual
answers to a raise, so that whoever opens has to allow for it."""


@dataclass(slots=True)
class Course:
    """Places count from the seat after the button. Amounts are totals for the hand, less antes."""

    players: int = 0
    big_blind: int = 0
    antes: int = 0
    depth: int = 0
    """The most that anyone can put in."""
    street: int = 0
    pot: int = 0
    level: int = 0
    """What it takes to stay in."""
    opening_pot: int = 0
    opening_level: int = 0
    """The pot and the level as this round began."""
    full_raise: int = 0
    live: int = 0
    """A bit for each place that has not folded."""
    waiting: int = 0
    """A bit for each place that has yet to act."""
    last: int = 0
    """Who acted last."""
    opener: int = 0
    """How many were still to act behind the first raise before the flop."""
    paid: list[int] = field(default_factory=lambda: [0] * MAX_PLAYERS)
    did: list[int] = field(default_factory=lambda: [0] * MAX_PLAYERS)
    """Each place's last action of this round."""
    raises: list[int] = field(default_factory=lambda: [0] * len(STREETS))
    raiser: list[int] = field(default_factory=lambda: [0] * len(STREETS))
    first_bet: list[int] = field(default_factory=lambda: [0] * len(STREETS))
    """In hundredths of the pot."""


def begin(course: Course, players: int, big_blind: int, antes: int, depth: int) -> None:
    """Set up an empty `Course`. The blinds are then for `put_in`."""
    course.players, course.big_blind, course.antes, course.depth = players, big_blind, antes, depth
    course.pot = antes
    course.level = min(big_blind, depth)
    course.full_raise = big_blind
    course.live = course.waiting = (1 << players) - 1
    course.last = 0 if players == 2 else 1


def put_in(course: Course, place: int, total: int) -> None:
    total = min(total, course.depth)
    course.pot += total - course.paid[place]
    course.paid[place] = total


def fold(course: Course, place: int) -> None:
    course.live &= ~(1 << place)
    course.waiting &= ~(1 << place)
    course.last = place


def stay(course: Course, place: int, total: int) -> None:
    """Check, call or raise, whichever brings the place's chips to `total`."""
    street, growth = course.street, min(total, course.depth) - course.level
    if growth > 0:
        if not course.raises[street]:
            course.first_bet[street] = 100 * growth // max(course.pot, 1)
            if street == PREFLOP:
                course.opener = count(course.waiting) - 1
        course.raises[street] += 1
        course.raiser[street] = place
        course.level += growth
        course.full_raise = max(course.full_raise, growth)
        course.waiting = course.live
        course.did[place] = RAISED
    else:
        course.did[place] = CALLED if total > course.paid[place] else CHECKED
    put_in(course, place, total)
    course.waiting &= ~(1 << place)
    course.last = place


def next_round(course: Course) -> None:
    course.street += 1
    course.opening_pot, course.opening_level = course.pot, course.level
    course.full_raise = course.big_blind
    course.waiting = course.live
    course.last = course.players - 1
    for place in range(course.players):
        course.did[place] = WAITED


def size_on_menu(street: int, raises: int, index: int) -> float:
    """In pots, or 0 beyond the menu's end."""
    if raises >= MOST_RAISES or index >= MOST_SIZES:
        return 0.0
    sizes = SIZES_BEFORE_THE_FLOP if street == PREFLOP else SIZES_AFTER_THE_FLOP
    return sizes[min(raises, 2)][index]


def is_unopened(course: Course) -> bool:
    """Whether nobody has raised before the flop, with three or more dealt in."""
    return course.street == PREFLOP and not course.raises[PREFLOP] and course.players > 2


def uncounted(course: Course) -> int:
    """The part of the pot that sizes leave out. Antes call for more opening raises, not larger."""
    return min(course.antes, 2 * course.big_blind) if is_unopened(course) else 0


def raise_total(course: Course, place: int, pots: float) -> int:
    called = course.pot - uncounted(course) + course.level - course.paid[place]
    return course.level + max(int(pots * called), course.full_raise)


def ways_to_raise(course: Course, place: int) -> int:
    """The sizes that the stacks leave room for, and one more for all-in."""
    if course.level >= course.depth:
        return 0
    is_early = course.street == PREFLOP and course.raises[PREFLOP] > 0 and course.players > 2
    share = COMMITTED_EARLY if is_early else COMMITTED
    most = course.opening_level + share * (course.depth - course.opening_level)
    for index in range(MOST_SIZES):
        pots = size_on_menu(course.street, course.raises[course.street], index)
        if not pots or raise_total(course, place, pots) > most:
            return index + 1
    return MOST_SIZES + 1


def total_on_menu(course: Course, place: int, way: int, ways: int) -> int:
    if way == ways - 1:
        return course.depth
    pots = size_on_menu(course.street, course.raises[course.street], way)
    return raise_total(course, place, pots)


def is_usual(street: int, raises: int, way: int, ways: int) -> bool:
    """Whether the computer makes this raise itself: not the tiniest, nor any huge one."""
    if way == ways - 1:
        return way == 0 or size_on_menu(street, raises, way) > 0
    return way > 0 and size_on_menu(street, raises, way + 1) > 0


def count(bits: int) -> int:
    found = 0
    while bits:
        bits &= bits - 1
        found += 1
    return found
