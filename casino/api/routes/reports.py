"""The auditors' reports. Two need NumPy, which would cost every worker 11 MB, so they load late."""

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.routes.audit import filters_in
from casino.api.schemas import reports as schemas
from casino.api.schemas.filters import filter_fields, filtered_page_of
from casino.audit.reports import returns
from casino.core.registry import Registry
from casino.core.schemas import extend
from casino.storage.paging import Page
from games.contract import Json
from games.fields import Request


def report_endpoints(games: Registry) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Audit", "auditor", "/v1/audit")
    of_returns = extend(schemas.ReturnsQuery, "ReturnsQuery", **filter_fields(games))
    of_transfers = extend(schemas.TransfersQuery, "TransfersQuery", **filter_fields(games))
    of_shuffles = extend(Request, "ShufflesQuery", **filter_fields(games))
    game_returns = filtered_page_of(schemas.GameReturn)

    @route("GET /returns", "listReturns", query=of_returns, answer=game_returns)
    def list_returns(call: Call) -> Json:
        """Each house game's observed return, beside the theoretical one."""
        unit, players = call.query.get("by"), call.query.get("top_players")
        return returns.list_returns(call.casino, filters_in(call), unit, players)

    @route("GET /transfers", "listTransfers", query=of_transfers, answer=schemas.TransferPage)
    def list_transfers(call: Call) -> Json:
        """What one person lost to another, net, largest first, with chip dumping flagged.

        With `player`, the pairs that they are one of. Voided hands count in no pair. A
        tournament counts when it ends, by its prizes less its buy-ins.
        """
        from casino.audit.reports import transfers

        page, only_flagged = Page.asked(call.query), call.query.get("flagged", False)
        return transfers.list_transfers(call.casino, filters_in(call), page, only_flagged)

    @route("GET /shuffles", "testShuffles", query=of_shuffles, answer=schemas.ShuffleReport)
    def test_shuffles(call: Call) -> Json:
        """Statistical tests of the recorded decks, those of voided hands included."""
        from casino.audit.reports import shuffles

        return shuffles.report_shuffles(call.casino, filters_in(call))

    return endpoints
