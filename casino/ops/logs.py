"""Structured logs: one JSON object a line, with a request id and nothing secret."""

import logging
import re
import secrets
import sys
import time
import traceback

import orjson
from flask import Flask, Response, g, has_request_context, request

from casino.clock import SECOND, timestamp

log = logging.getLogger("casino.requests")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": timestamp(int(record.created * SECOND)),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if has_request_context() and "request_id" in g:
            line["request_id"] = g.request_id
        if record.exc_info and (fault := record.exc_info[1]):
            # Never the exception's message: it may quote a card, a secret or a row.
            cause = getattr(fault, "orig", fault)
            line["error"] = type(cause).__name__
            line["error_code"] = getattr(
                cause, "sqlstate", getattr(cause, "sqlite_errorname", None)
            )
            frames = traceback.walk_tb(fault.__traceback__)
            line["stack"] = [f"{f.f_code.co_filename}:{n} {f.f_code.co_name}" for f, n in frames]
        return orjson.dumps(line, default=str).decode()


def log_as_json(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("casino").setLevel(level)


def log_requests(app: Flask) -> None:
    @app.before_request
    def begin() -> None:
        given = request.headers.get("X-Request-Id", "")
        g.request_id = (
            given if re.fullmatch(r"[A-Za-z0-9._-]{1,64}", given) else secrets.token_hex(8)
        )
        g.began = time.perf_counter()

    @app.after_request
    def end(response: Response) -> Response:
        response.headers["X-Request-Id"] = g.request_id
        fields = {
            "method": request.method,
            # The route's pattern, not the path, which may hold an invite code.
            "route": request.url_rule.rule if request.url_rule else None,
            "status": response.status_code,
            "ms": round((time.perf_counter() - g.began) * SECOND, 1),
        }
        log.info("request", extra={"fields": fields})
        return response
