"""The exact value of a call, over the 1,070,190 ways that the hand can go on.

The dealer's hand is the flop and four unseen cards, whichever two of them are the turn and river.
So each four is ranked once, and set against the six hands that it may leave the player.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

import numpy as np

from casino_holdem.arrays import ante_pays, choices, strengths
from casino_holdem.rules import qualifying_strength
from games.contract import DECK, Json


def call_value(
    rules: Json, player: Sequence[str], flop: Sequence[str], deck: Sequence[str] = DECK
) -> Fraction:
    """The expected net, in antes. A fold's is -1."""
    known = [DECK.index(card) for card in (*flop, *player)]
    unseen = np.array([DECK.index(card) for card in deck if card not in (*flop, *player)])
    pairs, fours = choices(len(unseen), 2), choices(len(unseen), 4)
    pair_at = np.zeros((len(unseen), len(unseen)), np.int64)
    pair_at[pairs[0], pairs[1]] = range(pairs.shape[1])

    ours, theirs = strengths(known, unseen[pairs]), strengths(known[:3], unseen[fours])
    pays, call = ante_pays(rules, ours), rules["call_antes"]
    qualifies = theirs >= qualifying_strength(rules)
    net = 0
    for turn, river in combinations(fours, 2):
        board = pair_at[turn, river]
        wins, losses = qualifies & (ours[board] > theirs), qualifies & (ours[board] < theirs)
        net += int(
            pays[board] @ (wins | ~qualifies) + call * wins.sum() - (1 + call) * losses.sum()
        )
    return Fraction(net, 6 * fours.shape[1])
