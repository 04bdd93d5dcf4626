"""Signing up, signing in, and a player's own details."""

from collections.abc import Collection
from hashlib import sha256

from sqlalchemy import func, select, update

import wallet
from casino.accounts.attempts import (
    attempt,
    forgive,
    password_limits,
    sign_in_limits,
    sign_up_limits,
)
from casino.accounts.models import PlayerRow
from casino.accounts.names import clean_name, name_key
from casino.accounts.passwords import hash_password, password_matches
from casino.accounts.tokens import Caller, issue_token, revoke_tokens
from casino.core.clock import HOUR
from casino.core.ids import new_id
from casino.core.problems import Problem
from casino.storage.context import Casino, Tx
from games.contract import Json

RETRY_WINDOW = HOUR
SHORTEST_KEY = 32
"""A sign-up's key gets a token, so one that could be guessed is ignored."""


def sign_up(casino: Casino, address: str, key: str, name: str, password: str | None = None) -> Json:
    attempt(casino, sign_up_limits(address))
    key_hash = sha256(key.encode()).hexdigest() if len(key) >= SHORTEST_KEY else None
    password_hash = None if password is None else hash_password(password)
    with casino.write() as tx:
        player_id = new_id(tx.now)
        row = {"name": name, "name_key": name_key(name), "password_hash": password_hash}
        if tx.insert_new(PlayerRow, id=player_id, created_at=tx.now, sign_up_key=key_hash, **row):
            memo = wallet.Memo(f"{player_id}:welcome", "welcome", tx.now)
            wallet.open_wallet(tx.connection, memo, player_id, casino.settings.welcome_coins)
            return _session(tx, player_id, name)
    if key_hash and (session := _sign_up_again(casino, key_hash, name, password)):
        return session
    raise Problem("name_taken", "Someone already has that name. Choose another.")


def _sign_up_again(casino: Casino, key_hash: str, name: str, password: str | None) -> Json | None:
    """The first answer may have been lost. Its token is not stored, so this gives another."""
    find = select(PlayerRow).filter_by(name_key=name_key(name), name=name, sign_up_key=key_hash)
    with casino.read() as tx:
        player = tx.first(find)
    if player is None or abs(tx.now - player.created_at) >= RETRY_WINDOW:
        return None
    stored = player.password_hash
    if not (stored is None if password is None else password_matches(stored, password)):
        return None
    with casino.write() as tx:
        # A password changed meanwhile has used the key up.
        return _session(tx, player.id, name) if tx.first(find.with_for_update(read=True)) else None


def sign_in(casino: Casino, address: str, name: str, password: str) -> Json:
    try:
        key = name_key(clean_name(name))
    except ValueError:
        key = ""  # nobody's
    limits = sign_in_limits(address, key)
    attempt(casino, limits)
    find = select(PlayerRow).where(PlayerRow.name_key == key)
    with casino.read() as tx:
        player = tx.first(find)
    if password_matches(player.password_hash if player else None, password) and player:
        with casino.write() as tx:
            # A password changed meanwhile has signed everyone else out, this caller included.
            if tx.run(find.with_for_update(read=True)).one().password_hash == player.password_hash:
                forgive(tx, limits)
                return _session(tx, player.id, player.name)
    raise Problem("wrong_credentials", "Check the name and the password, and try again.")


def change_details(
    casino: Casino, player: Caller, adult: bool | None = None, password: str | None = None
) -> None:
    changes: Json = {}
    if password is not None:
        attempt(casino, password_limits(player.id))
        changes |= {"password_hash": hash_password(password), "sign_up_key": None}
    if adult is not None:
        changes["adult_at"] = func.coalesce(PlayerRow.adult_at, casino.clock()) if adult else None
    if changes:
        with casino.write() as tx:
            tx.run(update(PlayerRow).where(PlayerRow.id == player.id).values(changes))
            if password is not None:
                revoke_tokens(tx, player.id, but=player.token_hash)


def details(tx: Tx, player: Caller) -> Json:
    row = tx.run(select(PlayerRow).where(PlayerRow.id == player.id)).one()
    return {**player.public, "adult": row.adult_at is not None, "guest": row.password_hash is None}


def _session(tx: Tx, player_id: str, name: str) -> Json:
    token = issue_token(tx, player_id, name, "player")
    return {"player": {"id": player_id, "name": name}, "token": token}


def names_of(tx: Tx, player_ids: Collection[str]) -> dict[str, str]:
    rows = tx.all(select(PlayerRow.id, PlayerRow.name).where(PlayerRow.id.in_(player_ids)))
    return {row.id: row.name for row in rows}
