"""Reconciliation."""

from contextlib import suppress

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.books import Reconciliation
from casino.backoffice.reconcile import reconcile
from casino.core.problems import Problem
from casino.journal.sealer import seal
from games.contract import Json

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Audit", "auditor", "/v1/audit", refusals=["newer_release"])


@route("GET /reconciliation", "getReconciliation", answer=Reconciliation)
def get_reconciliation(call: Call) -> Json:
    """Check the ledger, the wallets, the tables and the log against each other.

    It reads all of them, as of one moment, while play goes on.
    """
    with suppress(Problem):  # A record that cannot be sealed belongs in the report.
        seal(call.casino)
    return reconcile(call.casino)
