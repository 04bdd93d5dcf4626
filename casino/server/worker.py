"""gunicorn's gevent worker, made to share its time, to refuse in JSON and to stop promptly."""

import logging
import signal
import socket
import sys
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any

import gevent
import orjson
from gunicorn.arbiter import Arbiter
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from casino.core.cooperation import yield_to_others
from casino.core.logs import request_id
from casino.core.problems import Problem, SetupError, internal_error
from casino.live.hangups import Line, line
from casino.server.garbage import loading_code
from casino.server.overload import Backlog, SharedAcceptor

log = logging.getLogger(__name__)

_LAST_CALL_SECONDS = 0.5
_LINGER_SECONDS = 2
_SEND_SECONDS = 60
_SKIPPED_BYTES = 64 * 1024


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self._clients: set[socket.socket] = set()
        self._exiting = False
        self._backlog = Backlog()
        if self.cfg.workers > 1:
            self.server_class = self._shared_entrance
        try:
            super().init_process()
        finally:
            self._exiting = True
            # Ctrl-C comes from the terminal and again from the master. Neither may spoil the exit.
            for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
                signal.signal(number, signal.SIG_IGN)

    def _shared_entrance(self, listener: Any, *, spawn: Any, **more: Any) -> SharedAcceptor:
        tls = {"ssl_context": more["ssl_context"]} if self.cfg.is_ssl else {}
        return SharedAcceptor(listener, partial(self.handle, listener), spawn=spawn, **tls)

    def load_wsgi(self) -> None:
        # gevent would print a traceback, messages and all, between the JSON lines.
        gevent.get_hub().print_exception = _log_uncaught  # type: ignore[method-assign, assignment]
        try:
            with loading_code():
                super().load_wsgi()
        except SetupError as fault:
            log.error("%s", fault)
            sys.exit(Arbiter.WORKER_BOOT_ERROR)

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        self._clients.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self._clients.remove(client)

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        arrived = self._backlog.since()
        # A client that always has its next request ready would otherwise keep the worker.
        yield_to_others()
        sock.settimeout(_SEND_SECONDS)
        req.unreader.sock = _YieldingSocket(sock)
        line.set(Line(sock, req.unreader, arrived))
        if getattr(req.body.reader, "length", 0) > _SKIPPED_BYTES:
            req.force_close()
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # The client stopped reading. This closes the connection.
        finally:
            if not (reusable := _discard(req.body)):
                _hang_up(sock)
            req.unreader.sock = sock
            request_id.set("")
        if not reusable:
            raise StopIteration

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """gunicorn's own answers in HTML, and logs the bad line, which may hold a token."""
        if not isinstance(exc, Exception):
            return  # The worker is being stopped.
        problem = _explain(exc)
        if problem.status == 500:
            log.error("request failed", exc_info=exc)
        else:
            log.info("request unreadable", extra={"fields": {"error": type(exc).__name__}})
        body = orjson.dumps(problem.body())
        head = (
            f"HTTP/1.1 {problem.status} {problem.title}\r\nConnection: close\r\n"
            "Content-Type: application/problem+json\r\nCache-Control: no-store\r\n"
            f"Content-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)
        _hang_up(client)

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        gevent.spawn(self._quit)

    def _quit(self) -> None:
        """gunicorn's own ends the main loop and then raises too, into the exit that has begun."""
        if not self._exiting:
            self._exiting = True
            self.cfg.worker_int(self)
            sys.exit(0)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        gevent.spawn(self._wind_down)

    def _wind_down(self) -> None:
        if not self.booted:
            return
        # Waiting requests and idle connections would each hold the stop up until they timed out.
        self.wsgi.extensions["background"].stop()
        while True:
            before = tuple(self._clients)
            gevent.sleep(_LAST_CALL_SECONDS)
            for client in before:
                _stop_reading(client)


class _YieldingSocket:
    """A body that arrives faster than it is read never waits, so no timeout could end it."""

    def __init__(self, sock: socket.socket) -> None:
        self._sock = sock

    def recv(self, size: int) -> bytes:
        yield_to_others()
        return self._sock.recv(size)


def _stop_reading(sock: socket.socket) -> None:
    """What has arrived can still be read and answered. After that the reader finds the end."""
    # Through a twin, since gevent's own shutdown would throw an error into the reader.
    with suppress(OSError), socket.fromfd(sock.fileno(), sock.family, sock.type) as twin:
        twin.shutdown(socket.SHUT_RD)


def _discard(body: Any) -> bool:
    """Skip a little unread body, and say whether the next request can be found after it."""
    if body.failed:
        return False
    if getattr(body.reader, "length", None) == 0:
        return True
    with suppress(OSError, errors.ParseException), gevent.Timeout(_LINGER_SECONDS, TimeoutError):
        body.read(_SKIPPED_BYTES)
        return not body.read(1)
    return False


def _hang_up(sock: socket.socket) -> None:
    """Closing with input unread resets the connection, and the client may lose our answer."""
    with suppress(OSError), gevent.Timeout(_LINGER_SECONDS, TimeoutError):
        sock.shutdown(socket.SHUT_WR)
        while sock.recv(_SKIPPED_BYTES):
            yield_to_others()


def _explain(fault: Exception) -> Problem:
    ours = (
        errors.InvalidResponseHeader,
        errors.InvalidResponseHeaderName,
        errors.ConfigurationProblem,
    )
    if isinstance(fault, ours) or not isinstance(fault, errors.ParseException):
        return internal_error()
    if isinstance(fault, errors.LimitRequestLine):
        return Problem("unreadable", "The address is too long. Keep it under 4,000 bytes.")
    if isinstance(fault, errors.LimitRequestHeaders):
        return Problem("unreadable", "Send at most 100 headers, each under 8,000 bytes.")
    return Problem("unreadable", f"Send well-formed HTTP/1.1 ({type(fault).__name__}).")


def _log_uncaught(_context: object, _kind: object, fault: BaseException, _trace: object) -> None:
    log.error("task failed", exc_info=fault)
