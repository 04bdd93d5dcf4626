"""What cash tables and tournaments rely on in a game that offers stakes."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from games.checks.fault import require
from games.checks.play import Hand
from games.contract import (
    BIG_BLIND_SEAT,
    BUTTON_SEAT,
    POSTING_SEATS,
    SMALL_BLIND_SEAT,
    Json,
    Played,
)

_PLACED = (BUTTON_SEAT, SMALL_BLIND_SEAT, POSTING_SEATS)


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


def placed_blinds(game: Any, hand: Hand) -> None:
    """Each seat pays what one in its position does when only the big blind is placed."""
    options, seats = hand.played.setup.options, hand.played.stacks
    if BUTTON_SEAT not in options:
        return
    big = options[BIG_BLIND_SEAT]
    stakes = {name: value for name, value in options.items() if name not in _PLACED}
    usual = _paid_at_the_deal(game, hand.played, stakes)
    *_, usual_button, usual_small, _ = _clockwise(seats, after=big) * 2
    due = dict.fromkeys(seats, min(usual.values()))
    due[options[BUTTON_SEAT]] = usual[usual_button]
    due[options[SMALL_BLIND_SEAT]] = usual[usual_small]
    due |= dict.fromkeys([big, *options.get(POSTING_SEATS, ())], usual[big])
    for seat, paid in _paid_at_the_deal(game, hand.played, options).items():
        told = f"With deep stacks, seat {seat} puts in {paid:,} at the deal"
        require(paid == due[seat], f"{told}. Where the options place it, it owes {due[seat]:,}.")


def placed_button(game: Any, hand: Hand) -> None:
    played, state = hand.played, hand.steps[0].state
    if (button := played.setup.options.get(BUTTON_SEAT)) is None:
        return
    public = set(game.view(state, None).cards)
    holders = {card: seat for seat in played.stacks for card in game.view(state, seat).cards}
    due = _clockwise(played.stacks, after=button)[0]
    first = next((holders[c] for c in played.deck if c in holders and c not in public), due)
    told = f"With the button at seat {button}, dealing starts with seat {due}"
    require(first == due, f"{told}, but seat {first} got the first private card.")


def _paid_at_the_deal(game: Any, played: Played, options: Json) -> dict[int, int]:
    deep = 100 * max(chips for name, chips in options.items() if name not in _PLACED) + 100
    stacks = dict.fromkeys(played.stacks, deep)
    step = game.deal(replace(played.setup, options=options), stacks, played.deck, played.previous)
    return {seat: deep - chips for seat, chips in game.view(step.state, None).stacks.items()}


def _clockwise(seats: Iterable[int], after: int) -> list[int]:
    return sorted(seats, key=lambda seat: (seat <= after, seat))


def folding(game: Any, hand: Hand) -> None:
    """Someone who has folded may take their stack away before the hand ends (C4)."""
    for number, step in enumerate(hand.steps):
        for seat, chips in game.view(step.state, None).stacks.items():
            if game.has_folded(step.state, seat):
                acts = any(seat == actor for actor, _ in hand.played.actions[number:])
                require(not acts, f"Seat {seat} acts after `has_folded` said that it had.")
                kept = hand.final_stacks[seat]
                require(kept >= chips, f"Seat {seat} folded with {chips:,}, and kept {kept:,}.")
