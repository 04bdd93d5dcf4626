"""Watches a page's stream, holds it up, or adds to it."""

from pathlib import Path

from tests.support.server import eventually


class StreamTap:
    """Make it before the page loads. It taps each tab, and these methods are for the first."""

    def __init__(self, visitor):
        self._page = visitor.page
        visitor.context.add_init_script(path=Path(__file__).with_suffix(".js"))

    def until(self, condition):
        """Asked from here, so that it works while the page's clock is stopped."""
        eventually(lambda: self._page.evaluate(condition))

    def until_at_a_table(self):
        """The page has had a message on a stream that expects a clock to be running."""
        self.until("stream.heartbeat < 5")

    def hold(self):
        """The connection stays open, and nothing comes through it until `release`."""
        self._page.evaluate("stream.isHeld = true")

    def release(self):
        self._page.evaluate("stream.release()")

    def add_event(self, **event):
        """To the next message that has any."""
        self._page.evaluate("event => stream.extraEvent = event", event)
