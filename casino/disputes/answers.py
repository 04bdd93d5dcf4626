"""Disputes as their players get them, and as the staff do."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct, structs
from sqlalchemy import func, select

from casino.accounts.lookup import people_of
from casino.accounts.staff import StaffMember, staff_names
from casino.core.clock import optional_timestamp, timestamp
from casino.core.problems import not_found
from casino.core.values import Player, Timestamp
from casino.disputes.models import DisputeRow, DisputeStatus
from casino.disputes.words import words_of
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf

_AS_TEXT = "Render it as text, never as markup."


class DisputeState(Struct):
    """A dispute without its words."""

    id: str
    status: Annotated[DisputeStatus, "It is `withdrawn` if its player was erased while it waited."]
    hand_id: str
    game: str
    opened_at: Timestamp
    closed_at: Timestamp | None


class OwnDispute(DisputeState):
    text: Annotated[str | None, f"Your question. {_AS_TEXT}"]
    ruling: Annotated[
        str | None, f"The staff's words, with any card that you were not shown masked. {_AS_TEXT}"
    ]


class Ruling(Struct):
    by: StaffMember
    text: Annotated[str | None, f"As it was typed. Null once the player is erased. {_AS_TEXT}"]
    told: Annotated[str | None, "As the player got it, with hidden cards masked."]


class AuditDispute(DisputeState):
    player: Player
    text: Annotated[str | None, f"The player's words. Null once they are erased. {_AS_TEXT}"]
    ruling: Ruling | None


class DisputeNote(Struct):
    at: Timestamp
    by: StaffMember
    text: Annotated[str, _AS_TEXT]


class DisputeFile(AuditDispute):
    """A dispute, with the notes that only the staff see."""

    notes: Annotated[list[DisputeNote], "Oldest first."]
    you_may_void: Annotated[bool, "Your token is an operator's."]


def read_dispute(tx: Tx, dispute_id: str) -> AnyRow:
    row = tx.first(select(DisputeRow).where(DisputeRow.id == dispute_id))
    if row is None:
        raise not_found("dispute")
    return row


def count_open_disputes(tx: Tx) -> int:
    return int(tx.run(select(func.count()).where(DisputeRow.status == "open")).scalar_one())


def show_state(row: AnyRow) -> DisputeState:
    times = timestamp(row.opened_at), optional_timestamp(row.closed_at)
    return DisputeState(row.id, row.status, row.hand_id, row.game, *times)


def list_own_disputes(
    tx: Tx, player_id: str, page: Page, hand_id: str | None = None
) -> PageOf[OwnDispute]:
    """It never reads the notes, nor the ruling as it was typed."""
    rows = _find(tx, page, None, player_id, hand_id)
    words = words_of(tx, [row.id for row in rows], "question", "told")

    def show(row: AnyRow) -> OwnDispute:
        said = {each.kind: each.text for each in words[row.id]}
        state = structs.asdict(show_state(row))
        return OwnDispute(**state, text=said.get("question"), ruling=said.get("told"))

    return page.of(rows, show, "number")


def list_disputes(
    tx: Tx, page: Page, status: DisputeStatus | None, player_id: str | None, hand_id: str | None
) -> PageOf[AuditDispute]:
    rows = _find(tx, page, status, player_id, hand_id)
    shown = _show_to_staff(tx, rows)
    return page.of(rows, lambda row: shown[row.id], "number")


def show_file(tx: Tx, dispute_id: str, *, may_void: bool) -> DisputeFile:
    dispute = _show_to_staff(tx, [read_dispute(tx, dispute_id)])[dispute_id]
    rows = words_of(tx, [dispute_id], "note")[dispute_id]
    staff = _staff(tx, {row.author_id for row in rows})
    notes = [DisputeNote(timestamp(row.at), staff[row.author_id], row.text) for row in rows]
    return DisputeFile(**structs.asdict(dispute), notes=notes, you_may_void=may_void)


def _find(
    tx: Tx, page: Page, status: DisputeStatus | None, player_id: str | None, hand_id: str | None
) -> Sequence[AnyRow]:
    """The open ones are a queue, so the one that has waited longest comes first."""
    wanted = {"status": status, "player_id": player_id, "hand_id": hand_id}
    query = select(DisputeRow).filter_by(**{name: each for name, each in wanted.items() if each})
    if status != "open":
        return tx.all(page.newest_first(query, DisputeRow.number))
    query = query.where(DisputeRow.number > (page.cursor or 0))
    return tx.all(query.order_by(DisputeRow.number).limit(page.rows_needed))


def _show_to_staff(tx: Tx, rows: Sequence[AnyRow]) -> dict[str, AuditDispute]:
    words = words_of(tx, [row.id for row in rows], "question", "ruling", "told")
    people = people_of(tx, (row.player_id for row in rows))
    staff = _staff(tx, {row.staff_id for row in rows if row.staff_id})

    def show(row: AnyRow) -> AuditDispute:
        said, ruling = {each.kind: each.text for each in words[row.id]}, None
        if row.staff_id:
            ruling = Ruling(staff[row.staff_id], said.get("ruling"), said.get("told"))
        state, player = structs.asdict(show_state(row)), people[row.player_id]
        return AuditDispute(**state, player=player, text=said.get("question"), ruling=ruling)

    return {row.id: show(row) for row in rows}


def _staff(tx: Tx, staff_ids: set[str]) -> dict[str, StaffMember]:
    names = staff_names(tx, staff_ids)
    return {each: StaffMember(each, names.get(each, "")) for each in staff_ids}
