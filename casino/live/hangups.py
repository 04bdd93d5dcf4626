"""Tells a request that its client has stopped sending. The event loop watches, so nothing polls."""

import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from ssl import SSLWantReadError
from typing import Any, NamedTuple

from gevent import get_hub, spawn

from casino.live.turnstile import Turnstile

_READABLE = 1
_MAX_READ_AHEAD = 64 * 1024
_hung_up = Turnstile()


class ClientConnection(NamedTuple):
    sock: socket.socket
    unreader: Any
    """gunicorn's buffer, where the connection's next request is looked for first."""
    arrived: float
    """When the request's head was read, by `time.monotonic`."""


current_connection: ContextVar[ClientConnection | None] = ContextVar("connection", default=None)
"""The present request's connection. Only a server's worker has one."""


@contextmanager
def on_hang_up(callback: Callable[[], None]) -> Iterator[None]:
    """Call `callback` if the client hangs up in this block. The call may come just after the block.

    A client that closed only its sending half looks the same as one that has gone. Answer both.
    """
    if (client := current_connection.get()) is None:
        yield
        return

    def check() -> None:
        if not _read_ahead(client):
            watcher.stop()
            spawn(_call_one_at_a_time, callback)

    with closing(get_hub().loop.io(client.sock.fileno(), _READABLE)) as watcher:
        watcher.start(check)
        try:
            yield
        finally:
            watcher.stop()


def has_hung_up() -> bool:
    client = current_connection.get()
    return client is not None and not _read_ahead(client)


def _call_one_at_a_time(callback: Callable[[], None]) -> None:
    """When a proxy dies thousands hang up at once, and answering them must not hold up play."""
    with _hung_up.turn():
        callback()


def _read_ahead(client: ClientConnection) -> bool:
    """A hang-up comes behind any pipelined requests, so buffer those. False ends the watch."""
    timeout = client.sock.gettimeout()
    client.sock.settimeout(0)
    try:
        more = client.sock.recv(_MAX_READ_AHEAD)
    except (BlockingIOError, SSLWantReadError):
        return True
    except OSError:
        return False
    finally:
        client.sock.settimeout(timeout)
    ahead = client.unreader.take_buffered() + more
    client.unreader.unread(ahead)
    return bool(more) and len(ahead) < _MAX_READ_AHEAD
