"""On SQLite, writers that arrive together share a commit, yet each is whole or absent."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from sqlalchemy import exc, text

from tests.support.world import World


@pytest.fixture
def world(sqlite_url):
    world = World(sqlite_url)
    checked_at_commit = "REFERENCES players DEFERRABLE INITIALLY DEFERRED"
    world.sql(f"CREATE TABLE marks (name TEXT, player TEXT {checked_at_commit})")
    yield world
    world.close()


def marks(world):
    with world.casino.read() as tx:
        return tx.run(text("SELECT name FROM marks ORDER BY name")).scalars()


def mark(name, then=lambda tx: None):
    def work(tx):
        tx.run(text("INSERT INTO marks (name) VALUES (:name)"), name=name)
        then(tx)

    return work


def refuse(tx):
    raise LookupError


def share(world, monkeypatch, leader, *joiners):
    """Run the joiners in order while the leader's transaction is open. Gives each one's error."""
    joined = []

    def write(work, ran):
        with world.casino.write() as tx:
            try:
                work(tx)
            finally:
                ran.set()

    def let_them_in():
        for work in joiners:
            ran = Event()
            joined.append(pool.submit(write, work, ran))
            assert ran.wait(30)
        assert marks(world) == []
        assert not any(each.done() for each in joined), "Someone was answered before the commit."

    with ThreadPoolExecutor(1 + len(joiners)) as pool, monkeypatch.context() as patched:
        patched.setattr("casino.storage.shared_commit.yield_to_others", let_them_in)
        errors = [pool.submit(write, leader, Event()).exception()]
        errors += [each.exception() for each in joined]
    return [error and type(error) for error in errors]


def test_one_commit_serves_all_and_a_refusal_undoes_only_its_own_work(world, monkeypatch):
    seen = []
    world.casino.database.on_statement = lambda statement, _: seen.append(statement)
    errors = share(world, monkeypatch, mark("a"), mark("b"), mark("c", refuse), mark("d"))
    assert errors == [None, None, LookupError, None]
    assert (marks(world), seen.count("COMMIT")) == (["a", "b", "d"], 1)


def test_when_the_commit_fails_nobody_is_told_that_they_succeeded(world, monkeypatch):
    spoil = mark("b", lambda tx: tx.run(text("UPDATE marks SET player = 'nobody'")))
    errors = share(world, monkeypatch, mark("a"), spoil, mark("c", refuse))
    assert errors == [exc.IntegrityError, exc.OperationalError, exc.OperationalError]
    assert marks(world) == []
    world.sql("INSERT INTO marks (name) VALUES ('later')")
    assert marks(world) == ["later"]


@pytest.mark.parametrize("then", [refuse, lambda tx: None])
def test_a_transaction_that_sqlite_undid_by_itself_fails_everyone(world, monkeypatch, then):
    def as_a_full_disk_may(tx):
        tx.run(text("ROLLBACK"))
        then(tx)

    errors = share(world, monkeypatch, mark("a"), mark("b"), mark("c", as_a_full_disk_may))
    assert errors == [exc.OperationalError] * 3
    assert marks(world) == []


WORKER = """
from gevent import monkey, spawn
monkey.patch_all()

import sys
from flask import Flask
from sqlalchemy import text
from casino.app import create_casino

casino = create_casino(Flask("casino"), {"CASINO_DATABASE_URL": sys.argv[1]})
thread = monkey.get_original("_thread", "get_ident")
worker = thread()

def watch(statement, _):
    if statement == "COMMIT":
        print("here" if thread() == worker else "aside")

def write(name, player=None):
    try:
        with casino.write() as tx:
            tx.run(text("INSERT INTO marks VALUES (:name, :player)"), name=name, player=player)
    except Exception as fault:
        print(type(fault).__name__)

casino.database.on_statement = watch
for group in [["a"]], [["b"], ["c"]], [["d"], ["e", "nobody"]], [["f"]]:
    for task in [spawn(write, *each) for each in group]:
        task.get()
"""


def test_in_a_worker_only_a_shared_commit_waits_for_the_disk_on_a_thread(world, sqlite_url):
    printed = subprocess.check_output([sys.executable, "-c", WORKER, sqlite_url], text=True)
    failed = ["aside", "IntegrityError", "OperationalError"]
    assert printed.split() == ["here", "aside", *failed, "here"]
    assert marks(world) == ["a", "b", "c", "f"]
