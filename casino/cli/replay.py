"""`casino replay`: play recorded hands through the Hold'em rules."""

import json
import sys
from collections import Counter
from pathlib import Path

import click

from casino.core.words import plural
from games.contract import Json
from games.holdem.phh.limits import MAX_BYTES, Unreadable
from games.holdem.phh.reader import read_hands
from games.holdem.phh.replay import STATUSES, replay

_UNCOMPARED = "with no result to compare"
_COUNTED = (STATUSES[0], _UNCOMPARED, *STATUSES[1:])


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for every hand.")
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Play PHH hand histories through the Hold'em rules.

    A FILE is a .phh or .phhs file, or - for standard input. Exits 0 when every hand is ok or has
    no result to compare, 1 when one is wrong or unsupported, and 2 when a file cannot be read.
    """
    counts: Counter[str] = Counter()
    unreadable = False
    for file in files:
        shown = click.format_filename(file)
        try:
            hands = read_hands(_read(file), Path(shown).name)
        except Unreadable as error:
            click.echo(_printable(f"Error: cannot read {shown}. {error}"), err=True)
            unreadable = True
            continue
        for name, table in hands.items():
            verdict = replay(table)
            counts[verdict["status"] if verdict.get("compared", True) else _UNCOMPARED] += 1
            if as_json:
                sys.stdout.write(json.dumps({"hand": name, **verdict}) + "\n")
            elif verdict["status"] != "ok":
                click.echo(_printable(f"{shown} [{name[:200]}] {_describe(verdict)}"))
        del hands  # or two files would be in memory at once
    if counts and not as_json:
        tally = ", ".join(f"{counts[status]:,} {status}" for status in _COUNTED if counts[status])
        click.echo(f"{plural(counts.total(), 'hand')}: {tally}")
    # Flushed here, where click still handles a reader that has gone, as `| head` does.
    sys.stdout.flush()
    sys.exit(2 if unreadable else int(counts["ok"] + counts[_UNCOMPARED] < counts.total()))


def _read(file: str) -> bytes:
    """Stops one byte past the limit, so that a huge file or an endless pipe is refused at once."""
    try:
        with click.open_file(file, "rb") as stream:
            data: bytes = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{error.strerror}.") from None
    return data


def _describe(verdict: Json) -> str:
    if verdict["status"] == "mismatch":
        if "winnings" in verdict:
            what, keys = "winnings of ", ("winnings", "recorded_winnings")
        else:
            what, keys = "", ("finishing_stacks", "recorded_stacks")
        ours, theirs = (json.dumps(verdict[key]) for key in keys)
        rake = f", as after a rake of {verdict['rake']}" if "rake" in verdict else ""
        return f"mismatch: the rules give {what}{ours}, the file says {theirs}{rake}"
    where = f" at '{verdict['action'][:80]}'" if "action" in verdict else ""
    return f"{verdict['status']}{where}: {verdict['reason']}"


def _printable(line: str) -> str:
    """A file's own text must not steer the terminal, nor fail in the terminal's encoding."""
    if not line.isprintable():
        line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
    encoding = sys.stdout.encoding or "utf-8"
    return line.encode(encoding, "backslashreplace").decode(encoding)
