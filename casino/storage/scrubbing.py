"""Takes what was erased out of the database's files, where a deleted row would linger (A6)."""

from sqlalchemy import bindparam, delete, insert, select

from casino.storage.backend import SCRUB
from casino.storage.context import Casino, Tx
from casino.storage.models import Model, UnscrubbedRow

_ADD = insert(UnscrubbedRow)
_WAITING = select(UnscrubbedRow).order_by(UnscrubbedRow.id).limit(500)
_DONE = delete(UnscrubbedRow).where(UnscrubbedRow.id.in_(bindparam("ids", expanding=True)))


def scrub_after(tx: Tx, *models: type[Model]) -> None:
    """Once `tx` commits. Each of these tables is written afresh, so name only small ones."""
    tx.connection.execute(_ADD, [{"table_name": model.__tablename__} for model in models])
    tx.notify(SCRUB)


def scrub(casino: Casino) -> None:
    """A chore, since a long read may still need the old rows. It is tried until it works."""
    with casino.read() as tx:
        waiting = tx.all(_WAITING)
    if waiting and casino.database.scrub({row.table_name for row in waiting}):
        with casino.write() as tx:
            tx.run(_DONE, ids=[row.id for row in waiting])
