"""How gunicorn's master runs the casino, for `casino serve` and `gunicorn wsgi:app` alike.

The master imports this before gevent has patched anything, so it must not import psycopg, which
chooses how to wait when it is imported, and would then block every worker.
"""

import logging
import os
import resource
import sqlite3
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from gunicorn.glogging import Logger

from casino.core.cooperation import wait_until
from casino.core.logs import JsonLines, on_terminal, start_logging
from casino.server import counters
from casino.server.welcome import welcome
from casino.storage import wal

CONNECTIONS = 20_000
"""Each waiting client holds one, and gunicorn's default of 1,000 soon runs out."""

_SPARE_COUNTERS = 64
"""For workers that are added later, or that a reload starts while the old ones finish."""

_READER_SECONDS = 10
"""How long a stop waits for a command's long read, which blocks SQLite's last checkpoint."""

database_checked = False
"""Whether the master has migrated the database. Workers inherit this when they fork."""

_database = ""
"""Where it is, in words that may be shown."""


class GunicornLogger(Logger):  # type: ignore[misc]
    """Sends gunicorn's lines the way that ours go, unless it was given a file for them."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        start_logging()
        self.error_log.propagate = cfg.errorlog == "-"
        if self.error_log.propagate:
            self._set_handler(self.error_log, None, None)
            if on_terminal() and self.loglevel == logging.INFO:
                self.error_log.setLevel(logging.WARNING)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonLines())


def check_setup() -> None:
    """Check the settings and migrate, in a process of its own. Exits if that fails."""
    global database_checked, _database
    if not database_checked:
        command = [sys.executable, "-P", "-m", "casino.cli.setup_check"]
        opening = subprocess.run(command, stdout=subprocess.PIPE, text=True, errors="replace")
        if opening.returncode:
            sys.exit(opening.returncode)
        database_checked, _database = True, opening.stdout.splitlines()[-1]


def refuse_unsafe_flags(arbiter: Any, _workers: int, _before: int | None) -> None:
    """On this hook because it is the only one that runs before gunicorn preloads."""
    if arbiter.cfg.preload_app:
        sys.exit("Error: Run without --preload. The casino must load after gevent has patched it.")
    if arbiter.cfg.worker_class_str != OPTIONS["worker_class"]:
        sys.exit("Error: Run without --worker-class. Any other worker can log a player's token.")


def on_starting(arbiter: Any) -> None:
    check_setup()
    _allow_many_files(arbiter)
    counters.shared = counters.allocate(2 * arbiter.num_workers + _SPARE_COUNTERS)


def _allow_many_files(arbiter: Any) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + 1024
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        except (OSError, ValueError):
            arbiter.log.warning("Only %d files may be open, which limits waiting clients.", soft)


def when_ready(arbiter: Any) -> None:
    address = str(arbiter.LISTENERS[0]) if arbiter.LISTENERS else arbiter.cfg.bind[0]
    arbiter.log.info("The casino is open at %s", address)
    if terminals := [each for each in (sys.stdout, sys.stderr) if each and each.isatty()]:
        with suppress(OSError):
            print(welcome(address, _database), file=terminals[0], flush=True)


def pre_fork(arbiter: Any, worker: Any) -> None:
    taken = [each.counters for each in arbiter.WORKERS.values()]
    worker.counters = next((each for each in counters.shared if each not in taken), None)


def post_fork(_arbiter: Any, worker: Any) -> None:
    start_logging()  # Anew, or the master's pending lines would be written twice.
    counters.own = worker.counters


def child_exit(_arbiter: Any, worker: Any) -> None:
    if worker.counters:
        worker.counters.alive = worker.counters.waiting = 0


def on_exit(arbiter: Any) -> None:
    """After a clean stop the SQLite file alone is the whole casino (D1), so checkpoint it."""
    if not os.path.isabs(_database):
        return
    try:
        if wait_until(partial(wal.checkpoint, Path(_database)), _READER_SECONDS):
            return
        why = "something is still using it"
    except sqlite3.Error as fault:
        why = str(fault)
    arbiter.log.error("Part of the casino is still in %s-wal: %s.", _database, why)
    sys.exit(1)


OPTIONS: dict[str, Any] = {
    "worker_class": "casino.server.worker.Worker",
    "logger_class": GunicornLogger,
    "worker_connections": CONNECTIONS,
    "backlog": 4096,
    "keepalive": 5,
    "graceful_timeout": 10,
    "control_socket_disable": True,
    # Workers touch a file there to show that they are alive, which a busy disk would delay.
    "worker_tmp_dir": "/dev/shm" if os.access("/dev/shm", os.W_OK) else None,
    # Behind a local proxy, gunicorn would let any client's headers rewrite the path.
    "forwarder_headers": "",
    "nworkers_changed": refuse_unsafe_flags,
    "on_starting": on_starting,
    "when_ready": when_ready,
    "pre_fork": pre_fork,
    "post_fork": post_fork,
    "child_exit": child_exit,
    "on_exit": on_exit,
}
