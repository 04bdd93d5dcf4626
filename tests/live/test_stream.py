"""The stream, with each sleep played out on the injected clock."""

import json
from functools import partial

import pytest

from casino.api.rate_limiter import MAX_WAITING
from casino.rooms import store
from tests.support.client import HOLDEM, refused
from tests.support.connections import let_notices_go
from tests.support.rows import watching
from tests.support.scenes import by_seat, cards_in, lose_a_coin, on_both_databases, started
from tests.support.streams import Stream, events_in
from tests.support.tables import Room


def follow(table, player, *more, **options):
    return Stream(player, f"room:{table.id}", *more, **options)


@on_both_databases
@pytest.mark.parametrize("gzip", [True, False])
def test_each_message_is_what_the_get_would_answer(world, sleeps, gzip):
    ada, bo = world.players(2)
    table = Room(ada, bo, terms={"hands": 2})
    with follow(table, bo, "wallet", gzip=gzip) as stream:
        assert stream.headers["Content-Type"] == "text/event-stream; charset=utf-8"
        assert (stream.headers.get("Content-Encoding") == "gzip") == gzip
        room, wallet = next(stream), next(stream)
        assert (room.event, room.data) == ("room", table.get(bo))
        assert (wallet.event, wallet.data) == ("wallet", bo.get("/v1/wallet"))
        table.start()
        while True:
            expected = table.get(bo, after=room.data["cursor"])
            room = stream.until(lambda message: message.event == "room")
            assert room.data == expected
            if expected["status"] == "lobby":
                break
            table.step()
        lose_a_coin(bo)
        wallets = [wallet, *stream]
    told = [entry["id"] for message in wallets for entry in message.data["entries"]]
    statement = [entry["id"] for entry in bo.every("/v1/wallet/entries")]
    assert told == statement[-2::-1][-len(told) :]
    assert wallets[-1].data["balance"] == bo.coins[0]
    assert wallets[-1].id == f"room:{table.id}={room.data['cursor']},wallet={statement[0]}"


def test_it_sends_heartbeats_and_ends_after_thirty_seconds(world, two, sleeps):
    world.casino.notifier.recheck_seconds = 60
    stream = follow(two, two.players[0], heartbeat=8)
    assert len(list(stream)) == 1
    assert (sleeps.lengths, stream.heartbeats) == ([8, 8, 8, 6], 3)


@pytest.mark.parametrize(("crowd", "life"), [(200, 32), (100_000, 40)])
def test_in_a_crowd_it_waits_its_turn_to_end_and_still_sends_heartbeats(
    world, two, sleeps, crowd, life
):
    world.casino.notifier.recheck_seconds = 60
    for _ in range(crowd):
        world.casino.notifier.stream_endings.overrun(now=30)
    stream = follow(two, two.players[0])
    assert len(list(stream)) == 1
    assert (round(sum(sleeps.lengths)), max(sleeps.lengths), stream.heartbeats) == (life, 15, 2)


def test_it_goes_on_while_its_player_is_heard_from_but_not_for_ever(world, sleeps):
    ada, bo = world.players(2)
    table = Room(ada, bo)

    def life(*reacting, subject=f"room:{table.id}"):
        began, sleeps.lengths = world.clock.now, []
        wave = [partial(table.post, each, "reactions", {"reaction": "hello"}) for each in reacting]
        sleeps.meanwhile = [step for each in wave for step in (lambda: None, each)]
        list(Stream(ada, subject, heartbeat=20))
        return (world.clock.now - began) / 1000

    world.casino.notifier.recheck_seconds = 60
    assert [life(bo), life(ada), life(*[ada] * 7), life(subject="wallet")] == [30, 50, 120, 120]


@on_both_databases
def test_whichever_message_was_the_last_a_reconnection_misses_and_repeats_nothing(world):
    ada, bo = world.players(2)
    table, last_id, told = Room(ada, bo, terms={"hands": 2}), None, []

    def read(count):
        nonlocal last_id
        with follow(table, bo, "wallet", last_id=last_id) as stream:
            told.extend(next(stream) for _ in range(count))
        last_id = stream.last_id

    read(2)
    began = told[0].data["cursor"]
    room = table.start()
    while room["status"] != "lobby":
        read(1 + len(told) % 2)
        world.restart()
        room = table.step()
    read(2)
    assert events_in(told) == table.get(bo, after=began)["events"]
    entries = [each["id"] for m in told if m.event == "wallet" for each in m.data["entries"]]
    assert entries == [each["id"] for each in bo.every("/v1/wallet/entries")][-2::-1]


@pytest.mark.parametrize("last_id", ["nonsense", "wallet=-1", "room:{}=9999,wallet=9999"])
def test_a_place_that_cannot_be_gone_on_from_is_told_resync(two, last_id):
    with follow(two, two.players[0], "wallet", last_id=last_id.format(two.id)) as stream:
        assert [next(stream).data["resync"] for _ in range(2)] == [True, True]
    with follow(two, two.players[0], "wallet", last_id=stream.last_id) as stream:
        assert [next(stream).data["resync"] for _ in range(2)] == [False, False]


def test_events_that_have_expired_are_told_as_resync(world, two):
    world.sql("DELETE FROM room_events")
    with follow(two, two.players[0], last_id=f"room:{two.id}=5") as stream:
        assert next(stream).data["resync"]


def test_a_subject_that_the_id_lacks_starts_from_now(two):
    with follow(two, two.players[0], "wallet", last_id="room:other=3,wallet=0") as stream:
        room, wallet = next(stream), next(stream)
    assert (room.data["events"], room.data["resync"], len(wallet.data["entries"])) == ([], False, 2)
    assert "other" not in wallet.id


def test_a_long_statement_comes_in_parts_without_a_wait(world, sleeps, monkeypatch):
    monkeypatch.setattr("casino.accounts.coins.ENTRIES_AT_ONCE", 2)
    ada = world.player()
    for _ in range(2):
        lose_a_coin(ada)
    with Stream(ada, "wallet", last_id="wallet=0") as stream:
        assert [len(next(stream).data["entries"]) for _ in range(3)] == [2, 2, 1]
    assert sleeps.lengths == []


@on_both_databases
def test_one_load_serves_the_whole_table_and_each_gets_only_their_own_cards(world):
    people, watcher = world.players(3), world.player()
    table = Room(*people, terms={"watchers": True})
    watcher.post(f"{table.invite}/watch")
    streams = [follow(table, each) for each in (*people, watcher)]
    for stream in streams:
        next(stream)
    table.start()
    let_notices_go(world.casino)
    statements = []
    watching(world)(lambda statement, _: statements.append(statement))
    rooms = [next(stream).data for stream in streams]
    assert len(statements) == 4  # the room, its watchers, its events and everyone's tokens
    held = [cards_in(room) for room in rooms]
    assert [len(each) for each in held] == [2, 2, 2, 0]
    assert held == [cards_in(table.get(each)) for each in (*people, watcher)]
    assert len(set().union(*held)) == 6


def test_a_reader_who_falls_behind_has_one_message_kept_and_then_gets_the_rest(two):
    quick, slow = (follow(two, player) for player in two.players)
    began = next(slow).data["cursor"]
    next(quick)
    for _ in range(4):
        two.step()
        next(quick)
    behind = [next(slow), next(slow)]
    assert events_in(behind) == two.get(two.players[1], after=began)["events"]


def test_it_plays_what_falls_due(world, sleeps):
    table = started(world, 1, seats=2)
    table.act("call")
    with follow(table, table.players[0]) as stream:
        next(stream)
        assert next(stream).data["events"][0]["by"] == "computer"
    assert sleeps.lengths == [1]


def test_a_phone_that_sleeps_with_its_socket_open_is_silent_after_a_minute(world, sleeps):
    ada, bo = world.players(2)
    table, began, seen = Room(ada, bo), world.clock.now, {}
    list(follow(table, ada))
    while len(seen) < 2:
        for message in follow(table, bo):
            seen.setdefault(tuple(by_seat(message.data, "silent")), world.clock.now - began)
    assert seen == {(False, False): 30_000, (True, False): 60_000}


def test_a_member_who_is_removed_loses_their_stream_and_nobody_else_does(world, sleeps):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    stays, goes = follow(table, ada), follow(table, bo, "wallet")
    next(stays), next(goes), next(goes)
    ada.delete(f"{table.url}/members/{bo.id}")
    assert next(stays).data["events"][0]["type"] == "member_left"
    assert list(goes) == sleeps.lengths == []
    with refused("not_found") as problem:
        follow(table, bo, "wallet")
    assert problem["subject"] == f"room:{table.id}"


def test_a_closed_room_is_told_once(world, sleeps):
    table = Room(ada := world.player())
    sleeps.meanwhile = [lambda: table.post(ada, "leave")]
    assert [each.data["status"] for each in follow(table, ada)] == ["lobby", "closed"]


@on_both_databases
def test_it_ends_with_its_token(two, sleeps):
    ada = two.players[0]
    sleeps.meanwhile = [lambda: ada.delete("/v1/tokens/current")]
    assert len(list(follow(two, ada, "wallet"))) == 2
    assert sleeps.lengths == [0]
    with refused("unauthenticated"):
        follow(two, ada)


def test_a_sign_out_whose_notification_is_lost_is_found_by_whoever_loads_the_room(world, sleeps):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    table.post(bo, "ready")
    stays, goes = follow(table, ada), follow(table, bo)
    next(stays), next(goes)
    world.sql("DELETE FROM tokens WHERE holder_id = :id", id=bo.id)
    table.post(ada, "ready")
    table.post(ada, "start")
    assert next(stays).data["status"] == "playing"
    assert list(goes) == []


def test_a_change_whose_notification_is_lost_is_found_at_the_next_check(
    world, two, sleeps, monkeypatch
):
    world.casino.notifier.recheck_seconds = 5
    monkeypatch.setattr(world.casino.notifier, "notify", lambda topics: None)
    sleeps.meanwhile = [lambda: two.act("call")]
    with follow(two, two.players[1]) as stream:
        next(stream)
        assert next(stream).data["events"][0]["type"] == "player_acted"
    assert sleeps.lengths == [5]


def test_it_ends_whole_when_the_server_stops(world, two, sleeps):
    sleeps.meanwhile = [world.casino.notifier.close]
    assert len(list(follow(two, two.players[0]))) == 1
    assert sleeps.lengths == [0]


def test_a_fault_ends_it_whole_and_is_logged(two, monkeypatch, caplog):
    stream = follow(two, two.players[0])
    two.act("call")
    monkeypatch.setattr(store, "load_room", lambda *_: 1 / 0)
    assert len(list(stream)) == 1
    assert "stream failed" in caplog.messages


def test_a_sandboxs_clock_brings_what_it_made_due(quick_sandbox):
    table = Room(*quick_sandbox.players(2))
    table.start()
    stream = follow(table, table.players[0])
    quick_sandbox.visitor.post("/v1/sandbox/clock", {"advance_seconds": 46})
    assert "seat_covered" in [event["type"] for event in events_in(stream)]


def test_a_player_has_a_limit_and_a_stream_that_ends_leaves_nothing_behind(make_world):
    world = make_world(rate_limits="on")
    table = Room(ada := world.player())
    for _ in range(MAX_WAITING):
        with refused("not_found"):
            Stream(ada, "wallet", "room:none")
    streams = [follow(table, ada) for _ in range(MAX_WAITING)]
    with refused("rate_limited"):
        follow(table, ada)
    for stream in streams:
        stream.close()
    follow(table, ada).close()
    assert not world.casino.notifier._listeners
    assert not any(each.listeners for each in world.casino.notifier.shared.values())


@pytest.mark.parametrize(
    "follow", ["", "room", "room:", "wallet:1", "wallet,", "lobbies", ",".join(["wallet"] * 9)]
)
def test_a_subject_that_is_not_one_is_refused(quick_world, follow):
    with refused("invalid") as problem:
        Stream(quick_world().player(), follow)
    assert list(problem["errors"]) == ["follow"]


@pytest.mark.parametrize("prefer", ["return=minimal", 'wait=5, Return = "minimal"; x=1'])
def test_a_post_that_prefers_it_is_answered_with_just_the_cursor(world, two, prefer):
    ada, body = two.players[0], json.dumps({"turn": two.get()["hand"]["turn"], "type": "call"})
    headers = {"Authorization": f"Bearer {ada.token}", "Prefer": prefer, "Idempotency-Key": "k"}
    tries = [world.send("POST", f"{two.url}/actions", headers, body).json for _ in range(2)]
    assert tries == [{"cursor": two.get()["cursor"]}] * 2


def test_a_new_room_is_answered_in_full_whatever_is_preferred(quick_world):
    minimal = {"Prefer": "return=minimal"}
    assert "id" in quick_world().player().post(f"{HOLDEM}/rooms", {"seats": 2}, headers=minimal)
