"""Each game's entry in the lobby."""

from typing import get_args

from casino.core.clock import SECOND
from casino.core.registry import HostedGame
from casino.hands.switches import switched_off
from casino.matches.terms import complete_terms, defaults_of, formats_of, seats_of
from casino.rooms.answers import show_terms
from casino.rooms.room import Reaction
from casino.storage.context import Tx
from games.contract import DECK, Json

ODDS = ("house_edge", "theoretical_return", "strategy")
MOST_IN_EMBLEM = 5
_PRINTED = str.maketrans({"T": "10", "c": "♣", "d": "♦", "h": "♥", "s": "♠"})


def show_game(tx: Tx, game: HostedGame) -> Json:
    shown, settings = standing_facts(game), tx.casino.settings
    if game.spec.room:
        shown["rules"] |= {
            "turn_seconds": settings.turn_time / SECOND,
            "quick_match_seconds": settings.quick_match_time / SECOND,
            "reactions": get_args(Reaction),
        }
        shown["usual_terms"] = [
            show_terms(each, settings.turn_time) for each in shown["usual_terms"]
        ]
    off = switched_off(tx, game.spec.id)
    return {**shown, "enabled": off is None, "reason": off.reason if off else None}


def standing_facts(game: HostedGame) -> Json:
    """Those that depend on the game alone."""
    spec = game.spec
    rules, of_a_room = dict(spec.setup().rules), {}
    if room := spec.room:
        seats = seats_of(game)
        rules |= {"min_seats": seats[0], "max_seats": seats[-1], "hands": room.hands}
        rules["quick_match_seats"] = room.max_seats
        of_a_room = {
            "buy_in": defaults_of(game).buy_in,
            "seats": {"least": seats[0], "most": seats[-1]},
            "usual_terms": [
                complete_terms(game, room.max_seats, {"format": f}) for f in formats_of(game)
            ],
        }
    if game.known_odds:
        rules |= {name: getattr(game.known_odds.odds, name) for name in ODDS}
    order = game.arranging.dealing_order if game.arranging else ()
    return {
        "id": spec.id,
        "name": str(spec.name),
        "format": spec.format,
        "summary": str(spec.summary),
        "how_to_play": [spec.how_to_play]
        if isinstance(spec.how_to_play, str)
        else spec.how_to_play,
        "emblem": [_printed(card) for card in spec.emblem if card in DECK][:MOST_IN_EMBLEM],
        "rules_version": spec.rules_version,
        "rules": rules,
        **of_a_room,
        "dealing_order": [{"row": row, "cards": cards} for row, cards in order],
    }


def _printed(card: str) -> str:
    """Not its code: in an answer, a card's code always means that it was dealt and may be seen."""
    return card.translate(_PRINTED)
