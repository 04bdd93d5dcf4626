"""Making a recovery code, and signing in with one (A3, A7).

A code has 100 random bits, so a plain hash of it is safe to store. It is derived from a salt and
the request's secret Idempotency-Key, so that a retry can be given the same code.
"""

import hmac
import secrets
import unicodedata
from hashlib import sha256
from typing import Annotated, NamedTuple, Protocol

import orjson
from msgspec import Struct
from sqlalchemy import select, update

from casino.accounts.attempts import count_attempt, sign_in_limits
from casino.accounts.decisions import note_decision
from casino.accounts.idempotency import can_be_secret
from casino.accounts.models import PlayerRow
from casino.accounts.notices import leave_notice
from casino.accounts.passwords import hash_password
from casino.accounts.players import RETRY_WINDOW, Session, key_of_entered_name, new_session
from casino.accounts.profile import VerifiedCaller, read_player
from casino.accounts.tokens import Caller, revoke_tokens
from casino.core.clock import DAY
from casino.core.problems import Problem
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow

OPERATOR_CODE_LIFE = DAY
OPERATOR_CODE_NOTICE = "operator_code"
"""The key of notices about an operator's code. Only the latest still holds."""
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no two characters that are easily mistaken for each other."""
_MISREAD = str.maketrans("OIL", "011")
_GROUPS, _GROUP = 5, 4
_IN_A_HAND = "An operator's code does not work during a hand in a room. Try when it is over."

_RequestParts = tuple[str, *tuple[str | None, ...]]
"""The Idempotency-Key of a request that makes a code, then whatever else a retry must repeat."""


class RecoveryCode(Struct):
    code: Annotated[str, "It is shown only now. With the player's name it signs in once."]


class Recovered(Session):
    code: Annotated[str, "The next recovery code. The one that you sent is used up."]


def make_code(casino: Casino, caller: Caller, key: str, current_password: str | None = None) -> str:
    request = (key, caller.token_hash)
    with casino.read() as tx:
        code = _code_for_retry(tx, read_player(tx, caller.id), request)
    if code and current_password is None:
        return code  # A page keeps no password, so a retry is trusted for its secret key.
    verified = VerifiedCaller(casino, caller, current_password)
    with casino.write() as tx:
        player = verified.lock(tx)
        return _code_for_retry(tx, player, request) or _replace_code(tx, player, request)


class IssuedCode(NamedTuple):
    """An operator's code, and when it expires."""

    code: str
    until: int


def issue_operator_code(tx: Tx, player: AnyRow, request: _RequestParts) -> IssuedCode:
    """The player's own code goes on working."""
    until = tx.now + OPERATOR_CODE_LIFE
    is_secret = can_be_secret(request[0])
    salt = _operator_code_salt(player, until) if is_secret else secrets.token_hex(32)
    code = _derive_code(salt, *request)
    _update_player(tx, player.id, lent_code_hash=_hash_code(code), lent_code_until=until)
    return IssuedCode(code, until)


def operator_code_for_retry(tx: Tx, player: AnyRow, request: _RequestParts) -> IssuedCode | None:
    """The operator's code that is still unused, if an earlier try of this request issued it."""
    code = _derive_code(_operator_code_salt(player, player.lent_code_until), *request)
    return IssuedCode(code, player.lent_code_until) if _is_operator_code(tx, player, code) else None


def _operator_code_salt(player: AnyRow, until: int | None) -> str:
    """It changes whenever a code is used, so a repeated request cannot revive a used code."""
    return f"{player.id} {player.code_hash} {until}"


class Rooms(Protocol):
    """What a recovery needs from `lobby.activity`, which this layer cannot import."""

    def catch_up_rooms(self, casino: Casino, player_id: str) -> object: ...

    def is_in_room_hand(self, tx: Tx, player_id: str) -> bool:
        """It locks those rooms, so nothing is dealt to the player before the commit."""


def recover(
    casino: Casino,
    address: str,
    key: str,
    rooms: Rooms,
    name: str,
    code: str,
    password: str | None = None,
) -> Recovered:
    """No limit stops a right code: it cannot be guessed, and others' guesses must not block it."""
    find = select(PlayerRow).where(PlayerRow.name_key == (name_key := key_of_entered_name(name)))
    request = (key, _hash_code(code), password)
    with casino.read() as tx:
        player = tx.first(find)
        ok = player and (_is_valid_code(tx, player, code) or _code_for_retry(tx, player, request))
    if not (player and ok):
        count_attempt(casino, sign_in_limits(address, name_key))
        raise _wrong_code()
    from_operator = _is_operator_code(tx, player, code)
    password_hash = None if password is None else hash_password(password)
    if from_operator:
        rooms.catch_up_rooms(casino, player.id)
    with casino.write() as tx:
        in_a_hand = from_operator and rooms.is_in_room_hand(tx, player.id)
        player = tx.first(find.where(PlayerRow.id == player.id).with_for_update())
        next_code = _code_for_retry(tx, player, request) if player else None
        if player is None or not (next_code or _is_valid_code(tx, player, code)):
            raise _wrong_code()
        if next_code is None:
            if in_a_hand:  # Or an operator could look at a player's cards.
                raise Problem("wrong_credentials", _IN_A_HAND, reason="in_a_hand")
            _lock_others_out(tx, player, from_operator, password_hash)
            next_code = _replace_code(tx, player, request)
        session = new_session(tx, player.id, player.name)
        return Recovered(session.player, session.token, next_code)


def _lock_others_out(
    tx: Tx, player: AnyRow, from_operator: bool, password_hash: str | None
) -> None:
    """An operator's code removes the old password, so that the two never both get in (A7).

    So does every later code: an operator could set a password, and pass the next code on as theirs.
    """
    used_at = tx.now if from_operator else player.lent_code_used_at
    password_hash = password_hash or (player.password_hash if used_at is None else None)
    _update_player(
        tx, player.id, sign_up_key=None, password_hash=password_hash, lent_code_used_at=used_at
    )
    if from_operator or password_hash != player.password_hash:
        note_decision(tx, player.id, "password")
    revoke_tokens(tx, player.id)
    if from_operator:
        text = (
            "A recovery code from an operator was used to sign in to your account. That signed"
            " out every other device, and ended any password and recovery code that you had."
        )
        leave_notice(tx, player.id, "code_used", text, by="operator", key=OPERATOR_CODE_NOTICE)


def _is_valid_code(tx: Tx, player: AnyRow, code: str) -> bool:
    return _code_matches(player.code_hash, code) or _is_operator_code(tx, player, code)


def _is_operator_code(tx: Tx, player: AnyRow, code: str) -> bool:
    return _code_matches(player.lent_code_hash, code) and tx.now < player.lent_code_until


def _replace_code(tx: Tx, player: AnyRow, request: _RequestParts) -> str:
    salt = secrets.token_hex(32)
    code = _derive_code(salt, *request)
    kept = salt if can_be_secret(request[0]) else None
    own = {"code_hash": _hash_code(code), "code_salt": kept, "code_made_at": tx.now}
    _update_player(tx, player.id, **own, lent_code_hash=None, lent_code_until=None)
    note_decision(tx, player.id, "code")
    return code


def _code_for_retry(tx: Tx, player: AnyRow, request: _RequestParts) -> str | None:
    """Their present code, if an earlier try of this request made it."""
    if player.code_salt is None or abs(tx.now - player.code_made_at) >= RETRY_WINDOW:
        return None
    code = _derive_code(player.code_salt, *request)
    return code if _code_matches(player.code_hash, code) else None


def _update_player(tx: Tx, player_id: str, **columns: object) -> None:
    tx.run(update(PlayerRow).where(PlayerRow.id == player_id).values(columns))


def _wrong_code() -> Problem:
    return Problem("wrong_credentials", "Check the name and the code. A code works only once.")


def _derive_code(salt: str, *known_to_the_client: str | None) -> str:
    """Store the salt only if the other parts hold a secret, since together they give the code."""
    digest = hmac.digest(salt.encode(), orjson.dumps(known_to_the_client), "sha256")
    letters = "".join(_ALPHABET[byte % 32] for byte in digest[: _GROUPS * _GROUP])
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))


def _hash_code(code: str) -> str:
    """However it was typed: in either case, with any spaces or dashes."""
    typed = unicodedata.normalize("NFKC", code).upper().translate(_MISREAD)
    return sha256("".join(filter(str.isalnum, typed)).encode()).hexdigest()


def _code_matches(stored: str | None, code: str) -> bool:
    return hmac.compare_digest(stored or "", _hash_code(code))
