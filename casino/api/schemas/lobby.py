"""Each game's entry in the lobby, made exact for that game."""

from typing import get_args

from marshmallow import Schema, fields

from casino.api.schemas.fields import Fields, Union, games_own, title_of
from casino.api.schemas.hands import unknown_game
from casino.api.schemas.rooms import TERMS
from casino.api.schemas.typed import schema_of
from casino.core.registry import HostedGame, Registry
from casino.core.schemas import extend
from casino.rooms.answers import Range
from casino.rooms.room import Reaction
from games.fields import Shape, choice, declared, flag, many, nested, number, text, whole


class Draw(Shape):
    """The next cards off the deck go to each row of this name in turn, or are burnt if none has it.

    A row that shows fewer than it drew still uses them up.
    """

    row = text("A `name` among the `rows` of a hand's `layout`.")
    cards = whole("For each row. Null is all the rest that it shows.", nullable=True)


class _Listing(Shape):
    name = text()
    enabled = flag("False while it takes no new hands or matches.")
    reason = text("Why it is switched off, for the players.", nullable=True)
    summary = text()
    how_to_play = many(text(), "Paragraphs of plain text.")
    emblem = many(text(), "Up to five cards that stand for the game, as printed: `10♦`.")
    rules_version = whole()
    dealing_order = many(Draw, "Where each card of a `layout` lay in the deck. It may be empty.")
    action_schemas = fields.Dict(
        fields.String(),
        games_own(nullable=False),
        **declared("By type, the JSON Schema of an action without its `type` and `turn`.", {}),
    )
    links = fields.Dict(
        fields.String(),
        fields.String(),
        **declared(
            "The game's paths by name, some with `{id}` or the like to fill in. A house game has"
            " `next_deal`, `hands`, `hand` and `actions`; a room game `rooms`, `room`, `invite`,"
            " `ready`, `start`, `actions`, `quick_match` and more. `table` is its page's module.",
            {},
        ),
    )


_ODDS: Fields = {
    "house_edge": number("The house's expected gain, as a share of the opening stake."),
    "theoretical_return": number("Expected coins paid for each coin wagered."),
    "strategy": text("The play that these figures assume."),
}
_ROOM_RULES: Fields = {
    "min_seats": whole(),
    "max_seats": whole("The most that a room seats."),
    "quick_match_seats": whole("Also a private room's usual size."),
    "hands": whole("In a match, at most."),
    "turn_seconds": number("Also the longest wait for Next hand."),
    "quick_match_seconds": number(),
    "reactions": many(choice(get_args(Reaction))),
}


def listing_schema(games: Registry) -> Union:
    unknown = extend(
        _Listing,
        "UnknownGame",
        id=unknown_game(games),
        format=choice(["house", "room"]),
        rules=games_own(nullable=False),
        **_to_start("house", optional=True),
        **_to_start("room", optional=True),
    )
    return Union("Game", "id", {name: _listing(game) for name, game in games.items()}, unknown)


def _listing(game: HostedGame) -> type[Schema]:
    spec, title = game.spec, title_of(game)
    added = {
        **(_ROOM_RULES if spec.room else {}),
        **(_ODDS if game.known_odds else {}),
    }
    return extend(
        _Listing,
        f"{title}Game",
        id=choice([spec.id]),
        format=choice([spec.format]),
        rules=nested(extend(spec.schemas.rules, f"{title}LobbyRules", **added)),
        **_to_start(spec.format, optional=False),
    )


def _to_start(kind: str, *, optional: bool) -> Fields:
    def form(of: str) -> fields.Dict:
        about = f"The JSON Schema of {of}, with ranges, defaults and titles."
        return fields.Dict(**declared(about, {"optional": optional}))

    if kind == "house":
        return {"options_schema": form("what a deal takes")}
    return {
        "terms_schema": form("a new room's `terms`"),
        "seats": nested(schema_of(Range), "In a private room.", optional=optional),
        "usual_terms": many(
            TERMS, "Of each format on offer, for a room of the usual size.", optional=optional
        ),
        "buy_in": whole("What a seat costs.", optional=optional),
    }
