"""On SQLite, writers that arrive together share a commit, yet each is whole or absent."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from sqlalchemy import event, exc, text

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
        return tx.run(text("SELECT name FROM marks ORDER BY name")).scalars().all()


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
        patched.setattr("casino.storage.shared_commit.let_others_run", let_them_in)
        errors = [pool.submit(write, leader, Event()).exception()]
        errors += [each.exception() for each in joined]
    return [error and type(error) for error in errors]


def test_one_commit_serves_all_and_a_refusal_undoes_only_its_own_work(world, monkeypatch):
    commits = []
    event.listen(world.casino.database.engine, "commit", commits.append)
    errors = share(world, monkeypatch, mark("a"), mark("b"), mark("c", refuse), mark("d"))
    assert errors == [None, None, LookupError, None]
    assert (marks(world), len(commits)) == (["a", "b", "d"], 1)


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
