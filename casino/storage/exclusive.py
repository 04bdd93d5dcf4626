"""Gives one transaction, however long, sole use of a PostgreSQL database."""

from sqlalchemy import Connection, inspect

from casino.core.cooperation import wait_until
from casino.core.database_url import describe_url
from casino.core.problems import SetupError

DISCONNECT_SECONDS = 2.0
"""For a process that has just been stopped to let go of its database."""
_TIMEOUTS = ("statement_timeout", "idle_in_transaction_session_timeout", "transaction_timeout")
# Whatever their application name, since release 1.0.0 sets none. PostgreSQL's own workers have no
# user. Clients that wait for our locks are servers that are starting, and will check afterwards.
_OTHER_CLIENTS = (
    "SELECT DISTINCT usename || coalesce(' from ' || host(client_addr), '')"
    " || coalesce(' (' || nullif(application_name, '') || ')', '') FROM pg_stat_activity"
    " WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL"
    " AND pg_backend_pid() <> ALL (pg_blocking_pids(pid))"
)


def require_exclusive_access(connection: Connection) -> None:
    """Refuses if anyone else is connected, and keeps servers out until the transaction ends."""
    connection.exec_driver_sql(
        f"SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN {_TIMEOUTS}"
    )
    _require_no_other_clients(connection)
    if inspect(connection).has_table("alembic_version"):
        # The first table that a server of any release reads.
        connection.exec_driver_sql("LOCK TABLE alembic_version")
        _require_no_other_clients(connection)


def _require_no_other_clients(connection: Connection) -> None:
    def others() -> str:
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
        return ", ".join(connection.exec_driver_sql(_OTHER_CLIENTS).scalars())

    if not wait_until(lambda: not others(), DISCONNECT_SECONDS) and (clients := others()):
        raise SetupError(
            f"{describe_url(connection.engine.url)} is in use, by {clients}."
            " Stop every server, and anything else that is connected to it."
        )
