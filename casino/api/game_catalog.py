"""The lobby's entries, with what a client needs to start a game that it has never heard of."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields
from msgspec import Struct

from casino.api.endpoints import Endpoint
from casino.api.schemas.fields import Fields, Union, title_of
from casino.api.schemas.hands import unknown_game
from casino.api.schemas.rooms import TERMS
from casino.api.schemas.typed import schema_of
from casino.core.clock import SECOND
from casino.core.problems import SetupError
from casino.core.registry import HostedGame, Registry
from casino.core.schemas import extend
from casino.core.values import Whole
from casino.hands.switches import switched_off
from casino.matches.formats.format import Format
from casino.matches.terms import (
    complete_terms,
    defaults_of,
    formats_of,
    scheduled_request,
    seats_of,
    terms_request,
)
from casino.rooms.answers import Range, show_terms
from casino.rooms.room import Reaction
from casino.storage.context import Tx
from games.contract import DECK, Json
from games.fields import Request, choice, flag, many, nested, number, text, whole
from games.layouts import title

MOST_IN_EMBLEM = 5
_PRINTED = str.maketrans({"T": "10", "c": "♣", "d": "♦", "h": "♥", "s": "♠"})
TABLE_FILES = "/static/games"
TABLE_MODULE = "table.js"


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
    "dead_blinds": flag("Its cash games and tournaments may have dead and posted blinds."),
    "turn_seconds": number("Also the longest wait for Next hand."),
    "quick_match_seconds": number(),
    "reactions": many(choice(get_args(Reaction))),
}
_TO_START = {
    "house": ["options_schema"],
    "room": ["terms_schema", "seats", "usual_terms", "buy_in"],
}
"""The fields of a listing that only one format of game has."""


class Draw(Struct):
    """The next cards off the deck go to each row of this name in turn, or are burnt if none has it.

    A row that shows fewer than it drew still uses them up.
    """

    row: Annotated[str, "A `name` among the `rows` of a hand's `layout`."]
    cards: Annotated[Whole | None, "For each row. Null is all the rest that it shows."]


class HandRanking(Struct):
    name: str
    cards: Annotated[list[str], "An example, as printed: `10♦`."]


class GameListing(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    format: Literal["house", "room"]
    summary: str
    how_to_play: Annotated[list[str], "Paragraphs of plain text."]
    emblem: Annotated[list[str], "Up to five cards that stand for the game, as printed: `10♦`."]
    hand_rankings: Annotated[list[HandRanking], "The kinds of hand, best first. It may be empty."]
    rules_version: Whole
    rules: Json
    dealing_order: Annotated[
        list[Draw], "Where each card of a `layout` lay in the deck. It may be empty."
    ]
    has_review: Annotated[bool, "Whether its finished hands have a `review`."]
    buy_in: Annotated[Whole | None, "What a seat costs."] = None
    seats: Annotated[Range | None, "In a private room."] = None
    usual_terms: list[Format] | None = None
    enabled: Annotated[bool, "False while it takes no new hands or matches."]
    reason: Annotated[str | None, "Why it is switched off, for the players."]
    action_schemas: Annotated[
        dict[str, Json], "By type, the JSON Schema of an action without its `type` and `turn`."
    ]
    links: Annotated[
        dict[str, str],
        "The game's paths by name, some with `{id}` or the like to fill in. A house game has"
        " `next_deal`, `hands`, `hand` and `actions`; a room game `rooms`, `room`, `invite`,"
        " `ready`, `start`, `actions`, `quick_match` and more. `table` is its page's module.",
    ]
    options_schema: Annotated[
        Json | None, "The JSON Schema of what a deal takes, with ranges, defaults and titles."
    ] = None
    terms_schema: Annotated[
        Json | None, "The JSON Schema of a new room's `terms`, with ranges, defaults and titles."
    ] = None
    tournament_terms_schema: Annotated[
        Json | None, "Likewise a scheduled tournament's. Absent if the game offers no stakes."
    ] = None


class GameCatalog:
    def __init__(self, games: Registry, routes: Mapping[str, Sequence[Endpoint]]) -> None:
        self._games = games
        self._routes = routes
        self.schema = _listing_schema(games)

    @cached_property
    def listings(self) -> dict[str, GameListing]:
        """As far as they depend on the game alone. `show` adds the settings and the switch."""
        return {name: _listing(game, self._routes[name]) for name, game in self._games.items()}

    def show(self, tx: Tx, game: HostedGame) -> GameListing:
        shown, settings = copy(self.listings[game.spec.id]), tx.casino.settings
        if off := switched_off(tx, game.spec.id):
            shown.enabled, shown.reason = False, off.reason
        if shown.usual_terms is not None:
            shown.usual_terms = [show_terms(each, settings.turn_time) for each in shown.usual_terms]
            shown.rules = {
                **shown.rules,
                "turn_seconds": settings.turn_time / SECOND,
                "quick_match_seconds": settings.quick_match_time / SECOND,
                "reactions": get_args(Reaction),
            }
        return shown


def _listing(game: HostedGame, routes: Sequence[Endpoint]) -> GameListing:
    spec, order = game.spec, game.arranging.dealing_order if game.arranging else ()
    how_to_play = spec.how_to_play
    listing = GameListing(
        id=spec.id,
        name=str(spec.name),
        format=spec.format,
        summary=str(spec.summary),
        how_to_play=[how_to_play] if isinstance(how_to_play, str) else list(how_to_play),
        emblem=_printed(spec.emblem)[:MOST_IN_EMBLEM],
        hand_rankings=[
            HandRanking(str(name), _printed(cards)) for name, cards in spec.hand_rankings
        ],
        rules_version=spec.rules_version,
        rules=dict(spec.setup().rules),
        dealing_order=[Draw(row, cards) for row, cards in order],
        has_review=game.coaching is not None,
        enabled=True,
        reason=None,
        action_schemas={
            kind: _form_schema(each, title(kind)) for kind, each in spec.schemas.actions.items()
        },
        links=_links(game, routes),
    )
    if room := spec.room:
        seats = seats_of(game)
        listing.rules |= {"min_seats": seats[0], "max_seats": seats[-1], "hands": room.hands}
        listing.rules["quick_match_seats"] = room.max_seats
        listing.rules["dead_blinds"] = game.deals_dead_blinds
        listing.buy_in, listing.seats = defaults_of(game).buy_in, Range(seats[0], seats[-1])
        listing.usual_terms = [
            complete_terms(game, room.max_seats, {"format": each}) for each in formats_of(game)
        ]
        listing.terms_schema = _form_schema(terms_request(game), "Terms")
        if game.staking:
            listing.tournament_terms_schema = _form_schema(scheduled_request(game), "Terms")
    else:
        listing.options_schema = _form_schema(spec.schemas.options or Request, "Deal")
    if game.known_odds:
        listing.rules |= {name: getattr(game.known_odds.odds, name) for name in _ODDS}
    return listing


def _printed(cards: Sequence[str]) -> list[str]:
    """Never a card's code: in an answer, a code always means that the card was dealt."""
    return [card.translate(_PRINTED) for card in cards if card in DECK]


def _links(game: HostedGame, routes: Sequence[Endpoint]) -> dict[str, str]:
    links = {"self": f"/v1/games/{game.spec.id}"}
    links |= {_link_name(each.path): each.path for each in routes}
    if game.own_table:
        if not (game.own_table.page_folder / TABLE_MODULE).is_file():
            raise SetupError(
                f"Its page_folder has no {TABLE_MODULE}. Add that to its package data."
            )
        links["table"] = f"{TABLE_FILES}/{game.spec.id}/{TABLE_MODULE}"
    return links


def _listing_schema(games: Registry) -> Union:
    """A `GameListing`, made exact for each game."""
    terms = many(TERMS, "Of each format on offer, for a room of the usual size.", optional=True)
    unknown = extend(
        schema_of(GameListing), "UnknownGame", id=unknown_game(games), usual_terms=terms
    )
    exact = {name: _exact_listing(game, unknown) for name, game in games.items()}
    return Union("Game", "id", exact, unknown)


def _exact_listing(game: HostedGame, general: type[Schema]) -> type[Schema]:
    spec, title, copies = game.spec, title_of(game), general().fields
    added = {**(_ROOM_RULES if spec.room else {}), **(_ODDS if game.known_odds else {})}
    for name in _TO_START[spec.format]:
        copies[name].required = True
    return extend(
        general,
        f"{title}Game",
        id=choice([spec.id]),
        format=choice([spec.format]),
        rules=nested(extend(spec.schemas.rules, f"{title}LobbyRules", **added)),
        **{
            name: copies[name] if format == spec.format else None
            for format, names in _TO_START.items()
            for name in names
        },
    )


def _link_name(path: str) -> str:
    """`…/hands` is `hands`, `…/hands/{id}` is `hand`, and `…/next-deal` is `next_deal`."""
    if path.endswith("/rooms/{id}/watch"):  # `watch` is by invite.
        return "watch_room"
    *_, before, last = path.split("/")
    if "/tournaments/{id}/" in path:  # It has a `start` and a `pause`, as a room does.
        return f"tournament_{'entry' if last == 'mine' else last}"
    return (before.removesuffix("s") if last.startswith("{") else last).replace("-", "_")


def _form_schema(schema: type[Schema], heading: str) -> Json:
    # A schema with no name is written in place.
    inline: Any = MarshmallowPlugin(schema_name_resolver=lambda schema: "")
    spec = APISpec("Form", "1", "3.1.0", [inline])
    inline.converter.attribute_functions.append(_suggested_default)
    spec.components.schema("form", schema=schema)
    form = {"title": heading, **spec.components.schemas["form"]}
    _add_titles_and_defaults(form)
    return form


def _suggested_default(field: "fields.Field[Any]", **_: Any) -> Json:
    return {"default": field.metadata["suggested"]} if "suggested" in field.metadata else {}


def _add_titles_and_defaults(form: Json) -> None:
    """Give every field a title, and each that is required a value to start from."""
    for name, field in form.get("properties", {}).items():
        field.setdefault("title", title(name))
        _add_titles_and_defaults(field)
        if name in form.get("required", ()) and (first := _first_value(field)) is not None:
            field.setdefault("default", first)
    for inner in (*form.get("anyOf", ()), *([form["items"]] if "items" in form else ())):
        _add_titles_and_defaults(inner)


def _first_value(field: Json) -> object:
    if field.get("enum"):
        return field["enum"][0]
    if field.get("type") in ("integer", "number"):
        return min(max(0, field.get("minimum", 0)), field.get("maximum", float("inf")))
    return False if field.get("type") == "boolean" else None
