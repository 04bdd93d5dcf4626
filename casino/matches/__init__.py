"""The ways to play a room game, as pure rules. The rooms follow them, and auditors check by them.

A format is one file, and a line here.
"""

from collections.abc import Mapping

from casino.matches.cash import CashGame
from casino.matches.format import Format
from casino.matches.match import FixedMatch
from casino.matches.tournament import Tournament
from games.contract import Json

FORMATS: Mapping[str, type[Format]] = {
    "match": FixedMatch,
    "cash": CashGame,
    "tournament": Tournament,
}


def format_of(terms: Json | None, buy_in: int, hands: int) -> Format:
    """Without terms, it is the game's own match at the stakes in its rules."""
    return (
        FORMATS[terms["format"]](terms) if terms else FixedMatch({"buy_in": buy_in, "hands": hands})
    )
