"""What cash tables and tournaments rely on in a game that offers stakes."""

from itertools import pairwise
from typing import Any

from games.checks.fault import require
from games.checks.play import Hand
from games.contract import BIG_BLIND_SEAT


def ladder(game: Any, hand: Hand) -> None:
    levels = [dict(level) for level in game.ladder]
    for level in levels:
        require(game.stakes_schema().load(level) == level, f"Its ladder's {level} is not whole.")
    rising = all(low[name] <= high[name] for low, high in pairwise(levels) for name in low)
    require(levels and rising, "Its ladder must have a level, and never fall.")


def big_blind(game: Any, hand: Hand) -> None:
    outcome, asked = hand.steps[-1].outcome, hand.played.setup.options.get(BIG_BLIND_SEAT)
    seat = game.big_blind_seat(outcome and outcome.carry)
    require(asked in (None, seat), f"The big blind was to be seat {asked}, but was seat {seat}.")


def folding(game: Any, hand: Hand) -> None:
    """Someone who has folded may take their stack away before the hand ends (C4)."""
    for number, step in enumerate(hand.steps):
        for seat, chips in game.view(step.state, None).stacks.items():
            if game.has_folded(step.state, seat):
                acts = any(seat == actor for actor, _ in hand.played.actions[number:])
                require(not acts, f"Seat {seat} acts after `has_folded` said that it had.")
                kept = hand.final_stacks[seat]
                require(kept >= chips, f"Seat {seat} folded with {chips:,}, and kept {kept:,}.")
