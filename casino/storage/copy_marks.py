"""The mark that says whether a database is the live casino, or a copy that must not be served (D3).

A copy would deal decks that players have seen, and sign a second history. The mark is outside the
tables, so a database of any release can carry one: it is SQLite's `user_version`, or the comment on
PostgreSQL's `alembic_version`.
"""

import zlib
from enum import IntEnum
from typing import NamedTuple

from sqlalchemy import Connection

from casino.core.problems import SetupError


class MarkKind(IntEnum):
    """Both the names and the numbers are stored."""

    LIVE = 0
    BACKUP = 1
    AUTOMATIC_BACKUP = 2
    REPLACED = 3
    MOVING = 4
    MOVED = 5
    COPY = 6


_KIND_BITS = 4
_LAST_UNMARKED = "0011"
"""Release 1.1.0's schema."""
_DESCRIPTIONS = {
    MarkKind.BACKUP: "is a backup.",
    MarkKind.AUTOMATIC_BACKUP: "is a backup.",
    MarkKind.REPLACED: "was replaced by a restore.",
    MarkKind.MOVING: "was being moved. To finish that, run the same `casino move` again.",
    MarkKind.MOVED: "was moved away. Set CASINO_DATABASE_URL to the database that it was moved to.",
    MarkKind.COPY: "is a restored dump, or another copy.",
}
# Its three numbers say where the row is stored. A standby and pg_upgrade keep them, and no dump
# can: two new clusters may give out the same ids, or the same transaction numbers, but hardly both.
POSTGRES_MARK = (
    "SELECT obj_description(tableoid, 'pg_class'), concat_ws('-', (SELECT oid FROM pg_database"
    " WHERE datname = current_database()), tableoid, xmin), version_num FROM alembic_version"
)


class Mark(NamedTuple):
    kind: MarkKind
    tag: int = 0
    """`tag_of` a move's target, of an automatic backup's name, or of where a live row lies."""

    @property
    def number(self) -> int:
        return self.tag << _KIND_BITS | self.kind

    @classmethod
    def from_number(cls, number: int) -> "Mark":
        tag, kind = divmod(number, 1 << _KIND_BITS)
        return cls(MarkKind(kind) if kind in list(MarkKind) else MarkKind.COPY, tag)


def tag_of(text: str) -> int:
    """It fits beside the kind in a signed 32-bit number."""
    return zlib.crc32(text.encode(errors="replace")) >> (_KIND_BITS + 1)


def read_mark(connection: Connection) -> Mark:
    """The database must hold a casino, of any release."""
    run = connection.exec_driver_sql
    if connection.dialect.name != "sqlite":
        return postgres_mark(*run(POSTGRES_MARK).one())
    mark = Mark.from_number(run("PRAGMA user_version").scalar_one())
    if run("SELECT max(version_num) FROM alembic_version").scalar_one() > _LAST_UNMARKED:
        return mark
    # Earlier releases know no marks. But a backup has no write-ahead log, and they turn that on.
    if run("PRAGMA journal_mode").scalar() == "wal":
        return (
            Mark(MarkKind.LIVE)
            if mark.kind in (MarkKind.BACKUP, MarkKind.AUTOMATIC_BACKUP)
            else mark
        )
    # Their `casino backup` used SQLite's backup call, which starts this counter again.
    return Mark(MarkKind.BACKUP) if run("PRAGMA schema_version").scalar() == 1 else mark


def postgres_mark(comment: str | None, place: str, revision: str) -> Mark:
    """From the row that `POSTGRES_MARK` gives."""
    name, _, tag = (comment or "").partition(" ")
    if name not in MarkKind.__members__ or not tag.isdecimal():
        return Mark(MarkKind.LIVE if revision <= _LAST_UNMARKED else MarkKind.COPY)
    mark = Mark(MarkKind[name], int(tag))
    return Mark(MarkKind.COPY) if mark.kind is MarkKind.LIVE and mark.tag != tag_of(place) else mark


def write_mark(connection: Connection, mark: Mark) -> None:
    """Within the caller's transaction."""
    connection.exec_driver_sql(
        f"PRAGMA user_version = {mark.number}"
        if connection.dialect.name == "sqlite"
        else f"COMMENT ON TABLE alembic_version IS '{mark.kind.name} {mark.tag}'"
    )


def mark_live(connection: Connection) -> None:
    """Let it be served. On PostgreSQL a migration undoes this, so it comes after any."""
    tag = 0
    if connection.dialect.name != "sqlite":
        tag = tag_of(connection.exec_driver_sql(POSTGRES_MARK).one()[1])
    write_mark(connection, Mark(MarkKind.LIVE, tag))


def require_live(mark: Mark, place: str) -> None:
    if mark.kind is not MarkKind.LIVE:
        raise SetupError(
            f"{place} {_DESCRIPTIONS[mark.kind]} As it is, it would deal cards that players have"
            " seen and sign a second history, so it can only be read. To go back to it, use"
            " `casino restore`."
        )
