"""Every failure leaves as RFC 9457 problem+json."""

import logging

import orjson
from flask import Flask, Response
from werkzeug.exceptions import (
    BadRequestKeyError,
    HTTPException,
    InternalServerError,
    MethodNotAllowed,
)

from casino.api.request_parsing import too_large
from casino.core.logs import describe
from casino.core.problems import Problem, internal_error, not_found
from casino.storage.backend import TRANSIENT_DB_ERRORS

log = logging.getLogger(__name__)


def register_error_handlers(app: Flask) -> None:
    app.register_error_handler(Problem, _problem_response)
    app.register_error_handler(HTTPException, _on_http_error)
    app.register_error_handler(Exception, _on_unexpected_error)
    for trouble in TRANSIENT_DB_ERRORS:
        app.register_error_handler(trouble, _on_database_error)
    # Flask's own line names the path, which may hold an invite code. Our handler logs instead.
    app.log_exception = lambda exc_info: None  # type: ignore[method-assign]


def _problem_response(problem: Problem) -> Response:
    response = Response(
        orjson.dumps(problem.body()), problem.status, content_type="application/problem+json"
    )
    if problem.status in (429, 503):
        response.headers["Retry-After"] = str(problem.retry_after)
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _on_http_error(failure: HTTPException) -> Response:
    if isinstance(failure, InternalServerError):  # how Flask reports a failed hook or error handler
        return _on_unexpected_error(failure.original_exception or failure)
    # Werkzeug blames the client for a key that our code took for granted.
    if isinstance(failure, BadRequestKeyError) or (failure.code or 500) >= 500:
        return _on_unexpected_error(failure)
    if isinstance(failure, MethodNotAllowed):
        allowed = ", ".join(sorted(failure.valid_methods or ()))
        response = _problem_response(Problem("method_not_allowed", f"Use one of: {allowed}."))
        response.headers["Allow"] = allowed
        return response
    if failure.code == 404:
        return _problem_response(not_found("address"))
    if failure.code == 413:
        return _problem_response(too_large())
    return _problem_response(
        Problem("unreadable", f"{failure.name}. Send the request again, whole.")
    )


def _on_database_error(fault: Exception) -> Response:
    log.warning("database unavailable", extra={"fields": describe(fault)})
    detail = "The database is busy or out of reach. Try again, with the same Idempotency-Key."
    return _problem_response(Problem("unavailable", detail))


def _on_unexpected_error(fault: BaseException) -> Response:
    log.error("request failed", exc_info=fault)
    return _problem_response(internal_error())
