"""The ways to play a room game. A new format is one file here, and a place in `AnyFormat`."""

from collections.abc import Mapping
from typing import get_args

from casino.matches.formats.cash import CashGame
from casino.matches.formats.fixed_match import FixedMatch
from casino.matches.formats.format import Format
from casino.matches.formats.tournament import Tournament

AnyFormat = FixedMatch | CashGame | Tournament

FORMATS: Mapping[str, type[Format]] = {each.name(): each for each in get_args(AnyFormat)}
FORMAT_NAMES = f"One of {', '.join(f'`{name}`' for name in FORMATS)}. More may come."


def usual_match(buy_in: int, hands: int) -> FixedMatch:
    """What a room with no terms plays: the game's own match, at the stakes in its rules."""
    return FixedMatch(
        buy_in=buy_in, hands=hands, time_bank_seconds=0, computers=True, watchers=False
    )
