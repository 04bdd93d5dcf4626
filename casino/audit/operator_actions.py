"""What operators did to one player, as the log has it, with the reasons that are kept beside it."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import func, select

from casino.accounts.models import NoteRow
from casino.accounts.staff import Operator, staff_names
from casino.audit.action_index import Action, ActionRow, index_actions
from casino.audit.players import get_player
from casino.audit.search import read_records
from casino.core.values import Positive, Signed, Timestamp
from casino.journal import records
from casino.journal.lookup import damaged_record, sealed_record
from casino.journal.sealer import seal
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf


class OperatorAction(Struct, kw_only=True):
    sequence: Annotated[Positive, "Of its record in the log."]
    at: Timestamp
    action: Action
    operator: Operator
    reason: Annotated[
        str | None, "Null if it went with an erasure. Render it as text, never as markup."
    ] = None
    coins: Annotated[Signed | None, "What a grant gave, or an erasure took."] = None
    game: str | None = None
    hand_id: Annotated[str | None, "The voided hand, whose `void_story` has its coins."] = None
    room_id: str | None = None
    club_id: str | None = None
    tournament_id: str | None = None


def list_actions(
    casino: Casino, player_id: str, period: tuple[int | None, int | None], page: Page
) -> PageOf[OperatorAction]:
    """Newest first."""
    seal(casino)
    index_actions(casino)
    since, until = period
    query = select(ActionRow).filter_by(player_id=player_id)
    if since is not None:
        query = query.where(ActionRow.at >= since)
    if until is not None:
        query = query.where(ActionRow.at < until)
    with casino.read() as tx:
        get_player(tx, player_id)  # An unknown id must not read as a clean sheet.
        rows = tx.all(page.newest_first(query, ActionRow.sequence))
        sealed = {each.sequence: each for each in read_records(tx, [row.sequence for row in rows])}
        shown = page.of(rows, lambda row: _show(tx, row, sealed.get(row.sequence)), "sequence")
        names = staff_names(tx, {each.operator.id for each in shown.items})
    for each in shown.items:
        each.operator.name = names.get(each.operator.id, each.operator.id)
    return shown


def _show(tx: Tx, row: AnyRow, sealed: AnyRow | None) -> OperatorAction:
    if sealed is None:
        raise damaged_record(row.sequence)
    record = sealed_record(sealed, records.Record)
    shown = OperatorAction(
        sequence=row.sequence, at=record.at, action=row.action, operator=Operator("", "")
    )
    by: str | None
    match record:
        case records.AccountChanged(operator_id=by):
            shown.reason = _noted_reason(tx, row, record.player_id, record.action)
        case records.ClubChanged(operator_id=by):
            shown.reason = _noted_reason(tx, row, record.club_id, record.action)
            shown.club_id = record.club_id
        case records.AccountClosed(operator_id=by):
            # By no time, since a restore makes an erasure again and keeps its note.
            note = select(NoteRow.reason).filter_by(player_id=record.player_id, action="erased")
            shown.reason, shown.coins = tx.run(note).scalar(), -record.balance
        case records.OperatorGrant(operator_id=by):
            shown.reason, shown.coins = record.reason, record.amount
        case records.VoidRecord(operator_id=by):
            shown.reason, shown.game, shown.hand_id = record.reason, record.game, record.hand_id
        case records.HandRecord(void=records.RecordedVoid(operator_id=by, detail=reason)):
            shown.reason, shown.game, shown.hand_id = reason, record.game, record.id
        case records.RoomClosed(operator_id=by):
            shown.reason, shown.game, shown.room_id = record.reason, record.game, record.room_id
        case records.TournamentStopped(operator_id=by):
            shown.reason, shown.game = record.reason, record.game
            shown.tournament_id = record.tournament_id
        case _:
            raise damaged_record(row.sequence, "is indexed as an operator's")
    shown.operator.id = by or ""
    return shown


def _noted_reason(tx: Tx, row: AnyRow, subject: str, action: str) -> str | None:
    """A record does not cite its note. Of those with one time, they pair off in order."""
    notes = select(NoteRow.reason).filter_by(player_id=subject, action=action, at=row.at)
    reasons: list[str] = list(tx.run(notes.order_by(NoteRow.id)).scalars())
    if len(reasons) < 2:
        return next(iter(reasons), None)
    alike = select(func.count()).select_from(ActionRow).where(ActionRow.sequence < row.sequence)
    earlier = tx.run(alike.filter_by(player_id=row.player_id, at=row.at, action=row.action))
    return reasons[min(int(earlier.scalar_one()), len(reasons) - 1)]
