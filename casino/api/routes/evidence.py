"""The file that proves one hand to an outsider."""

import json

from flask import Response
from msgspec import to_builtins

from casino.api.call import Call
from casino.api.compression import json_response
from casino.api.downloads import disposition
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.typed import schema_of
from casino.audit.evidence import evidence_of
from casino.audit.verify.evidence_file import Evidence

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Audit", "auditor", "/v1/audit")


@route(
    "GET /hands/{id}/evidence",
    "getHandEvidence",
    answer=schema_of(Evidence),
    headers={"Content-Disposition": "A file name with the hand's id."},
)
def get_evidence(call: Call) -> Response:
    """One file that proves a finished hand to anyone who has the casino's public key.

    `casino verify FILE --key KEY` checks it offline. It holds every card, even those that were
    never shown. An open hand is a 404.
    """
    evidence = evidence_of(call.casino, call.path["id"])
    # In ASCII, so that the checkpoint's dash survives a shell or a mail program that re-encodes.
    text = json.dumps(to_builtins(evidence), separators=(",", ":"))
    response = json_response(text.encode(), 200)
    name = f"casino-evidence-{evidence.hand_id}.json"
    response.headers["Content-Disposition"] = disposition(name, name)
    return response
