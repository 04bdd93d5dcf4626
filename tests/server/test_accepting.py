"""Workers share a burst of new clients, and leave none queueing where it cannot be refused."""

import socket
import time
from contextlib import ExitStack

import gevent
import pytest
from gevent.pool import Pool

from casino.server import overload

CLIENTS = 30


@pytest.fixture
def crowd():
    """Opens an entrance that a crowd is already waiting at, and gives those that it has let in."""
    with ExitStack() as stack:

        def crowd(room=None):
            inside, pool = [], Pool(room)
            door = overload.SharedAcceptor(
                ("127.0.0.1", 0), lambda sock, _: (inside.append(sock), sock.recv(1)), spawn=pool
            )
            door.start()
            stack.callback(door.stop, 0)
            for _ in range(CLIENTS):
                stack.enter_context(socket.create_connection(door.address))
            return inside

        yield crowd


def go_round(times, seconds):
    for _ in range(times):
        time.sleep(seconds)
        gevent.sleep(1e-9)


def test_at_first_the_rest_are_left_for_other_workers(crowd, monkeypatch):
    monkeypatch.setattr(overload, "MAX_ACCEPT_DELAY", 600)
    inside = crowd()
    go_round(5, 0)
    assert 0 < len(inside) <= 6


def test_when_rounds_are_long_all_are_taken_in_a_few(crowd):
    inside = crowd()
    go_round(5, overload.MAX_ACCEPT_DELAY)
    assert len(inside) == CLIENTS


def test_but_no_more_than_the_worker_has_room_for(crowd):
    inside = crowd(room=10)
    go_round(5, overload.MAX_ACCEPT_DELAY)
    assert len(inside) == 10
