"""Has a PostgreSQL database to itself, for one transaction however long."""

import time

from sqlalchemy import Connection, inspect

from casino.core.database_url import describe_url
from casino.core.problems import SetupError

DISCONNECT_SECONDS = 2.0
"""For a process that has just been stopped to let go of its database."""
_TIMEOUTS = ("statement_timeout", "idle_in_transaction_session_timeout", "transaction_timeout")
# By any name, since release 1.0.0 gives none. PostgreSQL's own workers have no user. Those
# that wait for us are starting, and will look at the database afresh.
_OTHER_CLIENTS = (
    "SELECT DISTINCT usename || coalesce(' from ' || host(client_addr), '')"
    " || coalesce(' (' || nullif(application_name, '') || ')', '') FROM pg_stat_activity"
    " WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL"
    " AND pg_backend_pid() <> ALL (pg_blocking_pids(pid))"
)


def require_exclusive_access(connection: Connection) -> None:
    """As `exclusive_transaction`, for the rest of a transaction that has begun."""
    connection.exec_driver_sql(
        f"SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN {_TIMEOUTS}"
    )
    _require_no_other_clients(connection)
    if inspect(connection).has_table("alembic_version"):
        # The first table that a server of any release reads.
        connection.exec_driver_sql("LOCK TABLE alembic_version")
        _require_no_other_clients(connection)


def _require_no_other_clients(connection: Connection) -> None:
    deadline = time.monotonic() + DISCONNECT_SECONDS
    while True:
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
        others = connection.exec_driver_sql(_OTHER_CLIENTS).scalars().all()
        if not others:
            return
        if time.monotonic() > deadline:
            raise SetupError(
                f"{describe_url(connection.engine.url)} is in use, by {', '.join(others)}."
                " Stop every server, and anything else that is connected to it."
            )
        time.sleep(0.1)
