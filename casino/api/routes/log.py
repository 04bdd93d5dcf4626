"""The signed log: what anyone may fetch, and each player's receipts."""

from flask import Response

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import query_whole
from casino.core.schemas import extend
from casino.journal import proofs
from casino.journal.keys import signing_key
from casino.journal.proofs import ConsistencyProof, Receipt, Restores
from casino.lobby import activity
from games.fields import Request

CONSISTENCY_QUERY = extend(
    Request,
    "ConsistencyQuery",
    **{
        "from": query_whole("The size of the earlier checkpoint.", required=True),
        "to": query_whole("The size of the later one.", required=True),
    },
)


endpoints: list[Endpoint] = []
public = Routes(endpoints, "Signed log", "public", "/v1/log")
own = Routes(endpoints, "Signed log")

_TEXT = "text/plain"


@public("GET /key", "getLogKey", rate_limited=True, downloads={_TEXT: "`NAME+KEYID+BASE64`."})
def get_key(call: Call) -> Response:
    """The Ed25519 key that checkpoints are signed with, as a C2SP signed-note verifier key."""
    with call.casino.read() as tx:
        return Response(str(signing_key(tx).public), mimetype=_TEXT)


@public(
    "GET /checkpoint",
    "getLogCheckpoint",
    rate_limited=True,
    downloads={_TEXT: "The origin, the size and the root hash, then a blank line and a signature."},
)
def get_checkpoint(call: Call) -> Response:
    """A signed C2SP tlog-checkpoint of the whole log. Keep it: every later one must extend it."""
    return Response(proofs.latest_checkpoint(call.casino), mimetype=_TEXT)


@public(
    "GET /consistency",
    "getLogConsistency",
    rate_limited=True,
    query=CONSISTENCY_QUERY,
)
def get_consistency(call: Call) -> ConsistencyProof:
    """Proof that the log at one size extends the log at a smaller one."""
    return proofs.consistency(call.casino, call.query["from"], call.query["to"])


@public("GET /restores", "getLogRestores", rate_limited=True)
def get_restores(call: Call) -> Restores:
    """Each time that the casino was restored from a backup, with proof that its log says so.

    Look here when the log's origin changes. Play after the backup was lost, and every
    `next_commitment` from before the restore is stale.
    """
    return proofs.restores(call.casino)


@own("GET /me/hands/{id}/receipt", "getMyReceipt")
def get_receipt(call: Call) -> Receipt:
    """Proof that one of your finished hands is in the signed log.

    An open hand is a 404. A hand that was voided later keeps its first leaf.
    """
    activity.catch_up(call.casino, call.caller)
    return proofs.receipt(call.casino, call.caller.id, call.path["id"])
