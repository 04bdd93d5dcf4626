"""The staff, whom only the command line adds and revokes, and their notes on players."""

from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec import Struct
from sqlalchemy import select, update
from sqlalchemy.orm import Mapped

from casino.accounts.models import NoteRow, TokenRow
from casino.accounts.names import clean_name, name_key
from casino.accounts.tokens import issue_token, revoke_tokens
from casino.core.clock import timestamp
from casino.core.ids import new_id
from casino.core.values import Timestamp
from casino.storage.context import Tx
from casino.storage.models import AnyRow, Key, Model, partial_index

ROLES = ("auditor", "operator")


class StaffRow(Model):
    """Kept after a revocation, since the log cites operators by id."""

    __tablename__ = "staff"
    __table_args__ = (
        partial_index("staff_serving", "name_key", where="revoked_at IS NULL", unique=True),
    )

    id: Mapped[Key]
    name: Mapped[str]
    name_key: Mapped[str]
    role: Mapped[str]
    created_at: Mapped[int]
    revoked_at: Mapped[int | None]


class Operator(Struct):
    id: Annotated[str, "As in `casino staff list`."]
    name: Annotated[str, "Even if they have been revoked. Render it as text, never as markup."]


def add_staff(tx: Tx, name: str, role: str) -> str:
    """Gives the new token. Raises `ValueError` for a name that will not do."""
    name, staff_id = clean_name(name, shortest=1, longest=64), new_id(tx.now)
    row = {"name": name, "name_key": name_key(name), "role": role, "created_at": tx.now}
    if not tx.insert_new(StaffRow, id=staff_id, **row):
        raise ValueError("Someone on the staff has it. Revoke them first, or choose another.")
    return issue_token(tx, staff_id, role)


def list_staff(tx: Tx) -> Sequence[AnyRow]:
    query = select(StaffRow, TokenRow.used_at).outerjoin(
        TokenRow, TokenRow.holder_id == StaffRow.id
    )
    return tx.all(query.order_by(StaffRow.created_at))


def staff_names(tx: Tx, staff_ids: Collection[str]) -> dict[str, str]:
    """By id, of those who have been revoked too."""
    rows = tx.all(select(StaffRow.id, StaffRow.name).where(StaffRow.id.in_(staff_ids)))
    return {row.id: row.name for row in rows}


def revoke_staff(tx: Tx, name_or_id: str) -> bool:
    key = name_key(name_or_id)
    for member in list_staff(tx):
        if member.revoked_at is None and key in (member.name_key, member.id):
            tx.run(update(StaffRow).where(StaffRow.id == member.id).values(revoked_at=tx.now))
            revoke_tokens(tx, member.id)
            return True
    return False


class StaffMember(Struct):
    id: str
    name: str


class AccountNote(Struct):
    at: Timestamp
    action: Annotated[str, "`renamed`, `suspended`, `reinstated`, `code_issued` or `erased`."]
    reason: str
    operator: StaffMember


def notes_on(tx: Tx, player_id: str, most: int | None = None) -> list[AccountNote]:
    """Latest first."""
    query = select(NoteRow).where(NoteRow.player_id == player_id).order_by(NoteRow.id.desc())
    rows = tx.all(query.limit(most))
    names = staff_names(tx, {row.operator_id for row in rows})
    return [
        AccountNote(
            at=timestamp(row.at),
            action=row.action,
            reason=row.reason,
            operator=StaffMember(row.operator_id, names.get(row.operator_id, "")),
        )
        for row in rows
    ]
