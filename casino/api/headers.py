"""What every answer carries, and what is believed of a proxy."""

from flask import Flask, Response
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from casino.settings import Settings


def set_headers(app: Flask, settings: Settings) -> None:
    @app.after_request
    def keep_private(response: Response) -> Response:
        # The default, so that no new route can leave cards or coins in a cache by mistake.
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    if settings.cors_origins:
        CORS(
            app,
            origins=list(settings.cors_origins),
            allow_headers=["Authorization", "Content-Type", "Idempotency-Key", "X-Request-Id"],
            expose_headers=["Retry-After", "X-Request-Id", "Content-Disposition"],
            always_send=False,
            max_age=7200,
        )
    if hops := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]
