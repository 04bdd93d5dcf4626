from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from casino.database.models import Model, Serial, partial_index


class QueuedRow(Model):
    """A record that has been committed but not yet numbered and chained."""

    __tablename__ = "audit_queue"

    id: Mapped[Serial]
    type: Mapped[str]
    version: Mapped[int]
    body: Mapped[str]


class LogRow(Model):
    """The sealed log. The database refuses any update or delete."""

    __tablename__ = "audit_log"

    sequence: Mapped[Serial] = mapped_column(autoincrement=False)
    type: Mapped[str]
    version: Mapped[int]
    previous: Mapped[str]
    hash: Mapped[str]
    body: Mapped[str]


class IndexRow(Model):
    """What a sealed record can be found by. Unlike the log, `status` follows a later void."""

    __tablename__ = "audit_index"
    __table_args__ = (
        Index("audit_index_by_game", "game", "sequence"),
        Index("audit_index_by_time", "at"),
        Index("audit_index_by_hand", "hand_id"),
        partial_index("audit_index_by_match", "match_id", "sequence", where="match_id IS NOT NULL"),
        Index("audit_index_by_status", "status", "sequence"),
    )

    sequence: Mapped[Serial] = mapped_column(autoincrement=False)
    type: Mapped[str]
    at: Mapped[int]
    game: Mapped[str]
    hand_id: Mapped[str | None]
    match_id: Mapped[str | None]
    status: Mapped[str | None]


class IndexPlayerRow(Model):
    __tablename__ = "audit_index_players"

    player_id: Mapped[str] = mapped_column(primary_key=True)
    sequence: Mapped[int] = mapped_column(primary_key=True)
