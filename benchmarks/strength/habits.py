"""What the computers do at a table of their own, in the figures that players quote."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.strength.lineup import MIX, seated, style_at
from games.holdem.coach.habits import habits_in
from games.holdem.simulation.table import Table
from games.holdem.state import FLOP, FOLD, PREFLOP, RAISE, Hand, Move
from games.holdem.views import view

HABITS = (
    "plays the hand",
    "raises before the flop",
    "folds to a re-raise",
    "folds to the raiser's flop bet",
    "bets or raises after the flop",
    "reaches showdown from the flop",
    "is all-in before the turn",
)
REVIEWED = {0: "played", 1: "raised", 5: "showdown"}
"""Those that a player's review counts too, by its names for them."""


def tally(table: Table, hands: int, seed: int) -> Counter[tuple[str, str, bool]]:
    """How often each style, and the mix, did and did not do each thing when it could."""
    rng, counts = Random(seed), Counter()
    for deal in range(hands):
        step, computers = table.deal(rng), seated(MIX, deal)
        while step.to_act is not None:
            action = computers(table.view(step), rng)
            step = table.rules.act(step.state, step.to_act, action)
        for seat in table.stacks:
            for habit, did in _chances(step.state, seat):
                counts.update(
                    (style, HABITS[habit], did) for style in (MIX, style_at(MIX, seat, deal))
                )
    return counts


def _chances(hand: Hand, seat: int) -> Iterator[tuple[int, bool]]:
    moves = [Move(*row) for row in hand["actions"]]
    own = [move for move in moves if move.seat == seat]
    shown = habits_in(view(hand, seat))
    yield from ((habit, shown[name]) for habit, name in REVIEWED.items() if name in shown)
    raisers: list[list[int]] = [[], [], [], []]
    for move in moves:
        if move.seat == seat:
            if (
                move.street == PREFLOP
                and len(raisers[PREFLOP]) == 2
                and raisers[PREFLOP][0] == seat
            ):
                yield 2, move.kind == FOLD
            if move.street == FLOP and raisers[FLOP] and raisers[FLOP] == raisers[PREFLOP][-1:]:
                yield 3, move.kind == FOLD
            if move.street > PREFLOP:
                yield 4, move.kind == RAISE
        if move.kind == RAISE:
            raisers[move.street].append(move.seat)
    yield 6, any(move.street <= FLOP and not move.stack for move in own)
