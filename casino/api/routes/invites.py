"""Invites to a casino that is closed to strangers: checking one, and the operators' own."""

import msgspec
from flask import request
from msgspec import Struct

from casino.accounts import operator_invites as invites
from casino.accounts.operator_invites import OperatorInvite
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.request_parsing import bearer_token
from casino.api.routes.operator import IdPageQuery, reason_field
from casino.core.problems import not_found
from casino.lobby import admission
from casino.storage.context import Tx
from casino.storage.paging import PageOf
from games.fields import Request, whole


class NewInvite(Request):
    reason = reason_field(
        "Who it is for, or why. Only operators see it. It is not in the log, and is deleted 30 days"
        " after the invite expires."
    )
    uses = whole(
        f"How many people it lets in. {invites.USUAL_USES} unless given.",
        least=1,
        most=invites.MOST_USES,
        optional=True,
    )
    days = whole(
        f"How long it lasts. {invites.USUAL_DAYS} unless given.",
        least=1,
        most=invites.MOST_DAYS,
        optional=True,
    )


class _Made(Struct):
    """All that is kept for a retry, since the code is secret and the reason may name someone."""

    id: str


endpoints: list[Endpoint] = []
public = Routes(endpoints, "Players", "public")
route = Routes(endpoints, "Operator", "operator", "/v1/operator")


@public("GET /sign-up-invites/{code}", "checkSignUpInvite", rate_limited=True)
def check_invite(call: Call) -> admission.LiveInvite:
    """What a live invite is to, before anyone signs up with it.

    It spends nothing. One that is wrong, spent, expired, revoked or replaced is a 404.
    """
    if invite := admission.look_up(call.casino, call.address, call.path["code"]):
        return invite
    raise not_found("invite")


@route("POST /invites", "makeOperatorInvite", body=NewInvite, status=201)
def make_invite(call: Call) -> OperatorInvite:
    """Make an invite, with which someone can sign up while `CASINO_SIGN_UP` is `invited`."""
    token = bearer_token(request)

    def command(tx: Tx) -> _Made:
        return _Made(invites.make_invite(tx, call.caller.id, token, **call.body))

    made = msgspec.json.decode(call.once(command), type=_Made)
    with call.casino.read() as tx:
        return invites.get_invite(tx, made.id, token)


@route("GET /invites", "listOperatorInvites", query=IdPageQuery)
def list_invites(call: Call) -> PageOf[OperatorInvite]:
    """All operators' invites, newest first, until 30 days after each expires."""
    page = (call.query.get("cursor"), call.query["limit"])
    with call.casino.read() as tx:
        return invites.list_invites(tx, bearer_token(request), *page)


@route("DELETE /invites/{invite_id}", "revokeOperatorInvite", status=204)
def revoke_invite(call: Call) -> None:
    """Revoke any operator's invite. Whoever has signed up with it stays."""
    with call.casino.write() as tx:
        invites.revoke_invite(tx, call.path["invite_id"])
