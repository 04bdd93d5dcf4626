"""What the web page costs a phone: `python -m benchmarks.page --help`.

Chromium visits a real server through a relay, which counts what crosses the wire, headers included.
It opens the name box twice. Then it plays Hold'em against five people, who use the API.
"""

import re
import socket
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

import click
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.load import empty_database, running
from tests.support.server import Server
from tests.support.tables import Room
from tests.web.engines import chromium_program
from tests.web.visitor import PHONE

SEATS = 6
TERMS = {"stakes": {"small_blind": 1, "big_blind": 2}, "buy_in": 5000, "hands": 200}
THINKING_SECONDS = (2, 6)
FOLDING = 0.4
"""How often someone who cannot check folds."""
_REQUEST_LINE = re.compile(rb"([A-Z]+ /\S*) HTTP/1\.1\r\n")


@dataclass
class Traffic:
    requests: list[str] = field(default_factory=list)
    down: int = 0
    up: int = 0

    def in_words(self, shared_by: int = 1) -> str:
        requests, down, up = (each / shared_by for each in (len(self.requests), self.down, self.up))
        return f"{requests:.3g} requests, {down / 1000:.1f} KB down and {up / 1000:.1f} KB up"


class Relay(ThreadingTCPServer):
    """Counts bytes as they pass, since a browser reports a stream's only when it ends."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_url: str) -> None:
        super().__init__(("127.0.0.1", 0), _RelayedConnection)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.target = ("127.0.0.1", urlsplit(server_url).port)
        self._traffic, self._lock = Traffic(), threading.Lock()

    def take(self) -> Traffic:
        """All since the last time."""
        with self._lock:
            taken, self._traffic = self._traffic, Traffic()
        return taken

    def carry(self, source: socket.socket, sink: socket.socket, *, upwards: bool) -> None:
        with suppress(OSError):
            while data := source.recv(65_536):
                with self._lock:
                    if upwards:
                        self._traffic.up += len(data)
                        self._traffic.requests += map(bytes.decode, _REQUEST_LINE.findall(data))
                    else:
                        self._traffic.down += len(data)
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


class _RelayedConnection(BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        with socket.create_connection(self.server.target) as casino, ThreadPoolExecutor(1) as pool:
            pool.submit(self.server.carry, self.request, casino, upwards=True)
            self.server.carry(casino, self.request, upwards=False)


@contextmanager
def relayed_phone(browser: Browser, server_url: str) -> Iterator[tuple[Page, Relay]]:
    with Relay(server_url) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.05]).start()
        try:
            with browser.new_context(viewport=PHONE, is_mobile=True, has_touch=True) as context:
                yield context.new_page(), relay
        finally:
            relay.shutdown()


def visit_name_box(browser: Browser, server_url: str) -> tuple[Traffic, Traffic]:
    """A first visit, and a second with the cache that it left."""
    with relayed_phone(browser, server_url) as (page, relay):

        def visit() -> Traffic:
            page.goto(relay.url)
            page.get_by_label("Your name").wait_for()
            page.evaluate("document.fonts.ready.then(() => {})")
            page.locator(".brand img").evaluate("icon => icon.decode()")
            page.goto("about:blank")
            return relay.take()

        return visit(), visit()


def play_hands(browser: Browser, server: Server, hands: int) -> Traffic:
    """From the deal of the second hand, since the first also loads the table."""
    rng, room = Random(1), Room(*server.players(SEATS), terms=TERMS)
    with relayed_phone(browser, server.url) as (page, relay):
        me = room.players[0]
        session = {"token": me.token, "player": {"id": me.id, "name": me.name}}
        page.goto(relay.url)
        page.evaluate("saved => localStorage['casino.session'] = JSON.stringify(saved)", session)
        page.goto("about:blank")
        room.start()
        page.goto(f"{relay.url}/#/room/holdem/{room.id}")

        def think() -> None:
            page.wait_for_timeout(rng.uniform(*THINKING_SECONDS) * 1000)

        def press(name: str, route: str) -> None:
            button = page.get_by_role("button", name=re.compile(f"^{name}"))
            with page.expect_response(lambda answer: urlsplit(answer.url).path.endswith(route)):
                button.and_(page.locator(":not([aria-busy], .early *)")).click()

        for number in range(hands + 1):
            if number == 1:
                relay.take()
            while (hand := room.get()["hand"])["to_act"] is not None:
                player = room.players[hand["to_act"]]
                offers = [each["type"] for each in player.get(room.url)["hand"]["legal_actions"]]
                facing_a_bet = "fold" if rng.random() < FOLDING else "call"
                move = "check" if "check" in offers else facing_a_bet
                think()
                if player is me:
                    press(move.title(), "/actions")
                else:
                    room.act(move)
            for player in rng.sample(room.players, SEATS):
                page.wait_for_timeout(THINKING_SECONDS[1] / SEATS * 1000)  # They think at once.
                if player is me:
                    press("Next hand", "/next-hand")
                else:
                    room.post(player, "next-hand", {"hand_id": hand["id"]})
        return relay.take()


@click.command()
@click.option("--hands", default=5, show_default=True, type=click.IntRange(1, 100))
def main(hands: int) -> None:
    with (
        empty_database("sqlite") as database,
        running(database) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=chromium_program(), args=["--no-proxy-server"]
        )
        first, second = visit_name_box(browser, server.url)
        print(f"First visit, to the name box: {first.in_words()}")
        print(f"Second visit: {second.in_words()}", flush=True)
        played = play_hands(browser, server, hands)
        print(f"A six-person hand, for one phone (mean of {hands}): {played.in_words(hands)}")


if __name__ == "__main__":
    main()
