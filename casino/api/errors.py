"""Every failure leaves as RFC 9457 problem+json."""

import logging

import orjson
from flask import Flask, Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from casino.api.reading import too_large
from casino.core.logs import describe
from casino.core.problems import Problem, internal_error, not_found
from casino.storage.backend import DATABASE_TROUBLE

log = logging.getLogger(__name__)


def answer_failures(app: Flask) -> None:
    app.register_error_handler(Problem, respond)
    app.register_error_handler(HTTPException, _http_failure)
    app.register_error_handler(Exception, _unexpected)
    for trouble in DATABASE_TROUBLE:
        app.register_error_handler(trouble, _database_trouble)


def respond(problem: Problem) -> Response:
    response = Response(
        orjson.dumps(problem.body()), problem.status, content_type="application/problem+json"
    )
    if problem.status in (429, 503):
        response.headers["Retry-After"] = str(problem.retry_after)
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _http_failure(failure: HTTPException) -> Response:
    if isinstance(failure, MethodNotAllowed):
        allowed = ", ".join(sorted(failure.valid_methods or ()))
        response = respond(Problem("method_not_allowed", f"Use one of: {allowed}."))
        response.headers["Allow"] = allowed
        return response
    if failure.code == 404:
        return respond(not_found("address"))
    if failure.code == 413:
        return respond(too_large())
    return respond(Problem("unreadable", f"{failure.name}. Send the request again, whole."))


def _database_trouble(fault: Exception) -> Response:
    log.warning("database unavailable", extra={"fields": describe(fault)})
    detail = "The database is busy or out of reach. Try again, with the same Idempotency-Key."
    return respond(Problem("unavailable", detail))


def _unexpected(fault: Exception) -> Response:
    log.error("request failed", exc_info=fault)
    return respond(internal_error())
