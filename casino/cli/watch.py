"""`casino watch`: keep a checked copy of a casino's log."""

import os
import re
import signal
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NoReturn

import click

from casino.audit.verify.reader import CannotJudge
from casino.audit.watch.client import CasinoClient, TokenRefused, Unavailable
from casino.audit.watch.faults import Fault, FolderUnusable, StandingFault
from casino.audit.watch.folder import Folder
from casino.audit.watch.watcher import Watcher
from casino.cli.offline import print_escaped, public_key
from casino.core.problems import SetupError
from casino.core.signed_note import PublicKey
from casino.core.words import plural
from casino.storage.sqlite_files import locked_folder

FAULT, NOT_CHECKED = 1, 3
EVERY = 5
"""Seconds between looks."""
RETRY = 1
"""Seconds before the next try, unless the casino asks for more. It doubles up to `EVERY`."""
_TRIES = 3
"""With --once."""
_LONGEST_WAIT = 60
_LONGEST_WAIT_ONCE = 10
_URL = re.compile(
    r"(https?://(?:[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|\[[0-9a-f:.]+\])(?::\d{1,5})?(?:/[\w.~%/-]*?)??)"
    r"(?:/v1)?/*(?:#.*)?",
    re.ASCII | re.IGNORECASE,
)


def _address(_context: click.Context, _argument: click.Parameter, given: str) -> str:
    if not (found := _URL.fullmatch(given.strip())):
        raise click.BadParameter(
            "Give the casino's address, such as https://casino.example, with no password or query."
        )
    return found[1]


def _key(_context: click.Context, _option: click.Parameter, given: str | None) -> PublicKey | None:
    return None if given is None else public_key(given)


@click.command()
@click.argument("url", callback=_address)
@click.option(
    "--folder",
    "path",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path, resolve_path=True),
    help="Where the copy is kept, as log.ndjson. It is made if need be.",
)
@click.option("--once", is_flag=True, help="Catch up, and exit.")
@click.option(
    "--key",
    metavar="KEY",
    callback=_key,
    help="The casino's key, or a file that holds it. Otherwise the first one seen is pinned.",
)
@click.option(
    "--accept-key",
    metavar="KEY",
    callback=_key,
    help="A new key that the operator has given you, to follow in place of the pinned one.",
)
@click.option("--sandbox", is_flag=True, help="Accept a sandbox's log, with its stacked decks.")
def command(
    url: str,
    path: Path,
    once: bool,
    key: PublicKey | None,
    accept_key: PublicKey | None,
    sandbox: bool,
) -> None:
    """Keep your own copy of a casino's log, and verify each record as it comes.

    It takes a staff token from CASINO_AUDIT_TOKEN. It exits 1 at a fault, which it names and keeps
    the evidence of, or 3 if it could not check. With --once, it exits 0 when it has caught up.
    """
    token = os.environ.get("CASINO_AUDIT_TOKEN", "").strip()
    if not re.fullmatch("[!-~]+", token):
        raise click.UsageError(
            "Set CASINO_AUDIT_TOKEN to just a token from `casino staff add NAME --role auditor`."
        )
    watcher = Watcher(
        CasinoClient(url, token), Folder(path), print_escaped, sandbox, key, accept_key
    )
    with _to_itself(path), _stopping_cleanly():
        try:
            _keep_watch(watcher, once=once)
        except Fault as fault:
            _end(FAULT, *watcher.record(fault))
        except StandingFault as fault:
            _end(FAULT, *fault.args)
        except CannotJudge as reason:
            _end(FAULT, f"FAILED. {reason}")
        except TokenRefused as refusal:
            _give_up(
                f"{refusal} Ask the operator for a new one: a restore may revoke every staff token."
            )
        except (FolderUnusable, SetupError) as reason:
            _give_up(str(reason))
        except KeyboardInterrupt:
            with suppress(OSError):
                watcher.finish_update()
            _end(NOT_CHECKED if once else 0, "Stopped. The next run goes on from here.")


def _keep_watch(watcher: Watcher, *, once: bool) -> None:
    failures, told = 0, ""
    while True:
        try:
            held = watcher.catch_up()
        except Unavailable as trouble:
            why, asked = f"The casino is unavailable. {trouble}", trouble.retry_after
        except (OSError, sqlite3.Error) as trouble:
            reason = getattr(trouble, "strerror", None) or trouble
            why, asked = f"Cannot write in {watcher.folder.path}: {reason}.", 0
        else:
            if told != "OK":
                print_escaped(
                    f"OK. {watcher.folder.log} holds all {plural(held.size, 'record')} that the"
                    " casino has signed, and each is verified."
                )
            if once:
                return
            failures, told = 0, "OK"
            time.sleep(EVERY)
            continue
        failures += 1
        if once and (failures == _TRIES or asked > _LONGEST_WAIT_ONCE):
            _give_up(f"{why} Try again later.")
        if not once and why != told:
            print_escaped(f"WAITING. {why} This is not a finding against the casino.")
            told = why
        backoff = min(RETRY * 2 ** min(failures - 1, 10), EVERY)
        time.sleep(min(max(backoff, asked), _LONGEST_WAIT))


@contextmanager
def _to_itself(path: Path) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            path.mkdir(0o700, parents=True, exist_ok=True)
            stack.enter_context(locked_folder(path, wait=False))
        except BlockingIOError:
            _give_up(f"Another `casino watch` is using {path}.")
        except OSError as trouble:
            _give_up(f"Cannot use {path}: {trouble.strerror}.")
        yield


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """A service manager's stop is taken as Ctrl-C is."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _give_up(why: str) -> NoReturn:
    _end(NOT_CHECKED, f"NOT CHECKED. {why}", "This is not a finding against the casino.")


def _end(code: int, *lines: str) -> NoReturn:
    print_escaped(*lines)
    sys.exit(code)
