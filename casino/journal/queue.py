"""Queues a record in the transaction that it describes.

Chaining it there too would make every settlement wait for every other.
"""

from sqlalchemy import insert

from casino.core.canonical import canonical
from casino.core.clock import timestamp
from casino.journal.chain import FORMAT_VERSION
from casino.journal.models import QueuedRow
from casino.storage.context import Tx
from games.contract import Json
from wallet import Transaction

_QUEUE = insert(QueuedRow).inline().execution_options(batched=True)


def record(tx: Tx, kind: str, body: Json) -> None:
    tx.run(_QUEUE, type=kind, version=FORMAT_VERSION, body=canonical(body).decode())


def show_transaction(transaction: Transaction) -> Json:
    return {
        "id": transaction.memo.id,
        "reason": transaction.memo.reason,
        "at": timestamp(transaction.memo.at),
        "entries": [{"account": e.account, "amount": e.amount} for e in transaction.entries],
    }
