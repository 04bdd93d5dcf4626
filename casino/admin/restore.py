"""Puts a backup in place of a stopped casino, and says what it did.

This handles files and whole databases. `restore_tables` undoes the play in the backup's rows, and
`carry_over` keeps the old database's decisions about people.
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from sqlalchemy import URL, Connection, inspect
from sqlalchemy.exc import SQLAlchemyError

import wallet
from casino.admin.carry_over.decisions import CarryOver
from casino.admin.carry_over.people import People, ignoring_damage, read_people
from casino.admin.maintenance import Job, open_exclusively, require_casino
from casino.admin.restore_tables import Restored, restore, revoke_all_staff
from casino.core.database_url import describe_url, sqlite_path, sqlite_url
from casino.core.problems import SetupError
from casino.journal.keys import given_key
from casino.journal.models import SignOffRow
from casino.journal.records import SignedMonth
from casino.journal.restores import Past, past_of_replaced, sign_offs_in
from casino.storage import backups, copy_marks, sqlite_files, wal
from casino.storage.connect import open_immutable
from casino.storage.context import Tx
from casino.storage.copy_marks import Mark, MarkKind
from casino.storage.migrate import sandbox_clock_offset
from casino.storage.upgrading import missing_schema_parts, upgrade_schema

_BATCH = 500
_EVERYTHING = (
    "erasures, renames, sign-outs, new passwords and codes, breaks, suspensions and their lifting,"
    " blocks, removals and replaced invites, and changes to clubs, so a club's removed members and"
    " old invite may be back"
)
_SIGN_OFFS_UNKNOWN = " Any sign-off of a month since the backup is lost, and cannot be named."


@dataclass(frozen=True)
class RestoreJob(Job):
    replaces: URL | None
    """The old database, unless it is the SQLite file that the backup replaces."""
    decisions_until: int | None
    new_key: bool


@dataclass
class _OldDatabase:
    """The database that is being replaced."""

    connection: Connection | None = None
    """None if there is none, or it is too damaged to open."""
    is_this_casino: bool = False


def restore_backup(job: RestoreJob, backup: Path | None) -> list[str]:
    """With no `backup`, the database is itself the backup. Gives the lines to print."""
    if live := sqlite_path(job.settings.database_url):
        return _restore_file(backup, live, job)
    return _restore_postgres(backup, job)


def _restore_postgres(dump: Path | None, job: RestoreJob) -> list[str]:
    url = job.settings.database_url
    place = describe_url(url)
    if dump:
        with dump.open("rb") as opened:
            if opened.read(len(backups.DUMP_HEADER)) != backups.DUMP_HEADER:
                raise SetupError(f"{dump} is not a PostgreSQL backup. Nothing was changed.")
        with open_exclusively(url) as (_, connection):
            if inspect(connection).get_table_names():
                raise SetupError(
                    f"{place} is not empty. Give a new database, and name the old one with"
                    " --replaces. If the backup is in it already, give no FILE."
                )
        job.say(f"Loading {dump}")
        backups.load_dump(url, dump)
        with open_exclusively(url) as (_, connection):
            require_casino(connection, place)
            # An earlier release's dump has no mark.
            copy_marks.write_mark(connection, Mark(MarkKind.BACKUP))
    return [f"Restored {place}.", *_restore(url, place, job, _OldDatabase())]


def _restore_file(backup: Path | None, live: Path, job: RestoreJob) -> list[str]:
    exists = live.exists()
    in_place = backup is None or (exists and backup.samefile(live))
    with sqlite_files.draft_folder(live) as folder, ExitStack() as stack:
        draft, copy = folder / "backup.db", folder / "replaced.db"
        if exists:
            with sqlite_files.locked_file(live):
                pass  # A running server is refused before the long work.
        job.say(f"Checking {backup or live}")
        _checked_copy(backup or live, draft)
        if in_place and not job.replaces:
            _refuse_if_live(draft, live)
        if exists:
            # Otherwise, for a moment, the new file would lie beside the old one's journal.
            sqlite_files.merge_journals(live)
            stack.enter_context(sqlite_files.locked_file(live)).copy_to(copy)
        with _open_copy(copy) if exists and not in_place else nullcontext(_OldDatabase()) as old:
            lines = _restore(sqlite_url(draft), str(backup or live), job, old)
        sqlite_files.compact(draft)  # An earlier release's free pages may hold erased names.
        if in_place or old.is_this_casino:
            with suppress(sqlite3.DatabaseError):
                sqlite_files.mark_file(copy, Mark(MarkKind.REPLACED))
        if kept := _keep_replaced(copy if exists else live, live):
            lines.append(f"What it replaced is kept as {kept}.")
        sqlite_files.put_in_place(draft, live, replacing=exists)
    return [f"Restored {live} from {backup or 'itself'}.", *lines]


def _refuse_if_live(draft: Path, live: Path) -> None:
    with open_exclusively(sqlite_url(draft)) as (_, connection):
        require_casino(connection, str(live))
        if copy_marks.read_mark(connection).kind is MarkKind.LIVE:
            raise SetupError(f"{live} is the live database. Give a backup to put in its place.")


def _checked_copy(backup: Path, draft: Path) -> None:
    with sqlite_files.locked_file(backup) as original:
        if not original.is_a_database:
            raise SetupError(f"{backup} is not a SQLite database. Nothing was changed.")
        original.copy_to(draft)
    try:
        with wal.open_file(draft) as copy:
            is_sound = copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        is_sound = False
    if not is_sound:
        raise SetupError(f"{backup} is damaged. Nothing was changed. Try an older backup.")


@contextmanager
def _open_copy(copy: Path) -> Iterator[_OldDatabase]:
    old = _OldDatabase()
    with ExitStack() as stack:
        with suppress(SQLAlchemyError, sqlite3.Error):  # Damage may be why it is being replaced.
            old.connection = stack.enter_context(open_immutable(copy))
        yield old


@contextmanager
def _open_replaced(url: URL) -> Iterator[_OldDatabase]:
    """The database that --replaces names. If it held this casino, it ends up refusing to serve."""
    if path := sqlite_path(url):
        if not path.is_file():
            raise SetupError(f"There is no database at {path}. Nothing was changed.")
        with sqlite_files.draft_folder(path) as folder:
            with sqlite_files.locked_file(path) as original:
                original.copy_to(copy := folder / "replaced.db")
            sqlite_files.merge_journals(copy)
            with _open_copy(copy) as old:
                yield old
        if old.is_this_casino:
            with suppress(sqlite3.DatabaseError):
                sqlite_files.mark_file(path, Mark(MarkKind.REPLACED))
        return
    with open_exclusively(url) as (_, connection):
        require_casino(connection, describe_url(url))
        yield (old := _OldDatabase(connection))
        if old.is_this_casino:
            with ignoring_damage(connection):  # If it is read-only, it cannot be served anyway.
                copy_marks.write_mark(connection, Mark(MarkKind.REPLACED))


def _restore(url: URL, place: str, job: RestoreJob, old: _OldDatabase) -> list[str]:
    """In one transaction, which commits after the old database's. Gives the lines to print."""
    with open_exclusively(url) as (database, connection), ExitStack() as stack:
        if job.replaces:
            old = stack.enter_context(_open_replaced(job.replaces))
        if not require_casino(connection, place):
            job.say("Upgrading it")
            upgrade_schema(connection)
        if missing := missing_schema_parts(connection):
            raise SetupError(f"{place} is not whole: it lacks {missing[0]}. Nothing was changed.")
        tx = job.tx_on(database, connection)
        (record, voided, redrawn), messages = _restore_rows(job, tx, connection, old)
        books = job.check_books(tx)
        copy_marks.mark_live(connection)
    return [
        f"Open hands voided: {voided:,}. Waiting decks drawn again: {redrawn:,}. {books}",
        *messages,
        *map(_describe_lost, record.lost_sign_offs),
        f"The log's origin is now {record.origin}.",
    ]


def _keep_replaced(old: Path, live: Path) -> Path | None:
    """Renames `old` to a dated name beside `live`. Journals are kept even if the file is lost."""
    parts = [end for end in ("", *sqlite_files.journals_of(old)) if os.path.exists(f"{old}{end}")]
    stem = f"{live}.replaced-{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    kept = next(n for n in names if not any(os.path.lexists(n + end) for end in ("", *parts)))
    for end in parts:
        sqlite_files.sync(Path(f"{old}{end}"))
        os.rename(f"{old}{end}", kept + end)
    sqlite_files.sync(live.parent)
    return Path(kept + parts[0]) if parts else None


def _restore_rows(
    job: RestoreJob, tx: Tx, backup: Connection, old: _OldDatabase
) -> tuple[Restored, list[str]]:
    """`tx` is on `backup`. It also finds out whether `old` held this casino."""
    ours = read_people(backup)
    messages = _repair_wallets(tx, sorted(ours.players))
    past, theirs = _read_replaced(tx, old.connection) if old.connection else (None, None)
    if theirs and _is_same_casino(tx, ours, theirs, past):
        old.is_this_casino = True
        decisions = CarryOver(tx, ours, theirs, job.decisions_until)
        if copy_marks.read_mark(backup).kind is MarkKind.LIVE:
            # The old database has turned up late, and play since the restore would be counted.
            decisions.coins_undone.clear()
        restored = restore(tx, past, decisions, new_key=job.new_key)
        messages += [_describe_log(past), *_describe_decisions(decisions)]
        if lost := "; ".join(theirs.unreadable):
            messages += _revoke_staff_and_explain(tx, "What it replaced is damaged", lost)
        return restored, messages
    if theirs is None:
        why = "It had no old database that it could read"
    else:
        why = f"What it replaced {'cannot be read' if theirs.unreadable else 'was another casino'}"
    restored = restore(tx, None, new_key=job.new_key)
    messages += [_describe_log(None), *_revoke_staff_and_explain(tx, why, _EVERYTHING)]
    messages += ["If the old database can still be read, run `casino restore --replaces URL` now."]
    return restored, messages


def _repair_wallets(tx: Tx, player_ids: list[str]) -> list[str]:
    """A damaged one is rebuilt from the ledger, and is no reason to refuse the backup (V1)."""
    before = max((row.id for row in wallet.latest_repairs(tx.connection, 1)), default=0)
    for first in range(0, len(player_ids), _BATCH):
        wallet.lock_wallets(tx.connection, player_ids[first : first + _BATCH])
    repairs = reversed(wallet.latest_repairs(tx.connection, len(player_ids)))
    return [f"Rebuilt the wallet of {r.player_id}. {r.detail}" for r in repairs if r.id > before]


def _read_replaced(tx: Tx, replaced: Connection) -> tuple[Past | None, People]:
    past, was_sandbox = None, tx.casino.is_sandbox
    with ignoring_damage(replaced):
        was_sandbox = sandbox_clock_offset(replaced) is not None
        old = Tx(tx.casino, tx.database.link_of(replaced))
        past = past_of_replaced(tx, old, inspect(replaced).has_table)
    if past:
        with ignoring_damage(replaced):
            has_any = inspect(replaced).has_table(SignOffRow.__tablename__)
            past = past._replace(sign_offs=sign_offs_in(old) if has_any else ())
    if was_sandbox != tx.casino.is_sandbox and past:
        raise SetupError(
            "A sandbox and a real casino never replace each other. Nothing was changed."
        )
    return past, read_people(replaced)


def _is_same_casino(tx: Tx, ours: People, theirs: People, past: Past | None) -> bool:
    """One key may have been given to two casinos, so it counts only for a backup of nobody."""
    if ours.ids:
        return bool(ours.ids & theirs.ids or (past and past.shared))
    return bool(past and past.key and past.key == given_key(tx))


def _describe_log(past: Past | None) -> str:
    if past is None:
        return (
            "The old log's last checkpoint is not known, so the record has the backup's, if any."
            + _SIGN_OFFS_UNKNOWN
        )
    records = "1 record" if past.records == 1 else f"{past.records:,} records"
    unknown = _SIGN_OFFS_UNKNOWN if past.sign_offs is None else ""
    return f"Of the old log's {records}, the backup has {past.shared:,}.{unknown}"


def _describe_lost(lost: SignedMonth) -> str:
    return f"The sign-off of {lost.month} ({lost.tz}) is LOST. Have an auditor sign it off again."


def _describe_decisions(decisions: CarryOver) -> list[str]:
    counts = ", ".join(f"{what} {number:,}" for what, number in sorted(decisions.counts.items()))
    messages = [f"Decisions carried over: {counts or 'none'}."]
    if left_out := decisions.dates.left_out:
        messages.append(f"Later decisions left out: {len(left_out):,}.")
    if decisions.dates.are_incomplete:
        messages.append(
            "What it replaced had no dates for the decisions of that time, so only erasures,"
            " suspensions and changes of staff were kept."
        )
    return messages + [
        f"These players {how}: {' '.join(ids)}." for how, ids in decisions.fallbacks.items()
    ]


def _revoke_staff_and_explain(tx: Tx, why: str, what: str) -> list[str]:
    return [
        f"{why}, so it could NOT keep these from after the backup: {what}.",
        f"Every staff token is revoked ({revoke_all_staff(tx):,}). `casino staff add` makes more.",
    ]
