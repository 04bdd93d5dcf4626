"""Follows each match's stacks from its buy-in, through its hands, to its settlement.

It needs no game's rules, so `casino verify` and reconciliation share it.
"""

from collections.abc import Callable
from typing import TypedDict

from casino.backoffice.money import Wrong
from casino.backoffice.scratch import Scratch
from games.contract import Json


class Hole(TypedDict):
    """A hand that a match had and the file does not."""

    match_id: str
    number: int
    dealt_in: list[str | None]
    """Players who are known to have been in it."""
    match_began: str | None
    """Set if the file has no earlier hand of the match."""
    match_ended: str | None
    """Set if the file has no later hand of the match."""
    voided: bool


class _Match(TypedDict):
    started: Json
    """The body of its `match_started`."""
    dealt: int
    """The number of the latest hand that the file has."""
    at: str
    stacks: list[int]
    """After that hand, in the order of the players."""
    voided: bool
    settled: bool


class Matches:
    """`note_hole` is told of each hand that a match had and the file does not."""

    def __init__(self, store: Scratch, note_hole: Callable[[Hole], None]) -> None:
        self._store = store
        self._note_hole = note_hole

    def start(self, body: Json) -> None:
        match = _Match(
            started={**body, "transactions": None},
            dealt=0,
            at=body["at"],
            stacks=[each["stack"] for each in body["players"]],
            voided=False,
            settled=False,
        )
        if not self._store.add(body["match_id"], match):
            raise Wrong("This match has already started once.")

    def hand(self, body: Json) -> None:
        match, number = self._running(body), body["hand_number"]
        started, players = match["started"], body["players"]
        if number <= match["dealt"] or number > started["hands"] or _is_over(match):
            raise Wrong(f"Its match, having had hand {match['dealt']}, cannot have hand {number}.")
        # The rules version of a hand with no deck may be part of the damage.
        if body["deal"]["deck"] and body["rules_version"] != started["rules_version"]:
            raise Wrong("It was played under other rules than its match.")
        seated = _identities(started["players"])
        if any(each not in seated for each in _identities(players)):
            raise Wrong("It has a player who did not buy in to that seat.")
        before = _lined_up(started, players, "stack_before")
        if number == match["dealt"] + 1:
            if before != match["stacks"]:
                raise Wrong(
                    f"It begins with stacks of {before}, but its match stood at {match['stacks']}."
                )
        else:
            self._skip(match, range(match["dealt"] + 1, number), before, None)
        match["stacks"] = _lined_up(started, players, "stack_after")
        if sum(match["stacks"]) != sum(before):
            raise Wrong("It made or lost chips.")
        match["dealt"], match["at"] = number, body["at"]
        match["voided"] = body["status"] == "voided"
        self._store.put(body["match_id"], match)

    def settle(self, body: Json) -> None:
        match, dealt = self._running(body), body["hands_dealt"]
        started = match["started"]
        if _identities(body["players"]) != _identities(started["players"]):
            raise Wrong("It pays other players than those who bought in.")
        stacks = _lined_up(started, body["players"], "stack")
        if dealt == match["dealt"]:
            if stacks != match["stacks"]:
                raise Wrong(
                    f"It pays out stacks of {stacks}, but the hands left {match['stacks']}."
                )
            if body["ended_by_void"] != match["voided"]:
                raise Wrong("It and its last hand disagree on whether that hand was voided.")
        elif dealt < match["dealt"] or dealt > started["hands"] or _is_over(match):
            raise Wrong(
                f"Its match, having had hand {match['dealt']}, cannot end with hand {dealt}."
            )
        else:
            self._skip(match, range(match["dealt"] + 1, dealt + 1), stacks, body)
        match["dealt"], match["stacks"], match["voided"] = dealt, stacks, body["ended_by_void"]
        if not _is_over(match):
            raise Wrong(f"It ends its match after hand {dealt}, when play should have gone on.")
        match["settled"] = True
        self._store.put(body["match_id"], match)

    def unsettled(self) -> dict[str, list[int]]:
        """Each running match's stacks, in the order of its players."""
        return {
            name: match["stacks"] for name, match in self._store.items() if not match["settled"]
        }

    def require_settled(self, body: Json) -> None:
        if not self._find(body)["settled"]:
            raise Wrong("It voids a hand of a match whose settlement is not before it in the file.")

    def _find(self, body: Json) -> _Match:
        match: _Match | None = self._store.get(body["match_id"])
        if match is None:
            raise Wrong(
                f"The buy-in of its match, {body['match_id']}, is missing. Every export has it, "
                "even a filtered one."
            )
        if match["started"]["game"] != body["game"]:
            raise Wrong("It is of another game than its match.")
        return match

    def _running(self, body: Json) -> _Match:
        match = self._find(body)
        if match["settled"]:
            raise Wrong("Its match has already settled.")
        return match

    def _skip(self, match: _Match, numbers: range, stacks: list[int], ending: Json | None) -> None:
        """Check what can be checked across hands that are not in the file."""
        if sum(stacks) != sum(match["stacks"]) or any(
            now and not then for then, now in zip(match["stacks"], stacks, strict=True)
        ):
            raise Wrong(f"No hands could have taken the stacks from {match['stacks']} to {stacks}.")
        for number in numbers:
            # Whoever had chips just before a hand, or at any time after it, was dealt into it.
            known = match["stacks"] if number == numbers[0] else stacks
            seated = zip(match["started"]["players"], known, strict=True)
            hole = Hole(
                match_id=match["started"]["match_id"],
                number=number,
                dealt_in=[each["player_id"] for each, chips in seated if chips],
                match_began=match["at"] if match["dealt"] == 0 else None,
                match_ended=ending["at"] if ending else None,
                voided=bool(ending and ending["ended_by_void"] and number == numbers[-1]),
            )
            self._note_hole(hole)


def _is_over(match: _Match) -> bool:
    with_chips = sum(1 for chips in match["stacks"] if chips)
    return match["voided"] or with_chips < 2 or match["dealt"] == match["started"]["hands"]


def _identities(players: list[Json]) -> list[tuple[int, str | None]]:
    return [(each["seat"], each["player_id"]) for each in players]


def _lined_up(started: Json, players: list[Json], stack: str) -> list[int]:
    by_seat = {each["seat"]: each[stack] for each in players}
    return [by_seat.get(each["seat"], 0) for each in started["players"]]
