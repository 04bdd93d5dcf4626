"""A person at Firefox or WebKit. Marionette and Selenium differ only in how they run a script."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from flask import request, send_file
from marionette_driver import errors as marionette
from marionette_driver.marionette import Marionette
from selenium.common import exceptions as selenium

from tests.support.client import Client

PATIENCE_SECONDS = 60
# The page may redraw, or slide a card across, between finding a button and pressing it.
MOVED = (
    marionette.StaleElementException,
    marionette.ElementClickInterceptedException,
    marionette.ElementNotInteractableException,
    selenium.StaleElementReferenceException,
    selenium.ElementClickInterceptedException,
    selenium.ElementNotInteractableException,
)
CONTROLS = "a, button, label"
FIND = """
const [selector, pattern] = arguments;
const nameOf = (node) => node.getAttribute("aria-label") ?? node.innerText.trim();
const idle = (node) => !node.closest(":disabled, [aria-disabled=true], [aria-busy=true], .early");
const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
return [...front.querySelectorAll(selector)].find(
  (node) => node.getClientRects().length && idle(node) && RegExp(pattern).test(nameOf(node)),
);
"""


def watch_for_errors(app):
    """Serve watch.js ahead of the page's scripts, as a file: the page's policy allows no other."""

    @app.get("/watch.js")
    def watch():
        return send_file(Path(__file__).with_name("watch.js"), "text/javascript")

    @app.before_request
    def leave_page_uncompressed():
        if request.path == "/":
            request.environ.pop("HTTP_ACCEPT_ENCODING", None)

    @app.after_request
    def add_to_page(response):
        if request.path == "/":
            script = b'<head><script src="/watch.js"></script>'
            response.data = response.data.replace(b"<head>", script)
        return response


class Guest:
    """A name is a regular expression for the whole of what a control or a heading is called."""

    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        if isinstance(self.driver, Marionette):
            return self.driver.execute_script(script, arguments, sandbox=None)
        return self.driver.execute_script(script, *arguments)

    def has_no_errors(self):
        errors = self.run("return window.pageErrors")
        assert errors == [], f"The page went wrong: {errors}"

    def _find(self, selector, name):
        """The first that is shown and takes presses, if there is one."""
        return self.run(FIND, selector, f"^(?:{name})$")

    def _wait_for(self, name, attempt):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            self.has_no_errors()
            with suppress(*MOVED):
                if result := attempt():
                    return result
            time.sleep(0.1)
        page = self.run("return document.body.innerText")
        raise AssertionError(f"Gave up waiting for {name!r} on this page:\n{page}")

    def _try_to_press(self, name):
        if control := self._find(CONTROLS, name):
            control.click()
        return control

    def sees(self, name):
        return self._wait_for(name, partial(self._find, f"h1, h2, h3, {CONTROLS}", name))

    def press(self, *names):
        for name in names:
            self._wait_for(name, partial(self._try_to_press, name))

    def keeps_pressing(self, name, *, until):
        def attempt():
            self._try_to_press(name)
            return self._find(CONTROLS, until)

        self._wait_for(until, attempt)

    def sign_up(self, name):
        self.run("return arguments[0].control", self.sees("Your name")).send_keys(name)
        self.press("Play as a guest")

    def account(self, host):
        """The signed-in player's API client."""
        session = self.run("return JSON.parse(localStorage['casino.session'])")
        return Client(host, session["token"], session["player"])
