"""A tab in the background says when it is the player's turn."""

import pytest
from playwright.sync_api import expect

from tests.support.scenes import started
from tests.web.stream import StreamTap

MY_TURN = "Your turn · Casino Tables"
HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"))"""


def waiting_to_act(casino, visit):
    room = started(casino, 2)
    player = visit(casino, room.players[1], animated=True)
    stream = StreamTap(player)
    player.page.clock.install()
    player.go(f"/room/holdem/{room.id}")
    expect(player.dock).to_be_visible()
    stream.until_at_a_table()
    return room, player


def open_wallet(player):
    player.link("Wallet").click()
    expect(player.heading("Wallet")).to_be_visible()


@pytest.mark.parametrize("screen", ["table", "wallet"])
def test_a_hidden_tab_tells_of_a_turn_with_no_timer_and_no_frame(casino, visit, screen):
    room, player = waiting_to_act(casino, visit)
    if screen == "wallet":
        open_wallet(player)
    usual = f"{player.page.get_by_role('heading', level=1).inner_text()} · Casino Tables"
    expect(player.page).to_have_title(usual)
    player.page.evaluate(HIDE)
    player.stop_the_clock()
    room.act("call")
    expect(player.page).to_have_title(MY_TURN)
    room.act("raise", to=500)  # From the player's other device.
    expect(player.page).to_have_title(usual)
    room.act("call")
    expect(player.page).to_have_title(MY_TURN)


def test_another_screen_says_so_too_until_the_player_signs_out(casino, visit):
    room, player = waiting_to_act(casino, visit)
    open_wallet(player)
    room.act("call")
    player.sees("It is your turn at")
    player.link("History").click()
    expect(player.heading("History")).to_be_visible()
    expect(player.page).to_have_title(MY_TURN)
    player.page.evaluate("import('/static/js/core/session.js').then(it => it.setSession(null))")
    expect(player.page).to_have_title("Pull up a chair · Casino Tables")
