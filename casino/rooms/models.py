from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Key, Model, Serial


class RoomRow(Model):
    __tablename__ = "rooms"

    id: Mapped[Key]
    version: Mapped[int]
    game: Mapped[str]
    status: Mapped[str]
    invite_code: Mapped[str | None] = mapped_column(unique=True)
    hand_id: Mapped[str | None]
    cursor: Mapped[int]
    due_at: Mapped[int | None] = mapped_column(index=True)
    """When housekeeping should look in, if nobody else does. Null once it is closed."""
    state: Mapped[str]
    """The whole `Room`, as JSON. The other columns repeat parts of it, to search by."""
    checksum: Mapped[str | None]
    """Of the state. Null in format 1."""


class EventsRow(Model):
    """The events of one transaction, under the cursor of the last."""

    __tablename__ = "room_events"

    room_id: Mapped[str] = mapped_column(primary_key=True)
    cursor: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[int] = mapped_column(index=True)
    events: Mapped[str]


class MatchRow(Model):
    """A settled match."""

    __tablename__ = "matches"

    id: Mapped[Key]
    game: Mapped[str]
    room_id: Mapped[str]
    visibility: Mapped[str]
    buy_in: Mapped[int]
    hands_dealt: Mapped[int]
    started_at: Mapped[int]
    finished_at: Mapped[int]
    standings: Mapped[str]


class MatchHistoryRow(Model):
    __tablename__ = "match_history"
    __table_args__ = (Index("match_history_by_player", "player_id", "id"),)

    id: Mapped[Serial]
    player_id: Mapped[str]
    match_id: Mapped[str]
    net: Mapped[int]
