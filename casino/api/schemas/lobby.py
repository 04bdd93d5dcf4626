"""Each game's entry in the lobby, made exact for that game."""

from marshmallow import Schema

from casino.core.registry import Registry
from casino.core.shapes import Fields, Union, extend, title_of
from casino.rooms.room import REACTIONS
from games.contract import Game, KnownOdds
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
