"""Queues a record in the transaction that it describes.

Chaining it there too would make every settlement wait for every other.
"""

from sqlalchemy import insert

from casino.core.canonical import canonical
from casino.core.clock import timestamp
from casino.journal.chain import VERSIONS
from casino.journal.models import QueuedRow
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Json
from wallet import Transaction, get_transaction
from wallet.ledger import PLAYER_PREFIX

_QUEUE = insert(QueuedRow).inline().execution_options(batched=True)


def record(tx: Tx, kind: str, body: Json) -> None:
    tx.run(_QUEUE, type=kind, version=VERSIONS[kind], body=canonical(body).decode())


def queued_body(tx: Tx, row: AnyRow) -> str:
    """A queued record's body as it will be sealed. Raises `LookupError` if the ledger lacks it."""
    if row.type != "grant":
        return str(row.body)
    grant = show_transaction(get_transaction(tx.connection, row.body))
    player_id = grant["entries"][0]["account"].removeprefix(PLAYER_PREFIX)
    return canonical({"player_id": player_id, "at": grant["at"], "transactions": [grant]}).decode()


def show_transaction(transaction: Transaction) -> Json:
    return {
        "id": transaction.memo.id,
        "reason": transaction.memo.reason,
        "at": timestamp(transaction.memo.at),
        "entries": [{"account": e.account, "amount": e.amount} for e in transaction.entries],
    }
