from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Model, partial_index


class TicketRow(Model):
    """A player's latest ticket in a game."""

    __tablename__ = "tickets"
    __table_args__ = (
        partial_index("tickets_searching", "game", "group_number", where="status = 'searching'"),
    )

    player_id: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    id: Mapped[str]
    status: Mapped[str]
    reason: Mapped[str | None]
    """Why it was dropped."""
    group_number: Mapped[int]
    """Lower for an older group."""
    place: Mapped[int]
    """Lower for an earlier ticket in its group."""
    deadline: Mapped[int]
    """When its group starts, however small."""
    heard_at: Mapped[int]
    room_id: Mapped[str | None]
