"""Sealing, searching and reading the log."""

import pytest
from sqlalchemy.exc import IntegrityError

from casino.core.clock import timestamp
from casino.journal import sealer
from casino.journal.queue import queue_record
from casino.journal.records import GameSwitched
from casino.server.housekeeping import run_housekeeping
from tests.plugin.high_card import HighCard
from tests.plugin.last_in import LastIn
from tests.support.client import refused
from tests.support.evening import Evening
from tests.support.logs import AUDIT, assert_sound, bodies, check, export
from tests.support.server import together
from tests.support.tables import Room, play_stud
from tests.support.world import World


def queue(tx, *reasons):
    for reason in reasons:
        body = {"game": "holdem", "enabled": True, "reason": str(reason), "operator_id": None}
        queue_record(tx, GameSwitched(**body, at=timestamp(tx.now)))


def test_an_empty_log(world):
    auditor = world.staff()
    assert auditor.get(f"{AUDIT}/head") == {"sequence": 0, "hash": "0" * 64}
    assert export(auditor) == export(auditor, to="2031-01-01") == []
    assert auditor.get(f"{AUDIT}/hands") == {"items": [], "next": None, "warnings": []}
    assert auditor.get(f"{AUDIT}/reconciliation")["balanced"]


def test_play_only_queues_and_housekeeping_seals(world):
    play_stud(world.player())
    counts = "SELECT (SELECT count(*) FROM audit_queue), (SELECT count(*) FROM audit_log)"
    assert world.sql(counts) == [(2, 0)]
    run_housekeeping(world.casino)
    assert world.sql(counts) == [(0, 2)]


def test_racing_sealers_and_writers_leave_one_gapless_chain(world, monkeypatch):
    monkeypatch.setattr(sealer, "BATCH", 3)

    def work(name):
        for turn in range(5):
            with world.casino.write() as tx:
                queue(tx, *(f"{name}{turn}{part}" for part in range(4)))
            sealer.seal(world.casino)

    together(*(lambda name=name: work(name) for name in "abc"))
    log = export(world.staff())
    check(log, log[-1]["hash"])
    for name in "abc":
        theirs = [b["reason"] for b in bodies(log, "game_switched") if b["reason"][0] == name]
        assert theirs == [f"{name}{turn}{part}" for turn in range(5) for part in range(4)]


def test_a_slow_transaction_is_not_skipped(postgres_url):
    world = World(postgres_url)
    auditor = world.staff()
    with world.casino.write() as slow:
        queue(slow, "slow")
        with world.casino.write() as quick:
            queue(quick, "quick")
        assert sealer.seal(world.casino).sequence == 1
    assert [record["body"]["reason"] for record in export(auditor)] == ["quick", "slow"]
    world.close()


def test_sealing_finishes_though_play_outruns_it(world, monkeypatch):
    def play(_pause=None):
        with world.casino.write() as tx:
            queue(tx, *range(10))

    play()
    monkeypatch.setattr(sealer, "BATCH", 3)
    monkeypatch.setattr(sealer, "time", type("Time", (), {"sleep": play}))
    assert sealer.seal(world.casino).sequence == 12


def test_a_queued_record_of_an_unknown_version_is_damaged(world):
    auditor, _ = world.staff(), world.player()
    world.sql(
        "INSERT INTO audit_queue (type, version, body) SELECT type, 99, body FROM audit_queue"
    )
    with refused("unavailable") as problem:
        auditor.get(f"{AUDIT}/head")
    assert "Queued record 2 is damaged" in problem["detail"]
    (found,) = auditor.get(f"{AUDIT}/reconciliation")["discrepancies"]
    assert found["detail"] == "Queued record 2 cannot be read."


def test_a_damaged_queued_record_stops_the_sealer_and_shows_in_the_books(quick_world):
    world = quick_world()
    auditor = world.staff()
    world.sql("INSERT INTO audit_queue (type, version, body) VALUES ('hand', 1, '{')")
    with refused("unavailable") as problem:
        auditor.get(f"{AUDIT}/head")
    assert "Queued record 1 is damaged" in problem["detail"]
    (found,) = auditor.get(f"{AUDIT}/reconciliation")["discrepancies"]
    assert found == {"check": "log", "detail": "Queued record 1 cannot be read."}


def test_the_database_refuses_changes_to_the_ledger_and_the_log(world):
    player = world.player()
    play_stud(player)
    sealer.seal(world.casino)
    play_stud(player)
    for statement in (
        "UPDATE ledger_entries SET amount = 0",
        "DELETE FROM ledger_entries",
        "UPDATE audit_log SET body = '{}'",
        "DELETE FROM audit_log",
        "UPDATE audit_queue SET body = '{}'",
    ):
        with pytest.raises(IntegrityError, match="append-only"):
            world.sql(statement)
    assert len(assert_sound(world)) == 3


def test_each_filter_finds_just_its_hands_in_pages_and_exports(make_world, monkeypatch):
    monkeypatch.setattr("casino.audit.export.BATCH", 3)
    evening = Evening(make_world)
    auditor, log = evening.operator, assert_sound(evening.world)
    hands, later = bodies(log), {void["hand_id"] for void in bodies(log, "void")}
    middle = hands[4]["at"]

    def passes(hand, name, value):
        return {
            "game": hand["game"] == value,
            "match": hand["match_id"] == value,
            "player": value in [each["player_id"] for each in hand["players"]],
            "status": ("voided" if hand["id"] in later else hand["status"]) == value,
            "from_": hand["at"] >= value,
            "to": hand["at"] < value,
        }[name]

    for filters in (
        {"game": "holdem"},
        {"player": evening.cy.id},
        {"match": evening.match},
        {"status": "voided"},
        {"status": "settled"},
        {"from_": middle},
        {"to": middle},
        {"player": evening.bob.id, "game": "caribbean-stud", "status": "voided"},
        {"player": evening.ada.id, "match": evening.match, "from_": middle, "status": "settled"},
    ):
        wanted = [h["id"] for h in hands if all(passes(h, *each) for each in filters.items())]
        assert 0 < len(wanted) < len(hands)
        found = auditor.every(f"{AUDIT}/hands", limit=3, **filters)
        assert [hand["id"] for hand in found] == wanted[::-1], filters
        assert [hand["id"] for hand in bodies(export(auditor, **filters))] == wanted, filters


@pytest.mark.parametrize("route", ["hands", "export"])
@pytest.mark.parametrize(
    "query",
    [{"status": "open"}, {"game": "x"}, {"from_": "soon"}, {"player": "\0"}, {"format": "x"}],
)
def test_a_bad_filter_is_named(evening, route, query):
    with refused("invalid") as problem:
        evening.operator.get(f"{AUDIT}/{route}", **query)
    assert list(problem["errors"]) == [name.rstrip("_") for name in query]


def test_a_hand_comes_with_names_its_matchs_money_and_its_later_void(evening, whole_log):
    hand = evening.operator.get(f"{AUDIT}/hands/{evening.match_hands[2]}")
    sealed = whole_log[hand["sequence"] - 1]
    assert (sealed["hash"], sealed["body"]["id"]) == (hand["hash"], hand["id"])
    assert (sealed["body"]["status"], hand["status"]) == ("settled", "voided")
    assert hand["later_void"]["reason"] == "A misdeal."
    assert [each["name"] for each in hand["names"]] == ["Ada", "=1+1"]
    assert [each["reason"] for each in hand["transactions"]] == ["buy_in", "cash_out", "void"]
    assert {action["by"] for action in hand["actions"]} == {"person", "computer"}
    assert "=1+1" not in str(whole_log)


def test_a_replay_shows_the_cards_that_nobody_saw(evening):
    assert evening.fold["table"]["dealer_cards"][1] is None
    url = f"{AUDIT}/hands/{evening.fold['id']}"
    steps = evening.operator.get(f"{url}/replay")["steps"]
    deck = evening.operator.get(url)["deal"]["deck"]
    assert [step["table"]["dealer_cards"] for step in steps] == [deck[5:10]] * 2
    dealt = evening.operator.get(f"{AUDIT}/hands/{evening.match_hands[0]}/replay")["steps"][0]
    assert [len(seat["cards"]) for seat in dealt["table"]["seats"]] == [2, 2, 2]


def test_a_game_with_no_extras_is_audited_too(quick_world):
    world = quick_world(games=[HighCard()])
    player, auditor, url = world.player(), world.staff(), "/v1/games/high-card/hands"
    hand = player.post(url, {"stake": 10})
    ended = player.post(f"{url}/{hand['id']}/actions", {"turn": hand["turn"], "type": "lower"})
    steps = auditor.get(f"{AUDIT}/hands/{hand['id']}/replay")["steps"]
    assert [step["table"] for step in steps] == [hand["table"], ended["table"]]
    (returns,) = auditor.every(f"{AUDIT}/returns")
    assert (returns["wagered"], returns["paid"]) == (10, 10 + ended["result"]["net"])
    assert returns["theoretical_return"] is returns["interval"] is None
    assert_sound(world)


def test_a_plugins_match_played_by_cover_is_audited_too(quick_world):
    world = quick_world(games=[LastIn()], bot_delay_seconds=0)
    player, auditor = world.player(), world.staff()
    room = Room(player, seats=3, game=f"/v1/games/{LastIn.spec.id}")
    room.start()
    room.post(player, "away")
    hands = auditor.every(f"{AUDIT}/hands")
    assert {move["by"] for hand in hands for move in hand["actions"]} == {"cover", "computer"}
    for hand in hands:
        steps = auditor.get(f"{AUDIT}/hands/{hand['id']}/replay")["steps"]
        assert len(steps) == len(hand["actions"]) + 1
    assert assert_sound(world)[-1]["type"] == "match_settled"


def test_a_record_that_could_not_be_read_back_is_never_queued(world):
    with pytest.raises(ValueError, match="enabled"), world.casino.write() as tx:
        queue_record(tx, GameSwitched(at="", game="g", enabled="no", reason="", operator_id=None))
    assert world.sql("SELECT id FROM audit_queue") == []
