"""The routes that reconcile the books."""

from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.audit import reconcile_runs
from casino.audit.reconcile import Reconciliation
from casino.audit.reconcile_runs import ReconciliationRun
from casino.storage.context import Tx
from casino.storage.paging import PageOf

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Audit", "auditor", "/v1/audit")


@route("GET /reconciliation", "getReconciliation")
def get_reconciliation(call: Call) -> Reconciliation:
    """Check the ledger, the wallets, the tables and the log against each other.

    It reads all of them, as of one moment after the request, while play goes on. On a large log
    that outlasts a proxy's patience, so use `/v1/audit/reconciliations` there.
    """
    return reconcile_runs.fresh_report(call.casino)


@route("POST /reconciliations", "startReconciliation")
def start_reconciliation(call: Call) -> Encoded[ReconciliationRun]:
    """Start a reconciliation without waiting for it. If one is running, this just gives that."""

    def claim_run(tx: Tx) -> ReconciliationRun:
        run, is_new = reconcile_runs.claim_run(tx)
        if is_new:
            tx.on_commit.append(lambda: reconcile_runs.launch_run(call.casino, int(run.id)))
        return run

    return call.once(claim_run)


@route("GET /reconciliations", "listReconciliations")
def list_reconciliations(call: Call) -> PageOf[ReconciliationRun]:
    """The last ten reconciliations, newest first, with their progress or their reports."""
    with call.casino.read() as tx:
        return PageOf(reconcile_runs.latest_runs(tx), None)
