"""The records of one hand or one match, whether they are sealed yet or not."""

from collections.abc import Iterator
from contextlib import suppress

import orjson
from sqlalchemy import ColumnElement, Executable, literal, null, select, union_all

from casino.core.problems import Problem
from casino.journal.chain import FORMAT_VERSION, record_hash
from casino.journal.models import IndexRow, LogRow, QueuedRow
from casino.journal.queue import is_as_queued
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Json

Records = list[tuple[str, Json]]
"""Types and bodies, oldest first."""
_ESSENTIALS = {
    "hand": {"id", "game", "rules_version", "hand_number"},
    "match_started": {"room_id", "game", "players", "hands"},
    "chips_bought": {"amount"},
    "void": {"reason", "operator_id", "players"},
}
"""What an earlier release queued has no checksum, so only its shape can show damage."""


def records_of_hand(tx: Tx, hand_id: str) -> Records:
    found = _records(tx, IndexRow.hand_id == hand_id, hand_id)
    return [each for each in found if hand_id in (each[1].get("id"), each[1].get("hand_id"))]


def records_of_match(tx: Tx, match_id: str) -> Iterator[tuple[str, Json]]:
    found = _records(tx, IndexRow.match_id == match_id, match_id)
    return (each for each in found if each[1].get("match_id") == match_id)


def start_of_match(tx: Tx, match_id: str) -> Json | None:
    indexed = (IndexRow.match_id == match_id) & (IndexRow.type == "match_started")
    found = (body for kind, body in _records(tx, indexed, match_id) if kind == "match_started")
    return next((body for body in found if body.get("match_id") == match_id), None)


def body_of(record: AnyRow) -> Json:
    """Raises `ValueError` for damage, as a version is that no release of this schema writes."""
    if record.version not in range(1, FORMAT_VERSION + 1):
        raise ValueError("The record's version is unknown.")
    body: Json = orjson.loads(record.body)
    return body


def sealed_body(record: AnyRow) -> Json:
    """For showing a record of the log. One that has changed since it was sealed is refused."""
    if not is_as_sealed(record):
        raise damaged_record(record.sequence)
    return body_of(record)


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


def _records(tx: Tx, indexed: ColumnElement[bool], mention: str) -> Iterator[tuple[str, Json]]:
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
                body = body_of(row)
                if isinstance(body, dict) and body.keys() >= _ESSENTIALS.get(row.type, set()):
                    yield row.type, body
