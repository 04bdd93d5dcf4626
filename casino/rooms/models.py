from sqlalchemy import Index, literal_column
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Key, Model, PackedJson, Serial, partial_index


class RoomRow(Model):
    __tablename__ = "rooms"
    __table_args__ = (
        partial_index(
            "rooms_of_tournament", "tournament_id", "due_at", where="tournament_id IS NOT NULL"
        ),
    )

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
    """Of the state. Null in a room that was damaged before there were checksums."""
    tournament_id: Mapped[str | None]


class TournamentStateRow(Model):
    """Apart from the tournament's own row, since it is large and changes with every hand."""

    __tablename__ = "tournament_states"

    id: Mapped[Key]
    state: Mapped[str]
    checksum: Mapped[str]


class EventsRow(Model):
    """The events of one transaction, under the cursor of the last."""

    __tablename__ = "room_events"

    room_id: Mapped[str] = mapped_column(primary_key=True)
    cursor: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[int] = mapped_column(index=True)
    events: Mapped[PackedJson]


class WatcherRow(Model):
    """Someone who is watching a room, unless they have been silent for too long (T5)."""

    __tablename__ = "watchers"

    room_id: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[str] = mapped_column(primary_key=True)
    since: Mapped[int]
    """The cursor at which their events begin."""
    heard_at: Mapped[int] = mapped_column(index=True)


class OpenTableRow(Model):
    """An open room as the lobby has it. Of one that is unlisted, only how many are playing."""

    __tablename__ = "open_tables"
    __table_args__ = (
        Index("open_tables_in_play", "under_way", "game", "people"),
        Index("open_tables_by_kind", "kind", "rank", "room_id"),
        Index("open_tables_of_house", "house_table", "game", "rank", "room_id", "people"),
        Index("open_tables_of_club", "club_id", "room_id"),
    )

    room_id: Mapped[Key]
    game: Mapped[str]
    kind: Mapped[str]
    """A `TableKind`."""
    under_way: Mapped[bool]
    people: Mapped[int]
    """Not those who have left."""
    rank: Mapped[int]
    """Its people, plus `JOINABLE` if a seat is free. The highest is offered first."""
    club_id: Mapped[str | None]
    house_table: Mapped[str | None]
    seats: Mapped[int | None]
    free_seats: Mapped[int | None]
    """That a newcomer could take now, computers' included."""
    terms: Mapped[str | None]
    """JSON. Null if they are the game's usual ones."""
    host_id: Mapped[str | None]
    player_ids: Mapped[str | None]
    """With spaces between them, longest-seated first."""
    removed_ids: Mapped[str | None]
    """Likewise, those who cannot come back."""


class HouseReturnRow(Model):
    """What someone left a house table with, until they sit at those stakes again."""

    __tablename__ = "house_returns"

    player_id: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    house_table: Mapped[str] = mapped_column(primary_key=True)
    left_with: Mapped[int]
    left_at: Mapped[int] = mapped_column(index=True)


class MatchRow(Model):
    """A settled match."""

    __tablename__ = "matches"
    __table_args__ = (
        partial_index(
            "matches_of_club", "club_id", "finished_at", "id", where="club_id IS NOT NULL"
        ),
    )

    id: Mapped[Key]
    game: Mapped[str]
    room_id: Mapped[str]
    visibility: Mapped[str]
    buy_in: Mapped[int]
    hands_dealt: Mapped[int]
    started_at: Mapped[int]
    finished_at: Mapped[int]
    standings: Mapped[str]
    terms: Mapped[str | None]
    """JSON. Null if they were the game's usual ones."""
    checksum: Mapped[str | None]
    """Of the standings and the terms, if there are terms."""
    club_id: Mapped[str | None]
    listed: Mapped[bool | None]
    house_table: Mapped[str | None]


class MatchHistoryRow(Model):
    __tablename__ = "match_history"
    __table_args__ = (Index("match_history_by_player", "player_id", "id"),)

    id: Mapped[Serial]
    player_id: Mapped[str]
    match_id: Mapped[str]
    net: Mapped[int]


IS_OPEN = RoomRow.due_at >= literal_column("0")
"""As a range, since for IS NOT NULL SQLite would read every room that there has been."""
