"""The routes of a club's seasons."""

from flask import Response

from casino.api.call import Call
from casino.api.downloads import DOWNLOAD_HEADERS, EMPTY, download_headers
from casino.api.endpoints import Endpoint, Routes
from casino.api.routes.clubs import once_for_id
from casino.api.schemas.fields import new_name, query_whole
from casino.api.schemas.filters import excel_field
from casino.api.schemas.queries import PageQuery
from casino.audit.export import start_download
from casino.clubs import commands, season_answers
from casino.clubs.season_answers import MOST_NIGHTS_A_PAGE, Season, SeasonNight, SeasonSummary
from casino.clubs.season_csv import export_season
from casino.clubs.seasons import LONGEST_NAME
from casino.core.downloads import MEDIA_TYPES, file_name
from casino.lobby import activity
from casino.storage.paging import Page, PageOf
from games.fields import Request

_DOWNLOADS = {MEDIA_TYPES["csv"]: "Each `line` is a player's `standing`, or a night's `result`."}
_HEADERS = {"Content-Disposition": "A name for the file.", EMPTY: DOWNLOAD_HEADERS[EMPTY]}
_FOR_ORGANISERS = ["organiser_only", "suspended"]


class NewSeason(Request):
    name = new_name("Such as `Spring league`.", required=True, shortest=1, longest=LONGEST_NAME)


class SeasonNightsQuery(PageQuery):
    limit = query_whole("The most nights to give.", 1, MOST_NIGHTS_A_PAGE, load_default=10)


class SeasonExportQuery(Request):
    excel = excel_field()


endpoints: list[Endpoint] = []
route = Routes(endpoints, "Clubs", prefix="/v1/clubs/{id}")


@route("POST /seasons", "startSeason", body=NewSeason, status=201, refusals=_FOR_ORGANISERS)
def start_season(call: Call) -> Season:
    """As an organiser, start a season, which ends the one that is open.

    A club can start 10 in a day.
    """
    asked = (call.caller.id, call.path["id"], call.body["name"])
    return _season(call, once_for_id(call, lambda tx: commands.start_season(tx, *asked)))


@route("GET /seasons", "listSeasons", query=PageQuery)
def list_seasons(call: Call) -> PageOf[SeasonSummary]:
    """A club's seasons, newest first. Only the first can be open."""
    with call.casino.snapshot() as tx:
        page = Page.asked(call.query)
        return season_answers.list_seasons(tx, call.caller.id, call.path["id"], page)


@route("GET /seasons/{season_id}", "getSeason", reads_history=True)
def get_season(call: Call) -> Season:
    """A season and its table.

    In each of the club's tournaments that is played out, a member scores a point for playing, and
    one for each other person whom they outlasted.
    """
    activity.catch_up(call.casino, call.caller)
    return _season(call, call.path["season_id"])


@route("POST /seasons/{season_id}/end", "endSeason", refusals=_FOR_ORGANISERS)
def end_season(call: Call) -> Season:
    """As an organiser, end a season for good. One that has ended stays as it is.

    A game that is still running counts in whichever season is open when it ends.
    """
    call.once(lambda tx: commands.end_season(tx, *_asked(call)))
    return _season(call, call.path["season_id"])


@route("GET /seasons/{season_id}/nights", "listSeasonNights", query=SeasonNightsQuery)
def list_nights(call: Call) -> PageOf[SeasonNight]:
    """The tournaments that a season has scored, newest first, with their results."""
    activity.catch_up(call.casino, call.caller)
    with call.casino.snapshot() as tx:
        return season_answers.list_season_nights(tx, *_asked(call), Page.asked(call.query))


@route(
    "GET /seasons/{season_id}/export",
    "exportSeason",
    query=SeasonExportQuery,
    downloads=_DOWNLOADS,
    headers=_HEADERS,
)
def download_season(call: Call) -> Response:
    """Download a season's table, followed by each night's results, as CSV."""
    activity.catch_up(call.casino, call.caller)
    season, chunks = export_season(call.casino, *_asked(call))
    file = start_download(chunks, "csv", excel=call.query.get("excel", False))
    name = f"{file_name('season', season.name).rstrip('-')}.csv"
    in_ascii = name if name.isascii() else f"season-{season.id}.csv"
    headers = download_headers(name, in_ascii, [], empty=file.empty)
    return Response(
        file.chunks, mimetype=MEDIA_TYPES["csv"], headers={each: headers[each] for each in _HEADERS}
    )


def _asked(call: Call) -> tuple[str, str, str]:
    return call.caller.id, call.path["id"], call.path["season_id"]


def _season(call: Call, season_id: str) -> Season:
    with call.casino.snapshot() as tx:
        return season_answers.show_season(tx, call.caller.id, call.path["id"], season_id)
