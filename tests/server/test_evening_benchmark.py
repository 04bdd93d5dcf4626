"""The judgements that the evening benchmark's figures rest on."""

import asyncio

import pytest

from benchmarks.evening.club import Step
from benchmarks.evening.search import find_limit
from benchmarks.following import Event, Retries, Room, check_events


class PretendClub:
    """Holds `limit` tables, except in the measurements whose numbers are `noisy`."""

    def __init__(self, limit, full_at, noisy=()):
        self.limit, self.full_at, self.noisy, self.measurements = limit, full_at, noisy, 0

    async def resize(self, tables):
        self.tables = tables

    async def measure(self):
        self.measurements += 1
        is_slow = self.tables > self.limit or self.measurements in self.noisy
        times, cpu = [500 if is_slow else 5] * 2, self.tables / self.full_at
        return Step(self.tables, self.tables / 4, times, Retries(), 1, cpu, 0, 0)


@pytest.mark.parametrize("limit", [7, 50, 130, 480, 1100])
@pytest.mark.parametrize("utilisation", [0.4, 0.7, 0.95])
def test_the_search_ends_within_a_tenth_of_the_limit(limit, utilisation):
    found = asyncio.run(find_limit(PretendClub(limit, limit / utilisation))).tables
    assert found <= limit <= found * 1.1 + 1


@pytest.mark.parametrize("noisy", [1, 2, 3])
def test_one_noisy_measurement_changes_nothing(noisy):
    quiet = asyncio.run(find_limit(PretendClub(400, 500)))
    assert asyncio.run(find_limit(PretendClub(400, 500, [noisy]))).tables == quiet.tables


def test_stalled_tables_are_not_held_however_quick_the_rest():
    assert not Step(100, 10, [5, 5], Retries(), 1, 0.1, 0, 0).holds


def room_at(cursor, cursors, kind):
    events = [Event(each, kind) for each in cursors]
    return Room("playing", 0, 0, [], None, [], cursor, events, False)


def test_only_a_deal_may_leave_a_gap_in_the_events():
    check_events(4, room_at(4, [], "reaction"))
    check_events(4, room_at(9, [5, 9], "hand_dealt"))
    with pytest.raises(RuntimeError):
        check_events(4, room_at(9, [5, 9], "reaction"))


@pytest.mark.parametrize(("cursor", "cursors"), [(3, []), (5, [4, 5]), (6, [6, 5]), (5, [5, 5])])
def test_events_that_repeat_or_go_back_are_caught(cursor, cursors):
    with pytest.raises(RuntimeError):
        check_events(4, room_at(cursor, cursors, "hand_dealt"))
