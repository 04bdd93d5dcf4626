"""The mechanism of notices (N1). What leaves each kind is tested beside its cause."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psycopg
import pytest
from sqlalchemy import select

from casino.accounts.models import PlayerRow
from casino.accounts.notices import MOST_NOTICES, leave_notice
from casino.accounts.profile import read_player
from casino.core.clock import timestamp
from casino.core.problems import Problem
from casino.player_data.erasure import erase
from casino.server.housekeeping import expire
from casino.storage import pipeline
from tests.support.client import Client, refused
from tests.support.notices import NOTICES, notices_of, see
from tests.support.rows import tables_holding
from tests.support.server import eventually
from tests.support.streams import Stream
from tests.support.world import World

DAYS = 86_400


def leave(world, player, *texts, **details):
    with world.casino.write() as tx:
        for text in texts:
            leave_notice(tx, player.id, "removed", text, by="host", **details)


def texts(notices):
    return [each["text"] for each in notices]


def told(stream):
    return texts(next(stream).data["items"])


def test_a_notice_says_what_happened_who_did_it_why_and_what_it_cost(world):
    ada, bo = world.players(2)
    where = {"game": "holdem", "room_id": "r", "match_id": "m", "hand_id": "h", "club_id": "c"}
    leave(world, ada, "You were removed.", reason="<b>Noise</b>", coins=-(2**40), **where)
    (notice,) = notices_of(ada)
    assert notice == {
        "id": notice["id"],
        "at": timestamp(world.clock.now),
        "type": "removed",
        "text": "You were removed. The reason given: “<b>Noise</b>”",
        "by": "host",
        "reason": "<b>Noise</b>",
        "coins": -(2**40),
        "dispute_id": None,
        "tournament_id": None,
        **where,
    }
    assert notices_of(bo) == []


def test_they_come_oldest_first_a_page_at_a_time_until_each_is_seen(world):
    ada, bo = world.players(2)
    leave(world, ada, *"ABCDE")
    waiting = ada.every(NOTICES, limit=2)
    assert texts(waiting) == [*"ABCDE"]
    with refused("not_found"):
        see(bo, waiting[0])
    for _ in range(2):
        see(ada, waiting[1])
    assert texts(notices_of(ada)) == [*"ACDE"]


def test_one_with_the_same_key_replaces_it_and_is_unseen_again(world):
    ada, bo = world.players(2)
    leave(world, bo, "Bo's", key="away")
    leave(world, ada, "One hand", key="away")
    leave(world, ada, "Other", key="other")
    first = notices_of(ada)[0]
    leave(world, ada, "Two hands", key="away")
    with refused("not_found"):
        see(ada, first)
    assert texts(notices_of(ada)) == ["Other", "Two hands"]
    see(ada, notices_of(ada)[1])
    leave(world, ada, "Three hands", "Four hands", key="away")
    assert texts(notices_of(ada)) == ["Other", "Four hands"]
    assert texts(notices_of(bo)) == ["Bo's"]
    assert len(world.sql("SELECT id FROM notices")) == 3


def test_a_refused_command_leaves_none(world):
    ada = world.player()
    with suppress(Problem), world.casino.write() as tx:
        leave_notice(tx, ada.id, "removed", "Kept", by="host")
        tx.keep()
        leave_notice(tx, ada.id, "removed", "Undone", by="host")
        raise Problem("forbidden", "No.")
    assert texts(notices_of(ada)) == ["Kept"]


def test_one_waits_thirty_days_and_is_then_deleted(world):
    ada = world.player()
    leave(world, ada, "Old")
    world.clock.advance(30 * DAYS - 1)
    leave(world, ada, "New")
    expire(world.casino)
    assert texts(notices_of(ada)) == ["Old", "New"]
    world.clock.advance(1)
    assert texts(notices_of(ada)) == ["New"]
    expire(world.casino)
    assert world.sql("SELECT text FROM notices") == [("New",)]


def test_the_oldest_give_way_but_never_to_one_that_has_been_seen(world):
    ada, bo = world.players(2)
    leave(world, bo, "Bo's")
    leave(world, ada, "Unseen")
    for number in range(MOST_NOTICES + 2):
        leave(world, ada, f"Seen {number}")
        see(ada, notices_of(ada)[-1])
    assert texts(notices_of(ada)) == ["Unseen"]
    flood = [str(number) for number in range(MOST_NOTICES + 3)]
    leave(world, ada, *flood)
    assert texts(notices_of(ada)) == flood[3:]
    assert len(world.sql("SELECT id FROM notices")) == 2 * MOST_NOTICES + 1
    assert texts(notices_of(bo)) == ["Bo's"]


def test_the_stream_tells_every_device_of_a_new_one_and_of_its_being_seen(world, sleeps):
    ada = world.player(password="a long passphrase")
    session = world.visitor.post("/v1/tokens", {"name": ada.name, "password": "a long passphrase"})
    phone = Client(world, session["token"], session["player"])
    leave(world, ada, "First")
    with Stream(phone, "notices") as stream:
        first = next(stream)
        assert (first.event, first.data) == ("notices", ada.get(NOTICES))
        leave(world, ada, "Second")
        assert told(stream) == ["First", "Second"]
        see(ada, first.data["items"][0])
        assert told(stream) == ["Second"]
        assert sleeps.lengths == []
        assert list(stream) == []
    with Stream(phone, "notices", last_id=stream.last_id) as again:
        assert told(again) == ["Second"]


def test_a_stream_finds_one_whose_notification_was_lost_but_not_once_signed_out(world, sleeps):
    ada = world.player()
    with Stream(ada, "notices") as stream:
        assert told(stream) == []
        world.casino.notifier.notify = lambda topics: None
        leave(world, ada, "Quiet")
        assert (told(stream), sum(sleeps.lengths)) == (["Quiet"], 60)
    with Stream(ada, "notices") as stream:
        next(stream)
        ada.delete("/v1/tokens/current")
        leave(world, ada, "Secret")
        assert list(stream) == []


def test_they_are_exported_and_go_with_an_erasure(world):
    ada, bo = world.players(2)
    leave(world, bo, "Stays")
    leave(world, ada, "Private one", "Private two")
    seen, unseen = notices_of(ada)
    see(ada, seen)
    lines = [json.loads(line) for line in ada.call("GET", "/v1/me/export").text.splitlines()]
    assert [(e["type"], e["body"]) for e in lines if "notice" in e["type"]] == [
        ("notice", unseen),
        ("seen_notice", seen),
    ]
    ada.post("/v1/me/erasure")
    leave(world, ada, "Private three")
    assert tables_holding(world, "Private ") == []
    assert texts(notices_of(bo)) == ["Stays"]


@pytest.fixture
def on_postgres(postgres_url):
    with closing(World(postgres_url)) as world:
        yield world


def test_leaving_one_takes_no_round_trip(on_postgres, monkeypatch):
    ada, trips, send = on_postgres.player(), [], pipeline._Pipeline.send

    def counting(self, held):
        trips.extend([held] if "pg_notify" not in held[0][0] else [])
        return send(self, held)

    monkeypatch.setattr(pipeline._Pipeline, "send", counting)
    leave(on_postgres, ada, "One", "Two", key="same")
    assert [trip[-1][0] for trip in trips] == ["COMMIT"]


def test_leaving_one_waits_for_no_lock(on_postgres, postgres_url):
    ada = on_postgres.player()
    leave(on_postgres, ada, "One", key="same")
    with psycopg.connect(postgres_url) as other:
        other.execute("SELECT FROM players FOR UPDATE")
        other.execute("UPDATE notices SET seen = true")
        leave(on_postgres, ada, "Two", key="same")
    assert texts(notices_of(ada)) == ["Two"]


def test_one_that_commits_out_of_turn_is_not_missed(on_postgres):
    ada = on_postgres.player()
    with ThreadPoolExecutor() as pool, Stream(ada, "notices") as stream:
        next(stream)
        with on_postgres.casino.write() as tx:
            leave_notice(tx, ada.id, "removed", "Slow", by="host")
            tx.connection._send()
            pool.submit(leave, on_postgres, ada, "Quick").result()
            assert pool.submit(told, stream).result() == ["Quick"]
        assert told(stream) == ["Slow", "Quick"]


def until_one_waits(world):
    waits = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
    eventually(lambda: world.sql(f"{waits} AND wait_event_type = 'Lock'"))


def test_seeing_one_holds_no_lock_while_a_room_replaces_it(on_postgres):
    """A suspension plays a room's overdue steps, and then locks the player's row."""
    leave(on_postgres, ada := on_postgres.player(), "One", key="same")
    (first,) = notices_of(ada)
    with ThreadPoolExecutor() as pool, on_postgres.casino.write() as tx:
        leave_notice(tx, ada.id, "removed", "Two", by="host", key="same")
        tx.connection._send()
        seeing = pool.submit(ada.call, "POST", f"{NOTICES}/{first['id']}/seen")
        until_one_waits(on_postgres)
        assert tx.all(select(PlayerRow.id).with_for_update(nowait=True))
    assert (seeing.result().status, texts(notices_of(ada))) == (404, ["Two"])


def test_one_that_is_being_seen_during_an_erasure_goes_too(on_postgres):
    leave(on_postgres, ada := on_postgres.player(), "Hers alone")
    (notice,) = notices_of(ada)
    with ThreadPoolExecutor() as pool, on_postgres.casino.write() as tx:
        player = read_player(tx, ada.id, lock=True)
        seeing = pool.submit(ada.call, "POST", f"{NOTICES}/{notice['id']}/seen")
        until_one_waits(on_postgres)
        erase(tx, player, None)
    assert (seeing.result().status, tables_holding(on_postgres, "Hers alone")) == (401, [])
