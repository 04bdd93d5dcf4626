"""A person at a browser, and the steps that several tests take."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.client import Client

PHONE = {"width": 390, "height": 664}
DESKTOP = {"width": 1440, "height": 900}
SEEN = "main, dialog, #notices, #connection, #bubbles"
CHECK_OR_CALL = re.compile("^(Check|Call)")
in_a_sandbox = pytest.mark.parametrize("casino_setup", [{"sandbox": "on"}], ids=["sandbox"])


class Visitor:
    """Anything that the page logs as an error, or asks of another host, fails the test."""

    def __init__(self, context, host, url):
        self.context, self.host, self.url = context, host, url
        self.page = context.new_page()
        self.errors, self._excused = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._logged)
        self.page.on("framenavigated", self._went)

    def _logged(self, message):
        if message.type == "error" and not any(text in message.text for text in self._excused):
            self.errors.append(f"{message.text} at {message.location['url']}")

    def _went(self, frame):
        """Any other request to another host breaks the page's policy, which is logged."""
        if not frame.url.startswith((self.url, "about:")):
            self.errors.append(f"Went to another host: {frame.url}")

    def excuse(self, *texts):
        """Chromium logs every refused or broken request, even one that a test brings about."""
        self._excused += texts

    def remember(self, name, value):
        """Put something in the page's storage, as if from an earlier visit."""
        key, text = json.dumps(f"casino.{name}"), json.dumps(json.dumps(value))
        self.context.add_init_script(
            f"if (location.origin === {json.dumps(self.url)}) localStorage[{key}] ??= {text}"
        )

    def go(self, path):
        self.page.goto(f"{self.url}/#{path}")

    def button(self, name):
        """One that is still busy with its last press would ignore another.

        A move that is offered before the turn has the name of the turn's own, and is left out.
        """
        idle = self.page.locator(":not([aria-busy], .early *)")
        return self.page.get_by_role("button", name=name, exact=True).and_(idle)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def heading(self, name):
        return self.page.get_by_role("heading", name=name)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def sees(self, text):
        found = self.page.locator(SEEN).get_by_text(text).filter(visible=True)
        expect(found.first).to_be_visible()

    def does_not_see(self, text):
        expect(self.page.locator(SEEN).get_by_text(text).filter(visible=True)).to_have_count(0)

    def stop_the_clock(self):
        """The page's, which `page.clock.install()` took over before the page loaded."""
        now = self.page.evaluate("Math.ceil(Date.now() / 1000)")
        self.page.clock.set_fixed_time(now)  # or it could pass `now` before the pause arrives
        self.page.clock.pause_at(now)

    def stall(self, pattern):
        """Let such requests hang. Gives a function that lets later ones through."""
        held, stalling = [], [True]
        self.page.route(pattern, lambda route: held.append(route) if stalling else route.fallback())
        return stalling.clear

    @property
    def dock(self):
        return self.page.get_by_role("region", name="Your move")

    def sign_up(self, name):
        """Gives the new player's API client."""
        self.page.get_by_label("Your name").fill(name)
        self.press("Play as a guest")
        expect(self.link(f"Account: {name}")).to_be_visible()
        session = self.page.evaluate("JSON.parse(localStorage['casino.session'])")
        return Client(self.host, session["token"], session["player"])

    def shows_cards(self, selector, codes):
        """The face-up cards there are exactly these, such as "As Kd"."""
        cards = self.page.locator(f"{selector} [data-card]")
        expect(cards).to_have_count(len(codes.split()))
        for place, code in enumerate(codes.split()):
            expect(cards.nth(place)).to_have_attribute("data-card", code)

    def check_deal(self, hand_id):
        """Gives the verdict, and the findings that did not pass."""
        self.go(f"/history/hands/{hand_id}")
        self.press("Check this deal")
        dialog = self.page.get_by_role("dialog")
        expect(dialog).to_contain_text(hand_id)
        findings = dialog.locator(".findings li:not(.passed)").all_text_contents()
        return dialog.get_by_role("heading", level=3).inner_text(), findings

    def is_told(self, hand):
        """What the check makes of a hand, if the server describes it so."""
        self.page.route(f"**/v1/me/hands/{hand['id']}", lambda r: r.fulfill(json=hand), times=1)
        self.page.evaluate("location.hash = '/nowhere'")
        self.sees("Nothing here")
        return self.check_deal(hand["id"])

    def is_accessible(self):
        found = Axe().run(self.page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert not serious, [(v["id"], [node["html"] for node in v["nodes"]]) for v in serious]

    def fits_the_screen(self):
        spill = self.page.locator("html, main").evaluate_all(
            "all => all.map(it =>"
            " [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight])"
        )
        assert spill == [[0, 0], [0, 0]]
