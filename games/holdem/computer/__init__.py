"""The computer player. It decides from one seat's view and an `rng`, and nothing else (M11)."""

from random import Random

from games.contract import Json, View
from games.holdem.computer.cards import bucket_of, is_unbeaten
from games.holdem.computer.reading import Reading, read
from games.holdem.computer.spot import Spot
from games.holdem.computer.styles import COVER_STYLE, STYLES, Style, tilted
from games.holdem.computer.tables import ALL_IN, CALL, FOLD

__all__ = ["COVER_STYLE", "STYLES", "Style", "chances", "choose", "move"]

PUSH_OR_FOLD = 9
"""With so few big blinds, every raise before the flop is all-in."""


def choose(view: View, style: Style, rng: Random) -> Json:
    spot = Spot(view)
    reading = read(spot)
    found = chances(reading, bucket_of(spot.cards, spot.board), style)
    (action,) = rng.choices(list(found), list(found.values()))
    if action == FOLD and is_unbeaten(spot.cards, spot.board):
        action = CALL
    return move(spot, reading, action, style)


def chances(reading: Reading, bucket: int, style: Style) -> dict[float, float]:
    """How often the style takes each of the tables' actions with a hand of that bucket."""
    found = {FOLD: 0.0, CALL: 0.0}
    for weight, entry in reading.entries:
        for action, chance in zip(entry.actions, tilted(entry, bucket, style), strict=True):
            found[action] = found.get(action, 0) + weight * chance
    stays = found[FOLD] * reading.cheapness
    found[FOLD] -= stays
    found[CALL] += stays
    return found


def move(spot: Spot, reading: Reading, action: float, style: Style) -> Json:
    if action == FOLD:
        return spot.check_or_fold()
    if action == ALL_IN or (not spot.board and _is_committed(spot, reading, action)):
        return spot.raise_to(reading.most)
    return spot.check_or_call() if action == CALL else spot.raise_by(action * style.sizing)


def _is_committed(spot: Spot, reading: Reading, action: float) -> bool:
    """Whether what the action leaves behind, before the flop, is too little to fold for."""
    pot = spot.pot + spot.owed
    if action == CALL:
        return bool(spot.owed) and spot.level < reading.most < spot.level + min(pot / 4, spot.level)
    return reading.most <= max(PUSH_OR_FOLD * spot.big_blind, 3 * (spot.level + action * pot))
