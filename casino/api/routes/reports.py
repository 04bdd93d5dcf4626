"""The auditors' reports."""

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.reports import GameReturn
from casino.backoffice import returns
from casino.core.registry import Registry
from casino.core.shapes import page_of
from casino.journal.sealer import seal
from games.contract import Json


def report_endpoints(games: Registry) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Audit", "auditor", "/v1/audit", refusals=["newer_release"])

    @route("GET /returns", "listReturns", answer=page_of(GameReturn))
    def list_returns(call: Call) -> Json:
        """Each house game's observed return, beside the theoretical one."""
        seal(call.casino)
        return returns.list_returns(call.casino)

    return endpoints
