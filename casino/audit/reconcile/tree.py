"""The stored tree and the last checkpoint, against the records that they stand for (D3)."""

from sqlalchemy import select

from casino.audit.reconcile.report import Report
from casino.core.problems import Problem
from casino.journal.keys import read_last
from casino.journal.merkle import Edge
from casino.journal.models import TreeRow
from casino.journal.tree import leaf_in
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import every_row


class TreeCheck:
    """Give it each sealed record in turn, and then call `finish`."""

    def __init__(self, tx: Tx, report: Report) -> None:
        self._report, self._last = report, read_last(tx)
        self._signed = self._last and self._last.opened()
        self._rows = every_row(tx, select(TreeRow), TreeRow.sequence)
        self._next = next(self._rows, None)
        self._edge = Edge()
        self._is_log_sound = True
        self._first_wrong: int | None = None

    def add(self, record: AnyRow) -> None:
        """Once the log itself is damaged, there is nothing to hold the tree against."""
        self._is_log_sound &= record.sequence == self._edge.size + 1
        if not self._is_log_sound:
            return
        try:
            hashes = b"".join(self._edge.add(leaf_in(record).hashed()))
        except Problem:
            self._is_log_sound = False
            return
        stored = self._take_rows(record.sequence)
        is_due = self._signed and record.sequence <= self._signed.size
        if stored != hashes and (is_due or stored is not None):
            self._note(record.sequence)
        if self._signed and (self._signed.size == record.sequence):
            self._is_log_sound = self._signed.root == self._edge.root
            if not self._is_log_sound:
                self._flag(f"The first {record.sequence} records are not those that were signed.")

    def finish(self, head: int) -> None:
        if self._last and self._last.note is not None and not self._signed:
            self._flag("The last checkpoint is damaged.")
        if self._signed and head < self._signed.size:
            self._flag(f"The log ends at record {head}, but {self._signed.size} were signed.")
        elif self._is_log_sound:
            if self._next:
                self._note(self._next.sequence)
            if self._first_wrong is not None:
                self._flag(f"The signed tree is damaged, first at record {self._first_wrong}.")
                self._report.tree_is_damaged = True

    def _take_rows(self, sequence: int) -> object:
        """Gives this record's hashes, if they are stored."""
        stored = None
        while self._next and self._next.sequence <= sequence:
            if self._next.sequence == sequence:
                stored = self._next.hashes
            else:
                self._note(self._next.sequence)
            self._next = next(self._rows, None)
        return stored

    def _note(self, sequence: int) -> None:
        if self._first_wrong is None:
            self._first_wrong = sequence

    def _flag(self, detail: str) -> None:
        self._report.flag("log", detail)
