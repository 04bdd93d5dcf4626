from typing import Annotated

from flask import request
from msgspec import structs

from casino.accounts import blocks, players, profile, recovery
from casino.accounts.protection import Owner, read_player
from casino.accounts.tokens import revoke_token
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.players import (
    BlockedPlayer,
    BreakRequest,
    OwnersRequest,
    ProfileChange,
    Recovered,
    RecoveryCode,
    RecoveryRequest,
    Session,
    SignIn,
    SignUp,
)
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.typed import page_of
from casino.core.clock import timestamp
from casino.core.values import Timestamp
from casino.lobby import activity
from casino.lobby.stepping_out import take_break
from casino.player_data.erasure import erase_own_account
from casino.storage.paging import Page


class Profile(profile.Details):
    active: list[activity.Activity]
    now: Annotated[
        Timestamp, "By the casino's clock. Work a break's `until` out from this, not a device's."
    ]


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
def sign_up(call: Call) -> object:
    """Sign up, as a guest or with a password, and get the welcome coins.

    For an hour, the same `Idempotency-Key` and body get the same player and a working token, unless
    the password has changed or a recovery code has been used. So make the key random, and keep it
    secret. One that cannot hold 120 random bits, as a UUID or a ULID does, is refused.
    """
    key = request.headers.get("Idempotency-Key")
    return players.sign_up(call.casino, call.address, key, **call.body)


@public(
    "POST /tokens",
    "signIn",
    body=SignIn,
    answer=Session,
    status=201,
    refusals=["wrong_credentials", "rate_limited"],
)
def sign_in(call: Call) -> object:
    """Sign in on another device."""
    return players.sign_in(call.casino, call.address, **call.body)


@public(
    "POST /recoveries",
    "recoverAccount",
    body=RecoveryRequest,
    answer=Recovered,
    status=201,
    refusals=["wrong_credentials", "rate_limited"],
    reads_key=True,
)
def recover(call: Call) -> object:
    """Sign in with a recovery code, which signs every other device out.

    An operator's code also removes the old password, as does each code of that account's after it.
    Send a random, secret `Idempotency-Key`, such as a UUID. If the answer is lost, for an hour the
    same key and body get the same next code and a working token.
    """
    return recovery.recover(call.casino, call.address, _secret_key(), activity, **call.body)


@route("DELETE /tokens/current", "signOut", status=204)
def sign_out(call: Call) -> None:
    """Sign out. The token's waiting requests and downloads end. Other devices stay signed in."""
    with call.casino.write() as tx:
        revoke_token(tx, call.caller)


@route("GET /me", "getProfile")
def get_profile(call: Call) -> Profile:
    """Your details, and what you have to resume."""
    return _profile(call)


@route(
    "PATCH /me",
    "changeProfile",
    body=ProfileChange,
    refusals=["password_required", "suspended", "name_taken", "rename_too_soon"],
)
def change_profile(call: Call) -> Profile:
    """Set a password, change your name, or confirm that you are an adult."""
    profile.change_details(call.casino, call.caller, **call.body)
    return _profile(call)


@route(
    "POST /me/recovery-code",
    "makeRecoveryCode",
    body=OwnersRequest,
    answer=RecoveryCode,
    status=201,
    refusals=["password_required"],
)
def make_recovery_code(call: Call) -> object:
    """Make a recovery code, in place of any before it.

    No answer with a code is remembered. For an hour, the same `Idempotency-Key` gets the same code
    if it can hold 120 random bits; a shorter one gets a new code each time.
    """
    return {"code": recovery.make_code(call.casino, call.caller, _secret_key(), **call.body)}


@route(
    "POST /me/break",
    "takeBreak",
    body=BreakRequest,
    refusals=["password_required", "longer_break"],
)
def start_break(call: Call) -> Profile:
    """Take a break. Until it ends you can start no hand, join no room and take no ticket.

    What is running finishes. You leave any lobby, and your tickets are cancelled. The example's
    time is past, so that trying it cannot begin one.
    """
    take_break(call.casino, _owner(call), call.body["until"])
    return _profile(call)


@route(
    "POST /me/erasure",
    "eraseAccount",
    body=OwnersRequest,
    status=204,
    refusals=["password_required", "coins_committed"],
)
def erase_account(call: Call) -> None:
    """Erase your account, for good. Your coins go back to the house, and your name is free.

    Your token goes too, so a retry gets 401.
    """
    erase_own_account(call.casino, _owner(call))


@route("GET /me/blocks", "listBlocks", query=PageQuery, answer=page_of(BlockedPlayer))
def list_blocks(call: Call) -> object:
    """The players whom you have blocked, latest first."""
    with call.casino.read() as tx:
        return blocks.list_blocks(tx, call.caller.id, Page.asked(call.query))


@route("PUT /me/blocks/{player_id}", "blockPlayer", status=204)
def block_player(call: Call) -> None:
    """Never be seated with this player again.

    They are not told. A running match goes on; if you share a lobby, you leave it.
    """
    activity.block(call.casino, call.caller, call.path["player_id"])


@route("DELETE /me/blocks/{player_id}", "unblockPlayer", status=204)
def unblock_player(call: Call) -> None:
    """Lift your block on a player."""
    activity.unblock(call.casino, call.caller, call.path["player_id"])


def _secret_key() -> str:
    return request.headers.get("Idempotency-Key", "")


def _owner(call: Call) -> Owner:
    """Never use `call.once` with it: a key's row has a quick hash of the body, password and all."""
    return Owner(call.casino, call.caller, call.body.get("current_password"))


def _profile(call: Call) -> Profile:
    activity.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        active = activity.activities(tx, call.caller.id)
        details = profile.show_details(read_player(tx, call.caller.id), tx.now)
        return Profile(**structs.asdict(details), active=active, now=timestamp(tx.now))
