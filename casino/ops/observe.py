"""Gives each request an id, a line in the log and a place in the metrics."""

import logging
import re
import secrets
import time
from contextvars import ContextVar
from dataclasses import dataclass

from flask import Flask, Response, request

from casino.clock import SECOND
from casino.ops.logs import request_id
from casino.ops.metrics import Metrics

log = logging.getLogger("casino.requests")

_METHODS = frozenset(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"])
_PROBES = frozenset(["/healthz", "/readyz", "/metrics"])
_GIVEN_ID = re.compile("[A-Za-z0-9._-]{1,64}")


@dataclass(slots=True)
class Notes:
    """What the pipeline learns about a request on the way."""

    began: float
    caller: str | None = None
    waits: bool = False


notes: ContextVar[Notes] = ContextVar("notes")


def observe_requests(app: Flask, metrics: Metrics) -> None:
    @app.before_request
    def begin() -> None:
        given = request.environ.get("HTTP_X_REQUEST_ID", "")
        request_id.set(given if _GIVEN_ID.fullmatch(given) else secrets.token_hex(8))
        notes.set(Notes(time.perf_counter()))

    @app.after_request
    def end(response: Response) -> Response:
        noted, status, rule = notes.get(), response.status_code, request.url_rule
        seconds = time.perf_counter() - noted.began
        # Nothing that a client wrote: a path may hold an invite code, and labels must stay few.
        route = rule.rule if rule else "other"
        method = request.method if request.method in _METHODS else "other"
        response.headers["X-Request-Id"] = request_id.get()
        metrics.count(method, route, status, None if noted.waits else seconds)
        if log.isEnabledFor(logging.INFO) and not (status == 200 and route in _PROBES):
            fields = {"method": method, "route": route, "status": status, "caller": noted.caller}
            if response.mimetype == "application/problem+json":
                fields["code"] = response.get_json()["code"]
            log.info("request", extra={"fields": {**fields, "ms": round(seconds * SECOND, 1)}})
        return response
