"""Finds the system's Chromium, and starts its Firefox and WebKit, which Playwright cannot drive."""

import os
import shutil
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium.webdriver import WebKitGTK, WebKitGTKService
from xvfbwrapper import Xvfb

from tests.support.needs import missing
from tests.web.visitor import DESKTOP


def chromium_program() -> str:
    """The headless shell comes first: it has no window and toolbar to build for each test."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None) or missing("Chromium")


@contextmanager
def whole_chromium(chromium, folder):
    """With a profile. The headless shell would call any page installable, as it cannot install."""
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None) or missing("The whole of Chromium")
    flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    launch = chromium.browser_type.launch_persistent_context
    with launch(folder, executable_path=program, args=flags) as context:
        yield context


@contextmanager
def firefox(url, folder):
    """By Mozilla's own client, since Debian 12 has no geckodriver for Selenium."""
    program = shutil.which("firefox-esr") or shutil.which("firefox") or missing("Firefox")
    prefs = {
        # Marionette turns most background requests off, and this stops the rest.
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "ui.prefersReducedMotion": 0,
    }
    driver = Marionette(
        bin=program,
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=prefs,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(**DESKTOP)
        driver.navigate(url)
        yield driver
    finally:
        driver.cleanup()


@contextmanager
def webkit(url, folder):
    """WebKitGTK's MiniBrowser. It has no headless mode, and asks for nothing by itself."""
    program = shutil.which("WebKitWebDriver") or missing("WebKitWebDriver")
    if not shutil.which("Xvfb"):
        missing("Xvfb")
    env = os.environ | {"GDK_BACKEND": "x11", "XDG_CACHE_HOME": str(folder), "no_proxy": "*"}
    # With no graphics card, compositing only slows the test.
    env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    with Xvfb(**DESKTOP, environ=env):
        # Given a path, Selenium never runs Selenium Manager, which downloads and reports usage.
        service = WebKitGTKService(program, env=env, log_output=str(folder / "webkit.log"))
        with WebKitGTK(service=service) as driver:
            driver.get(url)
            yield driver
