"""The terms of a private room: what may be asked for, and the defaults for the rest (T1)."""

from functools import cache

from marshmallow import Schema, ValidationError, fields, validate

from casino.core.registry import HostedGame
from casino.core.shapes import Fields, extend, load, pascal
from casino.matches import FORMATS
from casino.matches.format import MOST_BUY_IN, BadTerm, Usual
from casino.matches.house_terms import NotForComputers
from casino.matches.tournament import MOST_CHIPS, USUAL_CHIPS, USUAL_HANDS_A_LEVEL
from games.contract import GameSpec, Json
from games.fields import MAX_SEAT, Request, choice, declared, flag, nested, whole

MOST_HANDS = 200
MOST_LEVELS = 50
_AT_ANY_TABLE = {"time_bank_seconds": 0, "computers": True, "watchers": False}
_USUAL: dict[str, tuple[GameSpec, Json]] = {}


def usual_of(game: HostedGame) -> Usual:
    assert game.spec.room
    ladder = [dict(level) for level in own.ladder] if (own := game.staking) else []
    return Usual(game.plugin.stakes(game.spec.setup()).commit, game.spec.room.hands, ladder)


def formats_of(game: HostedGame) -> list[str]:
    return list(FORMATS) if game.staking else ["match"]


def seats_of(game: HostedGame) -> range:
    assert game.spec.room
    most = own.most_seats if (own := game.staking) else game.spec.room.max_seats
    return range(game.spec.room.min_seats, most + 1)


def complete(game: HostedGame, seats: int, given: Json) -> Json:
    """`given` has been through `terms_request`. Raises `BadTerm`.

    Unless it says otherwise, computers play just where the house pays for them (T7).
    """
    terms = _filled_in(game, seats, given)
    if fault := fault_for_computers(game, seats, terms):
        if "computers" in given:
            raise fault
        return _filled_in(game, seats, {**given, "computers": False})
    return terms


def fault_for_computers(game: HostedGame, seats: int, terms: Json) -> NotForComputers | None:
    """The term, if any, on which the house will not pay for the computers that `terms` seat."""
    if terms["computers"]:
        try:
            FORMATS[terms["format"]](terms).require_fit_for_computers(usual_of(game), seats)
        except NotForComputers as fault:
            return fault
    return None


def _filled_in(game: HostedGame, seats: int, given: Json) -> Json:
    """The turn stays out unless it was chosen: it is the server's, which may be a fraction."""
    name = given.get("format", "match")
    chosen = FORMATS[name]
    for other, each in FORMATS.items():
        if stray := sorted(set(each.own_terms).intersection(given).difference(chosen.own_terms)):
            raise BadTerm(stray[0], f'Only a room whose `format` is "{other}" has this term.')
    shared = {term: given.get(term, usual) for term, usual in _AT_ANY_TABLE.items()}
    turn = {term: given[term] for term in given.keys() & {"turn_seconds"}}
    own = chosen.complete({**given, **shared}, usual_of(game), seats)
    return {"format": name, **own, **turn, **shared}


def usual_terms(game: HostedGame) -> Json:
    """Every answer about a room with no terms has them, so they are shared: never change them."""
    if (known := _USUAL.get(game.spec.id)) is None or known[0] is not game.spec:
        known = _USUAL[game.spec.id] = game.spec, complete(game, seats_of(game)[0], {})
    return known[1]


def are_sound(game: HostedGame, seats: int, terms: Json) -> bool:
    """Whether a room could have been made with just these, whatever T7 says of its computers."""
    try:
        given = load(terms_request(game), terms)
        return seats in seats_of(game) and _filled_in(game, seats, given) == terms
    except (ValidationError, BadTerm):
        return False


def terms_request(game: HostedGame) -> type[Schema]:
    own, usual = game.staking, usual_of(game)
    return _request(game.spec, own.stakes_schema if own else None, usual.buy_in, usual.hands)


@cache
def _request(spec: GameSpec, stakes: type[Schema] | None, buy_in: int, hands: int) -> type[Schema]:
    return extend(Request, f"{pascal(spec.id)}NewTerms", **term_fields(stakes, buy_in, hands))


def term_fields(stakes: type[Schema] | None, buy_in: int, hands: int) -> Fields:
    """A game that offers no stakes has only its own match."""
    buy_ins = (1, MOST_BUY_IN) if stakes else (buy_in, buy_in)
    lengths = (1, MOST_HANDS) if stakes else (hands, hands)
    return {
        "format": choice(FORMATS if stakes else ["match"], optional=True, suggested="match"),
        **({"stakes": nested(stakes, "A tournament's first.", optional=True)} if stakes else {}),
        "buy_in": _whole(
            "Buy-in", "What a seat costs. At a cash table, the most.", buy_ins, buy_in
        ),
        "hands": _whole("Hands", "In a match, at most.", lengths, hands),
        **(_for_other_formats(stakes) if stakes else {}),
        "turn_seconds": _whole("Seconds a turn", "The server's unless given.", (10, 300)),
        "time_bank_seconds": _whole("Time bank", "For turns that run over.", (0, 300), 0),
        "computers": flag(
            "They fill the empty seats, on the terms that the house pays for.",
            optional=True,
            suggested=True,
        ),
        "watchers": flag("Anyone with the invite may watch.", optional=True, suggested=False),
    }


def _for_other_formats(stakes: type[Schema]) -> Fields:
    return {
        "min_buy_in": _whole(
            "Least buy-in",
            "At a cash table. A fifth of the buy-in unless given, and two big blinds at least, or"
            " twenty with computers.",
            (1, MOST_BUY_IN),
        ),
        "chips": _whole(
            "Chips",
            f"Each seat's in a tournament: two big blinds at least. {USUAL_CHIPS:,} unless given.",
            (1, MOST_CHIPS),
        ),
        "levels": fields.List(
            nested(stakes),
            validate=validate.Length(1, MOST_LEVELS),
            **declared("A tournament's, never falling. Then they double.", {"optional": True}),
        ),
        "hands_per_level": _whole(
            "Hands a level", f"In a tournament. {USUAL_HANDS_A_LEVEL} unless given.", (1, 100)
        ),
        "payouts": fields.List(
            whole(least=1, most=100),
            validate=validate.Length(1, MAX_SEAT + 1),
            **declared(
                "A tournament's prizes, in percentages that add up to 100 and never rise. Null goes"
                " by how many enter: the winner of up to 3 takes all, up to 6 share 65 and 35, and"
                " more share 50, 30 and 20.",
                {"optional": True, "nullable": True, "title": "Prizes"},
            ),
        ),
    }


def _whole(
    title: str, about: str, limits: tuple[int, int], usual: int | None = None
) -> fields.Integer:
    field = whole(about, least=limits[0], most=limits[1], optional=True, title=title)
    field.metadata = {**field.metadata, **({} if usual is None else {"suggested": usual})}
    return field
