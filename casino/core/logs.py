"""Logs, with a request id and nothing secret: a JSON object a line, or words on a terminal."""

import json
import logging
import os
import stat
import time
import traceback
from collections import deque
from contextlib import suppress
from contextvars import ContextVar
from select import PIPE_BUF
from typing import Any

import orjson
from gevent.monkey import get_original

from casino.core.clock import SECOND, timestamp

STANDARD_ERROR = 2

request_id: ContextVar[str] = ContextVar("request_id", default="")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": timestamp(int(record.created * SECOND)),
            "level": record.levelname.lower(),
            "pid": record.process,
            "message": record.getMessage(),
            **_details(record),
        }
        try:
            return orjson.dumps(line, default=str).decode()
        except TypeError:  # a lone surrogate or a huge number
            return json.dumps(line, default=str)


class PlainLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        details = _details(record)
        stack = details.pop("stack", [])
        line = f"{time.strftime('%H:%M:%S', time.localtime(record.created))} "
        line += f"{record.levelname.capitalize()}: {record.getMessage()}"
        if said := [f"{name} {value}" for name, value in details.items() if value is not None]:
            line += f" ({', '.join(said)})"
        return "\n    at ".join([line, *stack])


def _details(record: logging.LogRecord) -> dict[str, Any]:
    details = dict(getattr(record, "fields", {}))
    if current := request_id.get():
        details["request_id"] = current
    if record.exc_info and (fault := record.exc_info[1]):
        # Never the exception's message: it may quote a card, a secret or a row.
        details |= describe(fault)
        frames = traceback.walk_tb(fault.__traceback__)
        details["stack"] = [f"{f.f_code.co_filename}:{n} {f.f_code.co_name}" for f, n in frames]
    return details


def describe(fault: BaseException) -> dict[str, str]:
    """What may be logged of an exception: its class, and the database's own code for it."""
    cause = getattr(fault, "orig", None) or fault
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
    return {"error": type(cause).__name__, **({"error_code": code} if code else {})}


def on_terminal() -> bool:
    return os.isatty(STANDARD_ERROR)


def start_logging(level: str | None = None) -> None:
    """With no level chosen, a terminal is spared the line for each request."""
    handler = LogStream(STANDARD_ERROR)
    handler.setFormatter(PlainLines() if on_terminal() else JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.logThreads = logging.logMultiprocessing = False  # No line shows them.
    logging.captureWarnings(True)
    logging.getLogger("casino").setLevel(level or ("WARNING" if on_terminal() else "INFO"))


def flush_logs() -> None:
    for handler in logging.getLogger().handlers:
        handler.flush()


MAX_PENDING_LINES = 5000

_select = get_original("select", "select")  # gevent's own would switch to other requests


class LogStream(logging.Handler):
    """Never waits, since a stalled reader or a full disk must not stop play.

    Lines that cannot be written are kept for the next try, and past a limit only counted.
    O_NONBLOCK would not do: it would also affect the shell, which shares the terminal or pipe.
    """

    def __init__(self, descriptor: int) -> None:
        super().__init__()
        self._descriptor = descriptor
        self._is_file = False
        with suppress(OSError):
            self._is_file = stat.S_ISREG(os.fstat(descriptor).st_mode)
        self._pending: deque[bytes] = deque()
        self._dropped = 0

    def emit(self, record: logging.LogRecord) -> None:
        if len(self._pending) < MAX_PENDING_LINES:
            self._queue(record)
        else:
            self._dropped += 1
        self.flush()

    def flush(self) -> None:
        with suppress(OSError):
            while self._pending and (self._is_file or _select([], [self._descriptor], [], 0)[1]):
                line = self._pending[0]
                # A pipe that is ready has room for that much, and perhaps no more.
                written = os.write(self._descriptor, line if self._is_file else line[:PIPE_BUF])
                self._pending.popleft()
                if written < len(line):
                    self._pending.appendleft(line[written:])
                elif self._dropped and not self._pending:
                    self._warn("log lines dropped", count=self._dropped)
                    self._dropped = 0

    def _queue(self, record: logging.LogRecord) -> None:
        try:
            text = self.format(record)
        except Exception:  # logging's own report would print the arguments, which may be secret
            self._warn("log line unwritable", place=f"{record.pathname}:{record.lineno}")
        else:
            self._pending.append(f"{text}\n".encode(errors="backslashreplace"))

    def _warn(self, message: str, **fields: object) -> None:
        self._queue(
            logging.makeLogRecord({"msg": message, "levelname": "WARNING", "fields": fields})
        )
