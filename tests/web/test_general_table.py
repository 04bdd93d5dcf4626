"""Plugins that bring no table of their own, played on the general one."""

import re

import pytest
from playwright.sync_api import expect

from tests.plugin.arranged_high_card import ArrangedHighCard
from tests.plugin.swap import MARKUP, MarkedSwap, Swap
from tests.support.games import all_games
from tests.support.tables import Room
from tests.web.layout import SMALL, fits, table_fits
from tests.web.visitor import PHONE

FELT = ".general-felt"
LAST_IN = "/v1/games/last-in"


@pytest.fixture
def casino_setup():
    return {"games": [*all_games(), ArrangedHighCard(), Swap(), MarkedSwap()], "sandbox": "on"}


def stack(account, game, cards):
    account.put("/v1/sandbox/next-deal", {"game": game, "cards": cards.split()})


def test_a_house_game_of_the_first_release_from_the_lobby_to_the_auditor(casino, visit):
    account = casino.player()
    stack(account, "high-card", "5d Ks")
    player = visit(casino, account, screen=SMALL, animated=True)
    page = player.page
    player.go("/")
    tile = page.locator("[data-game=high-card]")
    expect(tile).to_contain_text("Stake 1 to 100.")
    tile.get_by_role("link", name="Play").click()

    page.get_by_role("spinbutton", name="Stake").fill("101")
    player.press("Deal")
    player.sees("Stake must be a whole number from 1 to 100.")
    player.press("Stake 25", "More: Stake")
    table_fits(player, "Deal")
    player.is_accessible()
    player.press("Deal")
    player.shows_cards(FELT, "5d")
    expect(page.get_by_role("log")).to_contain_text("Yours: 5 of diamonds.")
    page.reload()
    player.sees("On the table 50")
    table_fits(player, "Higher", "Lower")
    player.press("Higher")
    expect(player.heading("You win 50")).to_be_visible()
    expect(player.link("Wallet: 20,050")).to_be_visible()
    player.shows_cards(FELT, "Ks 5d")
    player.is_accessible()
    player.press("Deal again · 50", "Lower")
    expect(player.link("Review")).to_be_visible()

    shuffled, stacked = (hand["id"] for hand in account.every("/v1/me/hands"))
    # It states no order of dealing.
    verdict, findings = player.check_deal(shuffled)
    assert (verdict, len(findings)) == ("Only partly checked", 1) and "proper turn" in findings[0]
    player.go("/history")
    player.shows_cards("tbody tr:last-child", "5d")
    player.go(f"/history/hands/{stacked}")
    player.shows_cards(FELT, "5d")
    player.sees("The hand begins.")
    player.press("Next step")
    player.sees("You choose “Higher”.")
    player.shows_cards(FELT, "Ks 5d")

    page.evaluate("token => sessionStorage['casino.staff'] = `\"${token}\"`", casino.staff().token)
    player.go(f"/audit/hands/{stacked}")
    player.sees("The record")
    player.press("Last step")
    player.shows_cards(FELT, "Ks 5d")
    expect(player.heading(f"{account.name} wins 50")).to_be_visible()


def test_a_room_game_of_the_first_release_for_a_whole_match(casino, visit):
    account, friend = casino.players(2)
    player = visit(casino, account, screen=SMALL)
    page = player.page
    player.go("/")
    page.locator("[data-game=last-in]").get_by_role("button", name="Create a room").click()
    player.press("Quick three hands")
    invite = page.get_by_label("Invite link").input_value()
    guest = visit(casino, friend)
    guest.page.goto(invite)
    guest.sees("at a table of Last In for 4")
    guest.press("Take a seat", "Ready")
    stack(account, "last-in", "As 2c 3c 4c")
    player.press("Ready", "Start")

    player.shows_cards(FELT, "As")
    guest.shows_cards(FELT, "2c")
    expect(guest.page.get_by_role("group", name="Log of play")).to_contain_text("2 of clubs")
    guest.sees(f"Waiting for \u2068{account.name}")
    table_fits(player, "Your turn", "Stay", "Drop")
    player.is_accessible()
    player.press("Stay")
    guest.press("Stay")
    expect(page.get_by_role("group", name="Seat 1, yours")).to_contain_text("Winner")
    expect(guest.heading("You lose 20")).to_be_visible()
    expect(guest.page.locator(".others [data-card=As]")).to_be_visible()
    log = guest.page.get_by_role("group", name="Log of play")
    expect(log).to_contain_text("You make a move.")
    expect(log).to_contain_text("You lose 20.")
    table_fits(player, "You win", "Next hand")

    guest.press("Players", "Step away")
    player.press("Next hand", "Drop", "Next hand", "Drop", "See the standings")
    expect(page.get_by_role("list", name="Standings").get_by_role("listitem")).to_have_count(4)
    player.go(f"/history/hands/{account.every('/v1/me/hands')[-1]['id']}")
    player.press("Next step")
    player.sees("You choose “Stay”.")
    player.press("Next step")
    player.sees("makes a move.")
    player.press("Last step")
    expect(page.locator(".others [data-card='2c']")).to_be_visible()


def test_each_kind_of_choice_reaches_the_game_and_the_deal_checks_out(casino, visit):
    account = casino.player()
    player = visit(casino, account, screen=SMALL)
    page = player.page
    player.go("/")
    player.shows_cards("[data-game=swap]", "Td 2c As Kh")
    player.go("/play/swap")
    expect(page.get_by_role("spinbutton", name="Ante")).to_have_value("10")
    page.get_by_role("radio", name="Very fast").check()
    page.get_by_role("switch", name="Lucky").check()
    player.press("Deal")
    player.sees("Chosen 10 True very_fast")
    player.sees("2 to 20")
    table_fits(player, "Swap…", "Raise 2", "Stand")

    page.get_by_role("spinbutton", name="By").fill("21")
    player.press("Raise …")
    player.sees("By must be a whole number from 2 to 20.")
    page.get_by_role("spinbutton", name="By").fill("7")
    player.press("Raise 7")
    player.sees("Bet 17")
    player.press("Swap…")
    for place in 0, 2:
        page.get_by_role("dialog").get_by_role("checkbox").nth(place).check()
    player.is_accessible()
    player.press("Swap")
    expect(page.get_by_role("group", name="Drawn").locator("[data-card]")).to_have_count(2)
    player.press("Stand")
    expect(player.link("Review")).to_be_visible()

    [hand] = account.every("/v1/me/hands")
    assert abs(hand["net"]) == 17
    assert player.is_told(hand) == ("This deal checks out", [])
    dealer, _, drawn = (row["cards"] for row in hand["layout"]["rows"])
    dealer[0], drawn[1] = drawn[1], dealer[0]
    wrong = ["Each card you saw was dealt in its proper turn: failed"]
    assert player.is_told(hand) == ("This deal fails the check", wrong)


def test_how_to_play_has_only_the_games_own_words_and_its_hands_as_cards(casino, visit):
    player = visit(casino, casino.player(), screen=SMALL)
    page = player.page
    player.go("/")
    for game, ranked in (("high-card", False), ("holdem", True), ("caribbean-stud", True)):
        entry = casino.visitor.get(f"/v1/games/{game}")
        page.locator(f"[data-game={game}]").get_by_role("button", name="How to play").click()
        expect(page.locator("dialog :is(.steps li, p):not(:empty)")).to_have_text(
            entry["how_to_play"]
        )
        rows = page.get_by_role("list", name="Hands, from best to worst").get_by_role("listitem")
        assert bool(entry["hand_rankings"]) == ranked
        expect(rows).to_have_count(len(entry["hand_rankings"]))
        for row, ranking in zip(rows.all(), entry["hand_rankings"], strict=True):
            expect(row).to_contain_text(ranking["name"])
            expect(row.locator(".rank")).to_have_text([card[:-1] for card in ranking["cards"]])
            suits = row.locator(".card").evaluate_all("all => all.map(it => it.dataset.card[1])")
            assert suits == ["cdhs"["♣♦♥♠".index(card[-1])] for card in ranking["cards"]]
        if ranked:
            spoken = re.compile(r"^For example, ace of (\w+), king of \1, .* and 10 of \1$")
            expect(rows.first.get_by_role("img", name=spoken)).to_be_visible()
            fits(player, first=[player.button("Close")])
            player.is_accessible()
        player.press("Close")


def test_a_replay_that_cannot_finish_says_so(casino, visit, monkeypatch):
    account = casino.player()
    hand = account.post("/v1/games/high-card/hands", {"stake": 10})
    lower = {"turn": hand["turn"], "type": "lower"}
    account.post(f"/v1/games/high-card/hands/{hand['id']}/actions", lower)
    monkeypatch.setattr(casino.casino.games["high-card"].plugin, "act", None)
    player = visit(casino, account, screen=PHONE)
    player.go(f"/history/hands/{hand['id']}")
    alert = player.page.get_by_role("alert").filter(has_text="rules fail at step 2 of 2")
    expect(alert).to_contain_text("As recorded: You")
    expect(player.page.locator(".replay .outcome")).to_have_count(0)
    player.is_accessible()


def test_a_plugins_words_and_an_operators_stay_text(casino, visit):
    account = casino.player()
    player = visit(casino, account, screen=PHONE)
    page = player.page

    def has_as_text(selector, times):
        expect(page.locator(selector).get_by_text(MARKUP).filter(visible=True)).to_have_count(times)
        assert not page.locator("#planted, [onerror]").count()

    player.go("/play/marked")
    has_as_text(".table-bar", 1)
    has_as_text(".dock", 3)
    player.press("How to play")
    has_as_text("dialog", 2)
    player.press("Close", "Sandbox controls")
    has_as_text("dialog p", 1)
    player.press("Close", "Deal")
    has_as_text(FELT, 5)
    has_as_text(".dock", 2)
    player.press(MARKUP)
    has_as_text(".outcome", 1)
    player.press("Pay table")
    has_as_text("dialog", 2)
    player.press("Close")
    player.link("Review").click()
    has_as_text(".replay-page > .heading", 1)
    player.go("/history")
    has_as_text("tbody", 1)

    off = {"enabled": False, "reason": f"Mending. {MARKUP}"}
    casino.staff("operator").patch("/v1/operator/games/marked", off)
    player.go("/")
    player.sees("This table is closed for now: Mending.")
    has_as_text("[data-game=marked]", 4)
    expect(page.locator("[data-game=marked]").get_by_role("link")).to_have_count(0)


def test_two_devices_keep_to_one_hand(casino, visit):
    account = casino.player()
    phone, desktop = visit(casino, account, screen=PHONE), visit(casino, account)
    for device in phone, desktop:
        device.go("/play/swap")
        expect(device.button("Deal")).to_be_visible()
    phone.press("Deal")
    desktop.sees("Play had moved on. This is how it stands now.")
    desktop.excuse("status of 409")
    phone.press("Raise 2")
    phone.sees("Bet 12")
    # A move that ends no hand moves no coin, so the desktop hears of it only now.
    desktop.press("Stand")
    desktop.sees("Bet 12")
    desktop.press("Stand")
    expect(phone.link("Review")).to_be_visible()


def test_quick_match_seats_a_player_in_a_plugins_room(casino, visit):
    account = casino.player()
    account.patch("/v1/me", {"adult": True})
    player = visit(casino, account, screen=PHONE)
    player.go("/")
    player.page.locator("[data-game=last-in]").get_by_role("button", name="Quick Match").click()
    player.sees("1 of 4 seats taken")
    casino.clock.advance(20)
    player.sees("Hand 1 of 3")
    assert Room.at(f"{LAST_IN}/rooms/{player.page.url.rpartition('/')[2]}", account).get()["match"]
