"""What monitoring sees: each request's id, log line and metrics, and the probes' routes."""

import hmac
import logging
import random
import re
import time
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass

from flask import Flask, Response, request
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from casino.accounts.tokens import authenticate
from casino.api.request_parsing import bearer_token
from casino.core.clock import SECOND
from casino.core.logs import describe, request_id
from casino.core.problems import Problem
from casino.hands.switches import SwitchedOffRow
from casino.server.metrics import Metrics
from casino.storage.context import Casino
from games.contract import Json

request_log = logging.getLogger("casino.requests")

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
        request_id.set(given if _GIVEN_ID.fullmatch(given) else random.randbytes(8).hex())
        _state.set(_RequestState(time.perf_counter()))

    def _end(self, response: Response) -> Response:
        response.headers.add("X-Request-Id", request_id.get())
        try:
            self._record(response)
        except Exception:  # The request's work is committed, so its answer must stand.
            request_log.exception("request not recorded")
        return response

    def _record(self, response: Response) -> None:
        state, status, rule = _state.get(), response.status_code, request.url_rule
        seconds = time.perf_counter() - state.began
        # Nothing that a client wrote: a path may hold an invite code, and labels must stay few.
        route = rule.rule if rule else "other"
        method = method if (method := request.method) in _METHODS else "other"
        self._metrics.count(method, route, status, None if state.waits else seconds)
        if request_log.isEnabledFor(logging.INFO) and not (status == 200 and route in _PROBES):
            fields: Json = {
                "method": method,
                "route": route,
                "status": status,
                "caller": state.caller,
            }
            if status >= 400 and response.mimetype == "application/problem+json":
                fields["code"] = response.get_json()["code"]
            fields["ms"] = round(seconds * SECOND, 1)
            request_log.info("request", extra={"fields": fields})


log = logging.getLogger(__name__)

# A real table: SQLite answers `SELECT 1` without looking at its file.
_ANY_READ = select(SwitchedOffRow.game).limit(1)


def serve_probes(app: Flask, casino: Casino, metrics: Metrics) -> None:
    @app.get("/healthz")
    def healthz() -> dict[str, str]:
        """Never asks the database, since restarting a server would not mend that."""
        return {"status": "ok"}

    @app.get("/readyz")
    def readyz() -> dict[str, str]:
        if casino.notifier.closing:
            raise Problem("unavailable", "This server is stopping. Ask another.")
        try:
            with casino.read() as tx:
                tx.first(_ANY_READ)
        except SQLAlchemyError as fault:
            log.warning("database unreadable", extra={"fields": describe(fault)})
            raise Problem("unavailable", "This server cannot read its database.") from None
        return {"status": "ok"}

    @app.get("/metrics")
    def scrape() -> Response:
        token, wanted = bearer_token(request), casino.settings.metrics_token
        scraper = wanted and hmac.compare_digest(token.encode(), wanted.encode())
        if not scraper and authenticate(casino, token).role != "operator":
            raise Problem("forbidden", "Use CASINO_METRICS_TOKEN or an operator's token.")
        return Response(metrics.scrape(), content_type=CONTENT_TYPE_LATEST)
