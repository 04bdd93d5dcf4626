"""Private rooms before a match: seats, invites, Ready and the buy-in (M1-M3)."""

import re

from tests.support.client import HOLDEM, refused
from tests.support.scenes import active, by_seat, lose_a_coin, on_both_databases, seconds, started
from tests.support.tables import Room, play_stud

DAY = 24 * 3600


def test_m1_a_room_has_two_to_nine_seats_and_its_own_long_invite(world):
    player, codes = world.player(), set()
    for seats in (1, 10):
        with refused("invalid"):
            player.post(f"{HOLDEM}/rooms", {"seats": seats})
    for seats in range(2, 10):
        table = Room(player, seats=seats)
        room = table.get()
        assert by_seat(room, "kind") == ["human"] + ["empty"] * (seats - 1)
        assert re.fullmatch("[0-9a-f]{24}", room["invite_code"])
        codes.add(room["invite_code"])
        table.post(player, "leave")
    assert len(codes) == 8
    with refused("not_found"):
        player.post(f"{HOLDEM}/invites/{room['id']}")


def test_m1_only_members_reach_a_room_and_only_while_it_has_space(world):
    ada, bo, stranger = world.players(3)
    table = Room(ada)
    assert [each["id"] for each in stranger.get(table.invite)["players"]] == [ada.id]
    assert bo.post(table.invite)["you"] == bo.post(table.invite)["you"] == 1
    with refused("room_unavailable"):
        stranger.post(table.invite)
    with refused("not_found"):
        table.get(stranger)
    for command in ("ready", "start", "next-hand", "away", "reclaim", "leave"):
        with refused("not_found"):
            table.post(stranger, command)


@on_both_databases
def test_m1_a_player_has_one_room_or_ticket_and_may_play_stud_meanwhile(world):
    ada, bo = world.players(2, adult=True)
    hers, his = Room(ada), Room(bo)
    hers.start()
    for path, body in [
        (f"{HOLDEM}/rooms", {"seats": 2}),
        (his.invite, None),
        (f"{HOLDEM}/quick-match", None),
    ]:
        with refused("already_seated") as problem:
            ada.post(path, body)
        assert problem["room_id"] == hers.id
    assert play_stud(ada)["status"] == "settled"
    assert by_seat(his.get(), "kind") == ["human", "empty"]


def test_m2_the_creator_starts_once_all_are_ready_and_computers_fill_the_seats(world):
    ada, bo = world.players(2)
    table = Room(ada, bo, seats=4)
    assert table.get()["start_blockers"] == [{"code": "not_ready", "seats": [0, 1]}]
    table.post(ada, "ready")
    assert table.post(bo, "ready")["start_blockers"] == []
    room = table.post(bo, "ready", {"ready": False})
    assert room["start_blockers"] == [{"code": "not_ready", "seats": [1]}]
    with refused("not_ready") as problem:
        table.post(ada, "start")
    assert problem["seats"] == [1]
    assert by_seat(table.start(), "kind") == ["human", "human", "computer", "computer"]


def test_m2_ready_lapses_after_sixty_seconds_without_a_request_to_this_room(world):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    table.post(ada, "ready")
    table.post(bo, "ready")
    world.clock.advance(59.999)
    bo.get("/v1/wallet")
    assert by_seat(table.get(ada), "ready") == [True, True]
    world.clock.advance(0.001)
    with refused("not_ready"):
        table.post(ada, "start")
    world.clock.advance(10)
    assert by_seat(table.get(bo), "ready") == [True, False]
    assert seconds(world, table.events(ada, "ready_changed")[-1]["at"]) == -10
    assert bo.coins == (20_000, 0)


def test_m2_removing_a_member_changes_the_invite(world):
    ada, bo, cy = world.players(3)
    table = Room(ada, bo, cy)
    with refused("creator_only"):
        cy.delete(f"{table.url}/members/{bo.id}")
    ada.delete(f"{table.url}/members/{bo.id}")
    assert active(bo) == []
    for attempt in (
        lambda: table.get(bo),
        lambda: bo.post(table.invite),
        lambda: ada.delete(f"{table.url}/members/{bo.id}"),
    ):
        with refused("not_found"):
            attempt()
    assert table.events(cy, "member_left")[0]["reason"] == "removed"
    bo.post(f"{HOLDEM}/invites/{table.get(cy)['invite_code']}")
    table.start()
    with refused("not_in_lobby"):
        ada.delete(f"{table.url}/members/{bo.id}")


def test_m2_the_longest_seated_member_takes_over_and_an_empty_room_closes(world):
    ada, bo, cy, di = world.players(4)
    table = Room(ada, bo, cy)
    table.post(bo, "leave")
    assert di.post(table.invite)["you"] == 1
    table.post(ada, "leave")
    assert table.get(di)["creator"] == 2
    table.post(cy, "leave")
    table.post(di, "leave")
    assert (table.get(di)["status"], table.get(di)["you"], active(di)) == ("closed", None, [])
    with refused("not_found"):
        table.get(ada)
    with refused("room_unavailable"):
        ada.post(table.invite)


def test_m2_a_lobby_closes_after_a_day_without_word_from_any_member(world):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    world.clock.advance(DAY - 1)
    assert table.get(bo)["status"] == "lobby"
    world.clock.advance(DAY - 1)
    assert active(ada) == [("room", table.id)]
    world.clock.advance(1)
    assert active(ada) == []
    assert table.get(ada)["status"] == table.get(bo)["status"] == "closed"
    with refused("not_in_lobby"):
        table.post(ada, "ready")
    other = Room(ada)
    table.post(ada, "leave")
    assert active(ada) == [("room", other.id)]


def test_m2_a_lobby_is_not_idle_just_because_its_active_member_left(world):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    for _ in range(2):
        world.clock.advance(DAY - 1)
        table.get(ada)
    table.post(ada, "leave")
    assert table.get(bo)["status"] == "lobby"


@on_both_databases
def test_m3_nobody_pays_unless_everyone_can_and_start_refuses_in_order(make_world):
    world = make_world(welcome_coins=5000)
    ada, bo, cy = world.players(3)
    table = Room(ada, bo, cy)
    lose_a_coin(bo)
    lose_a_coin(cy)
    assert table.get()["start_blockers"][1] == {"code": "insufficient_coins", "seats": [1, 2]}
    with refused("creator_only"):
        table.post(bo, "start")
    with refused("not_ready"):
        table.post(ada, "start")
    with refused("insufficient_coins") as problem:
        table.start()
    assert problem["seats"] == [1, 2]
    assert [ada.coins, bo.coins, cy.coins] == [(5000, 0), (4999, 0), (4999, 0)]
    assert table.get()["match"] is None


def test_m3_the_buy_in_is_charged_once_and_nobody_joins_a_running_match(world):
    table = started(world, 2, seats=3)
    ada, bo = table.players
    with refused("not_in_lobby"):
        table.post(ada, "start")
    with refused("room_unavailable"):
        world.player().post(table.invite)
    assert ada.coins == bo.coins == (15_000, 5000)


def test_m3_the_house_funds_the_computers_and_takes_back_what_they_hold(world):
    table = started(world, 1, seats=3)
    while (room := table.get())["status"] != "lobby":
        if room["hand"]["legal_actions"]:
            table.act("fold")
        world.clock.advance(20)
    standings = room["match"]["standings"]
    held = sum(each["stack"] for each in standings if each["kind"] == "computer")
    house = "SELECT reason, amount FROM ledger_entries WHERE account = 'house' AND match_id > ''"
    assert dict(world.sql(house)) == {"buy_in": -10_000, "cash_out": held}


def test_a_game_that_is_switched_off_refuses_start_and_tickets_but_not_rooms(world):
    running = started(world, 2)
    ada, bo = world.players(2, adult=True)
    world.staff("operator").patch(
        "/v1/operator/games/holdem", {"enabled": False, "reason": "Fault"}
    )
    table = Room(ada)
    assert table.get()["start_blockers"][0] == {"code": "game_disabled", "seats": []}
    with refused("game_disabled"):
        table.start()
    with refused("game_disabled"):
        bo.post(f"{HOLDEM}/quick-match")
    assert running.play_out()["match"]["hand_number"] == 5


def test_an_invite_says_whether_to_wait_for_a_match_or_ask_for_another(world, two):
    def reason():
        with refused("room_unavailable") as problem:
            world.player().get(two.invite)
        return problem["reason"]

    assert reason() == "playing"
    two.play_out()
    assert reason() == "full"
    for player in two.players:
        two.post(player, "leave")
    assert reason() == "closed"
