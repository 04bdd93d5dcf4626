"""Copies every declared table from one database to another, a few rows at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256

from sqlalchemy import Connection, Table, delete, func, insert, inspect, select, text
from sqlalchemy.exc import DBAPIError, StatementError

from casino.core.problems import SetupError
from casino.storage.backend import TRANSIENT_DB_ERRORS, error_message
from casino.storage.models import AnyRow, all_tables

_BATCH = 500


def count_rows(connection: Connection) -> int:
    counts = (select(func.count()).select_from(table) for table in all_tables())
    return sum(connection.execute(each).scalar_one() for each in counts)


def other_tables(connection: Connection) -> list[str]:
    """Those that are not the casino's, and so stay behind."""
    ours = {"alembic_version", *(table.name for table in all_tables())}
    return sorted(set(inspect(connection).get_table_names()) - ours)


def copy_tables(source: Connection, target: Connection) -> Iterator[int]:
    """Yields the size of each batch. Both are at this release's schema, and in a transaction."""
    with _without_triggers(target):
        for table in reversed(all_tables()):
            target.execute(delete(table))  # A migration may have put a first row there.
        for table in all_tables():
            try:
                yield from _copy(source, target, table)
            except TRANSIENT_DB_ERRORS:
                raise
            except (StatementError, TypeError, ValueError) as fault:
                # Only the driver's own words are sure not to quote a whole row.
                why = (
                    error_message(fault) if isinstance(fault, DBAPIError) else "a value is damaged"
                )
                raise SetupError(f"The table {table.name} cannot be copied: {why}") from None
            _copy_sequence(source, target, table)
    if not _is_sqlite(target):
        target.exec_driver_sql(f"ANALYZE {', '.join(_name(target, t) for t in all_tables())}")


def _copy(source: Connection, target: Connection, table: Table) -> Iterator[int]:
    written = 0
    for rows in _batches(source, table):
        target.execute(insert(table).inline(), [row._asdict() for row in rows])
        written += _digest(rows)
        yield len(rows)
    if written != sum(map(_digest, _batches(target, table))):
        raise SetupError(f"The copy of the table {table.name} does not read back as written.")


def _digest(rows: Sequence[AnyRow]) -> int:
    """A sum, since two databases give their rows in different orders."""
    return sum(int.from_bytes(sha256(repr(tuple(row)).encode()).digest()) for row in rows)


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[AnyRow]]:
    """Without `yield_per`, PostgreSQL would send the whole table at once."""
    return connection.execute(select(table).execution_options(yield_per=_BATCH)).partitions()


@contextmanager
def _without_triggers(connection: Connection) -> Iterator[None]:
    """The rows that the triggers once wrote are copied too, so they must not fire again."""
    if _is_sqlite(connection):
        found = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger'"
        triggers = connection.exec_driver_sql(found).all()
        off, on = [f'DROP TRIGGER "{t.name}"' for t in triggers], [t.sql for t in triggers]
    else:
        tables = [f"ALTER TABLE {_name(connection, table)}" for table in all_tables()]
        off, on = ([f"{t} {turn} TRIGGER USER" for t in tables] for turn in ("DISABLE", "ENABLE"))
    for statement in off:
        connection.exec_driver_sql(statement)
    yield
    for statement in on:
        connection.exec_driver_sql(statement)


def _copy_sequence(source: Connection, target: Connection, table: Table) -> None:
    """So that the next id is above any that was given out, even to a row that has gone."""
    if (column := table.autoincrement_column) is None:
        return
    names = {"table": table.name, "column": column.name}
    sequence = "pg_get_serial_sequence(:table, :column)"
    # SQLite has a counter only for such a table. In any other it goes on from the highest id.
    has_counter = table.dialect_options["sqlite"]["autoincrement"]
    used = [source.execute(select(func.max(column))).scalar()]
    if not _is_sqlite(source):
        used += source.execute(text(f"SELECT pg_sequence_last_value({sequence})"), names).one()
    elif has_counter:
        used += source.scalars(text("SELECT seq FROM sqlite_sequence WHERE name = :table"), names)
    values = {**names, "last": max([0, *filter(None, used)])}
    if not values["last"]:
        return
    if not _is_sqlite(target):
        target.execute(text(f"SELECT setval({sequence}, :last)"), values)
    elif has_counter:
        target.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        target.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)


def _is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def _name(connection: Connection, table: Table) -> str:
    return connection.dialect.identifier_preparer.format_table(table)
