"""The records of one hand or one match, whether they are sealed yet or not."""

from collections.abc import Iterator
from contextlib import suppress

import orjson
from sqlalchemy import ColumnElement, literal, select, union_all

from casino.journal.chain import FORMAT_VERSION
from casino.journal.models import IndexRow, LogRow, QueuedRow
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Json

Records = list[tuple[str, Json]]
"""Types and bodies, oldest first."""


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


def _records(tx: Tx, indexed: ColumnElement[bool], mention: str) -> Iterator[tuple[str, Json]]:
    sealed = (
        select(literal(0), LogRow.sequence, LogRow.type, LogRow.version, LogRow.body)
        .join(IndexRow, IndexRow.sequence == LogRow.sequence)
        .where(indexed)
    )
    queued = select(literal(1), QueuedRow.id, QueuedRow.type, QueuedRow.version, QueuedRow.body)
    # One statement, so that a record which is being sealed is seen exactly once.
    both = union_all(sealed, queued.where(QueuedRow.body.contains(mention, autoescape=True)))
    for row in sorted(tx.all(both), key=lambda row: row[:2]):
        with suppress(ValueError):  # A damaged record supports nothing.
            yield row.type, body_of(row)
