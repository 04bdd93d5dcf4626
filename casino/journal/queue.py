"""Queues a record in the transaction that it describes.

Chaining it there too would make every settlement wait for every other.
"""

from sqlalchemy import insert

from casino.core.canonical import canonical
from casino.core.clock import timestamp
from casino.journal.chain import version_of
from casino.journal.models import QueuedRow
from casino.storage.checksums import checksum, is_sound
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Json
from wallet import Transaction

_QUEUE = insert(QueuedRow)


def record(tx: Tx, kind: str, body: Json) -> None:
    body = _marked(tx, body)
    text, version = canonical(body).decode(), version_of(kind, body)
    tx.run(_QUEUE, type=kind, version=version, body=text, checksum=checksum(text, kind, version))


def is_as_queued(row: AnyRow) -> bool:
    """Until a record is chained, only this tells a changed figure from a true one."""
    return row.checksum is None or is_sound(row.body, row.checksum, row.type, row.version)


def record_grant(tx: Tx, player_id: str, paid: Transaction) -> None:
    """For a welcome or a gift that has just been paid."""
    grant = show_transaction(paid)
    record(tx, "grant", {"player_id": player_id, "at": grant["at"], "transactions": [grant]})


def _marked(tx: Tx, body: Json) -> Json:
    """Each of a sandbox's records says so, since an export may hold any few of them (X3)."""
    return {**body, "sandbox": True} if tx.casino.is_sandbox else body


def show_transaction(transaction: Transaction) -> Json:
    return {
        "id": transaction.memo.id,
        "reason": transaction.memo.reason,
        "at": timestamp(transaction.memo.at),
        "entries": [{"account": e.account, "amount": e.amount} for e in transaction.entries],
    }
