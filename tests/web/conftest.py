"""Chromium, and casinos for it to visit."""

import os
import shutil
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import WSGIRequestHandler, make_server

from casino.web import pages
from tests.support.world import World
from tests.web.engines import chromium_program
from tests.web.visitor import DESKTOP, Visitor

PATIENCE_MS = int(os.environ.get("CASINO_TEST_PATIENCE_MS", 60_000))
# To the browser this name is plain http off localhost, as on a LAN. It leads to loopback.
LAN_NAME = "casino.test"


class _Handler(WSGIRequestHandler):
    def log_request(self, code="-", size="-"):
        """Not the page's own files, which would bury the requests that explain a failure."""
        if code != 200 or not self.path.startswith("/static/"):
            super().log_request(code, size)


def _browser_scope(fixture_name, config):
    """Playwright keeps an event loop running, which tests outside this folder must not meet."""
    return "session" if all("tests/web" in each for each in config.args) else "module"


@pytest.fixture(scope=_browser_scope)
def chromium():
    program = chromium_program()
    expect.set_options(timeout=PATIENCE_MS)
    flags = [f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", "--no-proxy-server"]
    flags.append("--font-render-hinting=none")  # As on a phone. Hinting changes the width of text.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def editable_page(tmp_path, monkeypatch):
    """Casinos made after this serve the copy. An edit to it is as good as a new release."""
    copy = shutil.copytree(pages.STATIC, tmp_path / "static")
    monkeypatch.setattr(pages, "STATIC", copy)
    return copy


@pytest.fixture
def casino_setup():
    """Keywords for the `World`. A test file overrides it, for plugins or a sandbox."""
    return {}


@pytest.fixture
def open_casino(sqlite_url, tmp_path, casino_setup):
    """A `World` on a socket. Its clock stands still, so a slow machine never times a turn out."""
    url = f"sqlite:///{tmp_path}/sandbox.db" if "sandbox" in casino_setup else sqlite_url
    world = World(url, bot_delay_seconds=0, **casino_setup)
    server = make_server("127.0.0.1", 0, world.app, threaded=True, request_handler=_Handler)
    server.daemon_threads = False
    world.url = f"http://127.0.0.1:{server.port}"
    serving = Thread(target=server.serve_forever, args=[0.05])
    serving.start()
    yield world
    world.casino.notifier.close()
    server.shutdown()
    serving.join()
    world.close()


@pytest.fixture
def casino(chromium, open_casino):
    """Chromium leaves first, since the server waits for its connections."""
    yield open_casino
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def visit(chromium):
    """Opens a new browser on a casino, signed in if a player is given. Flat unless `animated`."""
    visitors = []

    def open_browser(host, player=None, *, screen=DESKTOP, animated=False, lan=False, **options):
        context = chromium.new_context(viewport=screen, **options)
        context.set_default_timeout(PATIENCE_MS)
        url = host.url.replace("127.0.0.1", LAN_NAME) if lan else host.url
        visitor = Visitor(context, host, url)
        if not animated:
            visitor.remember("settings", {"flat": True})
        if player:
            who = {"id": player.id, "name": player.name}
            visitor.remember("session", {"token": player.token, "player": who})
        visitors.append(visitor)
        return visitor

    yield open_browser
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
    assert not errors
