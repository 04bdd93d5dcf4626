"""The terms of a room or a tournament: what may be asked for, and the defaults (T1)."""

from functools import lru_cache

from marshmallow import Schema, ValidationError
from marshmallow.validate import Equal
from msgspec import convert, to_builtins

from casino.core.canonical import same_json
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
from casino.matches.formats.scheduled import ScheduledTournament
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


def table_sizes_of(game: HostedGame) -> range:
    """In a scheduled tournament."""
    return range(2, seats_of(game).stop)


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


def complete_scheduled(game: HostedGame, asked: Json) -> ScheduledTournament:
    """`asked` has been through `scheduled_request`. Raises `InvalidTerm`."""
    asked = {**_AT_ANY_TABLE, **asked, "computers": False}
    return convert(
        asked | ScheduledTournament.complete(asked, defaults_of(game), 0), ScheduledTournament
    )


def are_sound_scheduled(game: HostedGame, table_size: int, terms: Json) -> bool:
    """Whether a tournament could have been scheduled with just these."""
    if not game.staking or table_size not in table_sizes_of(game):
        return False
    try:
        given = {name: value for name, value in terms.items() if name != "watchers"}
        completed = complete_scheduled(game, load(scheduled_request(game), given))
        return same_json(to_builtins(completed), terms)  # To `==`, 0 would do for false.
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
        **_clock_fields(),
        computers=flag(
            "They fill the empty seats, on the terms that the house pays for.",
            optional=True,
            suggested=True,
        ),
        watchers=flag("Anyone with the invite may watch.", optional=True, suggested=False),
    )


@lru_cache(maxsize=64)
def scheduled_request(game: HostedGame) -> type[Schema]:
    assert game.staking
    stakes, usual = game.staking.stakes_schema, defaults_of(game)
    computers = flag("Only false.", optional=True)
    computers.validators.append(Equal(False, error="Must be false: only people play in one."))
    return extend(
        Request,
        f"{pascal(game.spec.id)}NewTournamentTerms",
        format=choice(["tournament"], optional=True),
        stakes=nested(stakes, "The first level's.", optional=True),
        buy_in=whole_term("Buy-in", "For each entry. It may be 0.", (0, MOST_BUY_IN), usual.buy_in),
        **ScheduledTournament.request_fields(stakes, usual),
        **_clock_fields(),
        computers=computers,
    )


def _clock_fields() -> TermFields:
    return {
        "turn_seconds": whole_term("Seconds a turn", "The server's unless given.", (10, 300)),
        "time_bank_seconds": whole_term("Time bank", "For turns that run over.", (0, 300), 0),
    }
