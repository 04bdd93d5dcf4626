"""Signing up and signing in."""

from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, Protocol

from msgspec import Struct
from sqlalchemy import select

import wallet
from casino.accounts.attempts import (
    count_attempt,
    refund_attempt,
    sign_in_limits,
    sign_up_limits,
    sign_up_work_limits,
)
from casino.accounts.coins import record_grant
from casino.accounts.idempotency import KEY_BITS, can_be_secret
from casino.accounts.models import PlayerRow
from casino.accounts.names import claim_name, clean_name, is_free, name_key, name_taken
from casino.accounts.passwords import hash_password, password_matches
from casino.accounts.tokens import issue_token
from casino.core.clock import HOUR
from casino.core.ids import new_id
from casino.core.problems import Problem, invalid
from casino.core.values import Player, PlayerName
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow

RETRY_WINDOW = HOUR


class Session(Struct):
    player: Player
    token: Annotated[
        str,
        "Send as `Authorization: Bearer TOKEN`. It expires after 90 days unused,"
        " but a guest's never does.",
    ]


class Admission(Protocol):
    """What a sign-up needs from `lobby.admission`, which this layer cannot import."""

    def look_up(self, casino: Casino, address: str, pasted: str) -> object | None: ...

    def admit(self, tx: Tx, pasted: str) -> bool: ...


def sign_up(
    casino: Casino,
    address: str,
    key: str | None,
    admission: Admission,
    name: str,
    password: str | None = None,
    invite: str | None = None,
) -> Session:
    """A name that is refused counts against nobody. Only someone who is invited hears of it."""
    if key is not None and not can_be_secret(key):
        fault = f"It gets a token, so it must hold {KEY_BITS} random bits, as a UUID does."
        raise invalid({"Idempotency-Key": [fault]})
    key_hash = None if key is None else sha256(key.encode()).hexdigest()
    is_open, pasted = casino.settings.sign_up == "open", invite or ""
    may_enter = is_open or admission.look_up(casino, address, pasted) is not None
    # Only now is a retry looked for, since its first try may be what has just spent the invite.
    with casino.read() as tx:
        free = may_enter and is_free(tx, name)
        if not (free or _signed_up_before(tx, key_hash, name)):
            raise name_taken() if may_enter else _invite_required()
    count_attempt(casino, sign_up_work_limits(address))

    def admit(tx: Tx) -> bool:
        return is_open or admission.admit(tx, pasted)

    session = _new_player(casino, address, key_hash, name, password, admit) if free else None
    if session := session or _sign_up_again(casino, key_hash, name, password):
        return session
    raise name_taken()


def _invite_required() -> Problem:
    """The same whatever was wrong with it, so that nobody learns which codes once worked."""
    return Problem(
        "invite_required",
        "Signing up here needs an invite that still works. Ask a player or an operator for one.",
    )


def _new_player(
    casino: Casino,
    address: str,
    key_hash: str | None,
    name: str,
    password: str | None,
    admit: Callable[[Tx], bool],
) -> Session | None:
    """None if the name has just been taken."""
    count_attempt(casino, limits := sign_up_limits(address))
    password_hash = None if password is None else hash_password(password)
    with casino.write() as tx:
        player_id = new_id(tx.now)
        row = {"password_hash": password_hash, "created_at": tx.now, "sign_up_key": key_hash}
        named = claim_name(tx, name, player_id)
        if named and tx.insert_new(PlayerRow, id=player_id, **named, **row):
            if not admit(tx):
                raise _invite_required()
            memo = wallet.Memo(f"{player_id}:welcome", "welcome", tx.now)
            coins = casino.settings.welcome_coins
            record_grant(tx, player_id, wallet.open_wallet(tx.connection, memo, player_id, coins))
            return new_session(tx, player_id, name)
        refund_attempt(tx, limits)
        return None


def _sign_up_again(
    casino: Casino, key_hash: str | None, name: str, password: str | None
) -> Session | None:
    """The first answer may have been lost. Its token is not stored, so this gives another."""
    with casino.read() as tx:
        player = _signed_up_before(tx, key_hash, name)
    if player is None:
        return None
    stored = player.password_hash
    if not (stored is None if password is None else password_matches(stored, password)):
        return None
    with casino.write() as tx:
        # A password changed meanwhile has used the key up.
        still = _signed_up_before(tx, key_hash, name, lock=True)
        return new_session(tx, player.id, name) if still else None


def _signed_up_before(
    tx: Tx, key_hash: str | None, name: str, *, lock: bool = False
) -> AnyRow | None:
    find = select(PlayerRow).filter_by(name_key=name_key(name), name=name, sign_up_key=key_hash)
    player = tx.first(find.with_for_update(read=True) if lock else find) if key_hash else None
    return player if player and abs(tx.now - player.created_at) < RETRY_WINDOW else None


def sign_in(casino: Casino, address: str, name: str, password: str) -> Session:
    key = key_of_entered_name(name)
    limits = sign_in_limits(address, key)
    count_attempt(casino, limits)
    with casino.read() as tx:
        player = tx.first(select(PlayerRow).where(PlayerRow.name_key == key))
    if password_matches(player.password_hash if player else None, password) and player:
        # A password changed meanwhile has signed everyone else out, this caller included.
        same = select(PlayerRow.name).filter_by(id=player.id, password_hash=player.password_hash)
        with casino.write() as tx:
            if still := tx.first(same.with_for_update(read=True)):
                refund_attempt(tx, limits)
                return new_session(tx, player.id, still.name)
    raise Problem("wrong_credentials", "Check the name and the password, and try again.")


def key_of_entered_name(name: str) -> str:
    try:
        return name_key(clean_name(name))
    except ValueError:
        return ""  # nobody's


def new_session(tx: Tx, player_id: str, name: str) -> Session:
    return Session(Player(player_id, PlayerName(name)), issue_token(tx, player_id, "player"))
