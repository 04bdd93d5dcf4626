"""gunicorn's gevent worker, with three changes.

No client can hold up the others, malformed HTTP is refused in JSON, and a stop is prompt.
"""

import logging
import signal
import socket
import sys
import time
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any

import gevent
import orjson
from gunicorn.arbiter import Arbiter
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from casino.core.cooperation import MAX_BODY_SECONDS, yield_to_others
from casino.core.logs import request_id
from casino.core.problems import Problem, SetupError, internal_error
from casino.live.hangups import ClientConnection, current_connection
from casino.server.garbage import loading_code
from casino.server.overload import Backlog, SharedAcceptor

log = logging.getLogger(__name__)

_STOP_GRACE_SECONDS = 0.5
"""How long a connection may still send a request once the worker is stopping."""
_DRAIN_SECONDS = 2
_SEND_SECONDS = 60
_MAX_DRAINED_BYTES = 64 * 1024
"""A longer body that the app left unread closes the connection."""
_SERVER_ERRORS = (
    errors.InvalidResponseHeader,
    errors.InvalidResponseHeaderName,
    errors.ConfigurationProblem,
)
"""gunicorn counts these among parse errors, though the client did nothing wrong."""


class Worker(GeventWorker):  # type: ignore[misc]
    """Each public method overrides one of gunicorn's: starting, then serving, then stopping."""

    def init_process(self) -> None:
        """Runs the worker's whole life."""
        self._clients: set[socket.socket] = set()
        self._exiting = False
        self._backlog = Backlog()
        # A request reads dozens of settings, which gunicorn would look up afresh each time.
        self.cfg.__dict__.update({name: each.get() for name, each in self.cfg.settings.items()})
        if self.cfg.workers > 1:
            self.server_class = self._new_acceptor
        try:
            super().init_process()
        finally:
            self._exiting = True
            # Ctrl-C comes from the terminal and again from the master. Neither may spoil the exit.
            for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
                signal.signal(number, signal.SIG_IGN)

    def _new_acceptor(self, listener: Any, *, spawn: Any, **more: Any) -> SharedAcceptor:
        tls = {"ssl_context": more["ssl_context"]} if self.cfg.is_ssl else {}
        return SharedAcceptor(listener, partial(self.handle, listener), spawn=spawn, **tls)

    def load_wsgi(self) -> None:
        # gevent would print a traceback between the JSON lines, and its message may be secret.
        gevent.get_hub().print_exception = _log_uncaught  # type: ignore[method-assign, assignment]
        try:
            with loading_code():
                super().load_wsgi()
        except SetupError as fault:
            log.error("%s", fault)
            sys.exit(Arbiter.WORKER_BOOT_ERROR)

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        """Serves one connection."""
        self._clients.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self._clients.remove(client)

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        """Serves one request. `StopIteration` tells gunicorn to close the connection."""
        current_connection.set(ClientConnection(sock, req.unreader, arrived=self._backlog.since()))
        # A client that always has its next request ready would otherwise keep the worker.
        yield_to_others()
        sock.settimeout(_SEND_SECONDS)
        req.unreader.sock = _BodySocket(sock)
        if getattr(req.body.reader, "length", 0) > _MAX_DRAINED_BYTES:
            req.force_close()
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # The client stopped reading.
        finally:
            if not (is_reusable := _drain_body(req.body)):
                _close_gently(sock)
            req.unreader.sock = sock
            request_id.set("")
        if not is_reusable:
            raise StopIteration

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """gunicorn would answer in HTML, and log the bad line, which may hold a token."""
        if not isinstance(exc, Exception):
            return  # The worker is being stopped.
        problem = _problem_for(exc)
        if problem.status == 500:
            log.error("request failed", exc_info=exc)
        else:
            log.info("request unreadable", extra={"fields": {"error": type(exc).__name__}})
        with suppress(OSError):
            client.sendall(_http_response(problem))
        _close_gently(client)

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        """A stop at once. gunicorn would raise `SystemExit` even into an exit that has begun."""
        gevent.spawn(self._quit)

    def _quit(self) -> None:
        if not self._exiting:
            self._exiting = True
            self.cfg.worker_int(self)
            sys.exit(0)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A graceful stop. gunicorn would wait for long polls and idle connections to time out."""
        super().handle_exit(sig, frame)
        gevent.spawn(self._release_clients)

    def _release_clients(self) -> None:
        if not self.booted:
            return
        self.wsgi.extensions["background"].stop()
        while True:
            connected = tuple(self._clients)
            gevent.sleep(_STOP_GRACE_SECONDS)
            for client in connected:
                _stop_reading(client)


class _BodySocket:
    """For the part of a body that did not come with its head."""

    def __init__(self, sock: socket.socket) -> None:
        self._sock = sock
        self._deadline: float | None = None

    def recv(self, size: int) -> bytes:
        # A body that arrives fast enough never waits, so nothing else would get to run.
        yield_to_others()
        self._deadline = self._deadline or time.monotonic() + MAX_BODY_SECONDS
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        with gevent.Timeout(left, TimeoutError):
            return self._sock.recv(size)


def _drain_body(body: Any) -> bool:
    """Skips a short unread body, and says whether the connection can take another request."""
    if body.failed:
        return False
    if getattr(body.reader, "length", None) == 0:
        return True
    with suppress(OSError, errors.ParseException), gevent.Timeout(_DRAIN_SECONDS, TimeoutError):
        body.read(_MAX_DRAINED_BYTES)
        return not body.read(1)
    return False


def _close_gently(sock: socket.socket) -> None:
    """Closing with input unread resets the connection, and the client may lose our answer."""
    with suppress(OSError), gevent.Timeout(_DRAIN_SECONDS, TimeoutError):
        sock.shutdown(socket.SHUT_WR)
        while sock.recv(_MAX_DRAINED_BYTES):
            yield_to_others()


def _stop_reading(sock: socket.socket) -> None:
    """What has already arrived is still read and answered."""
    # On a duplicate, since gevent's own `shutdown` would raise an error in the reader.
    with suppress(OSError), socket.fromfd(sock.fileno(), sock.family, sock.type) as duplicate:
        duplicate.shutdown(socket.SHUT_RD)


def _problem_for(fault: Exception) -> Problem:
    if isinstance(fault, _SERVER_ERRORS) or not isinstance(fault, errors.ParseException):
        return internal_error()
    if isinstance(fault, errors.LimitRequestLine):
        return Problem("unreadable", "The address is too long. Keep it under 4,000 bytes.")
    if isinstance(fault, errors.LimitRequestHeaders):
        return Problem("unreadable", "Send at most 100 headers, each under 8,000 bytes.")
    return Problem("unreadable", f"Send well-formed HTTP/1.1 ({type(fault).__name__}).")


def _http_response(problem: Problem) -> bytes:
    body = orjson.dumps(problem.body())
    head = (
        f"HTTP/1.1 {problem.status} {problem.title}\r\nConnection: close\r\n"
        "Content-Type: application/problem+json\r\nCache-Control: no-store\r\n"
        f"Content-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body


def _log_uncaught(_context: object, _kind: object, fault: BaseException, _trace: object) -> None:
    log.error("task failed", exc_info=fault)
