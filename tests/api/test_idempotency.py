"""Idempotency keys."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from casino.audit import reconcile_runs
from tests.support.client import STUD, refused
from tests.support.rows import watching
from tests.support.server import eventually
from tests.support.tables import Room, act_stud, deal_stud
from tests.support.world import World

DEAL = ("POST", f"{STUD}/hands", {"ante": 100})


def test_a_retry_gets_the_first_answer_and_changes_nothing(world):
    player = world.player()
    first = player.call(*DEAL, key="deal")
    net = act_stud(player, first.json, key="bet")["result"]["net"]
    world.restart()

    again = player.call(*DEAL, key="deal")

    assert (again.status, again.text) == (201, first.text)
    assert act_stud(player, first.json, key="bet")["result"]["net"] == net
    assert player.coins == (20_000 + net, 0)


def test_the_same_json_spelt_differently_is_the_same_request(world):
    player = world.player()
    first = player.call(*DEAL, key="k")
    assert player.call(*DEAL[:2], raw=b'{ "ante" : 100.0 }', key="k").text == first.text


def test_a_key_is_refused_on_another_request(world):
    player = world.player()
    player.call(*DEAL, key="k")
    with refused("idempotency_key_reused"):
        player.post(f"{STUD}/hands", {"ante": 5}, key="k")
    with refused("idempotency_key_reused"):
        player.post("/v1/wallet/gifts", key="k")
    assert player.coins == (19_700, 300)


def test_keys_are_each_players_own(world):
    hands = [player.call(*DEAL, key="k").json for player in world.players(2)]
    assert hands[0]["id"] != hands[1]["id"]


def test_a_refused_request_does_not_use_up_its_key(world):
    player = world.player()
    hand = deal_stud(player)
    assert player.call(*DEAL, key="k").status == 409
    act_stud(player, hand)
    assert player.call(*DEAL, key="k").status == 201


def test_a_key_lasts_24_hours(world):
    player = world.player()
    player.post("/v1/wallet/gifts", key="k")
    world.clock.advance(86_399)
    assert player.post("/v1/wallet/gifts", key="k")["balance"] == 25_000
    world.clock.advance(1)
    assert player.post("/v1/wallet/gifts", key="k")["balance"] == 30_000
    assert player.post("/v1/wallet/gifts", key="k")["balance"] == 30_000


def test_an_answer_with_no_body_is_remembered_too(world):
    creator, guest = world.players(2)
    table = Room(creator, guest)
    assert [guest.call("POST", f"{table.url}/leave", key="k").status for _ in "12"] == [204, 204]
    assert guest.call("POST", f"{table.url}/leave").status == 404


def test_a_retry_that_could_be_played_again_is_not(world):
    player = world.player()
    first = player.call(*DEAL, key="k")
    act_stud(player, first.json, "fold")
    upcoming = player.get(f"{STUD}/next-deal")

    assert player.call(*DEAL, key="k").text == first.text
    with refused("idempotency_key_reused"):
        player.post(f"{STUD}/hands", {"ante": 5}, key="k")

    assert player.coins == (19_900, 0)
    assert player.get(f"{STUD}/next-deal") == upcoming


def test_a_retry_does_nothing_outside_the_database_either(world, monkeypatch):
    auditor, launched = world.staff(), []
    monkeypatch.setattr(reconcile_runs, "launch_run", lambda _, run_id: launched.append(run_id))
    first = auditor.post("/v1/audit/reconciliations", key="k")
    world.clock.advance(3600)  # The first is taken for dead, so another could start.
    assert auditor.post("/v1/audit/reconciliations", key="k") == first
    assert launched == [int(first["id"])]


def test_a_key_costs_one_statement(world):
    player, seen = world.player(), []
    watching(world)(lambda statement, _: seen.append(statement))
    player.call(*DEAL, key="k")
    assert [each.split()[0] for each in seen if "idempotency_keys" in each] == ["INSERT"]


@pytest.mark.parametrize("command", ["deal", "bet", "reaction"])
def test_a_twin_that_waited_for_the_first_gets_its_answer(postgres_url, command):
    """The first stops just short of its commit. A reaction could be sent twice."""
    with closing(World(f"{postgres_url}?options=-clock_timeout%3D120s")) as world:
        player, request = world.player(), DEAL
        if command == "bet":
            hand = deal_stud(player)
            bet = {"turn": hand["turn"], "type": "bet"}
            request = ("POST", f"{STUD}/hands/{hand['id']}/actions", bet)
        elif command == "reaction":
            table = Room(player, world.player())
            request = ("POST", f"{table.url}/reactions", {"reaction": "nice_hand"})
        waiting = (
            "SELECT 1 FROM pg_stat_activity"
            " WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        with ThreadPoolExecutor() as pool, psycopg.connect(postgres_url) as holder:
            holder.execute("LOCK idempotency_keys IN SHARE MODE")
            twins = [pool.submit(player.call, *request, key="k") for _ in "12"]
            eventually(lambda: len(world.sql(waiting)) == 2)
        first, second = (each.result() for each in twins)
        assert first.status < 300
        assert (second.status, second.text) == (first.status, first.text)
        if command == "reaction":
            assert table.get(player)["cursor"] == first.json["cursor"]
