"""The caching and CORS headers of every answer, and what a request's own headers say."""

import re

from flask import Flask, Request, Response
from flask_cors import CORS

from casino.api.downloads import DOWNLOAD_HEADERS
from casino.core.settings import Settings

_REQUEST_HEADERS = [
    "Authorization",
    "Content-Type",
    "Idempotency-Key",
    "Last-Event-ID",
    "Prefer",
    "X-Request-Id",
]
_MINIMAL = re.compile(r'(^|,)\s*return\s*=\s*"?minimal"?\s*($|[,;])', re.IGNORECASE)


def register_response_headers(app: Flask, settings: Settings) -> None:
    @app.after_request
    def keep_private(response: Response) -> Response:
        # The default, so that no new route can leave cards or coins in a cache by mistake.
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers.add("X-Content-Type-Options", "nosniff")
        return response

    if settings.cors_origins:
        CORS(
            app,
            origins=[_origin_pattern(origin) for origin in settings.cors_origins],
            allow_headers=_REQUEST_HEADERS,
            expose_headers=["Retry-After", "X-Request-Id", *DOWNLOAD_HEADERS],
            always_send=False,
            max_age=7200,
        )


def _origin_pattern(origin: str) -> re.Pattern[str]:
    """flask-cors would take the brackets of an IPv6 origin for a pattern."""
    return re.compile(".*" if origin == "*" else re.escape(origin) + r"\Z", re.IGNORECASE)


def prefers_minimal(request: Request) -> bool:
    """By RFC 7240, in which other preferences may stand beside it."""
    return bool(_MINIMAL.search(request.headers.get("Prefer", "")))


def client_address(request: Request, trusted_proxies: int) -> str:
    """Each proxy appends the address that it saw. The client could forge any before those."""
    if trusted_proxies:
        # Not werkzeug's ProxyFix: it honours quotes, so a client can hide the proxy's comma in one.
        hops = request.headers.get("X-Forwarded-For", "").split(",")
        if len(hops) >= trusted_proxies and (address := hops[-trusted_proxies].strip()):
            # Some proxies add the client's port, which changes with every connection.
            ported = re.fullmatch(r"\[(.*)\](?::\d+)?|([^:]*):\d+", address)
            return (ported[1] or ported[2] or "") if ported else address
    return request.remote_addr or ""
