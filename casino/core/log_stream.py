"""Writes log lines without ever waiting: a stalled reader or a full disk must not stop play."""

import logging
import os
import stat
from collections import deque
from contextlib import suppress
from select import PIPE_BUF

from gevent.monkey import get_original

MAX_PENDING_LINES = 5000

_select = get_original("select", "select")  # gevent's own would switch to other requests


class LogStream(logging.Handler):
    """Lines that cannot be written are held for the next try. Past a limit they are only counted.

    Not O_NONBLOCK, which the shell and all else that shares the terminal or pipe would get too.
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
