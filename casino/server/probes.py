"""What a load balancer and a monitor ask: /healthz, /readyz and /metrics."""

import hmac
import logging

from flask import Flask, Response, request
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from casino.accounts.tokens import authenticate
from casino.api.request_parsing import bearer_token
from casino.core.logs import describe
from casino.core.problems import Problem
from casino.hands.switches import SwitchedOffRow
from casino.server.metrics import Metrics
from casino.storage.context import Casino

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
