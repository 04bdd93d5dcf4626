"""Commands on a stopped casino, run in this process, and what they leave in a database."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import psycopg
import pytest
from click.testing import CliRunner

from casino.cli import main
from casino.core.problems import SetupError
from tests.support.connections import let_notices_go
from tests.support.rows import as_text
from tests.support.server import ROOT, environment
from tests.support.world import World

_KILLED = """
import os, signal, sys
from pkgutil import resolve_name
from casino.cli import main
holder, _, name = sys.argv[1].rpartition(".")
setattr(resolve_name(holder), name, lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL))
main(sys.argv[2:])
"""


def command(url, *arguments, clock=None, **settings):
    """The exit code and the output. `clock` is a `World`'s."""
    env = dict.fromkeys(os.environ) | environment(database_url=url, **settings)
    with patch("casino.cli.maintenance.system_clock", clock or (lambda: 1_900_000_000_000)):
        result = CliRunner().invoke(main, [*map(str, arguments)], env=env, catch_exceptions=False)
    return result.exit_code, result.output


def killed_at(function, url, *arguments):
    """Runs a command in a process that gets SIGKILL when it calls `function`, a dotted name."""
    line = [sys.executable, "-c", _KILLED, function, *map(str, arguments)]
    ended = subprocess.run(line, env=environment(database_url=url), cwd=ROOT, capture_output=True)
    assert ended.returncode == -9, ended.stderr


def assert_refused(url, why):
    """No server starts on it and no command writes to it. Each says why, and what to do."""
    before = contents(url)
    with pytest.raises(SetupError) as refusal:
        World(url)
    said = [str(refusal.value)]
    for line in ("staff add eve --role operator", "staff revoke eve", "upgrade"):
        code, output = command(url, *line.split())
        assert code == 1, output
        said.append(output)
    assert all(why in each and "`casino restore`" in each for each in said), said
    assert contents(url) == before


def shut(world):
    """As `close`, but no notice that is still on its way opens a connection afterwards."""
    let_notices_go(world.casino)
    world.close()


def kind_of(url):
    return "sqlite" if url.startswith("sqlite") else "postgres"


def path_of(url):
    return Path(url.removeprefix("sqlite:///"))


def connected(url):
    if kind_of(url) == "sqlite":
        return closing(sqlite3.connect(path_of(url), isolation_level=None))
    return psycopg.connect(url, autocommit=True)


def contents(url):
    """Every table's rows, read with none of the casino's code."""
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    if kind_of(url) == "sqlite":
        if not path_of(url).exists():
            return {}
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    with connected(url) as connection:
        found = {name: None for (name,) in connection.execute(tables).fetchall()}
        for name in found:
            rows = connection.execute(f"SELECT * FROM {name}").fetchall()
            plain = (
                tuple(int(v) if isinstance(v, bool) else as_text(v) for v in row) for row in rows
            )
            found[name] = sorted(plain, key=repr)
    return found


def files_in(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}
