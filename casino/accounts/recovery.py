"""Making a recovery code, and signing in with one (A3, A7).

No code is stored. A retry gets the same one because it is worked out from the request's own secret
Idempotency-Key, and a salt.
"""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import select, update

from casino.accounts.attempts import attempt, forgive, sign_in_limits
from casino.accounts.codes import code_from, code_matches, hash_code, new_salt
from casino.accounts.models import PlayerRow
from casino.accounts.passwords import hash_password
from casino.accounts.players import RETRY_WINDOW, SHORTEST_KEY, key_of_typed, new_session
from casino.accounts.protection import Owner, read_player
from casino.accounts.tokens import Caller, revoke_tokens
from casino.core.clock import DAY
from casino.core.problems import Problem
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from games.contract import Json

LENT_CODE_LIFE = DAY

_Asked = tuple[str | None, ...]
"""What a request that makes a code said, led by its Idempotency-Key."""


def make_code(casino: Casino, caller: Caller, key: str, current_password: str | None = None) -> str:
    asked = (key, caller.token_hash)
    with casino.read() as tx:
        if code := _made_before(tx, read_player(tx, caller.id), asked):
            return code
    owner = Owner(casino, caller, current_password)
    with casino.write() as tx:
        player = owner.lock(tx)
        return _made_before(tx, player, asked) or _replace_code(tx, player, asked)


class Lent(NamedTuple):
    """An operator's code, and when it expires."""

    code: str
    until: int


def lend_code(tx: Tx, player: AnyRow, asked: _Asked) -> Lent:
    """The player's own code goes on working."""
    until = tx.now + LENT_CODE_LIFE
    code = code_from(_lending_salt(player, until) if _has_secret(asked) else new_salt(), *asked)
    _change(tx, player.id, lent_code_hash=hash_code(code), lent_code_until=until)
    return Lent(code, until)


def lent_before(tx: Tx, player: AnyRow, asked: _Asked) -> Lent | None:
    """The code that is out, if this very request lent it."""
    code = code_from(_lending_salt(player, player.lent_code_until), *asked)
    return Lent(code, player.lent_code_until) if _is_lent(tx, player, code) else None


def _lending_salt(player: AnyRow, until: int | None) -> str:
    """Using a code changes the player's own, so a key that is sent again never revives one."""
    return f"{player.id} {player.code_hash} {until}"


def _has_secret(asked: _Asked) -> bool:
    return len(asked[0] or "") >= SHORTEST_KEY


def recover(
    casino: Casino,
    address: str,
    key: str,
    in_an_open_hand: Callable[[str], bool],
    name: str,
    code: str,
    password: str | None = None,
) -> Json:
    find = select(PlayerRow).where(PlayerRow.name_key == (name_key := key_of_typed(name)))
    limits, asked = sign_in_limits(address, name_key), (key, hash_code(code), password)
    attempt(casino, limits)
    with casino.read() as tx:
        player = tx.first(find)
        lent = player is not None and _is_lent(tx, player, code)
        if not (player and (_opens(tx, player, code) or _made_before(tx, player, asked))):
            raise _wrong()
    if lent and in_an_open_hand(player.id):
        # Or an operator could look at a player's cards.
        with casino.write() as tx:
            forgive(tx, limits)
        detail = "An operator's code does not work during a hand in a room. Try when it is over."
        raise Problem("wrong_credentials", detail, reason="in_a_hand")
    new_password = {} if password is None else {"password_hash": hash_password(password)}
    with casino.write() as tx:
        player = tx.first(find.where(PlayerRow.id == player.id).with_for_update())
        next_code = _made_before(tx, player, asked) if player else None
        if player is None or not (next_code or _opens(tx, player, code)):
            raise _wrong()
        if next_code is None:
            _change(tx, player.id, sign_up_key=None, **new_password)
            revoke_tokens(tx, player.id)
            next_code = _replace_code(tx, player, asked)
        forgive(tx, limits)
        return {**new_session(tx, player.id, player.name), "code": next_code}


def _opens(tx: Tx, player: AnyRow, code: str) -> bool:
    return code_matches(player.code_hash, code) or _is_lent(tx, player, code)


def _is_lent(tx: Tx, player: AnyRow, code: str) -> bool:
    return code_matches(player.lent_code_hash, code) and tx.now < player.lent_code_until


def _replace_code(tx: Tx, player: AnyRow, asked: _Asked) -> str:
    salt = new_salt()
    code = code_from(salt, *asked)
    kept = salt if _has_secret(asked) else None
    own = {"code_hash": hash_code(code), "code_salt": kept, "code_made_at": tx.now}
    _change(tx, player.id, **own, lent_code_hash=None, lent_code_until=None)
    return code


def _made_before(tx: Tx, player: AnyRow, asked: _Asked) -> str | None:
    """Their present code, if this very request made it."""
    if player.code_salt is None or abs(tx.now - player.code_made_at) >= RETRY_WINDOW:
        return None
    code = code_from(player.code_salt, *asked)
    return code if code_matches(player.code_hash, code) else None


def _change(tx: Tx, player_id: str, **columns: object) -> None:
    tx.run(update(PlayerRow).where(PlayerRow.id == player_id).values(columns))


def _wrong() -> Problem:
    return Problem("wrong_credentials", "Check the name and the code. A code works only once.")
