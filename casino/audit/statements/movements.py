"""What each record did to players' coins, and when that counts (R1, R2).

A player's coins are their balance and what they have committed. So a stake moves none of them, and
play counts when it pays out. The server and `casino verify` both get their statements from here.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from casino.audit.money import moves_in
from casino.core.clock import parse_timestamp
from casino.journal import records
from casino.journal.records import MatchRecord, MoneyRecord, Record, TournamentRecord

Cause = Literal["welcome", "gift", "grant", "play", "void", "repayment", "erasure", "wallet_set"]

_PLAYER = "player:"


class Movement(NamedTuple):
    at: int
    player_id: str
    cause: Cause
    game: str
    """Empty unless the cause is play."""
    coins: int


class Bookkeeper(Struct):
    """Give it every record of the log, in order. It grows only with the running matches."""

    closed_until: int = 0
    """The end of the latest month that is signed off."""
    committed: dict[str, dict[str, int]] = {}
    """By match, and then by player."""

    def add(self, record: Record) -> list[Movement]:
        if isinstance(record, records.MonthSignedOff):
            self.closed_until = max(self.closed_until, parse_timestamp(record.until))
        if not (isinstance(record, MoneyRecord) and record.transactions):
            return []
        moves = Counter(dict(_players_in(record)))
        if isinstance(record, MatchRecord | TournamentRecord):
            moves.update(self._commit(record, moves))
        if not any(moves.values()):
            return []
        at, (cause, game) = max(record.time(), self.closed_until), _cause_of(record)
        return [
            Movement(at, player, cause, game, coins) for player, coins in moves.items() if coins
        ]

    def _commit(self, record: MatchRecord | TournamentRecord, paid: Counter[str]) -> dict[str, int]:
        """Gives what it adds to each player's committed coins."""
        escrow = record.match_id if isinstance(record, MatchRecord) else record.tournament_id
        before = self.committed.pop(escrow, {})
        after = Counter(before)
        match record:
            case records.MatchStarted() | records.ChipsBought() | records.EntryRecord():
                after.subtract(paid)
            case records.MatchSettled() | records.TournamentSettled():
                after.clear()
            # A cash-out of what one hand left them, or of part of a stack, frees nothing.
            case records.CashedOut(owed=False) | records.ChipsTaken(stack=0):
                del after[record.player_id or ""]
        if left := {player: coins for player, coins in after.items() if coins}:
            self.committed[escrow] = left
        return {player: after[player] - before.get(player, 0) for player in {*before, *after}}


def _players_in(record: MoneyRecord) -> Iterator[tuple[str, int]]:
    for account, coins in moves_in(record.transactions).items():
        if account.startswith(_PLAYER):
            yield account.removeprefix(_PLAYER), coins


def _cause_of(record: MoneyRecord) -> tuple[Cause, str]:
    match record:
        case records.HandRecord() | MatchRecord() | TournamentRecord():
            return "play", record.game
        case records.Grant():
            return "welcome" if record.transactions[0].reason == "welcome" else "gift", ""
    return _CAUSES[type(record)], ""


_CAUSES: dict[type[MoneyRecord], Cause] = {
    records.OperatorGrant: "grant",
    records.VoidRecord: "void",
    records.DebtRepaid: "repayment",
    records.AccountClosed: "erasure",
    records.WalletSet: "wallet_set",
}
