"""Bearer tokens, for players and staff alike. Only their hashes are stored."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, bindparam, delete, exists, insert, or_, select, update
from sqlalchemy.exc import SQLAlchemyError

from casino.accounts.decisions import note_decision
from casino.accounts.models import (
    IS_UNDECIDED,
    EntryRow,
    PlaceRow,
    PlayerRow,
    PresenceRow,
    TokenRow,
)
from casino.accounts.restrictions import Restrictions, signed_out
from casino.core.clock import DAY
from casino.core.problems import Problem
from casino.core.values import Player, PlayerName
from casino.live.permits import Permit
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow

UNUSED_LIFE = 90 * DAY
"""An expired token is refused but kept, since the clock may be wrong. A guest's never expires."""

_FIND = (
    select(
        TokenRow.holder_id,
        PlayerRow.name,
        PlayerRow.break_until,
        PlayerRow.suspension,
        TokenRow.role,
        TokenRow.used_at,
        and_(TokenRow.role == "player", PlayerRow.password_hash.is_(None)).label("guest"),
        or_(
            exists().where(PlaceRow.player_id == TokenRow.holder_id),
            exists().where(PresenceRow.player_id == TokenRow.holder_id),
            exists().where(EntryRow.player_id == TokenRow.holder_id, IS_UNDECIDED),
        ).label("seated"),
    )
    .outerjoin(PlayerRow, PlayerRow.id == TokenRow.holder_id)
    .where(TokenRow.hash == bindparam("token"))
)
_TOKEN_EXISTS = select(TokenRow.role).where(TokenRow.hash == bindparam("token"))

_EXISTING = select(TokenRow.hash).where(TokenRow.hash.in_(bindparam("tokens", expanding=True)))


class Caller(NamedTuple):
    id: str
    name: str
    """A player's. Empty for staff."""
    role: str
    token_hash: str
    seated: bool
    """Whether they had a seat or a ticket as the request arrived. If not, nothing is overdue."""
    restrictions: Restrictions
    guest: bool

    @property
    def public(self) -> Player:
        """What other players may know."""
        return Player(self.id, PlayerName(self.name))


class CallerChanged(Exception):
    """A presumed caller is out of date. Authenticate them, and start again."""


def issue_token(tx: Tx, holder_id: str, role: str) -> str:
    # The prefix keeps a token from starting with a hyphen, which commands take for a flag.
    token = "casino_" + secrets.token_urlsafe(32)
    tx.run(insert(TokenRow), hash=_hash(token), holder_id=holder_id, role=role, used_at=tx.now)
    return token


def authenticate(casino: Casino, token: str) -> Caller:
    if not token:
        raise Problem("unauthenticated", "Send a token, as `Authorization: Bearer TOKEN`.")
    digest = _hash(token)
    with casino.read() as tx:
        row = tx.first(_FIND, token=digest)
    if row is None or (not row.guest and row.used_at + UNUSED_LIFE <= tx.now):
        raise signed_out()
    if row.used_at + DAY <= tx.now:
        # At most daily, so that reads stay reads; and a full disk must not refuse one.
        with suppress(SQLAlchemyError), casino.write() as tx:
            tx.run(update(TokenRow).where(TokenRow.hash == digest), used_at=tx.now)
    return _caller_in(row, digest)


@contextmanager
def confirming(tx: Tx, presumed: Caller) -> Iterator[None]:
    """Raises `CallerChanged`, which undoes the block, unless `authenticate` would say the same.

    On PostgreSQL its query travels with the block's first.
    """
    digest = presumed.token_hash
    found = tx.run(_FIND, token=digest)

    def confirm() -> None:
        row = found.first()
        if not row or row.used_at + DAY <= tx.now or _caller_in(row, digest) != presumed:
            raise CallerChanged

    try:
        yield
    except Problem:
        confirm()  # A refusal may rest on what was presumed, and may keep some writes.
        raise
    confirm()


def _caller_in(row: AnyRow, digest: str) -> Caller:
    restrictions = Restrictions(row.break_until, row.suspension)
    seated, guest = bool(row.seated), bool(row.guest)
    return Caller(row.holder_id, row.name or "", row.role, digest, seated, restrictions, guest)


def permit_of(casino: Casino, token: str) -> Permit:
    """It is withdrawn when the token is signed out, by whatever route (A9)."""
    digest = _hash(token)

    def require() -> None:
        with casino.read() as tx:
            require_signed_in(tx, digest)

    return Permit(casino.notifier, digest, _topic_of(digest), require)


def ask_who_is_signed_in(tx: Tx, token_hashes: list[str]) -> Callable[[], list[str]]:
    """On PostgreSQL the query may wait to travel with others, until its answer is called for."""
    return tx.run(_EXISTING, tokens=token_hashes).scalars if token_hashes else list


def require_signed_in(tx: Tx, token_hash: str) -> None:
    """Check again after a wait, in which a recovery or a new password may have ended the token."""
    if tx.first(_TOKEN_EXISTS, token=token_hash) is None:
        raise signed_out()


def revoke_token(tx: Tx, caller: Caller) -> None:
    _revoke(tx, caller.id, TokenRow.hash == caller.token_hash)


def revoke_tokens(tx: Tx, holder_id: str, but: str = "") -> None:
    _revoke(tx, holder_id, TokenRow.hash != but)


def _revoke(tx: Tx, holder_id: str, which: ColumnElement[bool]) -> None:
    theirs = delete(TokenRow).where(TokenRow.holder_id == holder_id, which)
    revoked = tx.all(theirs.returning(TokenRow.hash))
    for row in revoked:
        tx.notify(_topic_of(row.hash))
    if revoked:
        note_decision(tx, holder_id, "sign_out")


def _topic_of(token_hash: str) -> str:
    return f"token:{token_hash[:16]}"


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
