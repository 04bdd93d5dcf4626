"""`casino verify`: check an exported log or a hand's evidence, with no server and no database."""

import os
import re
import sqlite3
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from datetime import UTC, tzinfo
from typing import IO

import click

from casino.audit.verify.checkpoints import SignedCheckpoint, read_checkpoint
from casino.audit.verify.evidence import verify_evidence
from casino.audit.verify.evidence_file import read_evidence, recognise
from casino.audit.verify.evidence_report import report_evidence
from casino.audit.verify.log import verify_examined
from casino.audit.verify.reader import VerificationFailure
from casino.audit.verify.record import Examined
from casino.audit.verify.report import report
from casino.audit.verify.statements import MonthStatement
from casino.audit.verify.workers import examine_file
from casino.cli.offline import opened, print_escaped, public_key
from casino.core.cpus import usable_cores
from casino.core.periods import Month, zone_named
from casino.core.problems import SetupError
from casino.core.registry import installed_games, register
from casino.core.signed_note import PublicKey

_BAR_EVERY = 200
"""Records."""


def _hashes(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    hashes = [each.strip().lower() for each in given]
    if not all(re.fullmatch("[0-9a-f]{64}", each) for each in hashes):
        raise click.BadParameter("Give the `hash` from /v1/audit/head: 64 hex digits.")
    return hashes


def _keys(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> list[PublicKey]:
    return [public_key(each) for each in given]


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
@click.option(
    "--checkpoint",
    "checkpoints",
    metavar="FILE",
    multiple=True,
    help="A file saved from /v1/log/checkpoint. The log must begin with the records that it signs. "
    "May be repeated.",
)
@click.option(
    "--key",
    "keys",
    metavar="KEY",
    multiple=True,
    callback=_keys,
    help="The key from /v1/log/key that signed the checkpoints or the evidence, or a file that "
    "holds it. Give one for each origin.",
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 256),
    help="How many processes replay hands. One for each core, unless given.",
)
@click.option(
    "--month",
    metavar="YYYY-MM",
    type=Month.read,
    help="Also print that month's statement, worked out from the log alone.",
)
@click.option("--tz", metavar="ZONE", type=zone_named, help="The month's zone. UTC unless given.")
@click.option("--player", metavar="ID", help="Make it this player's statement, not the casino's.")
@click.option("--sandbox", is_flag=True, help="Accept a sandbox's play, with its stacked decks.")
def command(
    path: str,
    heads: list[str],
    checkpoints: tuple[str, ...],
    keys: list[PublicKey],
    jobs: int | None,
    month: Month | None,
    tz: tzinfo | None,
    player: str | None,
    sandbox: bool,
) -> None:
    """Check an NDJSON export: its chain, and every deck, action, payout, settlement and coin.

    FILE may instead be one hand's evidence, which needs only --key. It may be gzipped, or - for
    standard input. Exits 0, or 1 naming the first bad record.
    """
    if checkpoints and not keys:
        raise click.UsageError("--checkpoint needs --key: the key from /v1/log/key.")
    if [path, *checkpoints].count("-") > 1:
        raise click.UsageError("Only one file can come from standard input.")
    if (tz or player) and not month:
        raise click.UsageError("--tz and --player are for a statement, so they need --month.")
    statement = month and MonthStatement(month, tz or UTC, player)
    try:
        signed = [_checkpoint(each, keys) for each in checkpoints]
        with opened(path) as file:
            kind, content = recognise(file)
            if kind == "evidence" or (kind == "unknown" and keys and not (checkpoints or heads)):
                if heads or checkpoints or month:
                    raise click.UsageError(
                        "Evidence of one hand is checked alone. Give only --key."
                    )
                print_escaped(*_check_evidence(content, keys, sandbox=sandbox))
                return
            if keys and not checkpoints:
                raise click.UsageError(
                    "For a log, --key needs --checkpoint: a file saved from /v1/log/checkpoint."
                )
            with (
                closing(examine_file(content, jobs or usable_cores())) as records,
                closing(_with_progress(records, file)) as shown,
            ):
                counted = statement.reading(shown) if statement else shown
                found = verify_examined(counted, heads, signed, sandbox=sandbox)
        if statement:
            statement.require_enough(is_whole=found.coins is not None)
    except VerificationFailure as failure:
        print_escaped(f"FAILED. {failure}")
        sys.exit(1)
    except sqlite3.OperationalError as fault:
        raise click.ClickException(f"Cannot keep notes in TMPDIR: {fault}.") from None
    except SetupError as fault:
        raise click.ClickException(str(fault)) from None
    print_escaped(*report(found), *(statement.lines() if statement else ()))


def _check_evidence(file: IO[bytes], keys: list[PublicKey], *, sandbox: bool) -> Iterator[str]:
    if not keys:
        raise click.UsageError(
            "This is one hand's evidence, which needs --key: the casino's key, from /v1/log/key or "
            "from someone you trust. Do not take it from whoever gave you the file."
        )
    games = register(installed_games())
    proved = verify_evidence(read_evidence(file), keys, games, sandbox=sandbox)
    return report_evidence(proved, games)


def _checkpoint(path: str, keys: list[PublicKey]) -> SignedCheckpoint:
    with opened(path) as file:
        return read_checkpoint(click.format_filename(path), file, keys)


def _with_progress(records: Iterator[Examined], file: IO[bytes]) -> Generator[Examined, None, None]:
    if not sys.stderr.isatty():
        yield from records
    elif size := os.fstat(file.fileno()).st_size if file.seekable() else 0:
        with click.progressbar(length=size, label="Verifying", file=sys.stderr) as bar:
            for count, record in enumerate(records):
                yield record
                if count % _BAR_EVERY == 0:
                    bar.update(file.tell() - bar.pos)
            bar.update(size - bar.pos)
    else:
        # A pipe has no size, so this one counts records.
        with click.progressbar(
            records, label="Verifying", show_pos=True, file=sys.stderr, update_min_steps=_BAR_EVERY
        ) as counted:
            yield from counted
