"""`casino simulate`: measure a game's computer players."""

import json
import sys
from itertools import product
from math import isnan

import click

from games.holdem.computer import COVER_STYLE, STYLES
from games.holdem.simulation.duplicate import MIN_DEALS, Matchup, play_deals, win_rate
from games.holdem.simulation.opponents import BASIC, OPPONENTS
from games.holdem.state import MAX_PLAYERS, MIN_PLAYERS, USUAL_PLAYERS

_ROW = "{:<9}{:<18}{:>5}{:>9}{:>10}  {}"


@click.group()
def command() -> None:
    """Measure a game's computer players."""


@command.command()
@click.option(
    "--style",
    "styles",
    type=click.Choice([*STYLES, "all"]),
    multiple=True,
    default=[COVER_STYLE],
    show_default=True,
    help="The style to measure. May be repeated.",
)
@click.option(
    "--opponent",
    "opponents",
    type=click.Choice([*OPPONENTS, *STYLES]),
    multiple=True,
    default=list(BASIC),
    help="Who takes the other seats. May be repeated.  [default: the first six]",
)
@click.option(
    "--seats",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    multiple=True,
    default=[MIN_PLAYERS, USUAL_PLAYERS],
    show_default=True,
    help="The size of the table. May be repeated.",
)
@click.option(
    "--hands",
    type=click.IntRange(MIN_DEALS * USUAL_PLAYERS, 10**8),
    default=6000,
    show_default=True,
    help=f"Hands for each matchup, rounded up so that {MIN_DEALS} decks or more are each played "
    "from every seat.",
)
@click.option(
    "--stack",
    type=click.IntRange(1, 1000),
    default=100,
    show_default=True,
    help="Everyone's chips at each deal, in big blinds.",
)
@click.option(
    "--ante",
    type=click.FloatRange(0, 1),
    default=0.0,
    show_default=True,
    help="Everyone's ante, in big blinds.",
)
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same results.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each matchup.")
def holdem(
    styles: tuple[str, ...],
    opponents: tuple[str, ...],
    seats: tuple[int, ...],
    hands: int,
    stack: int,
    ante: float,
    seed: int,
    as_json: bool,
) -> None:
    """Play duplicate deals, and report big blinds won per 100 hands with a 95% interval."""
    if isnan(ante):
        raise click.BadParameter("It must be a number from 0 to 1.", param_hint="'--ante'")
    if not as_json:
        click.echo(_ROW.format("style", "opponent", "seats", "hands", "bb/100", "95% interval"))
    for style, size, opponent in product(STYLES if "all" in styles else styles, seats, opponents):
        matchup = Matchup(style, opponent, size, stack, ante)
        deals = max(-(-hands // size), MIN_DEALS)
        rate = win_rate(_with_progress(matchup, deals, seed))
        mean, low, high = (round(figure, 1) for figure in rate)
        if as_json:
            measured = {"hands": deals * size, "bb_per_100": mean, "interval": [low, high]}
            click.echo(json.dumps({**matchup._asdict(), "seed": seed, **measured}))
        else:
            figures = f"{deals * size:,}", f"{mean:+.1f}", f"{low:+.1f} to {high:+.1f}"
            click.echo(_ROW.format(style, opponent, size, *figures))


def _with_progress(matchup: Matchup, deals: int, seed: int) -> list[float]:
    on_terminal = sys.stderr.isatty()
    with click.progressbar(
        play_deals(matchup, deals, seed),
        length=deals,
        label=f"{matchup.style} v {matchup.opponent}, {matchup.seats} seats",
        file=sys.stderr,
        hidden=not on_terminal,
        width=20,
    ) as progress:
        results = list(progress)
    if on_terminal:
        click.echo("\x1b[A\x1b[K", file=sys.stderr, nl=False)  # the result takes the bar's line
    return results
