"""How gunicorn's master runs the casino, for `casino serve` and `gunicorn wsgi:app` alike.

The master imports this before gevent has patched anything, so it must import no database driver:
psycopg chooses how to wait when it is imported, and would then block every worker.
"""

import atexit
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from typing import Any

from gunicorn.glogging import Logger

from casino.core.logs import JsonLines

CONNECTIONS = 20_000
"""Each waiting client holds one, and gunicorn's default of 1,000 soon runs out."""

_IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
"""For workers' scratch files. On a full disk, writing to a mapped file kills the process."""

database_checked = False
"""Whether the master has migrated the database. Workers inherit this when they fork."""


class JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonLines())


def check_setup() -> None:
    """Check the settings and migrate, in a process of its own. Exits if that fails."""
    global database_checked
    if not database_checked:
        if status := subprocess.call([sys.executable, "-P", "-m", "casino.cli.opening"]):
            sys.exit(status)
        database_checked = True


def refuse_preload(arbiter: Any, _workers: int, _before: int | None) -> None:
    """On this hook because it is the only one that runs before gunicorn preloads."""
    if arbiter.cfg.preload_app:
        sys.exit("Error: Run without --preload. The casino must load after gevent has patched it.")


def on_starting(arbiter: Any) -> None:
    check_setup()
    _allow_many_files(arbiter)
    _share_metrics()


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


def _share_metrics() -> None:
    """A new folder for each run, so that no other server's counts are added to this one's."""
    parent = os.environ.get("PROMETHEUS_MULTIPROC_DIR") or _IN_MEMORY
    try:
        folder = tempfile.mkdtemp(prefix="casino-metrics-", dir=parent)
    except OSError as fault:
        sys.exit(f"Error: Set PROMETHEUS_MULTIPROC_DIR to a writable folder: {fault.strerror}.")
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
    master = os.getpid()

    @atexit.register
    def remove() -> None:
        if os.getpid() == master:  # Workers inherit this handler.
            shutil.rmtree(folder, ignore_errors=True)


def child_exit(_arbiter: Any, worker: Any) -> None:
    # Only now: the library looks for its folder when it is imported.
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


OPTIONS: dict[str, Any] = {
    "worker_class": "casino.server.worker.Worker",
    "logger_class": JsonLogger,
    "worker_connections": CONNECTIONS,
    "worker_tmp_dir": _IN_MEMORY,
    "backlog": 4096,
    "keepalive": 5,
    "graceful_timeout": 10,
    "control_socket_disable": True,
    # Behind a local proxy, gunicorn would let any client's headers rewrite the path.
    "forwarder_headers": "",
    "nworkers_changed": refuse_preload,
    "on_starting": on_starting,
    "child_exit": child_exit,
}
