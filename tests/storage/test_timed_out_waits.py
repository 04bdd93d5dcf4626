"""Waits that run out together answer one at a time, and news does not queue behind them."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from casino.live import waiting
from casino.live.followers import Follower, News
from casino.live.waiting import wait_for_news
from tests.support.server import eventually


@pytest.fixture
def ask(world, monkeypatch):
    """Starts a short wait on a topic, behind one whose empty answer is held up until `ask.go`."""
    monkeypatch.setattr(waiting, "OVERRUN", 200)
    notifier, answering, go = world.casino.notifier, Event(), Event()

    def hold(follower):
        if follower.must_answer:
            answering.set()
            assert go.wait(60)
        return News({} if follower.must_answer else None)

    def ask(topic):
        def look(follower):
            ask.answered += [topic] * follower.must_answer
            return News({"topic": topic} if follower.must_answer else None)

        return pool.submit(wait_for_news, notifier, Follower(topic, look), 0.3)

    ask.answered, ask.go = [], go.set
    with ThreadPoolExecutor(4) as pool:
        pool.submit(wait_for_news, notifier, Follower("first", hold), 0.3)
        assert answering.wait(60)
        yield ask
        go.set()


def test_news_overtakes_the_line_and_the_rest_keep_their_order(world, ask):
    asked, line = {}, world.casino.notifier.timed_out
    for topic in ("second", "third", "fourth"):
        asked[topic] = ask(topic)
        eventually(lambda: len(line) == len(asked) + 1)
    assert ask.answered == []
    world.casino.notifier.notify(["fourth"])
    assert asked["fourth"].result(30) == {"topic": "fourth"}
    ask.go()
    assert [each.result(30)["topic"] for each in asked.values()] == list(asked)
    assert ask.answered == ["fourth", "second", "third"]


def test_nobody_stays_long_behind_an_answer_that_is_stuck(ask, monkeypatch):
    monkeypatch.setattr(waiting, "OVERRUN", 0.1)
    assert ask("second").result(30) == {"topic": "second"}
