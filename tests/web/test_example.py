"""Casino Hold'em, installed beside the casino's wheel, on the page's general table."""

import pytest
from playwright.sync_api import expect

from tests.web.layout import fits
from tests.web.visitor import PHONE

GAME = "casino-holdem"


@pytest.fixture(scope="module")
def sandbox(installed, tmp_path_factory):
    server = installed.serve(tmp_path_factory.mktemp("example"), "--sandbox")
    yield server
    server.stop()


def row(name):
    return f'[role=group][aria-label="{name}"]'


def sit_down(player):
    player.go("/")
    tile = player.page.get_by_role("article").filter(has_text="See the flop, then call or fold.")
    tile.get_by_role("link", name="Play").click()


def table_fits(player):
    fits(player, player.dock.get_by_role("button"), whole=True)
    player.page.set_viewport_size(PHONE)
    player.is_accessible()


def test_a_royal_flush_from_the_lobby_to_its_replay(sandbox, visit):
    account = sandbox.player()
    account.put("/v1/sandbox/next-deal", {"game": GAME, "scenario": "royal-flush"})
    player = visit(sandbox, account, screen=PHONE, animated=True)
    page = player.page
    sit_down(player)

    ante = player.dock.get_by_label("Ante", exact=True)
    expect(ante).to_have_value("25")
    ante.fill("40")
    table_fits(player)
    player.press("Deal")
    player.shows_cards(row("player"), "As Ks")
    player.shows_cards(row("Board"), "Qs Js 4d")
    player.shows_cards(row("Dealer"), "")
    player.press("Hint")
    player.sees("Best")
    table_fits(player)

    player.press("Call 80")
    expect(player.heading("You win 4,080")).to_be_visible()
    player.shows_cards(row("Board"), "Qs Js 4d 2c Ts")
    player.shows_cards(row("Dealer"), "9h 9d")
    player.sees("The ante pays 100 to 1, and the call 1 to 1.")
    expect(player.link("Wallet: 24,080")).to_be_visible()
    table_fits(player)
    player.press("Pay table")
    expect(page.get_by_role("dialog").locator("[aria-current]")).to_have_text("Royal flush100 to 1")

    page.keyboard.press("Escape")
    player.go("/history")
    page.locator("tbody").get_by_role("link", name="Casino Hold'em").click()
    player.shows_cards(row("Board"), "Qs Js 4d")
    player.press("Next step")
    player.shows_cards(row("Dealer"), "9h 9d")
    player.sees("You choose “Call 80”.")
    expect(player.heading("You win 4,080")).to_be_visible()
    player.is_accessible()


def test_a_fold_shows_nothing_more_and_honest_deals_check_out(sandbox, visit):
    account = sandbox.player()
    player = visit(sandbox, account)
    sit_down(player)
    player.press("Deal", "Fold")
    expect(player.heading("You lose 25")).to_be_visible()
    expect(player.page.locator("main [data-card]")).to_have_count(5)
    player.press("Deal again · 25", "Call 50")
    expect(player.link("Review")).to_be_visible()

    hands = account.get("/v1/me/hands")["items"]
    assert len(hands) == 2
    for hand in hands:
        assert player.check_deal(hand["id"]) == ("This deal checks out", [])
        player.page.keyboard.press("Escape")
