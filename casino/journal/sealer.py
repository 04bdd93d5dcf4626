"""Numbers and chains committed records, one sealer at a time. Play never waits for it."""

import time
from collections.abc import Sequence
from contextlib import suppress

import orjson
from sqlalchemy import bindparam, delete, exists, func, insert, or_, select, update

from casino.core.clock import parse_timestamp
from casino.core.problems import Problem
from casino.journal.chain import EMPTY, Head, record_hash
from casino.journal.lookup import damaged_record, is_as_sealed, read_record
from casino.journal.models import (
    CheckpointRow,
    IndexPlayerRow,
    IndexRow,
    LogRow,
    QueuedRow,
    TreeRow,
)
from casino.journal.queue import is_as_queued, queue_record
from casino.journal.records import HandRecord, OperatorGrant, Record, VoidRecord
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from games.contract import Json

BATCH = 100
"""On SQLite the sealer holds the one write lock, so it takes little at a time."""
PAUSE = 0.005
"""Seconds between batches, long enough for another process to take that lock."""


_HEAD = select(LogRow.sequence, LogRow.hash).order_by(LogRow.sequence.desc()).limit(1)
_LAST = select(LogRow).order_by(LogRow.sequence.desc()).limit(1)
_WAS_TAKEN = select(
    or_(
        exists().where(IndexRow.sequence == bindparam("next")),
        exists().where(CheckpointRow.size >= bindparam("next")),
        exists().where(TreeRow.sequence == bindparam("next"))
        & ~exists().where(CheckpointRow.note.is_not(None)),
    )
)
_LAST_QUEUED = select(func.max(QueuedRow.id))
_FRONT = select(QueuedRow).order_by(QueuedRow.id).limit(bindparam("most"))
_ADD = insert(LogRow), insert(IndexRow), insert(IndexPlayerRow)
_TAKE_OFF = delete(QueuedRow).where(QueuedRow.id.in_(bindparam("ids", expanding=True)))


def seal(casino: Casino) -> Head:
    """Seal at least what was committed before this call, and give the head."""
    with casino.read() as tx:
        last = tx.run(_LAST_QUEUED).scalar()
        if last is None:
            return read_head(tx)
    while True:
        with casino.write() as tx:
            hold_log(tx)
            # Always from the front: a slow transaction commits behind ids that are long sealed.
            queued = tx.all(_FRONT, most=BATCH)
            head = _append(tx, queued)
        if len(queued) < BATCH or queued[-1].id >= last:
            return head
        time.sleep(PAUSE)


def hold_log(tx: Tx) -> None:
    """Nobody else seals a record until `tx` ends."""
    tx.lock("sealer")


def seal_ahead(tx: Tx, record: Record) -> Head:
    """Make it the very next record, ahead of the queue. The caller holds the log."""
    queue_record(tx, record)
    return _append(tx, tx.all(select(QueuedRow).filter_by(type=record.TYPE)))


def read_head(tx: Tx) -> Head:
    row = tx.first(_HEAD)
    return Head(*row) if row else EMPTY


def _sound_head(tx: Tx) -> Head:
    """Chaining onto a damaged head, or numbering as lost records were, would fork the log (D3)."""
    row = tx.first(_LAST)
    if row and not is_as_sealed(row):
        raise damaged_record(row.sequence)
    head = Head(row.sequence, row.hash) if row else EMPTY
    if tx.run(_WAS_TAKEN, next=head.sequence + 1).scalar():
        raise damaged_record(head.sequence + 1)
    return head


def _append(tx: Tx, queued: Sequence[AnyRow]) -> Head:
    head = _sound_head(tx)
    log: list[Json] = []
    index: list[Json] = []
    players: list[Json] = []
    voids: dict[str, int] = {}
    for row in queued:
        sequence, previous, (record, at) = head.sequence + 1, head.hash, _read(row)
        digest = record_hash(sequence, row.type, row.version, previous, orjson.Fragment(row.body))
        head, voided_in = Head(sequence, digest), None
        if isinstance(record, HandRecord):
            people = {each.player_id for each in record.players if each.player_id}
            players += [{"player_id": person, "sequence": sequence} for person in people]
            voided_in = sequence if record.status == "voided" else None
        elif isinstance(record, VoidRecord):
            voids[record.hand_id] = sequence
        elif isinstance(record, OperatorGrant):
            players.append({"player_id": record.player_id, "sequence": sequence})
        shared = {"sequence": sequence, "type": row.type}
        log.append(
            {
                **shared,
                "version": row.version,
                "previous": previous,
                "hash": digest,
                "body": row.body,
            }
        )
        index.append({**shared, "at": at, "voided_in": voided_in, **record.index_keys()._asdict()})
    for statement, rows in zip(_ADD, (log, index, players), strict=True):
        if rows:
            tx.connection.execute(statement, rows)
    for hand_id, sequence in voids.items():
        its_hand = (IndexRow.hand_id == hand_id, IndexRow.type == HandRecord.TYPE)
        tx.run(update(IndexRow).where(*its_hand), voided_in=sequence)
    tx.run(_TAKE_OFF, ids=[row.id for row in queued])
    return head


def _read(row: AnyRow) -> tuple[Record, int]:
    """A queued record, and its time."""
    with suppress(ValueError):
        if is_as_queued(row):
            record = read_record(row)
            return record, parse_timestamp(record.at)
    # Sealing around it would make the log look complete.
    detail = f"Queued record {row.id} is damaged. Have an operator restore it from a backup."
    raise Problem("unavailable", detail, retry_after=60)
