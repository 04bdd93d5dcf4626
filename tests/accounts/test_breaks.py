"""Breaks (A5) and suspensions (A7)."""

import pytest

from casino.core.clock import timestamp
from tests.support.client import HOLDEM, STUD, refused
from tests.support.logs import assert_sound, bodies
from tests.support.scenes import QUICK_MATCH, active, by_seat
from tests.support.server import together
from tests.support.tables import Room, act_stud, deal_stud, play_stud

DAY = 86_400


def take_break(player, seconds=7 * DAY):
    until = timestamp(player.host.clock.now + seconds * 1000)
    return player.post("/v1/me/break", {"until": until})


def suspend(player, suspended=True, reason="Rude <words>."):
    change = {"suspended": suspended, "reason": reason}
    return player.host.staff("operator").patch(f"/v1/operator/players/{player.id}", change)


barred = pytest.mark.parametrize(
    ("bar", "code"), [(take_break, "on_break"), (suspend, "suspended")]
)


@barred
def test_nothing_can_be_started_but_everything_can_be_read(world, bar, code):
    ada, ben = world.players(2, adult=True)
    hand, table = play_stud(ada), Room(ben)
    bar(ada)
    for path, body in (
        (f"{STUD}/hands", {"ante": 1}),
        (f"{HOLDEM}/rooms", {"seats": 2}),
        (table.invite, None),
        (QUICK_MATCH, None),
    ):
        with refused(code):
            ada.post(path, body)
    for path in ("wallet", "wallet/entries", f"me/hands/{hand['id']}", "me/matches"):
        ada.get(f"/v1/{path}")
    assert active(ada) == []


@barred
def test_a_lobby_seat_and_a_ticket_are_given_up(world, bar, code):
    ada, ben, cy = world.players(3, adult=True)
    table = Room(ada, ben)
    table.post(ada, "ready")
    cy.post(QUICK_MATCH)
    bar(ada), bar(cy)
    with refused(code):
        table.post(ada, "ready")
    room = table.get(ben)
    assert (by_seat(room, "name"), room["creator"]) == ([None, ben.name], 1)
    world.clock.advance(20)
    assert (cy.get(QUICK_MATCH)["status"], cy.coins, active(cy)) == ("cancelled", (20_000, 0), [])


def test_on_a_break_what_is_running_finishes_and_then_the_seat_goes(world):
    ada, ben = world.players(2)
    hand, table = deal_stud(ada), Room(ben, ada)
    table.start()
    take_break(ada)
    assert act_stud(ada, hand)["status"] == "settled"
    while table.get()["status"] != "lobby":
        table.act("fold")
        if table.get()["status"] == "review":
            table.step()
    room = table.get()
    assert (room["match"]["hand_number"], by_seat(room, "name")) == (5, [ben.name, None])
    assert (ada.coins[1], active(ada)) == (0, [])
    assert_sound(world)


def test_a_break_can_be_lengthened_never_shortened_and_ends(world):
    ada = world.player()
    for wrong in (0, -5, 367 * DAY):
        with refused("invalid"):
            take_break(ada, wrong)
    for wrong in ("soon", 7, None):
        with refused("invalid"):
            ada.post("/v1/me/break", {"until": wrong})
    take_break(ada, DAY)
    until = take_break(ada, 30 * DAY)["break_until"]
    assert take_break(ada, 30 * DAY)["break_until"] == until
    with refused("longer_break"):
        take_break(ada, DAY)
    suspend(ada), suspend(ada, False)
    world.clock.advance(30 * DAY - 1)
    with refused("on_break") as problem:
        deal_stud(ada)
    assert problem["break_until"] == until
    world.clock.advance(1)
    deal_stud(ada)
    assert ada.get("/v1/me")["break_until"] is None


def test_a_deal_made_before_a_break_is_still_answered_to_its_retry(quick_world):
    ada = quick_world().player()
    dealt = ada.post(f"{STUD}/hands", {"ante": 1}, key="deal")
    take_break(ada)
    assert ada.post(f"{STUD}/hands", {"ante": 1}, key="deal") == dealt


def test_a_break_that_races_a_join_leaves_no_seat(world):
    for _ in range(5):
        ada, ben = world.players(2)
        invite = Room(ben).invite
        together(lambda p=ada: take_break(p), lambda p=ada, i=invite: p.call("POST", i))
        assert active(ada) == []


def test_a_suspended_player_is_told_why_is_covered_and_can_be_reinstated(world):
    ada, ben = world.players(2)
    hand, table = deal_stud(ada), Room(ben, ada)
    table.start()
    suspend(ada), suspend(ada)
    me = ada.get("/v1/me")
    assert (me["suspended"], me["suspension_reason"]) == (True, "Rude <words>.")
    assert by_seat(table.get(ada), "covered") == [False, True]
    for attempt in (
        lambda: act_stud(ada, hand),
        lambda: table.post(ada, "reclaim"),
        lambda: table.act_as(ada, "fold"),
        lambda: table.post(ada, "reactions", {"reaction": "wow"}),
        lambda: ada.patch("/v1/me", {"name": "Ruder"}),
    ):
        with refused("suspended") as problem:
            attempt()
        assert "Rude <words>." in problem["detail"]
    suspend(ada, False, "Said sorry.")
    act_stud(ada, hand)
    table.post(ada, "reclaim")
    table.play_out()
    log = assert_sound(world)
    assert [each["action"] for each in bodies(log, "account_changed")] == [
        "suspended",
        "reinstated",
    ]
    assert "Rude" not in str(log) and ada.name not in str(log)
