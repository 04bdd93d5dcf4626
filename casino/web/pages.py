"""What is served outside /v1 for people to read."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import flask_swagger_ui
from flask import Flask, Response, render_template_string, request, send_from_directory

from casino.api.endpoints import Endpoint
from casino.api.spec import as_yaml, openapi_document
from casino.core.problems import CODES

STATIC = Path(__file__).parent / "static"
DOCS_TEMPLATE = Path(__file__).with_name("docs.html")
SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"

_OWN_FILES_ONLY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# With Trusted Types on and no policy allowed, the browser refuses to parse any string as markup.
PAGE_POLICY = (
    f"{_OWN_FILES_ONLY}; img-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'"
)
# Swagger UI renders Markdown, and its stylesheet embeds its icons.
DOCS_POLICY = f"{_OWN_FILES_ONLY}; img-src 'self' data:"

# The system's own table may be wrong about these, and browsers refuse a module of the wrong type.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


def serve_pages(app: Flask, endpoints: Sequence[Endpoint]) -> None:
    @cache
    def spec() -> str:
        return as_yaml(openapi_document(endpoints))

    @cache
    def reference() -> str:
        return render_template_string(DOCS_TEMPLATE.read_text(encoding="utf-8"), codes=CODES)

    @app.get("/openapi.yaml")
    def openapi() -> Response:
        return Response(spec(), content_type="application/yaml; charset=utf-8")

    @app.get("/")
    def page() -> Response:
        return _send(STATIC, "index.html")

    @app.get("/static/<path:name>")
    def page_file(name: str) -> Response:
        return _send(STATIC, name)

    @app.get("/docs")
    def docs() -> Response:
        response = Response(reference(), mimetype="text/html")
        response.add_etag()
        response.make_conditional(request)
        return _with_headers(response, DOCS_POLICY)

    @app.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
    def docs_file(name: str) -> Response:
        return _send(SWAGGER_UI, name, DOCS_POLICY)


def _send(folder: Path, name: str, policy: str = PAGE_POLICY) -> Response:
    response = send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))
    return _with_headers(response, policy)


def _with_headers(response: Response, policy: str) -> Response:
    """Browsers keep the file but ask each time, so a release never mixes old modules with new."""
    response.headers["Cache-Control"] = "no-cache"
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
