"""Notes whom each operator's record in the log concerns, so that a player's are quick to find.

The log does not say who was in a room or a club, so that is looked up here, once.
"""

import time
from itertools import count
from typing import Literal

from sqlalchemy import insert, or_, select, update
from sqlalchemy.orm import Mapped, mapped_column

from casino.accounts.clubs import ClubMemberRow
from casino.accounts.models import HAS_ENTERED, EntryRow, NoticeRow
from casino.audit.search import read_records
from casino.core.cooperation import cooperatively
from casino.journal import records
from casino.journal.lookup import sealed_record
from casino.journal.models import IndexRow
from casino.journal.sealer import BATCH, PAUSE, read_head
from casino.rooms.store import load_room
from casino.storage.context import Casino, Tx
from casino.storage.models import Key, Model, Serial
from games.contract import Json

STRETCH = 5000
"""The records that one statement looks at, while all else on its worker waits."""
BATCHES_A_CHORE = 20

Action = Literal[
    records.AccountAction,
    "erased",
    "granted",
    "hand_voided",
    "room_closed",
    "tournament_stopped",
    "club_renamed",
    "club_closed",
]
_TYPES = (
    *(records.AccountChanged, records.AccountClosed, records.OperatorGrant),
    *(records.VoidRecord, records.RoomClosed, records.ClubChanged, records.TournamentStopped),
)
_VOIDED_WHILE_OPEN = IndexRow.voided_in == IndexRow.sequence
_MAY_BE_AN_ACTION = or_(IndexRow.type.in_([each.TYPE for each in _TYPES]), _VOIDED_WHILE_OPEN)


class ActionRow(Model):
    """It is derived from the log, and proves nothing."""

    __tablename__ = "audit_actions"

    player_id: Mapped[Key]
    sequence: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[int]
    action: Mapped[str]


class ActionsReadRow(Model):
    """The only row: the last record that was read for `ActionRow`."""

    __tablename__ = "audit_actions_read"

    id: Mapped[Serial] = mapped_column(autoincrement=False)
    through: Mapped[int]


_THROUGH = select(ActionsReadRow.through).filter_by(id=1)


def index_actions(casino: Casino, most_batches: int | None = None) -> None:
    """As far as the log is sealed by now. The reading is done outside the write lock."""
    with casino.read() as tx:
        head = read_head(tx).sequence
    for batch in count(1):
        with casino.read() as tx:
            done = tx.run(_THROUGH).scalar() or 0
            if done >= head:
                return
            through, rows = _read_stretch(tx, done, min(head, done + STRETCH))
        with casino.write() as tx:
            tx.lock("actions")
            tx.insert_new(ActionsReadRow, id=1, through=0)
            if tx.run(_THROUGH).scalar() == done:  # Or another worker got there first.
                tx.run(update(ActionsReadRow).filter_by(id=1), through=through)
                if rows:
                    tx.connection.execute(insert(ActionRow), rows)
        if batch == most_batches or through >= head:
            return
        time.sleep(PAUSE)


def index_some_actions(casino: Casino) -> None:
    """A chore, since a closed club's members are known only while their notices last."""
    index_actions(casino, BATCHES_A_CHORE)


def _read_stretch(tx: Tx, done: int, last: int) -> tuple[int, list[Json]]:
    query = select(IndexRow.sequence).where(IndexRow.sequence.between(done + 1, last))
    query = query.where(_MAY_BE_AN_ACTION).order_by(IndexRow.sequence).limit(BATCH)
    found, rows = tx.run(query).scalars(), list[Json]()
    for row in cooperatively(read_records(tx, found) if found else ()):
        record = sealed_record(row, records.Record)
        if known := _what_and_to_whom(tx, record):
            what = {"sequence": row.sequence, "at": record.time(), "action": known[0]}
            rows += [{"player_id": each, **what} for each in known[1] if each]
    return found[-1] if len(found) == BATCH else last, rows


def _what_and_to_whom(tx: Tx, record: records.Record) -> tuple[Action, set[str | None]] | None:
    match record:
        case records.AccountChanged():
            return record.action, {record.player_id}
        case records.AccountClosed() if record.operator_id:
            return "erased", {record.player_id}
        case records.OperatorGrant():
            return "granted", {record.player_id}
        case records.VoidRecord() | records.HandRecord(void=records.RecordedVoid(cause="operator")):
            return "hand_voided", {each.player_id for each in record.players}
        case records.RoomClosed():
            return "room_closed", _were_in_room(tx, record)
        case records.TournamentStopped() if record.operator_id:
            entrants = select(EntryRow.player_id).filter_by(tournament_id=record.tournament_id)
            return "tournament_stopped", {*tx.run(entrants.where(HAS_ENTERED)).scalars()}
        case records.ClubChanged():
            action: Action = "club_closed" if record.action == "closed" else "club_renamed"
            return action, _were_in_club(tx, record, action)
    return None


def _were_in_room(tx: Tx, closing: records.RoomClosed) -> set[str | None]:
    """A closed room keeps its members. Anyone else whose match it cut short is in the log."""
    if (loaded := load_room(tx, closing.room_id)) is None:
        return set()
    room = loaded[0]
    people: set[str | None] = {member.id for member in room.members}
    ends = select(IndexRow.sequence).filter_by(at=closing.time(), type=records.MatchSettled.TYPE)
    if room.match and (
        found := tx.run(ends.where(IndexRow.match_id + "" == room.match.id)).scalar()
    ):
        (row,) = read_records(tx, [found])
        people |= {each.player_id for each in sealed_record(row, records.MatchSettled).players}
    return people


def _were_in_club(tx: Tx, change: records.ClubChanged, action: Action) -> set[str | None]:
    """Those who were told, and those who have been members since before it."""
    at, club_id = change.time(), change.club_id
    told = select(NoticeRow.player_id).filter_by(at=at, type=action, club_id=club_id)
    still = select(ClubMemberRow.player_id).filter_by(club_id=club_id)
    return {*tx.run(told).scalars(), *tx.run(still.where(ClubMemberRow.joined_at < at)).scalars()}
