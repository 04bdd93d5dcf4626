"""A cash game of a plugin that offers stakes and brings no table."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.fields import Request, whole
from tests.plugin.last_in import LastIn
from tests.web.layout import SMALL, table_fits
from tests.web.nights import invite_path, row


class Toll(Request):
    table_toll = whole(least=1, most=1000, suggested=10)


class StakedLastIn(LastIn):
    spec = replace(LastIn.spec, id="staked")
    stakes_schema = Toll
    ladder = ({"table_toll": 10}, {"table_toll": 20})
    most_seats = 9

    def deal(self, setup, stacks, deck, previous):
        rules = {**setup.rules, "ante": setup.options.get("table_toll", 10)}
        return super().deal(replace(setup, rules=rules), stacks, deck, previous)

    def big_blind_seat(self, carry):
        return None

    def has_folded(self, state, seat):
        return False


@pytest.fixture
def casino_setup():
    return {"games": [StakedLastIn()]}


def test_its_own_stakes_are_asked_for(casino, visit):
    host = visit(casino, casino.player(), screen=SMALL)
    host.go("/")
    host.press("Create a room", "Customise")
    host.page.get_by_role("radio", name="Tournament").check()
    host.page.get_by_role("textbox", name="Table toll").fill("7")
    host.press("Create room")
    host.page.get_by_text("Every level").click()
    expect(host.page.get_by_role("row").last).to_have_text("2Table toll 14")


def test_the_house_has_tables_at_its_stakes(casino, visit):
    player = visit(casino, account := casino.player(adult=True), screen=SMALL)
    player.go("/")
    player.page.get_by_role("button", name="Table toll").first.click()
    expect(player.page.get_by_role("radio")).to_have_count(0)
    player.press("Buy in and play")
    player.sees("House table")
    [seat] = account.get("/v1/wallet")["active"]
    assert (seat["game"], seat["playing"]) == ("staked", True)


def test_a_ninth_player_buys_in_and_plays(casino, visit):
    terms = {"format": "cash", "stakes": {"table_toll": 3}, "computers": False}
    room = casino.room(8, seats=9, game="/v1/games/staked", terms=terms)
    room.start()
    player = visit(casino, casino.player(), screen=SMALL)
    player.go(invite_path(room))
    player.press("Take a seat", "Buy in", "Buy chips")
    expect(player.page.get_by_role("group", name="Seat 9, yours")).to_contain_text("Next hand")
    for _ in range(7):
        room.act("drop")
    player.press("Next hand")
    player.sees("Waiting for")
    for each in room.players:
        room.post(each, "next-hand")
    room.act("stay")
    for _ in range(7):
        room.act("drop")
    table_fits(player, "Stay", "Drop", whole=False)
    player.press("Drop")
    player.page.get_by_role("button", name="Table toll 3").click()
    expect(row(player, "Ledger", "You")).to_contain_text("Bought 100 · Has 97−3")


def test_a_move_made_for_the_player_is_not_logged_as_theirs(casino, visit):
    room = casino.room(3, game="/v1/games/staked")
    absent = room.players[room.start()["hand"]["to_act"]]
    player = visit(casino, absent, screen=SMALL)
    player.go(f"/room/staked/{room.id}")
    player.press("Players", "Step away", "Log of play")
    newest = player.page.get_by_role("dialog").locator(".log p").first
    expect(newest).to_contain_text("Your seat")
