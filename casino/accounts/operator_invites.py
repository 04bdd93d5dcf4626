"""An operator's invites, which let people sign up at a casino that is closed to strangers (G4).

Only a code's hash is stored. The code is worked out from its maker's token, which is not stored
either, so they can be shown it again while a copy of the database lets nobody in.
"""

import hmac
from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated, Literal

from msgspec import Struct
from sqlalchemy import insert, select, update
from sqlalchemy.orm import Mapped, mapped_column

from casino.accounts.staff import StaffMember, StaffRow
from casino.core.clock import DAY, timestamp
from casino.core.ids import new_id
from casino.core.problems import not_found
from casino.core.values import Timestamp, Whole
from casino.storage.context import Tx
from casino.storage.models import AnyRow, Key, Model
from casino.storage.paging import Page, PageOf

CODE_DIGITS = 24
"""In hex, as a room's invite and a club's are."""
USUAL_USES, MOST_USES = 1, 500
USUAL_DAYS, MOST_DAYS = 7, 90
INVITE_KEPT = 30 * DAY
"""After it expires. Its reason goes with it."""

InviteStatus = Literal["live", "spent", "expired", "revoked"]


class InviteRow(Model):
    __tablename__ = "operator_invites"

    id: Mapped[Key]
    code_hash: Mapped[str] = mapped_column(unique=True)
    operator_id: Mapped[str]
    reason: Mapped[str]
    uses: Mapped[int]
    used: Mapped[int]
    created_at: Mapped[int]
    expires_at: Mapped[int] = mapped_column(index=True)
    revoked_at: Mapped[int | None]


class OperatorInvite(Struct):
    id: str
    code: Annotated[
        str | None,
        "For `signUp`, or for the link `/#/invite/CODE`. Null unless it is live and you made it.",
    ]
    status: Annotated[InviteStatus, "Revoking an operator revokes their invites too."]
    reason: str
    operator: StaffMember
    uses: Annotated[Whole, "How many people it lets in."]
    used: Annotated[Whole, "How many it has let in."]
    created_at: Timestamp
    expires_at: Timestamp


_WITH_MAKER = select(
    InviteRow, StaffRow.name.label("maker"), StaffRow.revoked_at.label("maker_revoked_at")
).join(StaffRow, StaffRow.id == InviteRow.operator_id)


def make_invite(
    tx: Tx,
    operator_id: str,
    token: str,
    reason: str,
    uses: int = USUAL_USES,
    days: int = USUAL_DAYS,
) -> str:
    """Gives its id."""
    invite_id = new_id(tx.now)
    tx.run(
        insert(InviteRow),
        id=invite_id,
        code_hash=_hash(_code_of(invite_id, token)),
        operator_id=operator_id,
        reason=reason,
        uses=uses,
        used=0,
        created_at=tx.now,
        expires_at=tx.now + days * DAY,
    )
    return invite_id


def get_invite(tx: Tx, invite_id: str, token: str) -> OperatorInvite:
    if (row := tx.first(_WITH_MAKER.where(InviteRow.id == invite_id))) is None:
        raise not_found("invite")
    return _show(row, tx.now, token)


def list_invites(tx: Tx, token: str, before: str | None, limit: int) -> PageOf[OperatorInvite]:
    """Newest first. `before` is the id of the last one given."""
    query = _WITH_MAKER if before is None else _WITH_MAKER.where(InviteRow.id < before)
    rows = tx.all(query.order_by(InviteRow.id.desc()).limit(limit + 1))
    return Page(None, limit).of(rows, lambda row: _show(row, tx.now, token), "id")


def revoke_invite(tx: Tx, invite_id: str) -> None:
    """Whoever has signed up by it stays."""
    if not tx.run(update(InviteRow).filter_by(id=invite_id), revoked_at=tx.now).rowcount:
        raise not_found("invite")


def is_live(tx: Tx, code: str) -> bool:
    row = tx.first(_WITH_MAKER.where(InviteRow.code_hash == _hash(code)))
    return row is not None and _status_of(row, tx.now) == "live"


def spend(tx: Tx, code: str) -> bool:
    """Takes one use, if it is live. The lock makes those who race for the last one take turns."""
    its = InviteRow.code_hash == _hash(code)
    tx.lock_rows(select(InviteRow.id).where(its).with_for_update())
    if live := is_live(tx, code):
        tx.run(update(InviteRow).where(its).values(used=InviteRow.used + 1))
    return live


def carry_invites(tx: Tx, replaced: Iterable[AnyRow], until: int | None) -> int:
    """For a restore: those of the replaced database that differ are taken, and counted (D4).

    One made after `until` is left out. Uses and revocations count whatever their time, since
    undoing one would let a stranger in.
    """
    ours, carried = {row.id: row for row in tx.all(select(InviteRow))}, 0
    for theirs in replaced:
        if had := ours.get(theirs.id):
            used, revoked_at = max(had.used, theirs.used), had.revoked_at or theirs.revoked_at
            tx.run(update(InviteRow).filter_by(id=had.id), used=used, revoked_at=revoked_at)
            carried += (used, revoked_at) != (had.used, had.revoked_at)
        elif until is None or theirs.created_at <= until:
            carried += tx.insert_new(InviteRow, **theirs._asdict())
    return carried


def _code_of(invite_id: str, token: str) -> str:
    return hmac.new(invite_id.encode(), token.encode(), sha256).hexdigest()[:CODE_DIGITS]


def _hash(code: str) -> str:
    """A code has 96 random bits, so a plain hash of it is safe to store."""
    return sha256(code.encode()).hexdigest()


def _status_of(row: AnyRow, now: int) -> InviteStatus:
    if row.used >= row.uses:
        return "spent"
    if row.revoked_at is not None or row.maker_revoked_at is not None:
        return "revoked"
    return "expired" if row.expires_at <= now else "live"


def _show(row: AnyRow, now: int, token: str) -> OperatorInvite:
    code, status = _code_of(row.id, token), _status_of(row, now)
    return OperatorInvite(
        id=row.id,
        code=code if status == "live" and _hash(code) == row.code_hash else None,
        status=status,
        reason=row.reason,
        operator=StaffMember(row.operator_id, row.maker),
        uses=row.uses,
        used=row.used,
        created_at=timestamp(row.created_at),
        expires_at=timestamp(row.expires_at),
    )
