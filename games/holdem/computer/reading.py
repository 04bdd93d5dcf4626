"""From a real decision, with any stacks and bets, to the tables' entries most like it.

The pot and the stacks are always the real ones, so no error builds up over a hand. Only the bet
that it faces is translated: to the sizes on the menu just below and above.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.holdem.computer.bubble import caution
from games.holdem.computer.cards import texture_of
from games.holdem.computer.course import (
    CALLED,
    MOST_RAISES,
    Course,
    begin,
    fold,
    next_round,
    put_in,
    stay,
    total_on_menu,
    uncounted,
    ways_to_raise,
)
from games.holdem.computer.situations import situation
from games.holdem.computer.spot import Spot
from games.holdem.computer.tables import BUBBLE, FULL_TABLE, HEADS_UP, Entry, table
from games.holdem.state import PREFLOP


class Reading(NamedTuple):
    entries: list[tuple[float, Entry]]
    """With weights that add up to 1."""
    cheapness: float
    """The share of the entries' folds to take back, as the real bet is smaller than theirs."""
    most: int
    """The bet that the entries mean by all-in."""
    pot: int
    """That which their sizes are shares of."""


class Turn(NamedTuple):
    street: int
    place: int
    total: int | None
    """None for a fold."""
    limps: bool = False
    """A check on a post. The strategy knows no posts, and this is as good as calling the blind."""


def read(spot: Spot) -> Reading:
    me, turns = spot.order.index(spot.seat), _turns(spot)
    course, last_raise = _begun(spot), None
    for at, turn in enumerate(turns):
        level = course.level
        _play(course, [turn])
        if course.level > level and turn.street == spot.street:
            last_raise = at
    _reach(course, spot.street)
    if spot.street == PREFLOP and spot.seat in spot.posters and not course.raises[PREFLOP]:
        put_in(course, me, 0)  # It raises what it would from that seat, and checks the rest.

    courses, cheapness = [(1.0, course)], 0.0
    if last_raise is not None and course.level < course.depth:
        courses, cheapness = _translated(spot, turns, last_raise)
        if spot.street == PREFLOP and course.did[me] < CALLED:
            cheapness = 0.0  # a small raise is no reason to come in with any two cards
    wary, texture = caution(spot), texture_of(spot.board)
    shares = {HEADS_UP if course.players == 2 else FULL_TABLE: 1 - wary, BUBBLE: wary}
    all_in = sum(1 << spot.order.index(p["seat"]) for p in spot.opponents if p["all_in"])
    entries = []
    for weight, each in courses:
        each.waiting = each.waiting & ~all_in | 1 << me
        key = situation(each, me, texture)
        entries += [
            (weight * part, table(name).entry(key)) for name, part in shares.items() if part
        ]
    most, pot = course.depth - course.opening_level, spot.pot + spot.owed - uncounted(course)
    return Reading(entries, 1.0 if spot.is_nearly_free else cheapness, most, pot)


def share_of_smaller(smaller: float, size: float, larger: float) -> float:
    """The pseudo-harmonic mapping of Ganzfried and Sandholm, for sizes in pots."""
    return (larger - size) * (1 + smaller) / ((larger - smaller) * (1 + size))


def _translated(spot: Spot, turns: list[Turn], at: int) -> tuple[list[tuple[float, Course]], float]:
    def before() -> Course:
        course = _begun(spot)
        _play(course, turns[:at])
        _reach(course, spot.street)
        course.raises[spot.street] = min(course.raises[spot.street], MOST_RAISES - 1)
        return course

    def after(total: int) -> Course:
        course = before()
        stay(course, raiser, total)
        _play(course, [each._replace(total=each.total and total) for each in turns[at + 1 :]])
        return course

    def in_pots(total: int) -> float:
        return (total - then.level) / (then.pot + then.level - then.paid[raiser])

    then, (_, raiser, real, _) = before(), turns[at]
    assert real
    ways = ways_to_raise(then, raiser)
    menu = [total_on_menu(then, raiser, way, ways) for way in range(ways)]
    larger = min(total for total in menu if total >= real)
    smaller = max((total for total in menu if total < real), default=then.level)
    share = share_of_smaller(in_pots(smaller), in_pots(real), in_pots(larger))
    if smaller == then.level or not share:
        return [(1.0, after(larger))], share
    return [(share, after(smaller)), (1 - share, after(larger))], 0.0


def _begun(spot: Spot) -> Course:
    course = Course()
    begin(course, len(spot.order), spot.big_blind, spot.antes, _depth(spot))
    for seat, blind in spot.blinds.items():
        put_in(course, spot.order.index(seat), blind)
    return course


def _depth(spot: Spot) -> int:
    """The stack that matters is the raiser's, unless it was too short to make a large bet."""
    rivals = spot.opponents
    if spot.raises and not ((last := spot.raises[-1]).all_in and last.size <= 1):
        rivals = [player for player in rivals if player["seat"] == last.seat] or rivals
    theirs = max(player["stack"] + spot.paid[player["seat"]] for player in rivals)
    return int(min(theirs, spot.stack + spot.paid[spot.seat]))


def _turns(spot: Spot) -> list[Turn]:
    turns = [
        Turn(
            each.street,
            spot.order.index(each.seat),
            None if each.kind == "fold" else each.paid,
            limps=(each.street, each.kind) == (PREFLOP, "check") and each.seat in spot.posters,
        )
        for each in spot.history
    ]
    # The strategy always has a small blind, so a dead one is taken to fold when its turn comes.
    for seat in spot.dead:
        dead, passed = spot.order.index(seat), -1
        for at, turn in enumerate([*turns, Turn(spot.street, spot.order.index(spot.seat), 0)]):
            lap = (turn.place - dead - 2) % len(spot.order)  # from the first to act
            if turn.street > PREFLOP or turn.place == dead + 1 or lap <= passed:
                turns.insert(at, Turn(PREFLOP, dead, None))
                break
            passed = lap
    return turns


def _play(course: Course, turns: Sequence[Turn]) -> None:
    for street, place, total, limps in turns:
        _reach(course, street)
        if total is None:
            fold(course, place)
        else:
            stay(course, place, total)
        if limps:
            course.did[place] = CALLED


def _reach(course: Course, street: int) -> None:
    while course.street < street:
        next_round(course)
