"""A worker that cannot keep up refuses at once, reads before plays, and recovers."""

from types import SimpleNamespace

import pytest

from casino.api import load_shedder
from casino.live.hangups import ClientConnection, current_connection
from tests.support.client import HOLDEM, STUD

READ = SimpleNamespace(method="GET", streams=False, adds_load=False)
PLAY = SimpleNamespace(method="POST", streams=False, adds_load=False)


@pytest.fixture
def asking(quick_world, monkeypatch):
    """Makes a request and a play that have each queued for so long, and gives their statuses."""
    player, clock = quick_world().player(), SimpleNamespace(now=1000.0)
    monkeypatch.setattr(load_shedder, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def ask(*, queued, later, first="GET /v1/me"):
        clock.now += later
        before = current_connection.set(ClientConnection(None, None, clock.now - queued))
        answers = player.call(*first.split()), player.call("POST", f"{STUD}/hands", {"ante": 1})
        assert player.call("GET", "/healthz").status == 200
        current_connection.reset(before)
        assert all(each.headers["Retry-After"] for each in answers if each.status == 503)
        return [each.status == 503 for each in answers]

    return ask


def test_one_stall_refuses_nothing(asking):
    assert asking(queued=4, later=0) == asking(queued=4, later=10) == [False, False]


def test_a_lasting_queue_is_cut_short_and_reads_are_turned_away_first(asking):
    assert asking(queued=0.6, later=0) == asking(queued=0.6, later=0.9) == [False, False]
    assert asking(queued=0.6, later=0.2) == [True, True]
    assert asking(queued=0.03, later=0.2) == [True, False]
    assert asking(queued=0.005, later=0.2) == [False, False]


@pytest.mark.parametrize(
    ("path", "is_refused"),
    [
        ("/v1/players", True),
        *((f"{HOLDEM}/{each}", True) for each in ("rooms", "quick-match")),
        *((f"{HOLDEM}/rooms/any/{each}", True) for each in ("ready", "start")),
        *((f"{HOLDEM}/rooms/any/{each}", False) for each in ("actions", "next-hand", "leave")),
    ],
)
def test_new_tables_are_turned_away_before_those_in_play(asking, path, is_refused):
    for _ in range(3):
        asking(queued=0.6, later=0.6)
    assert asking(queued=0.03, later=0.1, first=f"POST {path}") == [is_refused, False]


def test_a_stream_is_not_turned_away_for_the_others_queue(asking):
    for _ in range(3):
        asking(queued=0.6, later=0.6)
    assert asking(queued=3, later=0.1, first="GET /v1/stream?follow=nothing") == [False, True]


def test_an_overload_lasts_while_many_are_refused_and_no_longer(asking):
    for _ in range(3):
        asking(queued=0.6, later=0.6)
    assert [asking(queued=0.1, later=0.6) for _ in range(6)] == [[True, True]] * 6
    for _ in range(20):
        assert asking(queued=0, later=0.1) == [False, False]
    assert asking(queued=0.4, later=0.1) == [False, False]


def test_a_newcomer_is_refused_while_another_has_long_waited_for_the_database(monkeypatch):
    clock, shedder = SimpleNamespace(now=1000.0), load_shedder.LoadShedder()
    monkeypatch.setattr(load_shedder, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def arrive(later):
        clock.now += later
        before = current_connection.set(ClientConnection(None, None, clock.now))
        try:
            return shedder.enter(READ)
        finally:
            current_connection.reset(before)

    stuck = arrive(0)
    shedder.leave(arrive(0.6))
    with pytest.raises(load_shedder.Problem):
        arrive(1.1)
    shedder.leave(stuck)
    shedder.leave(arrive(0))


def test_the_refused_are_told_to_retry_a_few_at_a_time_and_plays_first(monkeypatch):
    clock, shedder = SimpleNamespace(now=1000.0), load_shedder.LoadShedder()
    monkeypatch.setattr(load_shedder, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def told_to_wait(endpoint=READ):
        before = current_connection.set(ClientConnection(None, None, clock.now - 2))
        try:
            return shedder.leave(shedder.enter(endpoint))
        except load_shedder.Problem as refusal:
            return refusal.retry_after
        finally:
            current_connection.reset(before)

    assert told_to_wait() is None
    clock.now += 1.5
    waits = [told_to_wait() for _ in range(1500)]
    assert [waits[each] for each in (0, 50, 150, 450, 1499)] == [1, 1, 2, 5, 10]
    waits = [told_to_wait(PLAY) for _ in range(1000)]
    assert [waits[each] for each in (0, 50, 150, 999)] == [1, 1, 2, 5]
    clock.now += 60
    assert told_to_wait() is None
    clock.now += 1.5
    assert told_to_wait() == 1
