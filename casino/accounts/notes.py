"""The operators' notes on a player: what was done, by whom and why."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import select

from casino.accounts.models import NoteRow
from casino.accounts.staff import staff_names
from casino.core.clock import timestamp
from casino.core.values import Timestamp
from casino.storage.context import Tx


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
