"""Each game's entry in the lobby."""

from typing import Annotated, Literal

from msgspec import Struct

from casino.core.registry import HostedGame
from casino.core.values import Whole
from casino.matches.formats.format import Format
from casino.matches.terms import complete_terms, defaults_of, formats_of, seats_of
from casino.rooms.answers import Range
from games.contract import DECK, Json

ODDS = ("house_edge", "theoretical_return", "strategy")
MOST_IN_EMBLEM = 5
_PRINTED = str.maketrans({"T": "10", "c": "♣", "d": "♦", "h": "♥", "s": "♠"})


class Draw(Struct):
    """The next cards off the deck go to each row of this name in turn, or are burnt if none has it.

    A row that shows fewer than it drew still uses them up.
    """

    row: Annotated[str, "A `name` among the `rows` of a hand's `layout`."]
    cards: Annotated[Whole | None, "For each row. Null is all the rest that it shows."]


class GameFacts(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    format: Literal["house", "room"]
    summary: str
    how_to_play: Annotated[list[str], "Paragraphs of plain text."]
    emblem: Annotated[list[str], "Up to five cards that stand for the game, as printed: `10♦`."]
    rules_version: Whole
    rules: Json
    dealing_order: Annotated[
        list[Draw], "Where each card of a `layout` lay in the deck. It may be empty."
    ]
    buy_in: Annotated[Whole | None, "What a seat costs."] = None
    seats: Annotated[Range | None, "In a private room."] = None
    usual_terms: list[Format] | None = None


def standing_facts(game: HostedGame) -> GameFacts:
    """Those that depend on the game alone, and not on the casino's settings."""
    spec, order = game.spec, game.arranging.dealing_order if game.arranging else ()
    how_to_play = spec.how_to_play
    facts = GameFacts(
        id=spec.id,
        name=str(spec.name),
        format=spec.format,
        summary=str(spec.summary),
        how_to_play=[how_to_play] if isinstance(how_to_play, str) else list(how_to_play),
        # Never a card's code: in an answer, a code always means that the card was dealt.
        emblem=[card.translate(_PRINTED) for card in spec.emblem if card in DECK][:MOST_IN_EMBLEM],
        rules_version=spec.rules_version,
        rules=dict(spec.setup().rules),
        dealing_order=[Draw(row, cards) for row, cards in order],
    )
    if room := spec.room:
        seats = seats_of(game)
        facts.rules |= {"min_seats": seats[0], "max_seats": seats[-1], "hands": room.hands}
        facts.rules["quick_match_seats"] = room.max_seats
        facts.buy_in, facts.seats = defaults_of(game).buy_in, Range(seats[0], seats[-1])
        facts.usual_terms = [
            complete_terms(game, room.max_seats, {"format": each}) for each in formats_of(game)
        ]
    if game.known_odds:
        facts.rules |= {name: getattr(game.known_odds.odds, name) for name in ODDS}
    return facts
