"""What lists and notices need of a scheduled tournament. `casino.rooms.director` runs it."""

from sqlalchemy import Index, literal_column
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Key, Model


class TournamentRow(Model):
    __tablename__ = "tournaments"
    __table_args__ = (
        Index("tournaments_by_organiser", "organiser_id", "id"),
        Index("tournaments_by_organiser_unfinished", "organiser_id", "due_at"),
        Index("tournaments_by_club", "club_id", "id"),
        Index("tournaments_by_club_unfinished", "club_id", "due_at"),
        Index("tournaments_by_invite", "invite_code", "id"),
    )

    id: Mapped[Key]
    game: Mapped[str]
    name: Mapped[str]
    """Stored nowhere else."""
    organiser_id: Mapped[str]
    club_id: Mapped[str | None]
    invite_code: Mapped[str]
    """A weekly tournament keeps it from week to week."""
    table_size: Mapped[int]
    terms: Mapped[str]
    created_at: Mapped[int]
    starts_at: Mapped[int | None]
    tz: Mapped[str]
    first_starts_at: Mapped[int | None]
    """If it repeats, the start whose local time each week's has."""
    weeks_unplayed: Mapped[int]
    next_id: Mapped[str | None]
    status: Mapped[str]
    entrants: Mapped[int]
    due_at: Mapped[int | None] = mapped_column(index=True)
    """When it next moves by itself, apart from its tables. Null once it has settled."""
    finished_at: Mapped[int | None]


IS_UNFINISHED = TournamentRow.due_at >= literal_column("0")
"""As a range, so that SQLite uses an index."""
