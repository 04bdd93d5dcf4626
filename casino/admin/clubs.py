"""Clubs as an operator sees them, with no invite; and renaming or closing one (G1, A7, N1)."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import select, update

from casino.accounts.clubs import ClubRow
from casino.accounts.decisions import note_decision
from casino.accounts.names import claim_name, club_name_taken, name_key
from casino.accounts.notices import THE_CLUB, NoticeType, leave_notice
from casino.accounts.staff import AccountNote, notes_on
from casino.accounts.tournaments import TournamentRow
from casino.admin.accounts import NOTES_SHOWN, add_note
from casino.admin.rooms import close_rooms
from casino.clubs import roster
from casino.clubs.answers import ClubName, Headcount, count_members, owner_of
from casino.clubs.tables import open_table_ids
from casino.core.clock import optional_timestamp, timestamp
from casino.core.problems import not_found
from casino.core.values import Player, Timestamp, Whole
from casino.journal.queue import queue_record
from casino.journal.records import ClubAction, ClubChanged
from casino.rooms.open_tables import LOBBY_TOPIC
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf
from casino.storage.scrubbing import scrub_after
from casino.tournaments.removals import stop_all

TABLES_REASON = "Its club was closed."
"""For the log, in place of the operator's words, which may name the club or any of its members."""
_NOTICES: dict[ClubAction, tuple[NoticeType, str]] = {
    "renamed": ("club_renamed", f"An operator renamed a club of yours. It is now {THE_CLUB}."),
    "closed": ("club_closed", f"An operator closed the club {THE_CLUB}."),
}


class ClubSummary(Struct, kw_only=True):
    id: str
    name: ClubName
    owner: Annotated[Player | None, "Null once it has closed."]
    members: Headcount
    open_tables: Whole
    created_at: Timestamp
    closed_at: Timestamp | None
    notes: Annotated[list[AccountNote], "What operators have done, latest first: 50 at most."]


def list_clubs(tx: Tx, search: str, after: str | None, limit: int) -> PageOf[ClubSummary]:
    """Newest first. `after` is the id of the last one given."""
    query = select(ClubRow)
    if search:
        by_name = ClubRow.name_key.contains(name_key(search), autoescape=True)
        query = query.where(by_name | (ClubRow.id == search.strip()))
    if after is not None:
        query = query.where(ClubRow.id < after)
    rows = tx.all(query.order_by(ClubRow.id.desc()).limit(limit + 1))
    return Page(None, limit).of(rows, lambda row: _show(tx, row), "id")


def show_club(tx: Tx, club_id: str) -> ClubSummary:
    return _show(tx, _read(tx, club_id))


def rename_club(tx: Tx, operator_id: str, club_id: str, name: str, reason: str) -> None:
    """A closed one too, since notices still show its name."""
    roster.lock_rosters(tx, club_id)
    if name == _read(tx, club_id).name:
        return
    columns = claim_name(tx, name, club_id, ClubRow)
    if columns is None:
        raise club_name_taken()
    tx.run(update(ClubRow).filter_by(id=club_id).values(columns))
    note_decision(tx, club_id, "name")
    scrub_after(tx, ClubRow)
    tx.notify(LOBBY_TOPIC)
    _log_and_tell(tx, operator_id, club_id, "renamed", reason)


def close_club(casino: Casino, operator_id: str, club_id: str, reason: str) -> None:
    """The club closes first, so that no table can open meanwhile. A repeat closes any left."""
    with casino.write() as tx:
        roster.lock_rosters(tx, club_id)
        if _read(tx, club_id).closed_at is None:
            _log_and_tell(tx, operator_id, club_id, "closed", reason)
            roster.close(tx, club_id)
        tables = open_table_ids(tx, club_id)
    close_rooms(casino, operator_id, tables, TABLES_REASON)
    stop_all(casino, TournamentRow.club_id == club_id, operator_id, TABLES_REASON)


def record_change(tx: Tx, operator_id: str, club_id: str, action: ClubAction, at: int) -> None:
    change = ClubChanged(at=timestamp(at), club_id=club_id, action=action, operator_id=operator_id)
    queue_record(tx, change)


def _log_and_tell(tx: Tx, operator_id: str, club_id: str, action: ClubAction, reason: str) -> None:
    record_change(tx, operator_id, club_id, action, tx.now)
    note_id = add_note(tx, operator_id, club_id, action, reason, tx.now)
    type, text = _NOTICES[action]
    for member in roster.members_of(tx, club_id):
        leave_notice(
            tx, member.player_id, type, text, by="operator", club_id=club_id, note_id=note_id
        )


def _read(tx: Tx, club_id: str) -> AnyRow:
    row = tx.first(select(ClubRow).filter_by(id=club_id))
    if row is None:
        raise not_found("club")
    return row


def _show(tx: Tx, row: AnyRow) -> ClubSummary:
    return ClubSummary(
        id=row.id,
        name=row.name,
        owner=owner_of(tx, row.id),
        members=count_members(tx, row.id),
        open_tables=len(open_table_ids(tx, row.id)),
        created_at=timestamp(row.created_at),
        closed_at=optional_timestamp(row.closed_at),
        notes=notes_on(tx, row.id, NOTES_SHOWN),
    )
