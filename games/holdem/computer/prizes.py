"""What chips are worth in a tournament, by the independent chip model (Malmuth and Harville)."""

from collections.abc import Sequence

import numpy as np

from games.holdem.computer.cards import Floats


def prizes_matter(prizes: Sequence[int], players: int) -> bool:
    """Otherwise each chip is worth the same, as between the last two or when one takes all."""
    paid = [*prizes, *[0] * players][:players]
    return players > 2 and paid[1] > paid[-1]


def worth(stacks: Floats, prizes: Sequence[int]) -> Floats:
    """For each row of stacks, each seat's share of the prizes, in chips.

    Each place goes to one of those who are left, by their chips. Those with none come last.
    """
    players = stacks.shape[1]
    if not prizes_matter(prizes, players):
        return stacks
    paid = np.array([*prizes, *[0] * players][:players], float)
    paid -= paid[-1]  # Everyone has won that already.
    chips, found = stacks + 1e-6, np.zeros(stacks.shape)
    placed = {frozenset[int](): np.ones(len(stacks))}
    for prize in paid[paid > 0]:
        earlier, placed = placed, {}
        for taken, chance in earlier.items():
            left = [seat for seat in range(players) if seat not in taken]
            comes_next = chips[:, left] * (chance / chips[:, left].sum(axis=1))[:, None]
            found[:, left] += prize * comes_next
            for seat, more in zip(left, comes_next.T, strict=True):
                placed[taken | {seat}] = placed.get(taken | {seat}, 0) + more
    found *= stacks.sum(axis=1, keepdims=True) / paid.sum()
    return found
