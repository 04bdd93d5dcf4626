"""Which of the replaced database's decisions a restore keeps, by when each was made (D4)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto

from casino.accounts.decisions import DATED_SINCE, Kind
from casino.admin.carry_over.people import People, Rows
from casino.storage.models import AnyRow

Kinds = Kind | tuple[Kind, ...]
"""Several, if each of them changes the same thing."""


class Choice(Enum):
    CARRY = auto()
    """Take the value from the replaced database."""
    KEEP = auto()
    """The backup's value is the one that was wanted."""
    UNKNOWN = auto()
    """The backup's was changed in time, but neither database has what it was changed to."""


class DecisionDates:
    def __init__(self, backup: People, replaced: People, until: int | None) -> None:
        self._until = until
        theirs = replaced.decisions or ()
        began = [row.at for row in theirs if row.kind == DATED_SINCE]
        self.are_incomplete = until is not None and (
            not replaced.dates_decisions or any(until < at for at in began)
        )
        """Whether a decision with no date may have come after the time that was given."""
        new = [
            row
            for row in only_in(theirs, backup.decisions, _decision_key)
            if row.kind != DATED_SINCE
        ]
        self.in_time = [row for row in new if self.allow(row.at)]
        self.left_out = [row for row in new if not self.allow(row.at)]
        self._in_time, self._left_out = _by_subject(self.in_time), _by_subject(self.left_out)
        # The backup may be the later of the two, as the file is that an earlier restore kept.
        own = (
            only_in(backup.decisions, theirs, _decision_key)
            if replaced.decisions is not None
            else ()
        )
        self._own = _by_subject(own)

    def allow(self, at: int) -> bool:
        return self._until is None or at <= self._until

    def made(self, subject_id: str, kind: Kinds, about: str | None = None) -> list[AnyRow]:
        """The decisions made since the backup, and before the cut-off."""
        return _matching(self._in_time.get(subject_id, ()), kind, about)

    def leave_out_any(self, subject_id: str) -> bool:
        return self.are_incomplete or subject_id in self._left_out

    def choose(
        self, subject_id: str, kind: Kinds, about: str | None = None, *, is_known: bool
    ) -> Choice:
        """`is_known` is whether the replaced database still has the value."""
        made = self.made(subject_id, kind, about)
        own = _matching(self._own.get(subject_id, ()), kind, about)
        if own and max(row.at for row in own) > max((row.at for row in made), default=-1):
            return Choice.KEEP
        is_too_late = self.are_incomplete or _matching(
            self._left_out.get(subject_id, ()), kind, about
        )
        if is_known and not is_too_late:
            return Choice.CARRY
        return Choice.UNKNOWN if made else Choice.KEEP


def only_in(rows: Rows, others: Rows, key: Callable[[AnyRow], Hashable]) -> list[AnyRow]:
    """Rows are told apart by `key`, since the two databases number them separately."""
    unmatched, found = Counter(map(key, others or ())), []
    for row in rows or ():
        unmatched[key(row)] -= 1
        if unmatched[key(row)] < 0:
            found.append(row)
    return found


def _decision_key(row: AnyRow) -> Hashable:
    return row.subject_id, row.kind, row.about, row.at


def _by_subject(rows: Iterable[AnyRow]) -> dict[str, list[AnyRow]]:
    found = defaultdict(list)
    for row in rows:
        found[row.subject_id].append(row)
    return found


def _matching(rows: Iterable[AnyRow], kind: Kinds, about: str | None) -> list[AnyRow]:
    kinds = (kind,) if isinstance(kind, str) else kind
    return [row for row in rows if row.kind in kinds and about in (None, row.about)]
