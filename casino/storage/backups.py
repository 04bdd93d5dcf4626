"""Backup files: SQLite copies and PostgreSQL dumps, and the automatic ones among both."""

import os
import re
import sqlite3
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import URL

from casino.core.clock import SECOND
from casino.core.problems import SetupError
from casino.storage import sqlite_files
from casino.storage.copy_marks import Mark, MarkKind, tag_of

AUTOMATIC = "automatic"
"""All automatic backups share this draft folder, so each clears what a killed one left."""
_TIME = "%Y%m%dT%H%M%SZ"
_STEM = re.compile(r"(?:daily|upgrade)-([0-9]{8}T[0-9]{6}Z)")

Occasion = Literal["daily", "upgrade"]


class AutomaticBackup(NamedTuple):
    at: int
    path: Path


@contextmanager
def atomic_file(target: Path, job: str) -> Iterator[Path]:
    """A private file, which becomes `target` once it is whole. `job` names its draft folder."""
    with sqlite_files.draft_folder(target.with_name(job)) as folder:
        draft = folder / "backup"
        draft.touch(0o600)
        yield draft
        sqlite_files.sync(draft)  # first, or a power cut could leave neither this copy nor the last
        draft.replace(target)
    sqlite_files.sync(target.parent)


def write_copy(live: sqlite3.Connection, draft: Path, mark: Mark) -> None:
    """A snapshot in one plain file. It has only the rows, and nothing from the free space."""
    live.execute("VACUUM INTO ?", [str(draft.absolute())])
    sqlite_files.mark_file(draft, mark)
    with _open_read_only(draft) as copy:
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the database is damaged")


def folder_for(database: Path) -> Path:
    return Path(f"{database}.backups")


def make_folder(database: Path) -> Path:
    folder = folder_for(database)
    with suppress(FileExistsError):
        folder.mkdir(0o700)
        sqlite_files.copy_owner(database, folder)
        sqlite_files.sync(folder.parent)
    return folder


def automatic_name(folder: Path, occasion: Occasion, now: int, suffix: str) -> Path:
    seconds = now // SECOND
    while os.path.lexists(
        target := folder / f"{occasion}-{datetime.fromtimestamp(seconds, UTC):{_TIME}}{suffix}"
    ):
        seconds += 1
    return target


def back_up_automatically(
    live: sqlite3.Connection, database: Path, occasion: Occasion, now: int
) -> Path:
    target = automatic_name(make_folder(database), occasion, now, ".db")
    with atomic_file(target, AUTOMATIC) as draft:
        write_copy(live, draft, _own_mark(target))
        sqlite_files.copy_owner(database, draft)
    return target


def automatic_backups(database: Path) -> list[AutomaticBackup]:
    """Newest first. Each says inside that the casino made it, under the name that it still has."""
    return _dated(folder_for(database).glob("*.db"), _has_own_mark)


def _dated(paths: Iterator[Path], is_ours: Callable[[Path], bool]) -> list[AutomaticBackup]:
    found = []
    for path in paths:
        if (name := _STEM.fullmatch(path.stem)) and is_ours(path):
            with suppress(ValueError):  # There is no such date.
                made = datetime.strptime(name[1], _TIME).replace(tzinfo=UTC)
                found.append(AutomaticBackup(round(made.timestamp()) * SECOND, path))
    return sorted(found, reverse=True)


def is_same_casino(older: Path, newer: Path) -> bool:
    """A player's id is random, and outlasts an erasure. With no players, nothing is lost."""
    with (
        suppress(sqlite3.DatabaseError),
        _open_read_only(older) as old,
        _open_read_only(newer) as new,
    ):
        [(first,)] = old.execute("SELECT min(id) FROM players")
        return first is None or any(new.execute("SELECT 1 FROM players WHERE id = ?", [first]))
    return False


def _own_mark(path: Path) -> Mark:
    return Mark(MarkKind.AUTOMATIC_BACKUP, tag_of(path.name))


def _has_own_mark(path: Path) -> bool:
    """Reads SQLite's header. A file in WAL mode has since been served by an earlier release."""
    with suppress(OSError), open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW), "rb") as file:
        header = file.read(sqlite_files.MARK_AT)
        return header[18:19] == b"\1" and int.from_bytes(file.read(4)) == _own_mark(path).number
    return False


def _open_read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True))


DUMP_HEADER = b"PGDMP"
"""How a file in pg_dump's custom format begins."""


def write_dump(url: URL, file: Path) -> None:
    """A snapshot, by pg_dump. `file` keeps its permissions."""
    _run_postgres_program("pg_dump", url, "--format=custom", f"--file={file.absolute()}")


def load_dump(url: URL, file: Path) -> None:
    """Into an empty database, all or nothing. It is then a copy, which refuses to be served."""
    options = "--single-transaction", "--no-owner", "--no-privileges"
    _run_postgres_program("pg_restore", url, *options, str(file.absolute()))


def automatic_dumps(folder: Path) -> list[AutomaticBackup]:
    """Newest first. A dump has no room for a mark, so these are known by their names."""
    return _dated(folder.glob("*.dump"), lambda path: path.is_file() and not path.is_symlink())


def is_same_casino_dumped(older: Path, newer: Path) -> bool:
    """As `is_same_casino`, of two dumps."""
    with suppress(SetupError):
        before = _dumped_player_ids(older)
        return not before or not before.isdisjoint(_dumped_player_ids(newer))
    return False


def _dumped_player_ids(dump: Path) -> set[str]:
    script = _run(["pg_restore", "--data-only", "--table=players", "--file=-", dump.absolute()])
    copy = re.search(r"^COPY \S+ \((.*?)\) FROM stdin;\n(.*?)^\\\.$", script, re.M | re.S)
    if copy is None or "id" not in (columns := copy[1].split(", ")):
        raise SetupError(f"{dump} holds no casino.")
    return {row.split("\t")[columns.index("id")] for row in copy[2].split("\n") if row}


def _run_postgres_program(program: str, url: URL, *arguments: str) -> None:
    from psycopg.conninfo import make_conninfo  # An optional extra.

    _, parameters = url.get_dialect()().create_connect_args(url)
    parameters = {name: value for name, value in parameters.items() if name != "context"}
    # Any user of the machine can read a process's arguments, but not its environment.
    environment = dict(os.environ)
    if password := parameters.pop("password", None):
        environment["PGPASSWORD"] = password
    if "sslpassword" in parameters:
        raise SetupError(f"{program} would show `sslpassword` to all. Put it in a service file.")
    database = f"--dbname={make_conninfo(**parameters)}"
    _run([program, "--no-password", database, *arguments], environment)


def _run(command: list[str | Path], environment: dict[str, str] | None = None) -> str:
    program = command[0]
    try:
        ended = subprocess.run(
            command, env=environment, capture_output=True, text=True, errors="replace"
        )
    except FileNotFoundError:
        raise SetupError(f"This needs PostgreSQL's {program} on the PATH.") from None
    if ended.returncode:
        why = ended.stderr.partition("\n")[0]  # The rest may quote a row.
        raise SetupError(why or f"{program} was stopped.")
    return ended.stdout
