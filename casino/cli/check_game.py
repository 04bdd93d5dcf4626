"""`casino check-game`: hold an installed game to the contract, with no server and no database."""

import json
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import click

from casino.api.plugin_check import check_plugin
from casino.core.registry import find_games
from games.checks import checks_for
from games.checks.data import complete_spec
from games.checks.fault import Fault, blaming
from games.checks.play import random_hands
from games.contract import Played

_ACTIONS_SHOWN = 30


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--seed", default=0, type=click.IntRange(0), help="Another one plays other hands.")
@click.option(
    "--patience",
    default=300,
    type=click.IntRange(1, 86_400),
    show_default=True,
    help="Seconds that one check may take, before the game counts as stuck.",
)
def command(game_id: str, seed: int, patience: int) -> None:
    """Play an installed game at random, and check all that the casino relies on.

    Exits 0, or 1 with the deal that shows a fault.
    """
    games, faults = find_games(check_plugin)
    if game_id not in games:
        if faults:  # It may be any of them: one that does not load cannot give its id.
            raise click.ClickException(faults.get(game_id) or "\n".join(faults.values()))
        raise click.BadParameter(f"Installed here are: {', '.join(games)}.", param_hint="GAME")
    game = games[game_id].plugin
    with _checking("Its spec is complete", patience):
        complete_spec(game)
    with _checking("Every hand ends", patience):
        hands = random_hands(game, seed)
    for check in checks_for(game):
        with _checking(check.claim, patience):
            check.run(game, hands)
    click.echo(f"OK. {game_id} passed, over {len(hands):,} random hands.")


@contextmanager
def _checking(claim: str, patience: int) -> Iterator[None]:
    def give_up(*_: object) -> NoReturn:
        raise TimeoutError(f"still not done after {patience} seconds")

    before = signal.signal(signal.SIGALRM, give_up)
    signal.alarm(patience)
    try:
        with blaming(None):
            yield
    except Fault as fault:
        click.echo(f"FAILED  {claim}\n\n{fault}")
        if fault.played:
            click.echo("\n".join(_deal(fault.played)))
        if fault.__cause__:
            click.echo("\n" + "".join(traceback.format_exception(fault.__cause__)), nl=False)
        sys.exit(1)
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)
    click.echo(f"ok      {claim}")


def _deal(played: Played) -> Iterator[str]:
    setup = played.setup
    yield "\nThe deal that shows it:"
    yield f"  rules version  {setup.rules_version}"
    yield f"  options        {_json(setup.options)}"
    yield f"  lot            {setup.lot}"
    yield f"  stacks         {dict(played.stacks)}"
    yield f"  previous       {_json(played.previous)}"
    yield f"  deck           {' '.join(played.deck)}"
    for number, (seat, action) in enumerate(played.actions[:_ACTIONS_SHOWN], 1):
        yield f"  action {number:<7} seat {seat}: {_json(action)}"
    if (more := len(played.actions) - _ACTIONS_SHOWN) > 0:
        yield f"  and {more:,} more actions"


def _json(data: object) -> str:
    return json.dumps(data, default=repr)
