from typing import Annotated, Any

from flask import request
from marshmallow import ValidationError, fields, validate
from msgspec import structs

from casino.accounts import blocks, players, profile, recovery
from casino.accounts.avatars import AVATARS
from casino.accounts.profile import VerifiedCaller, read_player
from casino.accounts.tokens import revoke_token
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import new_name
from casino.api.schemas.queries import PageQuery
from casino.core.clock import parse_timestamp, timestamp
from casino.core.values import Timestamp
from casino.lobby import activity, admission
from casino.lobby.activity import take_break
from casino.player_data.erasure import erase_own_account
from casino.storage.paging import Page, PageOf
from games.fields import Request, choice, flag, text


class _Moment(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            return parse_timestamp(super()._deserialize(value, attr, data, **kwargs))
        except ValueError:
            raise ValidationError("Must be a time such as 2026-01-31T18:00:00Z.") from None


def _new_password(about: str) -> fields.String:
    return fields.String(validate=validate.Length(8, 256), metadata={"description": about})


class SignUp(Request):
    name = new_name(
        "In any script, but no word may mix Latin with Cyrillic or Greek."
        " It must not look like anyone else's.",
        required=True,
    )
    password = _new_password("Leave it out to play as a guest, who may set one later.")
    invite = text(
        "Needed where `listGames` gives `sign_up` as `invited`, and otherwise ignored. The code or"
        " the link of an operator's invite, an open room's or a club's. It joins nothing.",
        optional=True,
        nullable=True,
    )


class SignIn(Request):
    name = text()
    password = text()


class OwnersRequest(Request):
    current_password = text(
        "Needed if the account has a password, and refused if wrong. A guest's is ignored.",
        optional=True,
    )


class ProfileChange(OwnersRequest):
    adult = flag("The player's own statement, which Quick Match requires.", optional=True)
    password = _new_password("Setting one signs the player's other devices out.")
    name = new_name("Once in 24 hours. Past play shows the new one too.")
    avatar = choice(AVATARS, "It needs no password, and can change at any time.", optional=True)


class BreakRequest(OwnersRequest):
    until = _Moment(
        required=True,
        metadata={
            "description": "From now to a year away. Nobody can shorten it.",
            "format": "date-time",
        },
    )


class RecoveryRequest(Request):
    name = text()
    code = text("In either case, with or without its hyphens.")
    password = _new_password(
        "A new one. Without it the old one stays, until an operator's code is used."
    )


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
    status=201,
    refusals=["invite_required", "name_taken", "rate_limited"],
    reads_key=True,
    adds_load=True,
)
def sign_up(call: Call) -> players.Session:
    """Sign up, as a guest or with a password, and get the welcome coins.

    For an hour, the same `Idempotency-Key` and body get the same player and a working token, unless
    the password has changed or a recovery code has been used. So make the key random, and keep it
    secret. One that cannot hold 120 random bits, as a UUID or a ULID does, is refused.
    Such a retry works even if the first try spent the invite.
    """
    key = request.headers.get("Idempotency-Key")
    return players.sign_up(call.casino, call.address, key, admission, **call.body)


@public(
    "POST /tokens",
    "signIn",
    body=SignIn,
    status=201,
    refusals=["wrong_credentials", "rate_limited"],
)
def sign_in(call: Call) -> players.Session:
    """Sign in on another device."""
    return players.sign_in(call.casino, call.address, **call.body)


@public(
    "POST /recoveries",
    "recoverAccount",
    body=RecoveryRequest,
    status=201,
    refusals=["wrong_credentials", "rate_limited"],
    reads_key=True,
)
def recover(call: Call) -> recovery.Recovered:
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
    """Set a password, change your name or avatar, or confirm that you are an adult."""
    profile.change_details(call.casino, call.caller, **call.body)
    if call.body.get("adult") is False:
        activity.leave_public_tables(call.casino, call.caller.id)
    if call.body.keys() & {"name", "avatar"} and call.caller.seated:
        with call.casino.write() as tx:
            activity.notify_rooms_of(tx, call.caller.id)
    return _profile(call)


@route(
    "POST /me/recovery-code",
    "makeRecoveryCode",
    body=OwnersRequest,
    status=201,
    refusals=["password_required"],
)
def make_recovery_code(call: Call) -> recovery.RecoveryCode:
    """Make a recovery code, in place of any before it.

    No answer with a code is remembered. For an hour, the same `Idempotency-Key` gets the same code
    if it can hold 120 random bits; a shorter one gets a new code each time.
    """
    code = recovery.make_code(call.casino, call.caller, _secret_key(), **call.body)
    return recovery.RecoveryCode(code)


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
    take_break(call.casino, _verified_caller(call), call.body["until"])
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
    erase_own_account(call.casino, _verified_caller(call))


@route("GET /me/blocks", "listBlocks", query=PageQuery)
def list_blocks(call: Call) -> PageOf[blocks.BlockedPlayer]:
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


def _verified_caller(call: Call) -> VerifiedCaller:
    """Never use `call.once` with it: a key's row has a quick hash of the body, password and all."""
    return VerifiedCaller(call.casino, call.caller, call.body.get("current_password"))


def _profile(call: Call) -> Profile:
    activity.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        active = activity.activities(tx, call.caller.id)
        details = profile.show_details(read_player(tx, call.caller.id), tx.now)
        return Profile(**structs.asdict(details), active=active, now=timestamp(tx.now))
