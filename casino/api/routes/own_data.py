from datetime import UTC

from flask import Response

from casino.api.call import Call
from casino.api.downloads import DOWNLOAD_HEADERS, EMPTY, download_headers
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.filters import excel_field, zone_field
from casino.audit.export import GAME_MEDIA_TYPE, start_download
from casino.core.clock import timestamp
from casino.core.downloads import MEDIA_TYPES
from casino.core.registry import Registry
from casino.core.schemas import extend
from casino.lobby import activity
from casino.player_data import export
from casino.player_data.play_review import PlayReview, review_play
from casino.player_data.stats import Stats, stats
from games.fields import Request, choice

_DOWNLOADS = {
    MEDIA_TYPES["ndjson"]: "All that is yours, as a `{type, body}` on each line.",
    MEDIA_TYPES["csv"]: "Your statement.",
    GAME_MEDIA_TYPE: "Your settled hands in a game's own format, with only the cards that you saw.",
}
_HEADERS = {"Content-Disposition": "A name for the file.", EMPTY: DOWNLOAD_HEADERS[EMPTY]}
_FILE_NAMES = {"ndjson": "data", "csv": "statement"}


class StatsQuery(Request):
    tz = zone_field("the days")


def own_data_endpoints(games: Registry) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "History")
    formats = [*MEDIA_TYPES, *export.game_formats(games)]
    query = extend(
        Request,
        "OwnExportQuery",
        format=choice(formats, "`ndjson` unless given.", optional=True),
        excel=excel_field(),
    )

    @route("GET /me/stats", "getMyStats", query=StatsQuery, reads_history=True)
    def get_stats(call: Call) -> Stats:
        """Your results by game, and your coins by day."""
        activity.catch_up(call.casino, call.caller)
        return stats(call.casino, call.caller.id, call.query.get("tz", UTC))

    @route("GET /me/review", "reviewMyPlay", reviews=True)
    def review_my_play(call: Call) -> PlayReview:
        """Your habits, your luck in all-ins and your costliest mistakes, in your latest hands.

        Voided hands do not count. A request reviews only so many more hands, newest first. Ask
        again until `hands_to_review` is 0.
        """
        activity.catch_up(call.casino, call.caller)
        return review_play(call.casino, call.caller.id)

    @route("GET /me/export", "exportMyData", query=query, downloads=_DOWNLOADS, headers=_HEADERS)
    def export_data(call: Call) -> Response:
        """Download your data, your statement or your hands, newest first.

        NDJSON has your `account`, then each operator's `note` on you, `left_house_table`, `block`,
        `club`, `season` that you started, `season_result`, statement `entry`, `hand`, `match`,
        `dispute`, `notice`, `seen_notice` and scheduled `tournament` that you entered or organised.
        If the server fails midway, it breaks the transfer off.
        """
        activity.catch_up(call.casino, call.caller)
        kind, excel = call.query.get("format", "ndjson"), call.query.get("excel", False)
        file = start_download(export.export(call.casino, call.caller.id, kind), kind, excel=excel)
        name = (
            f"casino-{_FILE_NAMES.get(kind, 'hands')}-{timestamp(call.casino.clock())[:10]}.{kind}"
        )
        headers = download_headers(name, name, [], empty=file.empty)
        return Response(
            file.chunks,
            mimetype=MEDIA_TYPES.get(kind, GAME_MEDIA_TYPE),
            headers={each: headers[each] for each in _HEADERS},
        )

    return endpoints
