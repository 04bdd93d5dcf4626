"""A crowd of quiet streams reopens evenly, and as seldom as presence allows."""

import heapq
from collections import Counter
from contextlib import ExitStack

import pytest

from casino.core.clock import SECOND
from casino.live.stream_endings import LONGEST_OVERRUN, QUIET_SECONDS, StreamEndings
from casino.rooms import presence
from tests.support.streams import Stream


def reopenings(streams, seconds):
    """Of streams that first opened within ten seconds: when each ended, and how long it lasted."""
    endings, due = StreamEndings(), [QUIET_SECONDS + 10 * n / streams for n in range(streams)]
    with ExitStack() as stack:
        for _ in due:
            stack.enter_context(endings.counted())
        while (now := due[0]) < seconds:
            overrun = endings.overrun(now)
            heapq.heapreplace(due, now + overrun + QUIET_SECONDS)
            yield now + overrun, QUIET_SECONDS + overrun


@pytest.mark.parametrize(
    ("streams", "life", "each_second"), [(500, 30, 50), (2000, 30, 100), (9500, 38, 250)]
)
def test_a_crowd_that_came_together_evens_out(streams, life, each_second):
    ended = list(reopenings(streams, seconds=900))
    assert max(lasted for _, lasted in ended) <= 40
    settled = [(at, lasted) for at, lasted in ended if at > 700]
    assert {round(lasted) for _, lasted in settled} == {life}
    assert max(Counter(int(at) for at, _ in settled).values()) == pytest.approx(each_second, abs=1)


def test_a_stream_is_counted_only_while_it_is_open(world):
    endings = world.casino.notifier.stream_endings
    with Stream(world.player(), "wallet"):
        assert endings._open == 1
    assert endings._open == 0


def test_even_the_latest_reopening_needs_no_write_of_its_own():
    assert (QUIET_SECONDS + LONGEST_OVERRUN) * SECOND < presence._BATCHED_UNTIL
