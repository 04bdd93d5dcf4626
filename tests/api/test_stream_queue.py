"""A crowd of streams opens a few at a time, and leaves the worker and the database to plays."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, nullcontext
from threading import Semaphore
from types import SimpleNamespace

import pytest
from gunicorn.http.unreader import SocketUnreader

from casino.api import load_shedder, stream_queue
from casino.core.problems import Problem
from casino.live import turnstile
from casino.live.hangups import ClientConnection, current_connection
from tests.support.server import eventually
from tests.support.streams import Stream


@pytest.fixture
def gate(monkeypatch):
    """A shedder whose event loop goes round only when the test says."""
    gate = SimpleNamespace(now=1000.0, rounds=Semaphore(0), turns=[])
    shedder = load_shedder.LoadShedder()
    gate.queue = shedder.streams

    def wait_for_a_round():
        gate.turns.append(gate.now)
        assert gate.rounds.acquire(timeout=60)

    def open_stream(resumes, connection):
        current_connection.set(connection)
        with gate.queue.slot(resumes=resumes):
            pass

    def refuses(method):
        try:
            shedder.leave(shedder.enter(SimpleNamespace(method=method, streams=0, adds_load=0)))
        except Problem:
            return True
        return False

    for module in (load_shedder, stream_queue, turnstile):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: gate.now))
    monkeypatch.setattr(turnstile, "yield_to_others", wait_for_a_round)
    with ThreadPoolExecutor(5) as pool:
        gate.open = lambda resumes=False, on=None: pool.submit(open_stream, resumes, on)
        gate.refuses = refuses
        yield gate
        gate.rounds.release(5)


@pytest.fixture
def crowd(gate, monkeypatch):
    """Three new streams, of which the first has its turn."""
    monkeypatch.setattr(stream_queue, "FEW", 2)
    crowd = [gate.open() for _ in range(3)]
    eventually(lambda: len(gate.queue._new) == 3 and gate.turns)
    return crowd


def test_they_open_one_at_a_time_and_a_long_queue_refuses_all_but_plays(gate, crowd):
    assert not gate.refuses("GET")
    gate.now += 10.1
    assert (gate.refuses("GET"), gate.refuses("POST")) == (True, False)
    assert gate.open().exception(30).status == 503
    gate.rounds.release(4)
    assert [each.result(30) for each in crowd] == [None] * 3
    assert (gate.refuses("GET"), gate.refuses("POST")) == (False, False)
    assert gate.open().exception(30) is None
    assert [when > 1000 for when in gate.turns] == [False, True, True, True]


def test_one_that_resumes_does_not_wait_behind_new_ones(gate, crowd, monkeypatch):
    gate.now += 10.1
    monkeypatch.setattr(turnstile, "yield_to_others", lambda: None)
    gate.open(resumes=True).result(30)
    assert not any(each.done() for each in crowd)


def test_a_long_round_neither_stops_streams_resuming_nor_refuses_a_read(gate, monkeypatch):
    first = gate.open(resumes=True)
    eventually(lambda: gate.turns)
    gate.now += 20
    assert not gate.refuses("GET")
    monkeypatch.setattr(turnstile, "yield_to_others", lambda: None)
    gate.open(resumes=True).result(30)
    assert not first.done()


@pytest.mark.parametrize("gives_up", [False, True])
def test_none_is_opened_for_a_client_who_gave_up_in_the_queue(gate, gives_up):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        asked = gate.open(on=ClientConnection(ours, SocketUnreader(ours), gate.now))
        eventually(lambda: gate.turns)
        gate.now += 4
        if gives_up:
            theirs.close()
        gate.rounds.release()
        assert type(asked.exception(30)) is (Problem if gives_up else type(None))


@pytest.mark.parametrize("resumes", [False, True])
def test_only_a_few_ask_the_database_at_once(monkeypatch, resumes):
    monkeypatch.setattr(stream_queue, "MAX_SECONDS", 0.01)
    queue = load_shedder.LoadShedder().streams
    for _ in range(2):  # The second time shows that every slot came back.
        with ExitStack() as stack:
            for _ in range(8):
                stack.enter_context(queue.slot(resumes=resumes))
            with pytest.raises(Problem):
                stack.enter_context(queue.slot(resumes=resumes))


def test_a_stream_that_is_open_holds_no_slot(world):
    player = world.player()
    with ExitStack() as stack:
        for _ in range(stream_queue.MAX_OPENING + 1):
            assert next(stack.enter_context(Stream(player, "wallet"))).event == "wallet"


def test_a_stream_resumes_if_it_has_a_last_event_id(world, monkeypatch):
    player, seen = world.player(), []
    monkeypatch.setattr(
        stream_queue.StreamQueue, "slot", lambda _, resumes: nullcontext(seen.append(resumes))
    )
    with Stream(player, "wallet") as first:
        Stream(player, "wallet", last_id=next(first).id).close()
    assert seen == [False, True]
