"""V1 to V3: the server's own faults void a hand, and nothing else does."""

from contextlib import contextmanager

import pytest
from sqlalchemy import text

from tests.support.client import STUD, refused
from tests.support.faults import FaultyHoldem, FaultyStud
from tests.support.logs import AUDIT, assert_sound, bodies
from tests.support.tables import Room, act_stud, deal_stud, play_stud

# What a fault is, and the cause that its record must give.
FAULTS = {
    "deal": "rules_failed",
    "act": "rules_failed",
    "view": "rules_failed",
    "overpay": "bad_result",
    "overdraw": "bad_result",
    "play = '{'": "damaged",
    "terms = replace(terms, 'As', 'Ks')": "damaged",
    "secret = 'x'": "damaged",
    "rules_version = 0": "damaged",
}


@pytest.fixture
def stud():
    return FaultyStud()


@pytest.fixture
def holdem():
    return FaultyHoldem()


@pytest.fixture
def world(make_world, stud, holdem):
    return make_world(games=[stud, holdem])


# Every fault on SQLite, and one of each way to a void on PostgreSQL.
every_fault = pytest.mark.parametrize(
    ("database_url", "fault"),
    [("sqlite", fault) for fault in FAULTS]
    + [("postgres", fault) for fault in ("deal", "act", "view", "play = '{'")],
    indirect=["database_url"],
)


@contextmanager
def injected(world, game, fault, hand=None):
    if "=" in fault:
        world.sql(f"UPDATE hands SET {fault} WHERE id = :id", id=hand["id"])
    game.fault = fault
    yield
    game.fault = None


def assert_only_void(world, hand, cause):
    (record,) = bodies(assert_sound(world), status="voided")
    assert (record["id"], record["void"]["cause"]) == (hand["id"], cause)
    assert (hand["status"], hand["result"], hand["legal_actions"]) == ("voided", None, [])
    assert "fault on our side" in hand["void_reason"] and "injected" not in str(hand)
    auditor = world.staff()
    assert auditor.get(f"{AUDIT}/hands/{hand['id']}")["status"] == "voided"
    auditor.get(f"{AUDIT}/hands/{hand['id']}/replay")


@every_fault
def test_a_fault_in_stud_voids_that_hand_alone(world, stud, fault):
    ada, bob = world.players(2)
    play_stud(ada)
    coins, bystander = ada.coins, deal_stud(bob)
    hand = None if fault == "deal" else deal_stud(ada)
    with injected(world, stud, fault, hand):
        if fault == "view":
            hand = ada.get(f"{STUD}/hands/{hand['id']}")
        else:
            hand = act_stud(ada, hand) if hand else deal_stud(ada)
    assert ada.coins == coins
    remembered = ada.get(f"/v1/me/hands/{hand['id']}")
    assert remembered["net"] == 0
    for seen in (hand, remembered):
        assert seen["table"] is None or seen["table"]["dealer_cards"][1:] == [None] * 4
    assert remembered["proof"] is None or len(remembered["proof"]["cards"]) <= 6
    assert act_stud(bob, bystander)["status"] == "settled"
    assert play_stud(ada)["commitment"] == hand["next_commitment"] != hand["commitment"]
    assert_only_void(world, hand, FAULTS[fault])


@every_fault
def test_a_fault_in_holdem_voids_that_hand_and_settles_the_match(world, holdem, fault):
    room = world.room(2)
    room.start()
    room.act("raise", to=300), room.act("raise", to=900)
    stacks = [seat["stack"] for seat in room.act("fold")["seats"]]
    assert sorted(stacks) == [4700, 5300]
    if fault == "deal":
        with injected(world, holdem, fault):
            seen = room.step()
    else:
        room.step()
        hand = room.act("raise", to=1000)["hand"]
        with injected(world, holdem, fault, hand):
            seen = room.act("fold") if fault in ("act", "overpay", "overdraw") else room.get()
    assert seen["status"] == "lobby"
    assert [player.coins for player in room.players] == [(15_000 + n, 0) for n in stacks]
    for player in room.players:
        assert len(room.events(player, "hand_voided")) == 1
        table = room.get(player)["hand"]["table"] or {"seats": [], "board": []}
        assert not table["board"] and sum(bool(seat["cards"]) for seat in table["seats"]) <= 1
    assert_only_void(world, seen["hand"], FAULTS[fault])


def test_a_secret_that_left_its_commitment_is_never_dealt(world):
    ada = world.player()
    ada.get(f"{STUD}/next-deal")
    world.sql("UPDATE next_deals SET secret = :other", other="0" * 64)
    hand = deal_stud(ada)
    assert ada.coins == (20_000, 0)
    assert_only_void(world, hand, "deck_mismatch")


def test_bad_requests_failed_advice_and_a_restart_void_nothing(world, stud):
    ada, bob = world.players(2)
    hand, room = deal_stud(ada), Room(ada, bob)
    room.start()
    url = f"{STUD}/hands/{hand['id']}"
    for body in ({"type": "raise"}, {"type": "bet", "amount": 1}, {"type": "bet", "turn": "old"}):
        assert ada.call("POST", f"{url}/actions", {"turn": hand["turn"], **body}).status in (
            409,
            422,
        )
    for kind, more in (("check", {}), ("raise", {"to": 1}), ("raise", {"to": 2**53 - 1})):
        with refused("illegal_action"):
            room.act(kind, **more)
    with injected(world, stud, "advice"), refused("advice_unavailable"):
        ada.get(f"{url}/advice")
    for table in ("hands", "rooms"):  # Their checksums show that the rest is sound.
        world.sql(f"UPDATE {table} SET version = 99")
    world.restart()
    act_stud(ada, hand), room.act("fold")
    assert [hand["status"] for hand in bodies(assert_sound(world))] == ["settled"] * 2


@pytest.mark.parametrize("fault", ["computer", "nonsense"])
def test_a_failing_computer_checks_or_folds(quick_world, holdem, fault):
    world = quick_world(games=[holdem], bot_delay_seconds=0)
    room = Room(world.player(), seats=3)
    with injected(world, holdem, fault):
        room.start(), room.play_out()
    hands = bodies(assert_sound(world))
    assert [hand["status"] for hand in hands] == ["settled"] * 5
    moves = {
        a["action"]["type"] for hand in hands for a in hand["actions"] if a["by"] == "computer"
    }
    assert moves == {"check", "fold"}


def test_a_locked_database_answers_503_and_voids_nothing(make_world, monkeypatch):
    monkeypatch.setattr("casino.storage.sqlite.BUSY_TIMEOUT", 0.05)
    monkeypatch.setattr("casino.storage.postgres.BUSY_TIMEOUT", 1)
    world, other = make_world(), make_world()
    ada, bob = world.players(2)
    hand, room = deal_stud(ada), Room(ada, bob)
    room.start()
    with other.casino.write() as tx:
        assert tx.run(text("UPDATE hands SET status = status")).rowcount == 2
        for attempt in (lambda: act_stud(ada, hand), lambda: room.act("fold")):
            with refused("unavailable"):
                attempt()
    act_stud(ada, hand), room.act("fold")
    assert [hand["status"] for hand in bodies(assert_sound(world))] == ["settled"] * 2


def is_on(world, game):
    return world.visitor.get(f"/v1/games/{game.spec.id}")["enabled"]


def test_three_players_voids_in_an_hour_switch_the_game_off(world, stud, holdem):
    ada, bob, cy, dee = world.players(4)
    running, operator = deal_stud(dee), world.staff("operator")
    with injected(world, stud, "deal"):
        deal_stud(cy)
        world.clock.advance(3600)
        for player in (ada, ada, ada, bob):
            deal_stud(player)
        assert is_on(world, stud)
        deal_stud(cy)
    assert not is_on(world, stud) and is_on(world, holdem)
    with refused("game_disabled"):
        deal_stud(ada)
    assert act_stud(dee, running)["status"] == "settled"
    operator.patch("/v1/operator/games/caribbean-stud", {"enabled": True, "reason": "Mended."})
    with injected(world, stud, "deal"):
        deal_stud(dee)
    assert play_stud(ada)["status"] == "settled"
    switches = bodies(assert_sound(world), "game_switched")
    assert [(s["enabled"], bool(s["operator_id"])) for s in switches] == [
        (False, False),
        (True, True),
    ]


def test_a_switched_off_room_game_finishes_its_matches_and_starts_none(world, holdem):
    running, *others = [Room(world.player()) for _ in range(4)]
    running.start()
    with injected(world, holdem, "deal"):
        for room in others:
            assert room.start()["hand"]["status"] == "voided"
    with refused("game_disabled"):
        others[0].start()
    assert running.play_out(lambda: world.clock.advance(1))["hand"]["status"] == "settled"
    assert_sound(world)
