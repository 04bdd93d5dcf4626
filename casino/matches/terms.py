"""The terms of a private room: what may be asked for, and the defaults for the rest (T1)."""

from functools import lru_cache

from marshmallow import Schema, ValidationError
from msgspec import convert, to_builtins

from casino.core.registry import HostedGame
from casino.core.schemas import extend, load, pascal
from casino.matches.formats import FORMATS, AnyFormat
from casino.matches.formats.format import (
    MOST_BUY_IN,
    Format,
    GameDefaults,
    InvalidTerm,
    TermFields,
    whole_term,
)
from casino.matches.formats.house_terms import NotForComputers
from games.contract import Json
from games.fields import Request, choice, flag, nested

_AT_ANY_TABLE = {"time_bank_seconds": 0, "computers": True, "watchers": False}


def defaults_of(game: HostedGame) -> GameDefaults:
    assert game.spec.room
    ladder = [dict(level) for level in game.staking.ladder] if game.staking else []
    return GameDefaults(game.plugin.stakes(game.spec.setup()).commit, game.spec.room.hands, ladder)


def formats_of(game: HostedGame) -> list[str]:
    """A game that offers no stakes has only its own match."""
    return list(FORMATS) if game.staking else ["match"]


def seats_of(game: HostedGame) -> range:
    assert game.spec.room
    most = game.staking.most_seats if game.staking else game.spec.room.max_seats
    return range(game.spec.room.min_seats, most + 1)


def complete_terms(game: HostedGame, seats: int, asked: Json) -> AnyFormat:
    """`asked` has been through `terms_request`. Raises `InvalidTerm`.

    Unless it says otherwise, computers play just where the house pays for them (T7).
    """
    terms = _with_defaults(game, seats, asked)
    if fault := fault_for_computers(game, seats, terms):
        if "computers" in asked:
            raise fault
        return _with_defaults(game, seats, {**asked, "computers": False})
    return terms


@lru_cache(maxsize=64)
def usual_terms(game: HostedGame) -> AnyFormat:
    return complete_terms(game, seats_of(game)[0], {})


def fault_for_computers(game: HostedGame, seats: int, terms: Format) -> NotForComputers | None:
    """The term, if any, on which the house will not pay for the computers that `terms` seat."""
    try:
        if terms.computers:
            terms.require_fit_for_computers(defaults_of(game), seats)
    except NotForComputers as fault:
        return fault
    return None


def are_sound(game: HostedGame, seats: int, terms: Json) -> bool:
    """Whether a room could have been made with just these, whoever pays for its computers."""
    try:
        asked = load(terms_request(game), terms)
        return seats in seats_of(game) and to_builtins(_with_defaults(game, seats, asked)) == terms
    except (ValidationError, InvalidTerm):
        return False


def _with_defaults(game: HostedGame, seats: int, asked: Json) -> AnyFormat:
    asked = {"format": "match", **_AT_ANY_TABLE, **asked}
    chosen = FORMATS[asked["format"]]
    for name, other in FORMATS.items():
        if stray := asked.keys() & {*other.__struct_fields__} - {*chosen.__struct_fields__}:
            raise InvalidTerm(min(stray), f'Only a room whose `format` is "{name}" has this term.')
    terms: AnyFormat = convert(asked | chosen.complete(asked, defaults_of(game), seats), AnyFormat)
    return terms


@lru_cache(maxsize=64)
def terms_request(game: HostedGame) -> type[Schema]:
    stakes, usual = game.staking.stakes_schema if game.staking else None, defaults_of(game)
    buy_ins = (1, MOST_BUY_IN) if stakes else (usual.buy_in, usual.buy_in)
    about_buy_in = "What a seat costs. At a cash table, the most."
    terms: TermFields = {"format": choice(formats_of(game), optional=True, suggested="match")}
    if stakes:
        terms["stakes"] = nested(stakes, "A tournament's first.", optional=True)
    terms["buy_in"] = whole_term("Buy-in", about_buy_in, buy_ins, usual.buy_in)
    for name in formats_of(game):
        terms |= FORMATS[name].request_fields(stakes, usual)
    return extend(
        Request,
        f"{pascal(game.spec.id)}NewTerms",
        **terms,
        turn_seconds=whole_term("Seconds a turn", "The server's unless given.", (10, 300)),
        time_bank_seconds=whole_term("Time bank", "For turns that run over.", (0, 300), 0),
        computers=flag(
            "They fill the empty seats, on the terms that the house pays for.",
            optional=True,
            suggested=True,
        ),
        watchers=flag("Anyone with the invite may watch.", optional=True, suggested=False),
    )
