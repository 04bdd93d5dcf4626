"""What the trained tables do with every hand, as real moves."""

from typing import NamedTuple

import numpy as np

from games.contract import Json
from games.holdem.computer.cards import Flags, Floats, buckets_on
from games.holdem.computer.reading import Reading, read
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.computer.tables import ALL_IN, CALL, FOLD
from games.holdem.computer.tilts import tilted
from games.holdem.styles import STEADY, Style

PUSH_OR_FOLD = 9
"""With so few big blinds, every raise before the flop is all-in."""
PLAIN_UP_TO = 40
"""In big blinds. With so few, a tilt before the flop risks the stack, so no style has one."""
LARGEST_ALL_IN = 8
"""In pots. With more behind than the tables ever had, their all-in is a raise of one pot."""


class Mix(NamedTuple):
    """How each hand plays one decision."""

    totals: tuple[int, ...]
    """As `Spot.total_of` gives them: a fold, a check or a call, then raises from the least."""
    chances: Floats
    """By move and hand. A hand that can check never folds."""
    knows_prizes: bool = False
    """It was solved with the real ones."""

    def moved(self, hands: Flags, row: int, to: int) -> "Mix":
        """With those hands making another move than the one in `row`."""
        chances = self.chances.copy()
        chances[to] += chances[row] * hands
        chances[row] *= 1 - hands
        return self._replace(chances=chances)


def trained_mix(spot: Spot, style: Style) -> Mix:
    reading = read(spot)
    if not spot.board and reading.most <= PLAIN_UP_TO * spot.big_blind:
        style = STEADY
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
    return Mix(tuple(totals), by_bucket.take(buckets_on(spot.board), axis=1))


def _move(spot: Spot, reading: Reading, action: float, style: Style) -> Json:
    if action == FOLD:
        return spot.check_or_fold()
    if action == ALL_IN and reading.most - spot.level > _largest_all_in(spot):
        return spot.raise_by(1)
    if action == ALL_IN or (not spot.board and _is_committed(spot, reading, action)):
        return spot.raise_to(reading.most)
    if action == CALL:
        return spot.check_or_call()
    return spot.raise_to(spot.level + action * style.sizing * reading.pot)


def _largest_all_in(spot: Spot) -> float:
    pot = spot.pot + spot.owed
    return LARGEST_ALL_IN * pot if spot.board else max(LARGEST_ALL_IN * pot, 30 * spot.big_blind)


def _is_committed(spot: Spot, reading: Reading, action: float) -> bool:
    """Whether what the action leaves behind, before the flop, is too little to fold for."""
    if action == CALL:
        crumbs = min(reading.pot / 4, spot.level)
        return bool(spot.owed) and spot.level < reading.most < spot.level + crumbs
    return reading.most <= PUSH_OR_FOLD * spot.big_blind
