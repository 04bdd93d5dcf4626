"""The operators' notes on a player: what was done, by whom and why."""

from sqlalchemy import select

from casino.accounts.models import NoteRow
from casino.accounts.staff import staff_names
from casino.core.clock import timestamp
from casino.storage.context import Tx
from games.contract import Json


def notes_on(tx: Tx, player_id: str, most: int | None = None) -> list[Json]:
    """Latest first."""
    query = select(NoteRow).where(NoteRow.player_id == player_id).order_by(NoteRow.id.desc())
    rows = tx.all(query.limit(most))
    staff = staff_names(tx, {row.operator_id for row in rows})
    return [
        {
            "at": timestamp(row.at),
            "action": row.action,
            "reason": row.reason,
            "operator": {"id": row.operator_id, "name": staff.get(row.operator_id, "")},
        }
        for row in rows
    ]
