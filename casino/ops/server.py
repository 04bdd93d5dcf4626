"""How gunicorn runs the casino, for `casino serve` and `gunicorn wsgi:app` alike.

The master imports this before gevent has patched anything, so it must import no database driver.
"""

import resource
import signal
from types import FrameType
from typing import Any

CONNECTIONS = 20_000
"""Each waiting client holds one, and gunicorn's default of 1,000 soon runs out."""


def on_starting(_arbiter: Any) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + 1024
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        except (OSError, ValueError):
            _arbiter.log.warning("Only %d files may be open, which limits waiting clients.", soft)


def post_worker_init(worker: Any) -> None:
    import gevent

    def stop(number: int, frame: FrameType | None) -> None:
        worker.handle_exit(number, frame)
        # Otherwise every waiting request would hold the stop up until its time ran out.
        gevent.spawn(worker.wsgi.extensions["background"].stop)

    signal.signal(signal.SIGTERM, stop)
    signal.siginterrupt(signal.SIGTERM, False)


OPTIONS: dict[str, Any] = {
    "worker_class": "gevent",
    "worker_connections": CONNECTIONS,
    "backlog": 4096,
    "keepalive": 5,
    "graceful_timeout": 10,
    "control_socket_disable": True,
    "on_starting": on_starting,
    "post_worker_init": post_worker_init,
}
