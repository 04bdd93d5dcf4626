"""Stepping over the hands that a filtered export leaves out."""

from collections.abc import Iterator, Mapping
from typing import TypedDict

from casino.audit.following.followed import Followed
from casino.audit.money import InvalidRecord
from casino.matches.state import Who, who
from games.contract import Json

MOST_IN_A_ROW = 200
"""Of a longer stretch only these and the last are looked at: a record can claim any length."""


class Hole(TypedDict):
    """A hand that a match had and the file does not."""

    match_id: str
    number: int
    hands: int
    """How many it stands for: 1, unless it ends a long stretch."""
    dealt_in: list[str | None]
    """Players who are known to have been in it, or at a cash table in its stretch."""
    match_began: str | None
    """Set if the file has no earlier hand of the match."""
    match_ended: str | None
    """When it was over by, if no hand of the match comes next in the file."""
    voided: bool | None
    """None if there is no telling."""


def skip_to(match: Followed, last: int, then: Mapping[Who, int], ending: Json | None) -> list[Hole]:
    """`then` is the stacks known after hand `last`. `ending` says so, unless a hand does."""
    before, numbers = match.stacks, range(match.dealt + 1, last + 1)
    open_seats = match.format.open_seats
    if not open_seats and (
        sum(then.values()) != sum(before.values())
        or any(chips and not before[each] for each, chips in then.items())
    ):
        now = [then.get(each, 0) for each in before]
        raise InvalidRecord(
            f"No hands could have taken the stacks from {[*before.values()]} to {now}."
        )
    holes = list(_holes(match, numbers, then, ending))
    state = match.state
    state.hand_number, state.voids_running, state.big_blind_seat = last, 0, None
    state.at_deal, state.departed = None, []
    match.has_holes, match.last_cause = True, None
    match.has_a_long_hole |= len(holes) < len(numbers)
    if open_seats:
        match.unsure = list(before)
    else:
        for each in state.players:
            each["stack"] = then.get(who(each), 0)
    return holes


def _holes(
    match: Followed, numbers: range, then: Mapping[Who, int], ending: Json | None
) -> Iterator[Hole]:
    before, format, previous = match.stacks, match.format, match.dealt
    for number in sorted({*numbers[:MOST_IN_A_ROW], numbers[-1]}):
        if format.open_seats:
            sure = (each for each in then if each in before and each not in match.unsure)
            dealt_in = [each for each in sure if then[each] != before[each]]
        else:  # Whoever had chips just before a hand, or at any time after it, was dealt into it.
            known = before if number == numbers[0] else then
            dealt_in = [each for each, chips in known.items() if chips]
        voided = None if format.plays_on_after_a_void else False
        if ending and number == numbers[-1]:
            voided = ending.get("ended_by_void") or voided
        yield Hole(
            match_id=match.started["match_id"],
            number=number,
            hands=number - previous,
            dealt_in=[player_id for _, player_id in dealt_in],
            match_began=None if match.has_a_hand else match.started["at"],
            match_ended=ending["at"] if ending else None,
            voided=voided,
        )
        previous = number
