"""Watching a casino's pool of connections."""

from threading import get_ident

from sqlalchemy import event

from casino.storage.postgres import Postgres
from tests.support.server import eventually


def let_notices_go(casino):
    database = casino.database
    if isinstance(database, Postgres):
        eventually(lambda: not (database._unsent or database._sender.locked()))


def listen_to_pool(casino, name, listener):
    """SQLAlchemy cannot add a listener while another thread, the announcer, uses the pool."""
    let_notices_go(casino)
    event.listen(casino.database.engine, name, listener)


def count_held(casino):
    """By the present thread. The pool's own count would include PostgreSQL's announcer."""
    holders = {}
    listen_to_pool(casino, "checkout", lambda _, record, __: holders.update({record: get_ident()}))
    listen_to_pool(casino, "checkin", lambda _, record: holders.pop(record, None))

    def held():
        return list(holders.values()).count(get_ident())

    with casino.read():
        assert held() == 1
    return held
