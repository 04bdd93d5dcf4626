"""The log's side of a restore (L4): it ends the old origins, and goes on under a new one."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec
from sqlalchemy import delete, func, insert, select, update

from casino.core.canonical import to_json
from casino.core.clock import timestamp
from casino.core.problems import Problem, SetupError
from casino.core.signed_note import PublicKey, SigningKey
from casino.journal import tree
from casino.journal.checkpoint import Checkpoint
from casino.journal.keys import (
    LastCheckpoint,
    after_restore,
    change_key,
    given_key,
    read_last,
    save_last,
    settle_key,
    sign_again,
    signing_key,
)
from casino.journal.models import (
    CheckpointRow,
    IndexPlayerRow,
    IndexRow,
    LogKeyRow,
    LogRow,
    RestoreRow,
    SignOffRow,
    TreeRow,
)
from casino.journal.queue import queue_record
from casino.journal.records import EndedOrigin, MonthSignedOff, RestoredBody, SignedMonth
from casino.journal.sealer import read_head
from casino.storage.context import Tx
from casino.storage.models import AnyRow


class Past(NamedTuple):
    """What one database knows of the log."""

    records: int
    shared: int
    """How many of them the backup has too."""
    key: SigningKey | None
    """The one that signed it, under its own name. None if this command does not have it."""
    public: PublicKey | None
    """Of the one that signed it, if that is stored."""
    origins: list[EndedOrigin]
    """Its own first."""
    sign_offs: Sequence[AnyRow] | None = None
    """None if they cannot be read."""


def past_of_replaced(backup: Tx, replaced: Tx, has_table: Callable[[str], bool]) -> Past:
    """It may be of any release, and so lack tables."""
    heads = read_head(backup).sequence, read_head(replaced).sequence

    def differs(sequence: int) -> bool:
        query = select(LogRow.hash).where(LogRow.sequence == sequence)
        return backup.run(query).scalar() != replaced.run(query).scalar()

    # Each hash covers those before it, so the logs part once and for all.
    shared = bisect_left(range(1, min(heads) + 1), True, key=differs)
    return _past(replaced, shared, has_table)


def sign_offs_in(replaced: Tx) -> Sequence[AnyRow]:
    """Raises `ValueError` if one is damaged."""
    rows = replaced.all(select(SignOffRow).order_by(SignOffRow.number))
    for row in rows:
        msgspec.json.decode(row.copy, type=MonthSignedOff)
    return rows


def begin_anew(tx: Tx, restore_id: str, replaced: Past | None, *, new_key: bool) -> RestoredBody:
    """The old origins end, so that no history is signed twice under one."""
    own = _past(tx, read_head(tx).sequence, lambda _: True)
    if new_key:
        change_key(tx)
    else:
        _keep_key(tx, replaced)
    ended: dict[str, EndedOrigin] = {}
    for each in [*(replaced.origins if replaced else ()), *own.origins]:
        known = ended.setdefault(each.origin, each)
        known.checkpoint = max(known.checkpoint, each.checkpoint, key=_size)
        known.records_kept = max(known.records_kept, each.records_kept)
    origins = list(ended.values())
    tx.run(insert(RestoreRow), id=restore_id, at=tx.now, ended=to_json(origins))
    origin = sign_again(tx).name
    _check_tree(tx)
    record = RestoredBody(id=restore_id, at=timestamp(tx.now), origin=origin, ended=origins)
    record.lost_sign_offs = _lose_sign_offs(tx, (replaced and replaced.sign_offs) or ())
    queue_record(tx, record)
    return record


def _lose_sign_offs(tx: Tx, replaced: Sequence[AnyRow]) -> list[SignedMonth]:
    """Those whose records this log lacks stay listed, as lost (R2)."""
    ours, head = tx.all(select(SignOffRow).order_by(SignOffRow.number)), read_head(tx).sequence
    known, lost = {row.id for row in ours}, []
    for row in ours:
        if row.lost_at is None and row.sequence > head:
            tx.run(update(SignOffRow).filter_by(id=row.id), lost_at=tx.now)
            lost.append(row)
    for row in replaced:
        if row.id not in known:
            copied = {name: value for name, value in row._asdict().items() if name != "number"}
            tx.run(insert(SignOffRow), **copied | {"lost_at": row.lost_at or tx.now})
            lost.append(row)
    return [msgspec.json.decode(row.copy, type=SignedMonth) for row in lost]


def _keep_key(tx: Tx, replaced: Past | None) -> None:
    """The one that the casino had last, which it may have been given since the backup."""
    if replaced and replaced.key:
        change_key(tx, replaced.key)
    elif not settle_key(tx) or (
        replaced and replaced.public and replaced.public.key != signing_key(tx).public.key
    ):
        raise SetupError(
            "This log is signed with another key. Set CASINO_LOG_KEY as the servers had it, or pass"
            " --change-log-key to go on with another. Nothing was changed."
        )


def _check_tree(tx: Tx) -> None:
    """A log that has lost its end goes on from what it has, since the new origin signed none."""
    head, last = read_head(tx).sequence, read_last(tx)
    assert last
    signed = last.opened()
    note = last.note if signed and signed.size <= head else None
    save_last(tx, LastCheckpoint(last.public_key, note))
    for model in (TreeRow, IndexRow, IndexPlayerRow):
        tx.run(delete(model).where(model.sequence > head))
    with suppress(Problem):  # Reconciliation names the damaged record.
        tree.grow_in(tx)


def _past(tx: Tx, shared: int, has_table: Callable[[str], bool]) -> Past:
    records = read_head(tx).sequence
    key = given_key(tx) if has_table(LogKeyRow.__tablename__) else None
    latest = select(RestoreRow).order_by(RestoreRow.number.desc()).limit(1)
    restore = tx.first(latest) if has_table(RestoreRow.__tablename__) else None
    origins = msgspec.json.decode(restore.ended, type=list[EndedOrigin]) if restore else []
    for each in origins:
        each.records_kept = min(each.records_kept, shared)
    named = key and after_restore(key, restore.id if restore else None)
    last = read_last(tx) if has_table(CheckpointRow.__tablename__) else None
    if last and not (named and last.is_for(named.public)):
        key = named = None
    if last and (signed := last.opened(named.public if named else None)):
        origins.insert(
            0, EndedOrigin(origin=signed.origin, checkpoint=last.note, records_kept=shared)
        )
    elif named:
        note = _checkpoint_of_tree(tx, named)
        origins.insert(0, EndedOrigin(origin=named.name, checkpoint=note, records_kept=shared))
    return Past(records, shared, key, last.key if last else None, origins)


def _checkpoint_of_tree(tx: Tx, key: SigningKey) -> str | None:
    """Where none is stored: the largest that it can have signed, if its records are sound."""
    size = tx.run(select(func.max(TreeRow.sequence))).scalar() or 0
    root = size and tree.root_from_records(tx, size)
    return Checkpoint(key.name, size, root).signed_by(key) if root else None


def _size(checkpoint: str | None) -> int:
    return int(checkpoint.split("\n")[1]) if checkpoint else -1
