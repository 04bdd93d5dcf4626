"""Each game's entry in the lobby."""

from casino.core.clock import SECOND
from casino.hands.switches import is_enabled
from casino.rooms.room import REACTIONS
from casino.storage.context import Tx
from games.contract import Game, Json, KnownOdds

ODDS = ("house_edge", "theoretical_return", "strategy")


def show_game(tx: Tx, game: Game) -> Json:
    spec, settings = game.spec, tx.casino.settings
    rules = dict(spec.setup().rules)
    if spec.room:
        rules |= {
            "min_seats": spec.room.min_seats,
            "max_seats": spec.room.max_seats,
            "hands": spec.room.hands,
            "turn_seconds": settings.turn_time / SECOND,
            "quick_match_seconds": settings.quick_match_time / SECOND,
            "reactions": REACTIONS,
        }
    if isinstance(game, KnownOdds):
        rules |= {name: getattr(game.odds, name) for name in ODDS}
    return {
        "id": spec.id,
        "name": spec.name,
        "format": spec.format,
        "enabled": is_enabled(tx, spec.id),
        "summary": spec.summary,
        "how_to_play": spec.how_to_play,
        "rules_version": spec.rules_version,
        "rules": rules,
    }
