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


class _Known(Struct):
    game: str
    state: Tournament | None
    """None once it has settled, or if the file lacks some of its hands."""
    settled: bool = False


class TournamentFollower:
    def __init__(self, stores: Stores) -> None:
        self._known = stores.map("tournaments", _Known)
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
            except InvalidRecord:
                # A filter may have left out the end of any hand that is open.
                if is_whole or not state.has_open_hands:
                    raise
                known.state, self.not_followed = None, self.not_followed + 1
            else:
                state.apply(record, replay)
        if isinstance(record, TournamentSettled):
            known.state, known.settled = None, True
        self._known.put(tournament_id, known)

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
