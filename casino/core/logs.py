"""Structured logs: one JSON object a line, with a request id and nothing secret."""

import json
import logging
import sys
import traceback
from contextvars import ContextVar

import orjson

from casino.core.clock import SECOND, timestamp

request_id: ContextVar[str] = ContextVar("request_id", default="")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": timestamp(int(record.created * SECOND)),
            "level": record.levelname.lower(),
            "pid": record.process,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if current := request_id.get():
            line["request_id"] = current
        if record.exc_info and (fault := record.exc_info[1]):
            # Never the exception's message: it may quote a card, a secret or a row.
            line |= describe(fault)
            frames = traceback.walk_tb(fault.__traceback__)
            line["stack"] = [f"{f.f_code.co_filename}:{n} {f.f_code.co_name}" for f, n in frames]
        try:
            return orjson.dumps(line, default=str).decode()
        except TypeError:  # a lone surrogate or a huge number
            return json.dumps(line, default=str)


def describe(fault: BaseException) -> dict[str, str]:
    """What may be logged of an exception: its class, and the database's own code for it."""
    cause = getattr(fault, "orig", None) or fault
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
    return {"error": type(cause).__name__, **({"error_code": code} if code else {})}


def log_as_json(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger("casino").setLevel(level)
