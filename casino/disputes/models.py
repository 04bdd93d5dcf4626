from typing import Literal

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Model, Serial

DisputeStatus = Literal["open", "upheld", "rejected", "withdrawn"]


class DisputeRow(Model):
    """It holds no words, so it outlasts an erasure. Its player's lock guards it."""

    __tablename__ = "disputes"
    __table_args__ = (
        UniqueConstraint("hand_id", "player_id", name="disputes_once"),
        Index("disputes_by_player", "player_id", "number"),
        Index("disputes_by_status", "status", "number"),
    )

    number: Mapped[Serial]
    id: Mapped[str] = mapped_column(unique=True)
    hand_id: Mapped[str]
    game: Mapped[str]
    player_id: Mapped[str]
    status: Mapped[str]
    opened_at: Mapped[int]
    closed_at: Mapped[int | None]
    staff_id: Mapped[str | None]
    """Who ruled."""
