"""Finding a past hand, and finding the way back."""

from playwright.sync_api import expect

from tests.support.lobbies import open_table
from tests.support.scenes import lose_a_coin, started
from tests.web.visitor import PHONE


def test_a_game_filter_a_matchs_hands_and_a_back_that_keeps_its_place(casino, visit):
    room = started(casino, 2)
    room.act("all_in")
    room.act("call")
    account = room.players[0]
    for _ in range(25):
        lose_a_coin(account)
    player = visit(casino, account, screen=PHONE)
    page = player.page
    hands = page.locator("tbody").get_by_role("link")
    player.go("/history")
    games = page.get_by_role("navigation", name="Game")
    games.get_by_role("link", name="Hold'em").click()
    expect(hands).to_have_count(1)
    games.get_by_role("link", name="Stud").click()
    expect(hands).to_have_count(20)
    player.press("Show more")

    hands.nth(23).scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    hands.nth(23).click()
    player.press("Back")
    expect(hands.nth(23)).to_be_focused()
    assert page.evaluate("scrollY") == scrolled > 0
    expect(hands).to_have_count(25)

    player.link("Matches").click()
    expect(hands).to_have_count(1)
    hands.click()
    expect(player.heading("Hands of this match")).to_be_visible()
    expect(hands).to_have_text(["Texas Hold'em, hand 1"])
    player.is_accessible()


def test_a_listed_rooms_match_is_not_called_a_quick_match(casino, visit):
    room = open_table(*casino.players(2, adult=True), seats=2)
    room.start()
    room.play_out()
    player = visit(casino, room.host)
    player.go("/history/matches")
    expect(player.page.locator("tbody a")).to_have_text("Texas Hold'em, public room")
