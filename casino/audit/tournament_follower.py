"""Holds each record of a scheduled tournament, and each hand at its tables, to those before it."""

from msgspec import Struct

from casino.audit.temp_store import Stores
from casino.journal.records import (
    HandRecord,
    InvalidRecord,
    TournamentOpened,
    TournamentRecord,
    TournamentSettled,
)
from casino.matches.checks import Replay
from casino.matches.tournaments.tournament import Tournament

MOST_IN_MEMORY = 32

_HandKey = tuple[str | None, int | None]
"""Its table, and its number there."""


class _Doubt(Struct):
    """A record that did not follow, which is a fault unless the file lacks one of `hands`."""

    fault: str
    hands: set[_HandKey]
    """Those that were open at that point, and have not come since."""


class _Known(Struct):
    game: str
    state: Tournament | None
    """None once it has settled, or is no longer followed."""
    settled: bool = False
    doubt: _Doubt | None = None


class TournamentFollower:
    def __init__(self, stores: Stores) -> None:
        self._known = stores.cached_map("tournaments", _Known, MOST_IN_MEMORY)
        self.not_followed = 0

    def add(
        self,
        tournament_id: str,
        record: TournamentRecord | HandRecord,
        replay: Replay | None,
        *,
        is_whole: bool,
    ) -> None:
        """Raises `InvalidRecord` unless it may come next."""
        if isinstance(record, TournamentOpened):
            if not self._known.add(tournament_id, _Known(record.game, Tournament.open(record))):
                raise InvalidRecord("This tournament has already opened once.")
            return
        known = self._opened(tournament_id, record.game)
        if known.settled:
            raise InvalidRecord("Its tournament has already settled.")
        if state := known.state:
            try:
                state.check(record, replay)
            except InvalidRecord as invalid:
                # A filter leaves out only hands, and each has a record of its deal before it.
                if is_whole or not (absent := _open_hands(state) - {_key_of(record)}):
                    raise
                fault = f"its tournament's {record.TYPE} record of {record.at}: {invalid}"
                known.state, known.doubt = None, _Doubt(fault, absent)
                self.not_followed += 1
            else:
                state.apply(record, replay)
        elif doubt := known.doubt:
            doubt.hands.discard(_key_of(record))
            if not doubt.hands:
                raise InvalidRecord(f"With it, no missing hand explains the fault in {doubt.fault}")
        if isinstance(record, TournamentSettled):
            known = _Known(known.game, None, settled=True)
        self._known.put(tournament_id, known)

    def stop_following(self, opened: TournamentOpened) -> None:
        """For a file that is not meant to hold all its records."""
        self._known.put(opened.tournament_id, _Known(opened.game, None))

    def has_settled(self, tournament_id: str, game: str) -> bool:
        return self._opened(tournament_id, game).settled

    def unsettled(self) -> dict[str, Tournament]:
        return {name: each.state for name, each in self._known.items() if each.state}

    def _opened(self, tournament_id: str, game: str) -> _Known:
        if (known := self._known.get(tournament_id)) is None:
            raise InvalidRecord(
                f"The opening of its tournament, {tournament_id}, is missing. A filter does not"
                " leave it out."
            )
        if known.game != game:
            raise InvalidRecord("It is of another game than its tournament.")
        return known


def _open_hands(state: Tournament) -> set[_HandKey]:
    return {
        (room_id, each.state.hand_number) for room_id, each in state.tables.items() if each.deal
    }


def _key_of(record: TournamentRecord | HandRecord) -> _HandKey:
    return (record.match_id, record.hand_number) if isinstance(record, HandRecord) else (None, None)
