"""What the trained tables do with every hand, as real moves."""

from typing import NamedTuple

import numpy as np

from games.contract import Json
from games.holdem.computer.bubble import caution
from games.holdem.computer.cards import Flags, Floats, buckets_on, standings
from games.holdem.computer.reading import Reading, read
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.computer.tables import ALL_IN, CALL, FOLD
from games.holdem.computer.tilts import tilted
from games.holdem.state import FLOP, TURN
from games.holdem.styles import Style

PUSH_OR_FOLD = 9
"""With so few big blinds, every raise before the flop is all-in."""
LARGEST_ALL_IN = 8
"""In pots. With more behind than the tables ever had, their all-in is a raise of one pot."""
HEADS_UP_BLUFFING = 2.5
"""That table's bluffs are trimmed for playing the river by it too. With the river solved, so few
would only invite small bets whenever the computer checks."""
MUCH, GAMBLES_DROPPED = 0.15, 0.4
"""Of the stack; and of the raises for that much, near the money, that are not with a sure hand.
With more dropped, someone who raises every hand goes unpunished."""
SURE_ENOUGH, GOOD_ENOUGH = (0.025, 0.05), (0.12, 0.3)
"""To raise and to call: shares of all hands, before the flop and after it."""


class Mix(NamedTuple):
    """How each hand plays one decision."""

    totals: tuple[int, ...]
    """As `Spot.total_of` gives them: a fold, a check or a call, then raises from the least."""
    chances: Floats
    """By move and hand. A hand that can check never folds."""
    knows_prizes: bool = False
    """It was solved with the real ones."""

    def moved(self, hands: Flags | Floats, row: int, to: int) -> "Mix":
        """With those hands, or shares of them, making another move than the one in `row`."""
        chances = self.chances.copy()
        chances[to] += chances[row] * hands
        chances[row] *= 1 - hands
        return self._replace(chances=chances)


def trained_mix(spot: Spot, style: Style) -> Mix:
    reading = read(spot)
    if len(spot.order) == 2 and spot.street in (FLOP, TURN):
        style = style._replace(bluffing=style.bluffing * HEADS_UP_BLUFFING)
    moves = [
        (spot.total_of(_move(spot, reading, action, style)), weight * chances)
        for weight, entry in reading.entries
        for action, chances in zip(entry.actions, tilted(entry, style), strict=True)
    ]
    totals = sorted({FOLDS, spot.to_call, *(total for total, _ in moves)})
    by_bucket = np.zeros((len(totals), len(moves[0][1])))
    for total, chances in moves:
        by_bucket[totals.index(total)] += chances
    by_bucket[1] += by_bucket[0] * reading.cheapness
    by_bucket[0] *= 1 - reading.cheapness
    mix = Mix(tuple(totals), by_bucket.take(buckets_on(spot.board), axis=1))
    return _with_fewer_gambles(spot, mix, wary) if (wary := caution(spot)) else mix


def _with_fewer_gambles(spot: Spot, mix: Mix, wary: float) -> Mix:
    """Near the money, a large bluff only breaks even, and when it is called all the others gain."""
    ahead, before = standings(spot.board), spot.paid[spot.seat] - spot.bet
    stands_by = (ahead < GOOD_ENOUGH[bool(spot.board)]) | (not spot.owed) | (not spot.raises)
    dropped = wary * GAMBLES_DROPPED * (ahead > SURE_ENOUGH[bool(spot.board)])
    for row, total in enumerate(mix.totals[2:], 2):
        if (spot.raises or spot.board) and before + total > MUCH * (before + spot.depth):
            mix = mix.moved(dropped * stands_by, row, 1).moved(dropped * ~stands_by, row, 0)
    return mix


def _move(spot: Spot, reading: Reading, action: float, style: Style) -> Json:
    if action == FOLD:
        return spot.check_or_fold()
    if action == ALL_IN and reading.most - spot.level > _largest_all_in(spot):
        return spot.raise_by(1)
    if action == ALL_IN or (not spot.board and _is_committed(spot, reading, action)):
        return spot.raise_to(reading.most)
    return spot.check_or_call() if action == CALL else spot.raise_by(action * style.sizing)


def _largest_all_in(spot: Spot) -> float:
    pot = spot.pot + spot.owed
    return LARGEST_ALL_IN * pot if spot.board else max(LARGEST_ALL_IN * pot, 30 * spot.big_blind)


def _is_committed(spot: Spot, reading: Reading, action: float) -> bool:
    """Whether what the action leaves behind, before the flop, is too little to fold for."""
    pot = spot.pot + spot.owed
    if action == CALL:
        return bool(spot.owed) and spot.level < reading.most < spot.level + min(pot / 4, spot.level)
    return reading.most <= max(PUSH_OR_FOLD * spot.big_blind, 3 * (spot.level + action * pot))
