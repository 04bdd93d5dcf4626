"""Serves the web page, the games' own tables, the spec and /docs."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import flask_swagger_ui
from flask import Flask, Response, abort, render_template_string, request, send_from_directory

from casino.api.endpoints import Endpoint
from casino.api.game_catalog import TABLE_FILES
from casino.api.request_parsing import read_query
from casino.api.spec import USERS, as_json, as_yaml, openapi_document, spec_for_user
from casino.core.problems import CODES
from casino.storage.context import Casino
from casino.web.guest_cookie import serve_guest_cookie
from games.contract import Json
from games.fields import Request, choice

STATIC = Path(__file__).parent / "static"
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
_IMAGES = (".svg", ".png", ".webp", ".jpg")
_SPEC_TYPES = {"json": "application/json", "yaml": "application/yaml; charset=utf-8"}
_SpecQuery = Request.from_dict({"for": choice(USERS, optional=True)})


def serve_pages(app: Flask, casino: Casino, endpoints: Sequence[Endpoint]) -> None:
    tables = {name: g.own_table.page_folder for name, g in casino.games.items() if g.own_table}
    serve_guest_cookie(app, casino)

    @cache
    def whole_spec() -> Json:
        return openapi_document(endpoints, casino.games)

    @cache
    def spec_text(suffix: str, user: str | None) -> str:
        document = spec_for_user(whole_spec(), user) if user else whole_spec()
        return as_json(document) if suffix == "json" else as_yaml(document)

    @cache
    def rendered(source: str) -> str:
        return render_template_string(source, codes=CODES, sandbox=casino.is_sandbox)

    def send_template(name: str, policy: str) -> Response:
        source = Path(__file__).with_name(name).read_text(encoding="utf-8")
        response = Response(rendered(source), mimetype="text/html")
        response.add_etag()
        response.make_conditional(request)
        return _with_headers(response, policy)

    @app.get("/openapi.<any(json, yaml):suffix>")
    def openapi(suffix: str) -> Response:
        user = read_query(request, _SpecQuery).get("for")
        return Response(spec_text(suffix, user), content_type=_SPEC_TYPES[suffix])

    @app.get("/")
    def page() -> Response:
        return send_template("index.html", PAGE_POLICY)

    @app.get("/static/<path:name>")
    def page_file(name: str) -> Response:
        return _send(STATIC, name)

    @app.get(f"{TABLE_FILES}/<game>/<path:name>")
    def table_file(game: str, name: str) -> Response:
        # Not whatever else lies in the plugin's folder, such as its Python.
        if game not in tables or Path(name).suffix not in (*_TYPES, *_IMAGES):
            abort(404)
        return _send(tables[game], name)

    @app.get("/docs")
    def docs() -> Response:
        return send_template("docs.html", DOCS_POLICY)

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
