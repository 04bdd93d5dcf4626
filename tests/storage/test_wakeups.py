"""A commit in one process wakes those who wait in another, and the relay watches PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from threading import Event

from tests.support.relays import listening, relaying
from tests.support.server import frozen
from tests.support.world import World


def notify(world, *topics):
    with world.casino.write() as tx:
        for topic in topics:
            tx.notify(topic)


def test_only_committed_topics_wake_and_however_many(make_world):
    here, there = make_world(), make_world()
    topics = [f"room:{number:060}" for number in range(300)]
    with relaying(there) as notifier, ExitStack() as stack:
        waiting = [stack.enter_context(listening(notifier, topic)) for topic in topics]
        undone = stack.enter_context(listening(notifier, "undone"))
        with suppress(LookupError), here.casino.write() as tx:
            tx.notify("undone")
            raise LookupError
        notify(here, *topics)
        assert all(woken.wait(30) for woken in waiting)
        assert not undone.is_set()


def test_wake_ups_resume_after_postgres_restarts(postgres_url, cluster):
    with (
        closing(World(postgres_url)) as here,
        closing(World(postgres_url)) as there,
        relaying(there) as notifier,
        listening(notifier, "room") as woken,
    ):
        with cluster.down():
            pass
        assert woken.wait(30), "Whatever was missed meanwhile has to be looked for."
        woken.clear()
        notify(here, "room")
        assert woken.wait(30)


def test_an_answer_does_not_wait_for_its_notice(postgres_url):
    answered, sent_after = Event(), []

    def hold(statement, _values):
        if "pg_notify" in statement:
            sent_after.append(answered.wait(10))

    with (
        closing(World(postgres_url)) as here,
        closing(World(postgres_url)) as there,
        relaying(there) as notifier,
        listening(notifier, "room") as woken,
    ):
        here.casino.database.on_statement = hold
        notify(here, "room")
        answered.set()
        assert woken.wait(30)
    assert sent_after == [True]


def test_requests_on_a_postgres_that_hangs_are_given_up_with_503(postgres_url, monkeypatch):
    monkeypatch.setattr("casino.storage.postgres._HEARTBEAT_SECONDS", 0.2)
    monkeypatch.setattr("casino.storage.postgres._SILENCE_SECONDS", 2)
    with closing(World(postgres_url)) as world, relaying(world), ThreadPoolExecutor(1) as pool:
        player = world.player()
        backends = world.sql(
            "SELECT pid FROM pg_stat_activity"
            " WHERE datname = current_database() AND backend_type = 'client backend'"
        )
        with ExitStack() as stack:
            for (pid,) in backends:
                stack.enter_context(frozen(pid))
            assert pool.submit(player.call, "GET", "/v1/wallet").result(60).status == 503
            assert pool.submit(player.call, "GET", "/v1/wallet").result(60).status == 200
