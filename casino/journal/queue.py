"""Queues a record in the transaction that it describes.

Chaining it there too would make every settlement wait for every other.
"""

from msgspec import convert, structs, to_builtins
from sqlalchemy import func, insert, select

from casino.core.canonical import canonical, plain
from casino.journal.models import QueuedRow
from casino.journal.records import Record
from casino.storage.checksums import checksum, is_sound
from casino.storage.context import Tx
from casino.storage.models import AnyRow

_QUEUE = insert(QueuedRow)


def queue_record(tx: Tx, record: Record) -> None:
    if tx.casino.is_sandbox:  # Each record says so, since an export may hold any few of them (X3).
        record = structs.replace(record, sandbox=True)
    data = to_builtins(record, enc_hook=plain)
    convert(data, type(record))  # One that could not be read back would stop the whole log.
    body = canonical(data).decode()
    kind, version = record.TYPE, record.version
    tx.run(_QUEUE, type=kind, version=version, body=body, checksum=checksum(body, kind, version))


def count_queued(tx: Tx) -> int:
    return int(tx.run(select(func.count()).select_from(QueuedRow)).scalar_one())


def is_as_queued(row: AnyRow) -> bool:
    """Until a record is chained, only this tells a changed figure from a true one."""
    return row.checksum is None or is_sound(row.body, row.checksum, row.type, row.version)
