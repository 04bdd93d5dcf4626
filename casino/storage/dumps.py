"""Runs PostgreSQL's own programs, to write a dump and to load one."""

import os
import subprocess
from pathlib import Path

from sqlalchemy import URL

from casino.core.problems import SetupError

HEADER = b"PGDMP"
"""How a file in pg_dump's custom format begins."""


def write_dump(url: URL, file: Path) -> None:
    """Of one moment. `file` keeps its permissions."""
    _run("pg_dump", url, "--format=custom", f"--file={file.absolute()}")


def load_dump(url: URL, file: Path) -> None:
    """Into an empty database, all or nothing. It is then a copy, which refuses to be served."""
    options = "--single-transaction", "--no-owner", "--no-privileges"
    _run("pg_restore", url, *options, str(file.absolute()))


def _run(program: str, url: URL, *arguments: str) -> None:
    from psycopg.conninfo import make_conninfo  # An optional extra.

    _, parameters = url.get_dialect()().create_connect_args(url)
    parameters = {name: value for name, value in parameters.items() if name != "context"}
    # Any user of the machine can read a process's arguments, but not its environment.
    environment = dict(os.environ)
    if password := parameters.pop("password", None):
        environment["PGPASSWORD"] = password
    if "sslpassword" in parameters:
        raise SetupError(f"{program} would show `sslpassword` to all. Put it in a service file.")
    command = [program, "--no-password", f"--dbname={make_conninfo(**parameters)}", *arguments]
    try:
        ended = subprocess.run(
            command, env=environment, capture_output=True, text=True, errors="replace"
        )
    except FileNotFoundError:
        raise SetupError(f"This needs PostgreSQL's {program} on the PATH.") from None
    if ended.returncode:
        why = ended.stderr.partition("\n")[0]  # The rest may quote a row.
        raise SetupError(why or f"{program} was stopped.")
