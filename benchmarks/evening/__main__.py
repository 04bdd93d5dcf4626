"""Plays the same evening in each way, and compares the tables that they hold."""

import asyncio
from contextlib import AbstractContextManager, closing

import click

from benchmarks.evening.casino_tables import casino_venue
from benchmarks.evening.club import Club, Step, Venue
from benchmarks.evening.peer_tables import peer_venue
from benchmarks.evening.search import find_limit
from benchmarks.following import FOLLOWERS, run_crowd
from benchmarks.load import DATABASES

WAYS = (*FOLLOWERS, "peer")
USUAL_WAYS = ("polling", "streaming", "peer")
SET_UPS = {"sqlite": ("sqlite", 1), "postgres": ("postgres", 1), "two-servers": ("postgres", 2)}
CROWD = 3
RECOVERY_SECONDS = 6


def open_venue(set_up: str, way: str) -> AbstractContextManager[Venue]:
    return peer_venue() if way == "peer" else casino_venue(*SET_UPS[set_up], FOLLOWERS[way])


async def evening(venue: Venue, seconds: float, tables: int | None, overload: bool) -> Step | None:
    async with asyncio.TaskGroup() as tasks:
        with closing(Club(venue, tasks, seconds)) as club:
            if tables:
                await club.resize(tables)
                print(f"  Measuring. Workers: {' '.join(map(str, venue.workers))}", flush=True)
                step = await club.measure()
            else:
                step = await find_limit(club)
                print(f"  It holds {step.tables if step else 0:,} tables.", flush=True)
            if step and overload:
                print(f"  {CROWD} times as many, and then half as many:", flush=True)
                await club.overfill(CROWD * step.tables)
                await club.measure()
                await club.resize(max(step.tables // 2, 1))
                await asyncio.sleep(RECOVERY_SECONDS)
                if not (await club.measure()).holds:
                    await club.measure()
    return step


def compare(title: str, ours: Step | None, other: Step | None) -> None:
    if ours and other and ours.plays_a_second and other.plays_a_second:
        print(
            f"{title}: {ours.tables / other.tables:.2f}x the tables"
            f" ({ours.tables:,} to {other.tables:,}),"
            f" {ours.cpu_ms_a_play / other.cpu_ms_a_play:.2f}x the CPU for a play"
            f" ({ours.cpu_ms_a_play:.1f} ms to {other.cpu_ms_a_play:.1f})"
        )


@click.command()
@click.option(
    "--way", "ways", type=click.Choice(WAYS), multiple=True, help="[default: all but the wallet's]"
)
@click.option("--seconds", default=15.0, show_default=True, help="Measured at each step.")
@click.option("--tables", type=click.IntRange(1), help="Measure just this load, with no search.")
@click.option(
    "--overload/--no-overload",
    default=None,
    help="End streaming with a crowd, and a recovery.  [default: after a search]",
)
@click.argument("set_ups", nargs=-1, type=click.Choice(list(SET_UPS)))
def main(
    ways: tuple[str, ...],
    seconds: float,
    tables: int | None,
    overload: bool | None,
    set_ups: tuple[str, ...],
) -> None:
    """How many six-person tables a server holds, on sqlite and postgres unless others are named.

    People think for two to six seconds, and check, call or fold. A load is held if nothing is
    refused, and 99 plays in 100 are seen by their player within 100 ms. The peer is boardgame.io,
    which runs only on postgres and needs npm.
    """
    set_ups, steps = set_ups or DATABASES, {}
    overload = tables is None if overload is None else overload
    for set_up in set_ups:
        for way in ways or USUAL_WAYS:
            if way == "peer" and set_up != "postgres":
                continue
            print(f"{set_up}, {way}:", flush=True)
            with open_venue(set_up, way) as venue:
                played = evening(venue, seconds, tables, overload and way == "streaming")
                steps[set_up, way] = run_crowd(played)
    for set_up in set_ups:
        for other in ("polling", "peer"):
            pair = steps.get((set_up, "streaming")), steps.get((set_up, other))
            compare(f"{set_up}, streaming against {other}", *pair)


if __name__ == "__main__":
    main()
