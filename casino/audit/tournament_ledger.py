"""A scheduled tournament's buy-ins, refunds and prizes, as the log has them."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import structs

from casino.audit import search
from casino.journal.lookup import sealed_record
from casino.journal.records import (
    EntryRecord,
    RecordedEntry,
    RecordedTransaction,
    TournamentRecord,
    TournamentSettled,
)
from casino.storage.context import Tx
from wallet import escrow_account, player_account


class TournamentLedger:
    """The whole of it may be a thousand entries, which is too much to show with each hand."""

    def __init__(self, tx: Tx, tournament_id: str) -> None:
        self._escrow = escrow_account(tournament_id)
        self._transactions: list[RecordedTransaction] = []
        self._by_account: dict[str, list[tuple[int, RecordedEntry]]] = defaultdict(list)
        sequences = search.tournament_records(tx, tournament_id, EntryRecord, TournamentSettled)
        for row in search.each_record(tx, sequences):
            for transaction in sealed_record(row, TournamentRecord).transactions:
                for entry in transaction.entries:
                    self._by_account[entry.account].append((len(self._transactions), entry))
                self._transactions.append(transaction)

    def part_of(self, player_ids: Iterable[str]) -> list[RecordedTransaction]:
        """Oldest first. Each has these players' entries, and the escrow's side of those."""
        theirs: dict[int, list[RecordedEntry]] = defaultdict(list)
        for player_id in player_ids:
            for place, entry in self._by_account[player_account(player_id)]:
                theirs[place].append(entry)
        parts = []
        for place, entries in sorted(theirs.items()):
            escrow = RecordedEntry(self._escrow, -sum(each.amount for each in entries))
            parts.append(structs.replace(self._transactions[place], entries=[*entries, escrow]))
        return parts
