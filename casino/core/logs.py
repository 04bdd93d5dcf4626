"""Logs, with a request id and nothing secret: a JSON object a line, or words on a terminal."""

import json
import logging
import os
import time
import traceback
from contextvars import ContextVar
from typing import Any

import orjson

from casino.core.clock import SECOND, timestamp
from casino.core.log_stream import LogStream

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
    logging.captureWarnings(True)
    logging.getLogger("casino").setLevel(level or ("WARNING" if on_terminal() else "INFO"))


def flush_logs() -> None:
    for handler in logging.getLogger().handlers:
        handler.flush()
