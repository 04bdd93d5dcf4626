"""What one opponent wins from a table of computers, in big blinds per 100 hands.

Every deck is played from every seat, and the margins are 95% intervals.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from itertools import product
from math import sqrt
from typing import Any

import click

from benchmarks.strength import habits, response, tuned
from benchmarks.strength import search as searching
from benchmarks.strength.lineup import MIX, NAMES, earlier, seated, winnings
from games.holdem.simulation.duplicate import win_rate
from games.holdem.simulation.opponents import OPPONENTS
from games.holdem.simulation.table import Table
from games.holdem.state import MAX_PLAYERS, MIN_PLAYERS, STREETS

main = click.Group(help=__doc__)


def measure(*usual_seats: int, hands: int) -> Callable[[Callable[..., None]], click.Command]:
    """A command that runs once for each style and table that its options name."""

    def command(function: Callable[..., None]) -> click.Command:
        @main.command(function.__name__.replace("_", "-"))
        @click.option("--style", type=click.Choice([MIX, *NAMES]), multiple=True, default=[MIX])
        @click.option(
            "--seats",
            type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
            multiple=True,
            default=usual_seats,
        )
        @click.option("--stack", type=click.IntRange(2), multiple=True, default=[100])
        @click.option("--ante", type=click.FloatRange(0, 1), default=0.0, help="In big blinds.")
        @click.option("--prize", type=click.IntRange(1), multiple=True, help="From first down.")
        @click.option("--hands", type=click.IntRange(100), default=hands)
        @click.option("--seed", default=1)
        @wraps(function)
        def run(
            style: list[str],
            seats: list[int],
            stack: list[int],
            ante: float,
            prize: list[int],
            **rest: Any,
        ) -> None:
            for name, size, depth in product(style, seats, stack):
                click.echo(f"{name}, {size} seats, {depth} big blinds, ante {ante:g}")
                function(Table(size, depth, ante, prizes=prize or None), name, **rest)

        return run

    return command


def report(label: str, table: Table, results: Sequence[float]) -> None:
    mean, _, high = win_rate(results)
    hands = len(results) * len(table.stacks)
    click.echo(f"  {label:<34}{mean:>+8.1f} ± {high - mean:<6.1f}{hands:>8,} hands")


@measure(2, 6, hands=6000)
@click.option("--opponent", type=click.Choice(OPPONENTS), multiple=True, default=list(OPPONENTS))
def fixed(table: Table, style: str, opponent: list[str], hands: int, seed: int) -> None:
    """The opponents of `casino simulate`."""
    for name in opponent:
        report(name, table, winnings(table, OPPONENTS[name], style, hands, seed))


@measure(2, 6, hands=6000)
@click.option("--deals", type=click.IntRange(20), default=1200, help="To train on.")
def self_tuned(table: Table, style: str, deals: int, hands: int, seed: int) -> None:
    """An opponent tuned against them, and scored on fresh deals."""
    opponent = tuned.tune(table, style, searching.SIZES[0], deals, seed)
    report(f"tuned on {deals:,} deals", table, opponent.winnings(hands, seed))


@main.command()
@click.option("--style", type=click.Choice([MIX, *NAMES]), default=MIX)
@click.option("--tables", type=click.IntRange(1), default=20, help="To try briefly.")
@click.option("--finalists", type=click.IntRange(0), default=4, help="To try again for longer.")
@click.option("--deals", type=click.IntRange(20), default=400, help="To train on, at first.")
@click.option("--fresh", type=click.IntRange(20), default=2000, help="To score on, at first.")
@click.option("--seed", type=click.IntRange(1), default=1)
def search(**options: Any) -> None:
    """The self-tuned opponent, at tables of every depth, size, ante and format."""
    for is_final, case, (mean, _, high) in searching.search(**options):
        click.echo(f"{'longer' * is_final:<8}{case!s:<64}{mean:>+8.1f} ± {high - mean:.1f}")


@measure(2, hands=12_000)
@click.option("--start", type=click.Choice(STREETS), multiple=True, default=STREETS[:3])
def best_response(table: Table, style: str, start: list[str], hands: int, seed: int) -> None:
    """A local best response, which checks and calls until the street that it starts on."""
    if len(table.stacks) > MIN_PLAYERS:
        raise click.BadParameter("It plays only heads-up.", param_hint="--seats")
    for street in start:
        results = list(response.play(table, style, STREETS.index(street), hands, seed))
        report(f"best response from the {street}", table, results)


@measure(2, hands=36_000)
@click.argument("source")
def release(table: Table, style: str, source: str, hands: int, seed: int) -> None:
    """The same style of SOURCE, a wheel or a git revision."""
    player = earlier(source)
    results = [
        won
        for shift in range(len(NAMES))
        for won in winnings(
            table, seated(style, shift, player), style, hands // 6, 10 * seed + shift
        )
    ]
    report(source, table, results)


@measure(6, hands=30_000)
def manners(table: Table, style: str, hands: int, seed: int) -> None:
    """How each style plays among the others, in percent of its chances."""
    counts = habits.tally(table, hands, seed)
    click.echo(f"  {f'{hands:,} hands':<32}" + "".join(f"{name:>13}" for name in (MIX, *NAMES)))
    for habit in habits.HABITS:
        cells = []
        for name in (MIX, *NAMES):
            chances = max(counts[name, habit, True] + counts[name, habit, False], 1)
            share = counts[name, habit, True] / chances
            cells.append(f"{100 * share:.1f} ± {196 * sqrt(share * (1 - share) / chances):.1f}")
        click.echo(f"  {habit:<32}" + "".join(f"{cell:>13}" for cell in cells))


if __name__ == "__main__":
    main()
