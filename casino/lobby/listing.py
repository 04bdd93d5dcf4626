"""Each game's entry in the lobby."""

from marshmallow import Schema

from casino.api.shapes import Fields, Union, extend, title_of
from casino.clock import SECOND
from casino.context import Tx
from casino.lobby.switches import is_enabled
from casino.registry import Registry
from casino.rooms.room import REACTIONS
from games.contract import Game, Json, KnownOdds
from games.fields import Shape, choice, flag, many, nested, number, text, whole


class _Listing(Shape):
    name = text()
    enabled = flag("False while it takes no new hands or matches.")
    summary = text()
    how_to_play = many(text(), "Paragraphs of plain text.")
    rules_version = whole()


_ODDS: Fields = {
    "house_edge": number("The house's expected gain, as a share of the opening stake."),
    "theoretical_return": number("Expected coins paid for each coin wagered."),
    "strategy": text("The play that these figures assume."),
}
_ROOM_RULES: Fields = {
    "min_seats": whole(),
    "max_seats": whole(),
    "hands": whole("In a match, at most."),
    "turn_seconds": number("Also the longest wait for Next hand."),
    "quick_match_seconds": number(),
    "reactions": many(choice(REACTIONS)),
}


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
        rules |= {name: getattr(game.odds, name) for name in _ODDS}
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


def listing_schema(games: Registry) -> Union:
    return Union("Game", "id", {name: _listing(game) for name, game in games.items()})


def _listing(game: Game) -> type[Schema]:
    spec, title = game.spec, title_of(game)
    added = {
        **(_ROOM_RULES if spec.room else {}),
        **(_ODDS if isinstance(game, KnownOdds) else {}),
    }
    return extend(
        _Listing,
        f"{title}Game",
        id=choice([spec.id]),
        format=choice([spec.format]),
        rules=nested(extend(spec.schemas.rules, f"{title}LobbyRules", **added)),
    )
