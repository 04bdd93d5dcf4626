"""From the lobby to a seat at one of the house's tables, and back."""

import pytest
from playwright.sync_api import expect

from tests.support.client import HOLDEM
from tests.support.server import eventually
from tests.web.layout import SMALL, fits, table_fits
from tests.web.lobby import adult, arrives, balance, sit_at_the_house, stakes
from tests.web.nights import confirm, lose_answers, row
from tests.web.visitor import PHONE, in_a_sandbox

SEAT = "**/house-tables/*/seat"
BUY = "Buy in and play"


def room_of(player):
    [seat] = player.get("/v1/wallet")["active"]
    return player.get(seat["url"])


def test_at_an_empty_casino_a_newcomer_is_dealt_in_and_the_next_sits_with_them(casino, visit):
    first, second = visit(casino, screen=SMALL), visit(casino, screen=PHONE)
    for visitor in first, second:
        visitor.excuse("status of 409")
        visitor.go("/")
    ada, bo = first.sign_up("Ada"), second.sign_up("Bo")
    stakes(first, "5/10").click()
    first.sees("You are dealt in at once")
    expect(first.page.get_by_label("Chips")).to_have_value("1000")
    fits(first, first.button(BUY), first=[first.page.get_by_label("I am an adult")])
    first.is_accessible()
    first.press(BUY)
    first.sees("Tick “I am an adult” to go on.")
    assert not ada.get("/v1/me")["adult"]
    first.page.get_by_label("I am an adult").check()
    first.press(BUY)
    table_fits(first)
    first.sees("House table")
    assert ada.id in [(each["player"] or {}).get("id") for each in room_of(ada)["hand"]["players"]]
    expect(first.button("React")).to_have_count(0)
    first.press("Players")
    first.sees("It has no host")
    for control in "Pause", "End the game", "Copy link":
        expect(first.button(control)).to_have_count(0)

    expect(stakes(second, "5/10")).to_contain_text("Ada")
    stakes(second, "5/10").click()
    second.sees("You join")
    second.page.get_by_label("I am an adult").check()
    second.page.get_by_role("radio", name="Post and play now").check()
    with second.page.expect_request(SEAT) as sent:
        second.press(BUY)
    assert sent.value.post_data_json == {"amount": 1000, "post_blind": True}
    second.sees("House table")
    assert room_of(bo)["id"] == room_of(ada)["id"]
    expect(first.page.get_by_role("dialog")).to_contain_text("Bo")
    assert [balance(ada), balance(bo)] == [19_000, 19_000]


def test_whoever_cashes_out_sees_how_they_did_and_brings_it_back(casino, visit):
    ada = adult(casino)
    room = sit_at_the_house(ada, amount=600)
    while room.get()["status"] == "playing":
        room.act_as(ada, "fold")
    kept = room.get()["seats"][room.get()["you"]]["stack"]
    player = arrives(visit, casino, ada)
    player.link("Back to your table").click()
    player.press("Players", "Cash out")
    confirm(player, "Cash out")
    expect(row(player, "Ledger", ada.name)).to_contain_text(f"Took {kept}")
    player.excuse("status of 404")
    expect(player.button("Sit again")).to_be_visible()
    player.page.reload()
    player.press("Sit again")
    player.sees(f"You left with {kept} less than an hour ago")
    expect(player.page.get_by_label("I am an adult")).to_have_count(0)
    player.press(BUY)
    player.sees("House table")
    assert balance(ada) == 20_000 - 600 + kept - 1000


@pytest.mark.parametrize("lost", [1, 99], ids=["one answer lost", "every answer lost"])
def test_a_double_tap_and_lost_answers_buy_one_seat(casino, visit, lost):
    player = arrives(visit, casino, ada := adult(casino))
    lose_answers(player, SEAT, times=lost)
    stakes(player, "25/50").click()
    player.button(BUY).dblclick()
    player.sees("House table")
    assert balance(ada) == 15_000


def test_nobody_pays_who_gave_up_while_the_room_was_loading(casino, visit):
    player, held = arrives(visit, casino, ada := adult(casino)), []
    player.page.route("**/dock.js", lambda route: held.append(route))
    stakes(player, "5/10").click()
    player.press(BUY, "Close")
    eventually(lambda: player.page.evaluate("true") and held)
    held[0].fallback()
    player.page.evaluate("import('/static/js/rooms/room.js').then(() => {})")
    stakes(player, "25/50").click()
    player.press(BUY)
    player.sees("House table")
    assert room_of(ada)["house_table"] == "25-50"


@in_a_sandbox
def test_someone_who_is_short_is_offered_the_gift_and_then_what_they_can_afford(casino, visit):
    ada = casino.player()
    ada.put("/v1/sandbox/wallet", {"balance": 150})
    player = arrives(visit, casino, ada, SMALL)
    stakes(player, "100/200").click()
    player.sees("You have only 150 coins.")
    expect(player.button(BUY)).to_have_count(0)
    player.excuse("status of 403")
    with player.page.expect_response(SEAT):
        player.page.get_by_label("Chips").press("Enter")
    assert not ada.get("/v1/me")["adult"]
    confirm(player, "Claim 5,000 free coins")
    player.page.get_by_label("I am an adult").check()
    player.press(BUY)
    player.sees("House table")
    assert balance(ada) == 1150


def test_each_refusal_says_what_to_do_and_costs_nothing(casino, visit):
    player = arrives(visit, casino, ada := adult(casino))
    stakes(player, "5/10").click()
    for problem, sentence in [
        ({"code": "room_unavailable", "reason": "finishing"}, "is still being played"),
        ({"code": "room_unavailable", "reason": "full"}, "has just filled"),
        ({"code": "buy_in_out_of_range", "least": 1400, "most": 1400}, "bring back exactly that"),
    ]:
        refusal = {"status": 409, "json": {"detail": "For a programmer.", **problem}}
        player.page.route(SEAT, lambda route, _, given=refusal: route.fulfill(**given), times=1)
        player.press(BUY)
        player.sees(sentence)
    expect(player.page.get_by_label("Chips")).to_have_value("1400")

    switch = {"enabled": False, "reason": "Repairs."}
    casino.staff("operator").patch("/v1/operator/games/holdem", switch)
    expect(player.page.get_by_role("dialog")).to_contain_text("closed for now: Repairs.")
    casino.staff("operator").patch("/v1/operator/games/holdem", {**switch, "enabled": True})
    ada.post(f"{HOLDEM}/rooms", {"seats": 2})
    player.sees("You already have a seat")
    player.link("Go to my seat").click()
    expect(player.heading("Your room")).to_be_visible()
    assert balance(ada) == 20_000
