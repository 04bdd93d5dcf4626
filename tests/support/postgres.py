"""A throwaway PostgreSQL cluster on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
from sqlalchemy import NullPool, create_engine

from casino.core.database_url import read_url
from casino.storage.copy_marks import mark_live


def find_programs():
    """The folder that holds the server's programs. Debian keeps it off the PATH."""
    on_path = shutil.which("pg_ctl")
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    found = Path(on_path) if on_path else installed[-1] if installed else None
    return found and found.resolve().parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, programs, *, durable=False):
        self._programs = programs
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="casino-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._names = (f"casino_{number}" for number in itertools.count())
        self.port = free_port()
        self._options = (
            f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
            f" -c fsync={'on' if durable else 'off'}"
        )
        self._run("initdb", "-U", "casino", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        self.start()

    @property
    def log(self):
        return (self._folder / "log").read_text(errors="replace")

    def start(self):
        self._run("pg_ctl", "start", "-w", "-l", str(self._folder / "log"), "-o", self._options)

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "-w", "-m", mode)

    @contextmanager
    def down(self, mode="immediate"):
        self.stop(mode)
        try:
            yield
        finally:
            self.start()

    def destroy(self):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def url(self, name):
        return f"postgresql://casino@127.0.0.1:{self.port}/{name}"

    def create_database(self, template="template1", encoding="UTF8"):
        name = next(self._names)
        self._sql(f"CREATE DATABASE {name} TEMPLATE {template} ENCODING {encoding}")
        if not template.startswith("template"):  # A casino's clone would refuse to be served.
            url = read_url(self.url(name))
            with create_engine(url, poolclass=NullPool).begin() as connection:
                mark_live(connection)
        return name

    def drop_database(self, name):
        self._sql(f"DROP DATABASE {name} WITH (FORCE)")

    def _sql(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
