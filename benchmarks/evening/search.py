"""Finds the most tables that a server holds, in few steps."""

from math import sqrt

from benchmarks.evening.club import Club, Step

FIRST_TABLES = 50
RESOLUTION = 1.1
LIKELY_LIMIT = 0.7
"""The utilisation at which queues tend to form. It only steers the search."""
LEAST_RISE, MOST_RISE, MOST_FALL = 1.2, 5, 0.75


async def find_limit(club: Club) -> Step | None:
    """The largest step that held. One fails only if it does so twice running."""
    held, failed = None, None
    while tables := next_tables(held, failed):
        await club.resize(tables)
        if (step := await club.measure()).holds or (step := await club.measure()).holds:
            held = step
        else:
            failed = tables
    return held


def next_tables(held: Step | None, failed: int | None) -> int | None:
    """None once the limit is known."""
    if held is None:
        return FIRST_TABLES if failed is None else failed // 2 or None
    if failed is None:
        rise = LIKELY_LIMIT / held.utilisation
        return max(round(held.tables * min(max(rise, LEAST_RISE), MOST_RISE)), held.tables + 1)
    if failed <= held.tables * RESOLUTION + 1:
        return None
    # After a long leap, the limit is likelier to be near the prediction than halfway back.
    return round(max(sqrt(held.tables * failed), failed * MOST_FALL))
