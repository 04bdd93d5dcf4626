"""The app factory."""

import logging
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress

from flask import Flask
from sqlalchemy.exc import DBAPIError

from casino.api.dispatch import mount
from casino.api.errors import register_error_handlers
from casino.api.headers import register_response_headers
from casino.api.plugin_check import check_plugin
from casino.api.routes import all_endpoints, sandbox
from casino.core.clock import Clock, system_clock
from casino.core.logs import start_logging
from casino.core.problems import SetupError
from casino.core.registry import installed_games, register
from casino.core.settings import Settings
from casino.core.shuffle import Shuffler
from casino.journal.keys import check_key
from casino.live.notifier import Notifier
from casino.sandbox import MovableClock, StackingShuffler
from casino.server import master
from casino.server.background import Background
from casino.server.metrics import Metrics
from casino.server.monitoring import RequestObserver, serve_probes
from casino.storage.connect import connect
from casino.storage.context import Casino
from casino.storage.heartbeat import Heartbeat, SharedClock
from casino.storage.migrate import DatabaseUnreachable, Purpose, known_revisions, prepare
from casino.web.pages import serve_pages
from games.contract import Game

log = logging.getLogger(__name__)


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
    app = Flask("casino", static_folder=None)
    games = installed_games(check_plugin) if games is None else games
    casino = create_casino(app, environ, games, clock, shuffler, Purpose.SERVE)
    app.extensions["casino"] = casino
    endpoints = all_endpoints(casino.games)
    mounted = [each for each in endpoints if casino.is_sandbox or each not in sandbox.endpoints]
    metrics = Metrics(casino)
    observer = RequestObserver(app, metrics)
    register_response_headers(app, casino.settings)
    register_error_handlers(app)
    mount(app, casino, mounted, observer)
    serve_probes(app, casino, metrics)
    serve_pages(app, casino, endpoints)
    return app


def create_casino(
    app: Flask,
    environ: Mapping[str, str] = os.environ,
    games: Iterable[Game] | None = None,
    clock: Clock = system_clock,
    shuffler: Shuffler | None = None,
    purpose: Purpose = Purpose.WRITE,
) -> Casino:
    """The casino without its routes and metrics, which is all that a command needs."""
    settings, shuffler = Settings.read(environ), shuffler or Shuffler()
    registry = register(installed_games() if games is None else games)
    database = connect(app, settings.database_url)
    is_sandbox, reachable = settings.sandbox, True
    try:
        is_sandbox = prepare(database, purpose, settings.sandbox).is_sandbox
    except DatabaseUnreachable:
        if not master.database_checked:
            raise
        # gunicorn stops the whole server when a worker fails to boot. This one answers 503 instead.
        log.warning("worker started without its database")
        reachable = False
    if purpose is Purpose.SERVE:
        database.pin_revision(known_revisions()[0])
    heartbeat = Heartbeat(clock)  # Moving a sandbox's clock is no outage.
    if is_sandbox:
        clock, shuffler = MovableClock(clock, database), StackingShuffler(shuffler)
    notifier = Notifier(clock, database.recheck_seconds)
    casino = Casino(
        settings, registry, clock, shuffler, database, notifier, is_sandbox, heartbeat=heartbeat
    )
    if reachable and purpose is Purpose.SERVE:
        try:
            with suppress(DBAPIError):  # Play does not depend on it, and signing checks it again.
                check_key(casino)
        except SetupError:
            database.engine.dispose()
            raise
    return casino


def casino_of(app: Flask) -> Casino:
    casino: Casino = app.extensions["casino"]
    return casino


def serving_app() -> Flask:
    """The app for a server's worker: with logs, wake-ups and housekeeping."""
    start_logging(Settings.read().log_level)
    app = create_app(clock=SharedClock())
    app.extensions["background"] = Background(casino_of(app))
    app.extensions["background"].start()
    return app
