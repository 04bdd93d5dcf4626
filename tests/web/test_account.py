"""A player's name, results, break, downloads and erasure, and being suspended."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from casino.core.clock import DAY, timestamp
from tests.support.client import refused
from tests.support.logs import void
from tests.support.scenes import lose_a_coin
from tests.support.tables import Room, act_stud, all_in_match, deal_stud
from tests.web.account import (
    PASSWORD,
    answer,
    dialog,
    give_password,
    lose_answers,
    protected,
    stored,
    type_in,
)
from tests.web.layout import fits
from tests.web.visitor import PHONE


def test_the_masthead_follows_a_rename_here_and_on_another_device(casino, visit):
    ada = casino.player(name="Ada")
    casino.player(name="Willa")
    here, there = visit(casino, ada, screen=PHONE), visit(casino, ada)
    here.excuse("status of 403", "status of 409")
    there.go("/wallet")
    here.go("/account")
    type_in(here, New_name="WiIIa")
    # Protected only since the screen was drawn, so it is the server that asks for the password.
    ada.patch("/v1/me", {"password": PASSWORD})
    here.press("Change name")
    give_password(here, "Rename")
    expect(here.page.get_by_role("alert").filter(has_text="name")).to_be_visible()
    expect(dialog(here)).to_have_count(0)

    type_in(here, New_name="<b>Zoë</b>")
    here.press("Change name")
    give_password(here, "Rename")
    expect(here.link("Account: <b>Zoë</b>")).to_be_visible()
    here.sees("You can change it again on Jan 2, 2030")
    there.go("/")
    expect(there.link("Account: <b>Zoë</b>")).to_be_visible()
    there.sees("Welcome, <b>Zoë</b>")


def test_results_show_each_game_and_the_coins_by_day_and_follow_a_void(casino, visit):
    ada, ben = casino.players(2)
    player = visit(casino, ada, screen=PHONE, timezone_id="Pacific/Auckland")
    player.go("/account/results")
    player.sees("once you have finished a hand")
    casino.clock.advance(3 * 86_400)
    won = all_in_match(casino, ben, ada)["hand"]["id"]
    lose_a_coin(ada)
    casino.clock.advance(86_400)
    player.page.reload()
    chart = player.page.get_by_role("img", name="Your coins, day by day")
    expect(chart).to_have_accessible_name(
        re.compile("20,000 on Jan 2, 2030, and 24,999 on Jan 6, 2030")
    )
    expect(player.heading("How you play Texas Hold'em")).to_be_visible()  # It loads later.
    holdem = player.page.locator("section", has=player.heading(re.compile("^Texas Hold'em$")))
    expect(holdem.locator("dd")).to_have_text(["+5,000", "1", "5,000"])
    expect(holdem.get_by_role("link")).to_have_attribute("href", f"#/history/hands/{won}")
    player.is_accessible()
    fits(player)
    void(casino.staff("operator"), won)
    expect(holdem.locator("dd")).to_have_text(["0", "0 and 1 voided", "None yet"])


def test_a_break_is_confirmed_and_then_told_wherever_play_is_refused(casino, visit):
    ada, _ = protected(casino)
    room = Room(casino.player())
    player = visit(casino, ada, screen=PHONE, timezone_id="UTC")
    player.excuse("status of 403")
    player.go("/account/break")
    player.page.get_by_role("radio", name="A week").check()
    player.is_accessible()
    fits(player)
    player.press("Take a break", "Cancel")
    assert ada.get("/v1/me")["break_until"] is None
    player.press("Take a break")
    player.sees("Nobody can shorten it")
    answer(player, "Start the break")
    give_password(player, "Start the break")
    told = re.compile(r"on a break until Jan 8, 2030, 12:00\sPM")
    player.sees(told)
    assert ada.get("/v1/me")["break_until"] == timestamp(casino.clock() + 7 * DAY)
    expect(player.page.get_by_role("radio").first).to_have_accessible_name("30 days")

    player.go("/")
    player.sees("Choose your table")
    player.sees(told)
    ada.patch("/v1/me", {"adult": True})
    player.press("Quick Match")
    expect(player.page.locator("#notices")).to_contain_text(told)
    player.go(f"/join/holdem/{room.invite.rpartition('/')[2]}")
    player.press("Take a seat")
    expect(player.page.locator("#notices")).to_contain_text(told)


def test_a_suspended_player_is_told_why(casino, visit):
    ada, reason = casino.player(), f"<i>Abuse</i> {'x' * 60}"
    player = visit(casino, ada, screen=PHONE)
    player.go("/play/caribbean-stud")
    player.press("Add a chip to the ante")
    change = {"suspended": True, "reason": reason}
    casino.staff("operator").patch(f"/v1/operator/players/{ada.id}", change)
    told = f"until an operator lifts it. Their reason: {reason}"
    player.sees(told)
    expect(player.button("Deal")).to_have_count(0)
    player.go("/")
    player.sees("Choose your table")
    player.sees(told)
    player.is_accessible()
    fits(player)


def test_each_download_saves_what_the_api_gives(casino, visit):
    ada, ben = casino.players(2)
    player = visit(casino, ada, screen=PHONE)
    player.go("/account/data")
    player.press("Download your poker hands")
    player.sees("Nothing was saved")
    player.is_accessible()
    fits(player)
    all_in_match(casino, ben, ada)
    lose_answers(player, "**/export*", "GET")
    for label, name, query in (
        ("all your data", "casino-data-2030-01-01.ndjson", {}),
        ("your statement", "casino-statement-2030-01-01.csv", {"format": "csv", "excel": "true"}),
        ("your poker hands", "casino-hands-2030-01-01.phhs", {"format": "phhs"}),
    ):
        with player.page.expect_download() as saved:
            player.press(f"Download {label}")
        assert saved.value.suggested_filename == name
        text = Path(saved.value.path()).read_bytes().decode()
        assert text == ada.call("GET", "/v1/me/export", **query).text


@pytest.mark.parametrize("answered", [True, False])
def test_erasure_is_confirmed_and_the_browser_forgets_only_that_player(casino, visit, answered):
    ada, _ = protected(casino, name="Adalind")
    hand = deal_stud(ada)
    player = visit(casino, ada, screen=PHONE)
    player.excuse("status of 401")
    player.go("/account/data")
    for name in (f"deals.{ada.id}", "deals.another"):
        player.page.evaluate("name => localStorage[name] = '{}'", f"casino.{name}")
    player.page.evaluate("name => sessionStorage[name] = '{}'", f"casino.stud.{ada.id}")
    player.press("Erase my account")
    player.sees("You have 300 on the tables")
    act_stud(ada, hand, "fold")
    player.press("Erase my account")
    player.sees("a balance of 19,900")
    player.press("Erase")
    expect(player.page.get_by_label("to go on")).to_be_focused()
    if answered:
        player.is_accessible()
        fits(player, first=[player.button("Erase")])
    else:
        lose_answers(player, "**/erasure")
    player.page.get_by_label("to go on").fill("Erase ")
    player.press("Erase")
    give_password(player, "Erase for good")
    player.sees("Your account is erased" if answered else "as after an erasure")
    expect(player.button("Play as a guest")).to_be_visible()
    expect(player.page.get_by_label("Your name")).to_be_empty()
    with refused("unauthenticated"):
        ada.get("/v1/me")
    assert [each for each in (ada.id, ada.name, ada.token) if each in stored(player)] == []
    assert "casino.deals.another" in json.loads(stored(player))[0]
