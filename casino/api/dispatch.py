"""The one pipeline for API requests: authenticate, limit, read, handle, answer."""

import re
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import replace
from typing import Protocol, cast

from flask import Flask, Response, request
from werkzeug.routing import BaseConverter

from casino.accounts.recent_callers import RecentCallers
from casino.accounts.tokens import Caller, CallerChanged, permit_of
from casino.api.call import Call
from casino.api.compression import json_response
from casino.api.downloads import send_download
from casino.api.endpoints import Endpoint
from casino.api.headers import client_address
from casino.api.load_shedder import LoadShedder
from casino.api.rate_limiter import RateLimiter
from casino.api.request_parsing import (
    MAX_BODY_BYTES,
    bearer_token,
    read_json,
    read_key,
    read_query,
    validate,
)
from casino.core.canonical import encode_answer
from casino.core.ids import ID_PATTERN
from casino.core.problems import Problem
from casino.live.permits import Permit
from casino.storage.context import Casino
from games.fields import Request

_ROLES = {"player": ("player",), "auditor": ("auditor", "operator"), "operator": ("operator",)}


class Observer(Protocol):
    """Whoever keeps the request log and the metrics."""

    def identified(self, caller_id: str) -> None: ...

    def waiting(self) -> AbstractContextManager[object]:
        """Surrounds a request that asked to wait for news."""


class _Id(BaseConverter):
    """Whatever could not be an id is a 404 before it can reach the database."""

    regex = ID_PATTERN


def mount(app: Flask, casino: Casino, endpoints: Iterable[Endpoint], observer: Observer) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES + 1
    app.url_map.converters["id"] = _Id
    # Flask would ask of each hook, on each request, whether it is a coroutine. None is.
    app.ensure_sync = lambda func: func  # type: ignore[method-assign]
    app.url_map.merge_slashes = False
    limiter = RateLimiter(casino.clock, enabled=casino.settings.rate_limits)
    shedder, callers = LoadShedder(), RecentCallers(casino)
    for endpoint in endpoints:
        rule = re.sub(r"\{(\w+)\}", r"<id:\1>", endpoint.path)
        view = _view(casino, endpoint, shedder, limiter, callers, observer)
        app.add_url_rule(rule, endpoint.operation_id, view, methods=[endpoint.method])


def _view(
    casino: Casino,
    endpoint: Endpoint,
    shedder: LoadShedder,
    limiter: RateLimiter,
    callers: RecentCallers,
    observer: Observer,
) -> Callable[..., Response]:
    is_for_players = endpoint.access == "player" or endpoint.reads_token
    # An answer that can also be had as a file is as small either way.
    is_download = bool(endpoint.downloads) and not endpoint.answer

    def view(**path: str) -> Response:
        with turn_to_run(), permit_of(casino, bearer_token(request)).held() as permit:
            presumed = callers.presume(permit.key) if endpoint.presumes_caller else None
            try:
                return respond(path, permit, presumed)
            except Problem as refusal:
                if presumed and refusal.status != 503:
                    identify(permit)  # A token that is signed out learns only that.
                raise

    def turn_to_run() -> AbstractContextManager[None]:
        if not endpoint.streams:
            return nullcontext()
        return shedder.streams.slot(resumes="Last-Event-ID" in request.headers)

    def identify(permit: Permit) -> Caller:
        return callers.authenticate(bearer_token(request), permit.key)

    def respond(path: dict[str, str], permit: Permit, presumed: Caller | None) -> Response:
        caller, ticket = None, shedder.enter(endpoint)
        try:
            if endpoint.access != "public":
                caller = presumed or identify(permit)
                _admit(caller, endpoint, limiter, observer)
            elif endpoint.reads_token and bearer_token(request):
                caller = _admit_if_a_player(identify(permit), limiter, observer)
        finally:
            shedder.leave(ticket)
        asked = request._get_current_object()  # type: ignore[attr-defined]  # The proxy is slow.
        query = read_query(asked, endpoint.query)
        body = validate(endpoint.body or Request, read_json(asked)) if endpoint.takes_body else {}
        key = read_key(asked, caller.id, body) if caller and endpoint.takes_key else None
        address = client_address(asked, casino.settings.trusted_proxies)
        if endpoint.rate_limited and not caller:
            limiter.count_request(address)
        call = Call(casino, caller, address, path, query, body, key, permit, presumed is not None)
        if caller and endpoint.takes_body:
            permit.check_if_stale()  # The body may have been slow to come.
        if caller and endpoint.streams:
            with ExitStack() as stack:
                stack.enter_context(limiter.wait_slot(caller.id))
                stack.enter_context(observer.waiting())
                stream = cast(Response, endpoint.handler(call))
                stream.call_on_close(stack.pop_all().close)
            return stream
        if caller and query.get("wait"):
            with limiter.wait_slot(caller.id), observer.waiting():
                answer = endpoint.handler(call)
        elif caller and is_download:
            answer = send_download(
                lambda: cast(Response, endpoint.handler(call)),
                limiter.download_slot(caller.id),
                shedder.download_lock if caller.role == "player" else nullcontext(),
                permit.check,
            )
        elif caller and endpoint.reviews:
            with limiter.review_slot(caller.id), shedder.list_slot():
                answer = endpoint.handler(call)
        elif endpoint.reads_history or ("limit" in query and is_for_players):
            with shedder.list_slot():
                answer = endpoint.handler(call)
        else:
            try:
                answer = endpoint.handler(call)
            except CallerChanged:
                call = replace(call, signed_in=identify(permit), is_presumed=False)
                answer = endpoint.handler(call)
        if caller and endpoint.method == "GET" and not is_download:
            permit.check_if_stale()
        if isinstance(answer, Response):
            return answer
        if endpoint.status == 204:
            empty = Response(status=204)
            del empty.headers["Content-Type"]
            return empty
        encoded = answer if isinstance(answer, bytes) else encode_answer(answer)
        return json_response(encoded, endpoint.status)

    return view


def _admit(caller: Caller, endpoint: Endpoint, limiter: RateLimiter, observer: Observer) -> None:
    observer.identified(caller.id)
    roles = _ROLES[endpoint.access]
    if caller.role not in roles:
        raise Problem("forbidden", f"Use the token of this kind instead: {' or '.join(roles)}.")
    limiter.count_request(caller.id)


def _admit_if_a_player(caller: Caller, limiter: RateLimiter, observer: Observer) -> Caller | None:
    observer.identified(caller.id)
    if caller.role != "player":
        return None
    limiter.count_request(caller.id)
    return caller
