"""What an operator sees and does (A7)."""

import pytest

from casino.server.housekeeping import run_housekeeping
from tests.support.client import refused
from tests.support.logs import assert_sound, bodies, void
from tests.support.scenes import QUICK_MATCH, active, cards_in, fairly_started, wait_in_queue
from tests.support.tables import deal_stud, play_stud

OPERATOR = "/v1/operator"


@pytest.fixture
def operator(world):
    return world.staff("operator", "Olive")


def test_a_rename_is_in_the_log_but_neither_name_nor_the_reason_is(world, operator):
    ada = world.player(name="Rude Word")
    path = f"{OPERATOR}/players/{ada.id}"
    world.player(name="Nora")
    for change, code in (
        ({"name": "Polite"}, "invalid"),
        ({"reason": "Nothing to do."}, "invalid"),
        ({"name": "Polite", "reason": " "}, "invalid"),
        ({"name": "N0ra", "suspended": True, "reason": "Both or neither."}, "name_taken"),
    ):
        with refused(code):
            operator.patch(path, change)
    account = operator.patch(path, {"name": "Polite", "reason": "Rude Word is rude."})
    assert (account["name"], account["suspended"]) == ("Polite", False)
    (note,) = account["notes"]
    assert (note["action"], note["operator"]["name"]) == ("renamed", "Olive")
    log = assert_sound(world)
    assert bodies(log, "account_changed", player_id=ada.id, operator_id=note["operator"]["id"])
    assert "Rude" not in str(log) and "Polite" not in str(log)
    assert ada.patch("/v1/me", {"name": "Nicer"})["name"] == "Nicer"


@pytest.mark.parametrize("state", ["lobby", "playing", "review", "public", "damaged"])
def test_closing_a_room_settles_it_and_frees_everyone(world, operator, state):
    if state == "public":
        players = world.players(2, adult=True)
        for player in players:
            player.post(QUICK_MATCH)
        wait_in_queue(world, players, 20)
        room_id, nets = players[0].get(QUICK_MATCH)["room_id"], [0, 0]
    else:
        table = world.room(2) if state == "lobby" else fairly_started(world, 2)
        players, room_id, nets = table.players, table.id, [0, 0]
    if state in ("playing", "review", "damaged"):
        table.act("fold")
        nets = [-25, 25]
    if state == "playing":
        table.step()
    if state == "damaged":
        world.sql("UPDATE rooms SET state = 'lost'")
    (listed,) = operator.every(f"{OPERATOR}/rooms")
    assert (listed["id"], listed["status"] is None) == (room_id, state == "damaged")
    assert operator.get(f"{OPERATOR}/rooms/{room_id}") == listed

    reason = {"reason": f"{players[1].name} is being rude."}
    for _ in range(2):
        assert operator.post(f"{OPERATOR}/rooms/{room_id}/close", reason)["status"] == "closed"
    assert [player.coins for player in players] == [(20_000 + net, 0) for net in nets]
    assert [active(player) for player in players] == [[], []]
    assert players[0].get(f"/v1/games/holdem/rooms/{room_id}")["status"] == "closed"
    assert operator.every(f"{OPERATOR}/rooms") == []
    (record,) = bodies(assert_sound(world), "room_closed")
    assert record["reason"] == "[seat 2] is being rude."
    with refused("not_found"):
        operator.post(f"{OPERATOR}/rooms/nowhere/close", reason)
    with refused("not_found"):
        operator.get(f"{OPERATOR}/rooms/nowhere")


def test_the_overview_shows_who_is_here_and_no_card_or_invite(world, operator):
    gone, finished, dealt, queued = world.players(4, adult=True)
    play_stud(gone)
    world.clock.advance(301)
    play_stud(finished), deal_stud(dealt), queued.post(QUICK_MATCH)
    table = fairly_started(world, 2)
    run_housekeeping(world.casino)
    now = operator.get(f"{OPERATOR}/overview")
    assert {each["id"]: (each["game"], each["room_id"]) for each in now["people"]} == {
        **{player.id: ("caribbean-stud", None) for player in (finished, dealt)},
        **{player.id: ("holdem", table.id) for player in table.players},
        queued.id: ("holdem", None),
    }
    counts = [(g["open_hands"], g["open_rooms"], g["searching"]) for g in now["games"]]
    assert (counts, now["people_count"]) == ([(1, 1, 1), (1, 0, 0)], 5)
    assert (now["log"]["waiting"], now["log"]["sealed"], now["log"]["signed"]) == (0, 9, 9)
    hand_id = table.get()["hand"]["id"]
    paths = ("rooms", f"hands/{hand_id}/void", f"players/{table.players[0].id}")
    seen = [now, *(operator.get(f"{OPERATOR}/{path}") for path in paths)]
    assert not cards_in(seen) and table.invite.rpartition("/")[2] not in str(seen)

    world.sql("UPDATE hands SET play = 'lost' WHERE id = :id", id=hand_id)
    table.get()
    now = operator.get(f"{OPERATOR}/overview")
    assert [each["hand_id"] for each in now["malfunctions"]] == [hand_id]
    assert now["log"]["waiting"] == 2


def test_a_preview_says_what_the_void_then_does(world, operator):
    table = fairly_started(world, 3)
    table.act("raise", to=500), table.act("call"), table.act("fold")
    settled = table.act("fold")["hand"]
    table.step()
    ada, loser, _ = table.players
    open_hand, house = table.get()["hand"], deal_stud(loser)

    def preview(hand):
        return operator.get(f"{OPERATOR}/hands/{hand['id']}/void")

    assert preview(settled)["refusal"] == "match_in_progress"
    for hand in (house, open_hand, settled):
        if hand is settled:
            while ada.coins[0] >= 300:
                play_stud(ada, min(1000, ada.coins[0] // 3), "fold")
        before = {player.id: player.coins[0] for player in table.players}
        shown = preview(hand)
        assert (shown["refusal"], shown["ends_match"]) == (None, hand is open_hand)
        void(operator, hand["id"])
        moved = {player.id: player.coins[0] - before[player.id] for player in table.players}
        told = {e["player"]["id"]: e["change"] + e["returned"] for e in shown["people"]}
        assert told == {player: coins for player, coins in moved.items() if coins}
        assert preview(hand)["refusal"] == "already_voided"
    assert shown["house"] == -shown["people"][0]["written_off"] < 0
    assert_sound(world)


def test_a_void_meant_for_an_open_hand_never_reverses_a_settled_one(world, operator):
    ada, careful = world.player(), {"reason": "It is stuck.", "only_if_open": True}
    settled, still_open = play_stud(ada, kind="fold"), deal_stud(ada)
    with refused("hand_finished"):
        operator.post(f"{OPERATOR}/hands/{settled['id']}/void", careful)
    operator.post(f"{OPERATOR}/hands/{still_open['id']}/void", careful)
    assert ada.coins == (19_900, 0)


def test_a_switch_that_is_sent_again_does_not_undo_a_later_one(world, operator):
    path, off = f"{OPERATOR}/games/holdem", {"enabled": False, "reason": "Mending."}
    first = operator.patch(path, off, key="off")
    operator.patch(path, {"enabled": True, "reason": "Mended."})
    assert operator.patch(path, off, key="off") == first
    assert operator.get(f"{OPERATOR}/overview")["games"][0]["enabled"]
    assert len(bodies(assert_sound(world), "game_switched")) == 2
