"""What the computers do at a table of their own, in the figures that players quote."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.strength.lineup import MIX, seated, style_at
from games.holdem.simulation.table import Table
from games.holdem.state import FLOP, FOLD, PREFLOP, RAISE, Hand, Move, is_showdown

HABITS = (
    "plays the hand",
    "raises before the flop",
    "folds to a re-raise",
    "folds to the raiser's flop bet",
    "bets or raises after the flop",
    "reaches showdown from the flop",
    "is all-in before the turn",
)


def tally(table: Table, hands: int, seed: int) -> Counter[tuple[str, str, bool]]:
    """How often each style, and the mix, did and did not do each thing when it could."""
    rng, counts = Random(seed), Counter()
    for deal in range(hands):
        step, computers = table.deal(rng), seated(MIX, deal)
        while step.to_act is not None:
            action = computers(table.rules.view(step.state, step.to_act), rng)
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
    early = [move for move in own if move.street == PREFLOP]
    yield 0, any(move.amount for move in early)
    yield 1, any(move.kind == RAISE for move in early)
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
    if hand["street"] > PREFLOP and all(move.kind != FOLD for move in early):
        yield 5, is_showdown(hand) and all(move.kind != FOLD for move in own)
    yield 6, any(move.street <= FLOP and not move.stack for move in own)
