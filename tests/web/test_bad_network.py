"""Waiting shows, and nothing that goes wrong is a dead end."""

import pytest
from playwright.sync_api import expect

from tests.support.client import refused
from tests.support.scenes import started
from tests.support.server import eventually
from tests.support.tables import deal_stud
from tests.web.stream import StreamTap
from tests.web.visitor import PHONE

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_stalled_move_says_so_by_the_pages_clock_and_is_sent_again(casino, visit):
    account = casino.player()
    deal_stud(account)
    player = visit(casino, account, screen=PHONE)
    clock, banner = player.page.clock, player.page.locator("#connection")
    clock.install()
    player.go("/play/caribbean-stud")
    expect(player.button("Fold")).to_be_enabled()
    recover = player.stall("**/actions")
    player.stop_the_clock()
    with player.page.expect_request("**/actions"):
        player.press("Fold")
    clock.run_for(900)
    expect(banner).to_have_text("Sending…")
    clock.run_for(3000)
    expect(banner).to_have_text("Reconnecting…")
    recover()
    clock.resume()
    expect(player.heading("You lose 100")).to_be_visible()
    expect(banner).to_be_empty()


@pytest.mark.parametrize("since", ["the match began", "being ready"])
def test_a_stalled_stream_in_a_match_is_noticed_within_five_seconds(casino, visit, since):
    casino.shuffler.button_first = True
    room = casino.room(2)
    room.post(room.players[1], "ready")
    if since == "the match began":
        room.start()
    player = visit(casino, room.players[1], screen=PHONE)
    stream = StreamTap(player)
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1)
    player.go(f"/room/holdem/{room.id}")
    stream.until_at_a_table()
    stream.hold()
    if since == "being ready":
        room.start()
    room.act("call")
    player.page.clock.run_for(4900)
    player.sees("Reconnecting…")
    stream.release()
    player.page.clock.resume()
    expect(player.button("Check")).to_be_visible()
    assert not player.errors


def test_a_move_stays_busy_until_the_stream_has_shown_it(casino, visit):
    room = started(casino, 2)
    player = visit(casino, room.players[0], screen=PHONE)
    stream = StreamTap(player)
    player.go(f"/room/holdem/{room.id}")
    stream.until_at_a_table()
    stream.hold()
    with player.page.expect_response("**/actions") as answered:
        player.press("Fold")
    assert list(answered.value.json()) == ["cursor"]
    player.sees("Reconnecting…")
    expect(player.dock.get_by_role("button", name="Fold")).to_have_attribute("aria-busy", "true")
    stream.release()
    expect(player.heading("You lose 25")).to_be_visible()


def test_a_late_message_adds_no_time_to_the_countdown(casino, visit):
    room = started(casino, 2)
    player = visit(casino, room.players[1], screen=PHONE)
    player.page.clock.set_fixed_time(0)  # like the casino's, so that the figures are exact
    player.go(f"/room/holdem/{room.id}")
    player.sees("Waiting for")
    player.page.clock.set_fixed_time(3)
    room.act("call")
    expect(player.dock.get_by_role("timer")).to_have_text("42")


def test_a_hand_costs_only_its_moves_and_the_stream(casino, visit):
    room = started(casino, 2)
    player, asked = visit(casino, room.players[0], screen=PHONE), []
    stream = StreamTap(player)
    player.go(f"/room/holdem/{room.id}")
    stream.until_at_a_table()
    player.page.on("request", lambda request: asked.append(request.url))
    player.press("Fold", "Next hand")
    room.post(room.players[1], "next-hand")
    player.sees("Hand 2 of 5")
    calls = [url.rpartition("/")[2] for url in asked if "/v1/" in url and "/stream?" not in url]
    assert calls == ["actions", "next-hand"]


def test_a_refused_stream_stays_away_for_as_long_as_the_server_asks(casino, visit):
    player, asked = visit(casino, casino.player(), screen=PHONE), []
    player.excuse("status of 503")

    def refuse(route):
        asked.append(player.page.evaluate("Date.now()"))
        problem = {"status": 503, "code": "unavailable", "detail": "Busy."}
        route.fulfill(status=503, json=problem, headers={"Retry-After": "8"})

    player.page.clock.install()
    player.go("/")
    expect(player.link("Play Stud")).to_be_visible()
    player.page.route("**/v1/stream?*", refuse)
    player.page.evaluate("dispatchEvent(new Event('online'))")  # which replaces the stream
    player.sees("Reconnecting…")
    eventually(lambda: player.page.clock.run_for(500) or len(asked) > 2)
    assert asked[2] - asked[1] >= 8000


def test_two_tabs_on_one_room_each_hold_one_stream_and_neither_holds_up_the_other(casino, visit):
    room = started(casino, 2)
    player = visit(casino, room.players[0])
    StreamTap(player)
    player.go("/")
    player.link("Back to your table").click()
    other = player.context.new_page()
    with other.expect_request("**/v1/stream?follow=room*") as asked:
        other.goto(f"{player.url}/#/room/holdem/{room.id}")
    assert asked.value.all_headers()["cache-control"] == "no-cache"
    player.press("Fold")
    for tab in player.page, other:
        expect(tab.get_by_role("heading", name="You lose 25")).to_be_visible()
        assert tab.evaluate("stream.mostOpen") == 1


def test_a_hidden_tab_with_no_table_holds_no_stream_and_catches_up_when_shown(casino, visit):
    account = casino.player()
    player = visit(casino, account)
    stream = StreamTap(player)
    player.go("/")
    expect(player.link("Wallet: 20,000")).to_be_visible()
    stream.until("stream.open === 1")
    player.page.evaluate(HIDE, True)
    account.post("/v1/wallet/gifts")
    assert player.page.evaluate("stream.open") == 0
    player.page.evaluate(HIDE, False)
    expect(player.link("Wallet: 25,000")).to_be_visible()


def test_the_table_plays_on_after_an_exception(casino, visit):
    room = started(casino, 2)
    player = visit(casino, room.players[0], animated=True)
    stream = StreamTap(player)
    player.go(f"/room/holdem/{room.id}")
    stream.add_event(type="board_dealt", cards=None)
    player.press("Fold")
    expect(player.heading("You lose 25")).to_be_visible()
    assert player.errors and all("TypeError" in error for error in player.errors)
    player.errors.clear()


def test_signing_out_offline_works_and_ends_the_token_later(casino, visit):
    account = casino.player()
    account.patch("/v1/me", {"password": "a long password"})
    deal_stud(account)
    player = visit(casino, account)
    player.excuse("ERR_INTERNET_DISCONNECTED")
    player.go("/play/caribbean-stud")
    log = player.page.get_by_role("log")
    expect(log).to_contain_text("You have")
    player.context.set_offline(True)
    player.link("Account").click()
    player.sees("Reconnecting…")
    player.press("Sign out")
    # The dialog covers the page's own banner, so it has to say so from the moment it opens.
    assert "Reconnecting…" in player.page.get_by_role("dialog").inner_text()
    player.page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(player.button("Sign in")).to_be_visible()
    expect(log).to_be_empty()

    assert account.coins
    with player.page.expect_response("**/tokens/current"):
        player.context.set_offline(False)
    with refused("unauthenticated"):
        account.get("/v1/me")


def test_a_screen_that_did_not_load_comes_back_with_the_connection(casino, visit):
    player = visit(casino, casino.player(), screen=PHONE)
    player.excuse("ERR_INTERNET_DISCONNECTED")
    player.page.clock.install()
    player.go("/history")
    expect(player.heading("History")).to_be_visible()
    player.go("/")
    expect(player.heading("Choose your table")).to_be_visible()
    player.context.set_offline(True)
    player.link("History").click()
    while not player.heading("That did not load").count():
        player.page.clock.run_for(4000)
    player.context.set_offline(False)
    expect(player.heading("History")).to_be_visible()


def test_the_page_reconnects_with_nobody_signed_in(casino, visit):
    guest = visit(casino, screen=PHONE)
    guest.excuse("ERR_INTERNET_DISCONNECTED")
    guest.page.clock.install()
    guest.go("/")
    guest.page.get_by_label("Your name").fill("Ada")
    guest.context.set_offline(True)
    guest.press("Play as a guest")
    while not guest.page.get_by_text("cannot be reached").count():
        guest.page.clock.run_for(4000)
    guest.sees("Reconnecting…")
    guest.context.set_offline(False)
    guest.does_not_see("Reconnecting…")
