"""Serves the web page, the games' own tables, the spec and /docs."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import flask_swagger_ui
from flask import Flask, Response, abort, render_template_string, request

from casino.api.endpoints import Endpoint
from casino.api.game_catalog import TABLE_FILES
from casino.api.request_parsing import read_query
from casino.api.spec import USERS, as_json, as_yaml, openapi_document, spec_for_user
from casino.core.problems import CODES
from casino.storage.context import Casino
from casino.web.compression import compressed
from casino.web.guest_cookie import serve_guest_cookie
from casino.web.versioned_files import MEDIA_TYPES, VersionedFiles
from games.contract import Json
from games.fields import Request, choice

STATIC = Path(__file__).parent / "static"
SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_SWAGGER_FILES = ("swagger-ui-bundle.js", "swagger-ui.css")
_TABLES = TABLE_FILES.removeprefix("/static/") + "/"

_OWN_FILES_ONLY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# With Trusted Types on and no policy allowed, the browser refuses to parse any string as markup.
PAGE_POLICY = (
    f"{_OWN_FILES_ONLY}; img-src 'self'; manifest-src 'self'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
# Swagger UI renders Markdown, and its stylesheet embeds its icons.
DOCS_POLICY = f"{_OWN_FILES_ONLY}; img-src 'self' data:"

_FOR_GOOD = "public, max-age=31536000, immutable"
_ASK_EACH_TIME = "no-cache"

# A table imports the kit by its plain address, and import maps need Safari 16.4.
_PLAIN_ADDRESS = re.compile(rb"""(?<=["'`(])/static/(?=js/|games/)""")
_SPEC_TYPES = {"json": "application/json", "yaml": "application/yaml; charset=utf-8"}
_SpecQuery = Request.from_dict({"for": choice(USERS, optional=True)})


def serve_pages(app: Flask, casino: Casino, endpoints: Sequence[Endpoint]) -> None:
    tables = {
        f"{_TABLES}{name}/": game.own_table.page_folder
        for name, game in casino.games.items()
        if game.own_table
    }
    page_files = VersionedFiles({"": STATIC, **tables})
    swagger_files = VersionedFiles({name: SWAGGER_UI / name for name in _SWAGGER_FILES})
    serve_guest_cookie(app, casino)

    @cache
    def whole_spec() -> Json:
        return openapi_document(endpoints, casino.games)

    @cache
    def spec_text(suffix: str, user: str | None) -> str:
        document = spec_for_user(whole_spec(), user) if user else whole_spec()
        return as_json(document) if suffix == "json" else as_yaml(document)

    @cache
    def rendered(source: str, **folders: str) -> str:
        return render_template_string(
            source,
            codes=CODES,
            sandbox=casino.is_sandbox,
            sign_up=casino.settings.sign_up,
            **folders,
        )

    def send_template(name: str, policy: str, **folders: str) -> Response:
        source = Path(__file__).with_name(name).read_text(encoding="utf-8")
        html = rendered(source, static=_static_folder(page_files.current().version), **folders)
        return _send(Response(html, mimetype="text/html"), _ASK_EACH_TIME, policy)

    @app.get("/openapi.<any(json, yaml):suffix>")
    def openapi(suffix: str) -> Response:
        user = read_query(request, _SpecQuery).get("for")
        spec = Response(spec_text(suffix, user), content_type=_SPEC_TYPES[suffix])
        return _send(spec, _ASK_EACH_TIME)

    @app.get("/")
    def page() -> Response:
        return send_template("index.html", PAGE_POLICY)

    @app.get(f"{_static_folder('<version>')}/<path:name>")
    def page_file(version: str, name: str) -> Response:
        content = page_files.read(version, name)
        if content and name.startswith(_TABLES) and name.endswith((".js", ".css")):
            content = _PLAIN_ADDRESS.sub(f"{_static_folder(version)}/".encode(), content)
        return _send(_file(name, content), _FOR_GOOD)

    @app.get("/static/<path:name>")
    def unversioned_file(name: str) -> Response:
        """The addresses that plugins know. A second copy of a module would have its own state."""
        snapshot = page_files.current()
        content = snapshot.files.get(name)
        if content and name.startswith("js/"):
            content = f'export * from "{_static_folder(snapshot.version)}/{name}";\n'.encode()
        return _send(_file(name, content), _ASK_EACH_TIME)

    @app.get("/docs")
    def docs() -> Response:
        swagger = f"/docs/{swagger_files.current().version}"
        return send_template("docs.html", DOCS_POLICY, swagger=swagger)

    @app.get("/docs/<version>/<name>")
    def docs_file(version: str, name: str) -> Response:
        return _send(_file(name, swagger_files.read(version, name)), _FOR_GOOD, DOCS_POLICY)


def _static_folder(version: str) -> str:
    return f"/static/v/{version}"


def _file(name: str, content: bytes | None) -> Response:
    if content is None:
        abort(404)
    return Response(content, mimetype=MEDIA_TYPES[Path(name).suffix])


def _send(response: Response, caching: str, policy: str = PAGE_POLICY) -> Response:
    response.headers["Cache-Control"] = caching
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    return compressed(response)
