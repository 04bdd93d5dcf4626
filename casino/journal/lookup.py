"""Reads stored records, and finds those of one hand or one match, sealed yet or not."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

import msgspec
import orjson
from sqlalchemy import ColumnElement, Executable, bindparam, literal, null, select, union_all

from casino.core.cooperation import cooperatively
from casino.core.problems import Problem
from casino.journal.chain import FORMAT_VERSION, Head, record_hash
from casino.journal.models import IndexRow, LogRow, QueuedRow
from casino.journal.queue import is_as_queued
from casino.journal.records import RECORD_TYPES, MatchStarted, Record
from casino.storage.context import Tx
from casino.storage.models import AnyRow

R = TypeVar("R", bound=Record)

LOG_ROWS_BETWEEN = (
    select(LogRow)
    .where(LogRow.sequence.between(bindparam("first"), bindparam("last")))
    .order_by(LogRow.sequence)
)


def records_of_hand(tx: Tx, hand_id: str) -> list[Record]:
    """Oldest first."""
    found = _records(tx, IndexRow.hand_id == hand_id, hand_id)
    return [each for each in found if each.index_keys().hand_id == hand_id]


def records_of_match(tx: Tx, match_id: str) -> list[Record]:
    return records_of_matches(tx, [match_id], match_id)


def records_of_matches(tx: Tx, match_ids: list[str], in_each: str) -> list[Record]:
    """`in_each` is part of each id, as a tournament's is of its tables'."""
    found = _records(tx, IndexRow.match_id.in_(match_ids), in_each)
    return [each for each in found if each.index_keys().match_id in match_ids]


def records_of_type(tx: Tx, match_id: str, wanted: type[R]) -> list[R]:
    """Of a match or a tournament."""
    found = _records(tx, (IndexRow.match_id == match_id) & (IndexRow.type == wanted.TYPE), match_id)
    return [e for e in found if isinstance(e, wanted) and e.index_keys().match_id == match_id]


def start_of_match(tx: Tx, match_id: str) -> MatchStarted | None:
    return next(iter(records_of_type(tx, match_id, MatchStarted)), None)


def chained_rows(tx: Tx, after: Head, last: int) -> Iterator[AnyRow]:
    """The log's rows up to `last`. Refuses one that is lost, or does not follow the one before."""
    for row in cooperatively(tx.all(LOG_ROWS_BETWEEN, first=after.sequence + 1, last=last)):
        if (row.sequence - 1, row.previous) != after:
            break
        yield row
        after = Head(row.sequence, row.hash)
    if after.sequence < last:
        raise damaged_record(after.sequence + 1)


def read_record(row: AnyRow) -> Record:
    """From the log or the queue. Raises `ValueError` if it is damaged."""
    is_known = row.type in RECORD_TYPES and row.version in range(1, FORMAT_VERSION + 1)
    if not is_known or not isinstance(row.body, str):  # SQLite lets damage change a type.
        raise ValueError("The record's type or version is unknown, or its body is not text.")
    return msgspec.json.decode(row.body, type=RECORD_TYPES[row.type])


def sealed_record(row: AnyRow, expected: type[R]) -> R:
    """For showing a record of the log. One that has changed since it was sealed is refused."""
    with suppress(ValueError):
        if is_as_sealed(row) and isinstance(record := read_record(row), expected):
            return record
    raise damaged_record(row.sequence)


def is_as_sealed(row: AnyRow) -> bool:
    """Whether a record of the log still has the hash that it was sealed with."""
    try:
        body = orjson.Fragment(row.body)
        return bool(
            record_hash(row.sequence, row.type, row.version, row.previous, body) == row.hash
        )
    except TypeError:  # SQLite lets damage change a type.
        return False


def damaged_record(sequence: int, how: str = "is damaged or lost") -> Problem:
    # Going on around it would vouch for a log that nobody can check.
    detail = f"Record {sequence} {how}. Have an operator restore it from a backup."
    return Problem("unavailable", detail, retry_after=60)


def _records(tx: Tx, indexed: ColumnElement[bool], mention: str) -> Iterator[Record]:
    sealed = (
        select(literal(0).label("is_queued"), LogRow, null().label("checksum"))
        .join(IndexRow, IndexRow.sequence == LogRow.sequence)
        .where(indexed)
    )
    queued = select(
        *(literal(1), QueuedRow.id, QueuedRow.type, QueuedRow.version, null(), null()),
        *(QueuedRow.body, QueuedRow.checksum),
    )
    # One statement, so that a record which is being sealed is seen exactly once.
    both: Executable = union_all(
        sealed, queued.where(QueuedRow.body.contains(mention, autoescape=True))
    )
    for row in sorted(tx.all(both), key=lambda row: row[:2]):
        with suppress(ValueError):  # A damaged record supports nothing.
            if is_as_queued(row) if row.is_queued else is_as_sealed(row):
                yield read_record(row)
