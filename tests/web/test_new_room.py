"""Creating a room from a preset or on the creator's own terms, and its invite."""

import pytest
from playwright.sync_api import expect

from tests.web.layout import SMALL, fits


def room_of(account):
    return account.get(account.get("/v1/me")["active"][0]["url"])


@pytest.mark.parametrize(
    ("preset", "format"),
    [("Quick five hands", None), ("Cash night", "cash"), ("Tournament", "tournament")],
)
def test_a_preset_takes_one_tap(casino, visit, preset, format):
    host = visit(casino, casino.player(), screen=SMALL)
    host.go("/")
    host.press("Create a room")
    with host.page.expect_request("**/rooms") as asked:
        host.press(preset)
    assert asked.value.post_data_json.get("terms", {}).get("format") == format
    host.sees("Blinds 25/50")
    host.sees("Anyone with the invite" if format else "Match of 5 hands")


def test_a_refusal_stands_beside_its_term_and_loses_nothing(casino, visit):
    account = casino.player()
    host = visit(casino, account, screen=SMALL)
    host.excuse("status of 422")
    page = host.page

    def term(name):
        return page.get_by_role("textbox", name=name, exact=True)

    def is_refused(name, why):
        host.press("Create room")
        expect(term(name)).to_have_accessible_description(why)
        expect(term(name)).to_be_focused()
        expect(page.get_by_text(why)).to_be_in_viewport(ratio=1)

    host.go("/")
    host.press("Create a room")
    fits(host, first=[host.button("Tournament"), host.button("Customise")])
    page.get_by_role("radio", name="9").check()
    host.press("Customise")
    page.get_by_role("radio", name="Tournament").check()
    term("Small blind").fill("60")
    term("Buy-in").fill("1,5")
    is_refused("Buy-in", "Buy-in must be a whole number from 1 to 1,000,000.")
    term("Buy-in").fill("1,500")
    is_refused("Small blind", "Small blind must be from 1 to the big blind, 50.")
    fits(host, host.button("Create room"))
    host.is_accessible()

    term("Small blind").fill("10")
    host.press("Set each level")
    term("Level 2: Ante").fill("500")
    is_refused("Level 2: Ante", "Level 2: Ante must be from 0 to the big blind, 100.")
    term("Level 2: Ante").fill("5")
    host.press("Create room")
    host.sees("Levels must never fall, but level 3 does.")
    host.press("Remove the last")
    term("Prizes").fill("70%, 20%")
    is_refused("Prizes", "Prizes must add up to 100, and never rise with the place.")
    term("Prizes").fill("70, 30")
    page.get_by_role("switch", name="Computers").uncheck()

    page.reload()
    host.press("Create a room", "Customise", "Create room")
    host.sees("Your room")
    terms = room_of(account)["terms"]
    host.sees("8 open seats, for friends")
    assert [tuple(level.values()) for level in terms["levels"]] == [(10, 50, 0), (20, 100, 5)]
    assert (terms["buy_in"], terms["payouts"], terms["computers"]) == (1500, [70, 30], False)
    host.press("Ready")
    host.sees("it takes 1 more player to start")
    expect(host.button("Start")).to_be_disabled()
    fits(host, host.button("Start"))

    friend = visit(casino, casino.player(), screen=SMALL)
    friend.page.goto(page.get_by_label("Invite link").input_value())
    for words in "1,500 coins, for 5,000 chips", "70% to 1st and 30% to 2nd", "Blinds 10/50":
        friend.sees(words)
    expect(friend.button("Watch")).to_have_count(0)
    fits(friend, friend.button("Take a seat"))
    friend.is_accessible()


@pytest.mark.parametrize(
    ("choice", "computers", "payouts"),
    [("Winner takes all, with computers", True, [100]), ("Usual prizes, people only", False, None)],
)
def test_a_tournament_of_nine_has_computers_or_the_usual_prizes(
    casino, visit, choice, computers, payouts
):
    account = casino.player()
    host = visit(casino, account, screen=SMALL)
    host.excuse("status of 422")
    host.go("/")
    host.press("Create a room")
    host.page.get_by_role("radio", name="9").check()
    host.press("Tournament")
    fits(host, first=[host.button(choice)])
    host.press(choice)
    host.sees("Your room")
    terms = room_of(account)["terms"]
    assert (terms["computers"], terms["payouts"]) == (computers, payouts)


def test_computers_that_are_switched_on_are_never_dropped_without_a_word(casino, visit):
    host = visit(casino, casino.player(), screen=SMALL)
    host.excuse("status of 422")
    host.go("/")
    host.press("Create a room", "Customise")
    host.page.get_by_role("textbox", name="Buy-in", exact=True).fill("500")
    host.press("Create room")
    host.sees("With computers, Buy-in must be from 1,000 to 12,500, which is 20 to 250 big blinds.")
    host.page.get_by_role("switch", name="Computers").uncheck()
    host.press("Create room")
    host.sees("Stay empty")
