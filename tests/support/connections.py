"""Which of a casino's pooled connections the present thread holds."""

from threading import get_ident

from sqlalchemy import event


def count_held(casino):
    """The pool's own count would include PostgreSQL's announcer, which comes and goes."""
    engine, holders = casino.database.engine, {}
    event.listen(engine, "checkout", lambda _, record, __: holders.update({record: get_ident()}))
    event.listen(engine, "checkin", lambda _, record: holders.pop(record, None))

    def held():
        return list(holders.values()).count(get_ident())

    with casino.read():
        assert held() == 1
    return held
