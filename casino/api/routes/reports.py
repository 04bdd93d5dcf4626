"""The auditors' reports."""

from marshmallow import fields

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.routes.audit import filters_in
from casino.api.schemas.fields import query_whole
from casino.api.schemas.filters import filter_fields
from casino.api.schemas.queries import PageQuery
from casino.audit.filters import FilteredPage
from casino.audit.reports import returns, shuffles, teams, transfers
from casino.core.periods import UNITS
from casino.core.registry import Registry
from casino.core.schemas import extend
from casino.storage.paging import Page
from games.fields import Request, choice


class ReturnsQuery(Request):
    by = choice(UNITS, "Also give `periods` of this length, in the zone `tz`.", optional=True)
    top_players = query_whole("Also give `players`: so many of those who wagered most.", 1, 200)


class PairsQuery(PageQuery):
    flagged = fields.Boolean(
        truthy={"true"},
        falsy={"false"},
        error_messages={"invalid": "Must be true or false."},
        metadata={"description": "If true, only the flagged pairs."},
    )


def report_endpoints(games: Registry) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Audit", "auditor", "/v1/audit")
    of_returns = extend(ReturnsQuery, "ReturnsQuery", **filter_fields(games, together=True))
    of_transfers = extend(PairsQuery, "TransfersQuery", **filter_fields(games))
    of_teams = extend(PairsQuery, "TeamsQuery", **filter_fields(games))
    of_shuffles = extend(Request, "ShufflesQuery", **filter_fields(games, together=True))

    @route("GET /returns", "listReturns", query=of_returns)
    def list_returns(call: Call) -> FilteredPage[returns.GameReturn]:
        """Each house game's observed return, beside the theoretical one."""
        unit, players = call.query.get("by"), call.query.get("top_players")
        return returns.list_returns(call.casino, filters_in(call), unit, players)

    @route("GET /transfers", "listTransfers", query=of_transfers)
    def list_transfers(call: Call) -> transfers.TransferPage:
        """What one person lost to another, net, largest first, with chip dumping flagged.

        With `player`, the pairs that they are one of. Voided hands count in no pair. A
        tournament counts when it ends, by its prizes less its buy-ins.
        """
        page, only_flagged = Page.asked(call.query), call.query.get("flagged", False)
        return transfers.list_transfers(call.casino, filters_in(call), page, only_flagged)

    @route("GET /teams", "listTeams", query=of_teams)
    def list_teams(call: Call) -> teams.TeamPage:
        """Each two people who shared hands, most suspect first, with team play flagged.

        It compares how they play against each other with how they play against the rest. With
        `player`, the pairs that they are one of. Voided hands count in no pair. A tournament's
        coins count when it ends, by its prizes less its buy-ins.
        """
        page, only_flagged = Page.asked(call.query), call.query.get("flagged", False)
        return teams.list_teams(call.casino, filters_in(call), page, only_flagged)

    @route("GET /shuffles", "testShuffles", query=of_shuffles)
    def test_shuffles(call: Call) -> shuffles.ShuffleReport:
        """Statistical tests of the recorded decks, those of voided hands included."""
        return shuffles.report_shuffles(call.casino, filters_in(call))

    return endpoints
