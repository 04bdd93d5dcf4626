"""Queues a record in the transaction that it describes.

Chaining it there too would make every settlement wait for every other.
"""

from sqlalchemy import insert

from casino.core.canonical import canonical
from casino.core.clock import timestamp
from casino.journal.chain import version_of
from casino.journal.models import QueuedRow
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Json
from wallet import Transaction, get_transaction
from wallet.ledger import PLAYER_PREFIX

_QUEUE = insert(QueuedRow)


def record(tx: Tx, kind: str, body: Json) -> None:
    body = _marked(tx, body)
    tx.run(_QUEUE, type=kind, version=version_of(kind, body), body=canonical(body).decode())


def queued_body(tx: Tx, row: AnyRow) -> str:
    """A queued record's body as it will be sealed. Raises `LookupError` if the ledger lacks it."""
    if row.type != "grant":
        return str(row.body)
    grant = show_transaction(get_transaction(tx.connection, row.body))
    player_id = grant["entries"][0]["account"].removeprefix(PLAYER_PREFIX)
    body = {"player_id": player_id, "at": grant["at"], "transactions": [grant]}
    return canonical(_marked(tx, body)).decode()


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
