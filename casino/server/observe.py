"""Gives each request an id, a line in the log and a place in the metrics."""

import logging
import re
import secrets
import time
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass

from flask import Flask, Response, request

from casino.core.clock import SECOND
from casino.core.logs import request_id
from casino.server.metrics import Metrics

log = logging.getLogger("casino.requests")

_METHODS = frozenset(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"])
_PROBES = frozenset(["/healthz", "/readyz", "/metrics"])
_GIVEN_ID = re.compile("[A-Za-z0-9._-]{1,64}")


@dataclass(slots=True)
class _RequestState:
    """What the pipeline learns about a request on the way."""

    began: float
    caller: str | None = None
    waits: bool = False


_state: ContextVar[_RequestState] = ContextVar("notes")


class RequestObserver:
    def __init__(self, app: Flask, metrics: Metrics) -> None:
        self._metrics = metrics
        app.before_request(self._begin)
        app.after_request(self._end)

    def identified(self, caller_id: str) -> None:
        _state.get().caller = caller_id

    def waiting(self) -> AbstractContextManager[object]:
        _state.get().waits = True
        return self._metrics.waiting()

    def _begin(self) -> None:
        given = request.environ.get("HTTP_X_REQUEST_ID", "")
        request_id.set(given if _GIVEN_ID.fullmatch(given) else secrets.token_hex(8))
        _state.set(_RequestState(time.perf_counter()))

    def _end(self, response: Response) -> Response:
        response.headers["X-Request-Id"] = request_id.get()
        try:
            self._record(response)
        except Exception:  # The request's work is committed, so its answer must stand.
            log.exception("request not recorded")
        return response

    def _record(self, response: Response) -> None:
        state, status, rule = _state.get(), response.status_code, request.url_rule
        seconds = time.perf_counter() - state.began
        # Nothing that a client wrote: a path may hold an invite code, and labels must stay few.
        route = rule.rule if rule else "other"
        method = request.method if request.method in _METHODS else "other"
        self._metrics.count(method, route, status, None if state.waits else seconds)
        if log.isEnabledFor(logging.INFO) and not (status == 200 and route in _PROBES):
            fields = {"method": method, "route": route, "status": status, "caller": state.caller}
            if response.mimetype == "application/problem+json":
                fields["code"] = response.get_json()["code"]
            log.info("request", extra={"fields": {**fields, "ms": round(seconds * SECOND, 1)}})
