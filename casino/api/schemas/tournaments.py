"""What the routes of scheduled tournaments take, and their answers in the spec."""

from marshmallow import Schema
from msgspec import Struct

from casino.api.schemas.fields import identifier, new_name, query_whole, title_of
from casino.api.schemas.filters import Moment, zone_field
from casino.api.schemas.rooms import TERMS
from casino.api.schemas.typed import schema_of
from casino.core.registry import HostedGame
from casino.core.schemas import extend
from casino.matches.terms import scheduled_request, table_sizes_of
from casino.matches.tournaments.state import MOST_ENTRANTS
from casino.tournaments import answers, planning
from games.fields import Request, flag, many, nested, whole

LONGEST_NAME = 60
_EXPECTED = "How many you expect."


class Invited(Request):
    invite_code = identifier("Unless it is your club's, or you know it already.", optional=True)


class Cancellation(Request):
    keep_repeating = flag(
        "Before the start of a weekly one, cancel only this week's. In play, next week's is open"
        " already, and stays so.",
        optional=True,
    )


class PresetsQuery(Request):
    entrants = query_whole(_EXPECTED, 2, MOST_ENTRANTS, load_default=25)


def _with_terms(answer: type[Struct]) -> type[Schema]:
    return extend(schema_of(answer), answer.__name__, terms=nested(TERMS))


TOURNAMENT, ENTRY = _with_terms(answers.Tournament), _with_terms(answers.TournamentEntry)
PLAN = _with_terms(planning.TournamentPlan)
PRESETS = extend(
    schema_of(planning.TournamentPresets),
    "TournamentPresets",
    items=many(_with_terms(planning.TournamentPreset), "Shortest first."),
)


def new_tournament_request(game: HostedGame) -> type[Schema]:
    sizes, name = table_sizes_of(game), new_name("", required=True, longest=LONGEST_NAME)
    starts_at = Moment("Within a year. Without it you start it by hand, within a week.")
    starts_at.allow_none = True
    return extend(
        Request,
        f"{title_of(game)}NewTournament",
        name=name,
        table_size=whole("The most unless given.", least=2, most=sizes[-1], optional=True),
        starts_at=starts_at,
        repeats=flag("Every week, at the same time in `tz`.", optional=True),
        tz=zone_field("`starts_at`, and of the weeks after"),
        club_id=identifier("Make it a tournament of this club, which you organise.", optional=True),
        terms=nested(scheduled_request(game), "Any left out are the usual ones.", optional=True),
    )


def plan_request(game: HostedGame) -> type[Schema]:
    return extend(
        Request,
        f"{title_of(game)}PlannedTournament",
        entrants=whole(_EXPECTED, least=2, most=MOST_ENTRANTS),
        terms=nested(scheduled_request(game), optional=True),
    )
