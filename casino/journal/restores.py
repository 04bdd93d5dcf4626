"""The log's side of a restore (L4): it ends the old origins, and goes on under a new one."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple, TypedDict

import orjson
from sqlalchemy import insert, select

from casino.core.canonical import to_json
from casino.core.clock import timestamp
from casino.core.notes import SigningKey
from casino.core.problems import SetupError
from casino.journal import tree
from casino.journal.checkpoint import Checkpoint
from casino.journal.keys import after_restore, given_key, keep_key
from casino.journal.merkle import Span
from casino.journal.models import LogKeyRow, LogRow, RestoreRow
from casino.journal.queue import record
from casino.journal.sealer import read_head
from casino.storage.context import Tx
from games.contract import Json


class Ended(TypedDict):
    origin: str
    checkpoint: str | None
    records_kept: int


class Past(NamedTuple):
    """What one database knows of the log."""

    records: int
    shared: int
    """How many of them the backup has too."""
    key: SigningKey | None
    origins: list[Ended]
    """Its own first."""


def past_of_replaced(backup: Tx, replaced: Tx, has_table: Callable[[str], bool]) -> Past | None:
    """None if it is another casino. It may be of any release, and so lack tables."""
    heads = read_head(backup).sequence, read_head(replaced).sequence

    def differs(sequence: int) -> bool:
        query = select(LogRow.hash).where(LogRow.sequence == sequence)
        return backup.run(query).scalar() != replaced.run(query).scalar()

    # Each hash covers those before it, so the logs part once and for all.
    shared = bisect_left(range(1, min(heads) + 1), True, key=differs)
    past = _past(replaced, shared, has_table)
    same_key = past.key is not None and past.key == given_key(backup)
    return past if shared or same_key else None


def begin_anew(tx: Tx, restore_id: str, replaced: Past | None) -> Json:
    """Gives the record's body."""
    own = _past(tx, read_head(tx).sequence, lambda _: True)
    if own.key is None and tree.size_of(tx):
        raise SetupError("This log was signed with CASINO_LOG_KEY. Set it as the servers have it.")
    key = own.key or keep_key(tx, replaced.key if replaced else None)
    ended: dict[str, Ended] = {}
    for each in [*(replaced.origins if replaced else ()), *own.origins]:
        known = ended.setdefault(each["origin"], each)
        known["checkpoint"] = max(known["checkpoint"], each["checkpoint"], key=_size)
        known["records_kept"] = max(known["records_kept"], each["records_kept"])
    origins = list(ended.values())
    tx.run(insert(RestoreRow), id=restore_id, at=tx.now, ended=to_json(origins))
    origin = after_restore(key, restore_id).name
    body = {"id": restore_id, "at": timestamp(tx.now), "origin": origin, "ended": origins}
    record(tx, "restored", body)
    return body


def _past(tx: Tx, shared: int, has_table: Callable[[str], bool]) -> Past:
    records = read_head(tx).sequence
    key = given_key(tx) if has_table(LogKeyRow.__tablename__) else None
    latest = select(RestoreRow).order_by(RestoreRow.number.desc()).limit(1)
    restore = tx.first(latest) if has_table(RestoreRow.__tablename__) else None
    origins: list[Ended] = orjson.loads(restore.ended) if restore else []
    for each in origins:
        each["records_kept"] = min(each["records_kept"], shared)
    if key:
        named = after_restore(key, restore.id if restore else None)
        own = Ended(origin=named.name, checkpoint=_last_checkpoint(tx, named), records_kept=shared)
        origins.insert(0, own)
    return Past(records, shared, key, origins)


def _last_checkpoint(tx: Tx, key: SigningKey) -> str | None:
    """This database cannot have signed a larger one."""
    if not (size := tree.size_of(tx)):
        return None
    [root] = tree.hashes_of(tx, [Span(0, size)])
    return Checkpoint(key.name, size, root).signed_by(key)


def _size(checkpoint: str | None) -> int:
    return int(checkpoint.split("\n")[1]) if checkpoint else 0
