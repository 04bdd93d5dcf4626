"""Measures whatever a visitor has on screen, on small phones and with large text."""

from pathlib import Path

from playwright.sync_api import expect

from tests.web.visitor import DESKTOP, PHONE

SMALL = {"width": 320, "height": 553}
SIDEWAYS = {"width": 664, "height": 390}
PLAIN = 100
# Each screen, with its text sizes in percent. The last is what a test goes on with.
SCREENS = [
    (DESKTOP, [PLAIN]),
    (SIDEWAYS, [PLAIN]),
    (PHONE, [200, 150, PLAIN]),
    (SMALL, [200, 150, PLAIN]),
]
FIND_FAULTS = Path(__file__).with_suffix(".js").read_text()
# Without the event, the page would see its buttons move later on, and ignore the test's next press.
# It then waits for a frame, in which the general table refits its cards.
SET_TEXT_SIZE = """size => {
    document.documentElement.style.fontSize = size;
    dispatchEvent(new Event("resize"));
    return new Promise(drawn => new ResizeObserver(() => drawn()).observe(document.body));
}"""


def every_size(page):
    """Gives the page each size in turn. Yields its name, the screen and the size of the text."""
    for screen, texts in SCREENS:
        page.set_viewport_size(screen)
        for text in texts:
            page.evaluate(SET_TEXT_SIZE, f"{text}%")
            yield f"{screen['width']}x{screen['height']} at {text}%", screen, text


def faults_in(page, controls, whole):
    return page.evaluate(FIND_FAULTS, {"controls": controls, "whole": whole})


def fits(visitor, *always, first=(), whole=False):
    """Nothing is too wide, too small or on top of something else, at any size.

    The controls in `always` are in view. With plain text, so are those in `first` on an upright
    screen, and all of a `whole` table.
    """
    page = visitor.page
    for control in (*always, *first):
        expect(control.first).to_be_visible()
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 0))")
    always, first = (
        [handle for control in controls for handle in control.element_handles()]
        for controls in (always, first)
    )
    faults = {}
    for name, screen, text in every_size(page):
        controls = always + first if text == PLAIN and screen != SIDEWAYS else always
        if found := faults_in(page, controls, whole and text == PLAIN):
            faults[name] = found
    assert not faults, faults


def table_fits(player, *moves, whole=True, also=None):
    """The bar's tools and all of the dock's controls are in view, these moves among them."""
    controls = player.page.locator(".table-bar :is(a, button), .dock :is(a, button, input)")
    for move in moves:
        expect(player.dock).to_contain_text(move)
    fits(player, controls.filter(visible=True), *filter(None, [also]), whole=whole)
