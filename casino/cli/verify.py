"""`casino verify`: check an exported log, with no server and no database."""

import os
import re
import sqlite3
import sys
from collections.abc import Iterator
from typing import IO

import click

from casino.backoffice.verify.log import Findings, verify
from casino.backoffice.verify.reader import Failure, Record, read_records
from casino.core.problems import SetupError
from casino.core.registry import installed_games, register


def _hashes(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    hashes = [each.strip().lower() for each in given]
    if not all(re.fullmatch("[0-9a-f]{64}", each) for each in hashes):
        raise click.BadParameter("Give the `hash` from /v1/audit/head: 64 hex digits.")
    return hashes


@click.command()
@click.argument("path", metavar="FILE")
@click.option(
    "--head",
    "heads",
    metavar="HASH",
    multiple=True,
    callback=_hashes,
    help="A hash noted from /v1/audit/head. The file must reach it with no gap. May be repeated.",
)
def command(path: str, heads: list[str]) -> None:
    """Check an NDJSON export: its chain, and every deck, action, payout and settlement.

    FILE may be gzipped, or - for standard input. Exits 0, or 1 naming the first bad record.
    """
    try:
        games = register(installed_games())
        with click.open_file(path, "rb") as file:
            found = verify(_with_progress(file), games, *heads)
    except Failure as failure:
        # A file's own text must not steer the terminal, nor fail in its encoding.
        click.echo(f"FAILED. {str(failure).encode('unicode_escape').decode()}")
        sys.exit(1)
    except OSError as fault:
        reason = fault.strerror or fault
        raise click.ClickException(
            f"Cannot read {click.format_filename(path)}: {reason}."
        ) from None
    except sqlite3.OperationalError as fault:
        raise click.ClickException(f"Cannot keep notes in TMPDIR: {fault}.") from None
    except SetupError as fault:
        raise click.ClickException(str(fault)) from None
    click.echo("\n".join(_report(found)))


def _with_progress(file: IO[bytes]) -> Iterator[Record]:
    size = os.fstat(file.fileno()).st_size if sys.stderr.isatty() and file.seekable() else 0
    if not size:
        # A pipe has no size, so this one counts records.
        hidden = not sys.stderr.isatty()
        with click.progressbar(
            read_records(file),
            label="Verifying",
            show_pos=True,
            file=sys.stderr,
            hidden=hidden,
            update_min_steps=200,
        ) as records:
            yield from records
        return
    with click.progressbar(length=size, label="Verifying", file=sys.stderr) as bar:
        for record in read_records(file):
            yield record
            bar.update(file.tell() - bar.pos)


def _report(found: Findings) -> Iterator[str]:
    records, last = found.records, found.last
    yield (
        f"OK. Verified {_count(records.total(), 'record')}: {_count(records['hand'], 'hand')}, "
        f"{_count(records['match_settled'], 'match settlement')} and "
        f"{_count(records['void'], 'later void')}."
    )
    if found.absent:
        yield (
            f"Its completeness was not checked: the file lacks {found.absent:,} of the first "
            f"{last.sequence:,} records, starting with record {found.first_absent}. A filtered "
            "export has such gaps; if you asked for no filter, records were removed."
        )
    elif not found.heads:
        yield f"The chain is unbroken from record 1 to record {last.sequence}, hash {last.hash}."
        yield (
            "Beyond that, its completeness was not checked: without --head, a log that was cut "
            "short, filtered or rewritten whole can look the same."
        )
    else:
        *earlier, latest = found.heads.values()
        if earlier:
            yield from (f"Record {at} has the head {head}." for head, at in found.heads.items())
        which = "latest head" if earlier else "head"
        yield f"The log is complete up to the {which} that you gave, which is record {latest}."
        if last.sequence > latest:
            yield f"The chain goes on unbroken to record {last.sequence}, hash {last.hash}."
    unchecked = {
        "settlements that the file ends before": records["match_started"]
        - records["match_settled"],
        "hands that the file lacks from its matches": found.hands_skipped,
        "the causes given for hands voided while open, whose stakes went back": found.voided_open,
        "decks that a fault destroyed": found.without_deck,
    }
    yield from (f"Not checked: {what} ({count:,})." for what, count in unchecked.items() if count)


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
