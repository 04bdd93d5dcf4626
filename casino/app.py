"""The app factory."""

import os
import time
from collections.abc import Iterable, Mapping

from flask import Flask

from casino.api.dispatch import mount
from casino.api.errors import answer_failures
from casino.api.headers import set_headers
from casino.clock import Clock, system_clock
from casino.context import Casino
from casino.database.bell import Bell
from casino.database.connect import connect
from casino.database.migrate import migrate
from casino.hands.shuffle import Shuffler
from casino.ops.background import Background
from casino.ops.logs import log_as_json, log_requests
from casino.registry import installed_games, register
from casino.routes import all_endpoints
from casino.settings import Settings
from casino.web.pages import serve_pages
from games.contract import Game


def create_app(
    environ: Mapping[str, str] = os.environ,
    *,
    games: Iterable[Game] | None = None,
    clock: Clock = system_clock,
    shuffler: Shuffler | None = None,
) -> Flask:
    """Check the settings, migrate the database and build the app. Raises `SetupError`.

    The keywords are for tests. No request or setting can reach them.
    """
    settings = Settings.read(environ)
    registry = register(installed_games() if games is None else games)
    app = Flask("casino", static_folder=None)
    database = connect(app, settings.database_url)
    migrate(database)
    casino = Casino(settings, registry, clock, shuffler or Shuffler(), database, Bell())
    app.extensions["casino"] = casino
    endpoints = all_endpoints(registry)
    log_requests(app)
    set_headers(app, settings)
    answer_failures(app)
    mount(app, casino, endpoints)
    serve_pages(app, endpoints)
    return app


def casino_of(app: Flask) -> Casino:
    casino: Casino = app.extensions["casino"]
    return casino


def serving_app() -> Flask:
    """The app for a server's worker: with JSON logs, wake-ups and housekeeping."""
    app = create_app()
    casino = casino_of(app)
    log_as_json(casino.settings.log_level)
    # Without a yield, one busy connection would keep a gevent worker from all the others.
    app.before_request(lambda: time.sleep(0))
    app.extensions["background"] = Background(casino)
    app.extensions["background"].start()
    return app
