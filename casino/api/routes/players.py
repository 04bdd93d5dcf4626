from flask import request

from casino.accounts import blocks, players
from casino.accounts.tokens import revoke_token
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.players import (
    BlockedPlayer,
    Profile,
    ProfileChange,
    Session,
    SignIn,
    SignUp,
)
from casino.api.schemas.queries import PageQuery
from casino.core.shapes import page_of
from casino.lobby import whereabouts
from casino.storage.paging import Page
from games.contract import Json

endpoints: list[Endpoint] = []
public = Routes(endpoints, "Players", "public")
route = Routes(endpoints, "Players")


@public(
    "POST /players",
    "signUp",
    body=SignUp,
    answer=Session,
    status=201,
    refusals=["name_taken", "rate_limited"],
    reads_key=True,
)
def sign_up(call: Call) -> Json:
    """Sign up, as a guest or with a password, and get the welcome coins.

    For an hour, the same `Idempotency-Key` and body get the same player and a working token, unless
    the password has changed. So make the key random, and keep it secret. One of under 32 characters
    is ignored.
    """
    key = request.headers.get("Idempotency-Key", "")
    return players.sign_up(call.casino, call.address, key, **call.body)


@public(
    "POST /tokens",
    "signIn",
    body=SignIn,
    answer=Session,
    status=201,
    refusals=["wrong_credentials", "rate_limited"],
)
def sign_in(call: Call) -> Json:
    """Sign in on another device."""
    return players.sign_in(call.casino, call.address, **call.body)


@route("DELETE /tokens/current", "signOut", status=204)
def sign_out(call: Call) -> None:
    """Sign out. Other devices stay signed in."""
    with call.casino.write() as tx:
        revoke_token(tx, call.caller)


@route("GET /me", "getProfile", answer=Profile)
def get_profile(call: Call) -> Json:
    """Your details, and what you have to resume."""
    return _profile(call)


@route("PATCH /me", "changeProfile", body=ProfileChange, answer=Profile)
def change_profile(call: Call) -> Json:
    """Set a password, or confirm that you are an adult."""
    players.change_details(call.casino, call.caller, **call.body)
    return _profile(call)


@route("GET /me/blocks", "listBlocks", query=PageQuery, answer=page_of(BlockedPlayer))
def list_blocks(call: Call) -> Json:
    """The players whom you have blocked, latest first."""
    with call.casino.read() as tx:
        return blocks.list_blocks(tx, call.caller.id, Page.asked(call.query))


@route("PUT /me/blocks/{player_id}", "blockPlayer", status=204, refusals=["newer_release"])
def block_player(call: Call) -> None:
    """Never be seated with this player again.

    They are not told. A running match goes on; if you share a lobby, you leave it.
    """
    whereabouts.block(call.casino, call.caller, call.path["player_id"])


@route("DELETE /me/blocks/{player_id}", "unblockPlayer", status=204)
def unblock_player(call: Call) -> None:
    """Lift your block on a player."""
    whereabouts.unblock(call.casino, call.caller, call.path["player_id"])


def _profile(call: Call) -> Json:
    whereabouts.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        active = whereabouts.activities(tx, call.caller.id)
        return {**players.details(tx, call.caller), "active": active}
