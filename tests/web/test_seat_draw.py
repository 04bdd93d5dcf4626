"""The page's check of a tournament's seat draw."""

from copy import deepcopy
from hashlib import sha256

import pytest
from msgspec import convert
from playwright.sync_api import expect

from casino.core.shuffle import SeatDraw, drawn_order
from tests.support.nights import TOURNAMENT, Night
from tests.support.tables import Room
from tests.web.layout import SMALL, fits
from tests.web.nights import sits
from tests.web.visitor import DESKTOP, in_a_sandbox

PASSES, PARTLY = "The seat draw checks out", "Only partly checked"
FAILS = "The seat draw fails the check"


def check(player, claimed=None):
    """Gives the verdict, and the findings that did not pass. The server may claim another room."""
    if claimed:
        snapshot = f"**/rooms/{claimed['id']}?after=0"
        player.page.route(snapshot, lambda route: route.fulfill(json=claimed), times=1)
        player.page.reload()
    player.press("Check the seat draw")
    dialog = player.page.get_by_role("dialog", name="Check the seat draw")
    verdict = dialog.get_by_role("heading", level=3).inner_text()
    return verdict, dialog.locator(".findings li:not(.passed)").all_text_contents()


def ready_in_the_lobby(casino, visit, computers=False):
    """The second of three people has sent a seed from a browser."""
    terms = TOURNAMENT | {"computers": computers, "payouts": [100]}
    room = Room(*casino.players(3), seats=6, terms=terms)
    account = room.players[1]
    player = visit(casino, account, screen=DESKTOP)
    player.go(f"/room/holdem/{room.id}")
    player.press("Ready")
    expect(player.button("Not ready")).to_be_visible()
    return room, account, player


def redrawn(room, **changes):
    """An honest draw, but from other inputs."""
    room = deepcopy(room)
    draw = room["match"]["seat_draw"]
    draw.update(changes)
    draw["commitment"] = sha256(bytes.fromhex(draw["secret"])).hexdigest()
    taken = [seat for seat in room["seats"] if seat["player"]]
    people = {seat["player"]["id"]: seat["player"] for seat in taken}
    for seat, each in zip(taken, drawn_order(convert(draw, SeatDraw)), strict=True):
        seat["player"] = people[each]
    return room


@pytest.mark.parametrize("computers", [False, True])
def test_an_honest_draw_passes_where_the_lobby_was_seen(casino, visit, computers):
    room, account, player = ready_in_the_lobby(casino, visit, computers)
    room.start()
    assert check(player) == (PASSES, [])
    player.page.get_by_text("What was checked", exact=True).click()
    player.is_accessible()
    player.page.set_viewport_size(SMALL)
    fits(player, player.button("Close"))

    latecomer = visit(casino, account)
    latecomer.go(f"/room/holdem/{room.id}")
    verdict, findings = check(latecomer)
    assert (verdict, len(findings)) == (PARTLY, 3)
    latecomer.sees("This browser has no note of this draw's commitment from the lobby.")


def test_each_kind_of_lie_about_the_draw_is_caught(casino, visit):
    room, account, player = ready_in_the_lobby(casino, visit)
    room.start()
    assert check(player) == (PASSES, [])
    honest = room.get(account, after=0)
    draw = honest["match"]["seat_draw"]
    player.stall("**/v1/stream?*")  # It would bring the true room.

    swapped = deepcopy(honest)
    first, second, *_ = swapped["seats"]
    first["player"], second["player"] = second["player"], first["player"]
    wrong_secret = deepcopy(honest)
    wrong_secret["match"]["seat_draw"]["secret"] = "ab" * 32
    for lie, verdict, caught_by in (
        (swapped, FAILS, "Everyone has the seat"),
        (wrong_secret, FAILS, "The secret fits"),
        (redrawn(honest, secret="ab" * 32), FAILS, "The draw is the one promised"),
        (redrawn(honest, client_seeds=[]), PARTLY, "own seed"),
        (redrawn(honest, lobby=draw["lobby"][::-1]), PARTLY, "It began from the lobby"),
    ):
        told, findings = check(player, lie)
        assert told == verdict, caught_by
        assert caught_by in findings[0]


@in_a_sandbox
def test_the_draw_still_checks_once_someone_is_out_and_has_gone_and_at_the_end(casino, visit):
    night = Night(casino, 3, TOURNAMENT, first_won_by=[0])
    night.act("all_in"), night.act("call"), night.act("fold")
    night.leave(1)
    assert night.deal()["seats"][1]["kind"] == "empty"
    player = sits(visit, night, 0, DESKTOP)
    verdict, findings = check(player)
    assert (verdict, len(findings)) == (PARTLY, 3)
    assert not any("Everyone has the seat" in each for each in findings)

    player.press("Close")
    while night.all_in()["status"] != "lobby" and night.deal()["status"] != "lobby":
        pass
    player.sees("Prize: 1,500 coins")
    assert check(player) == (verdict, findings)
