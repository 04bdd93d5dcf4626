from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Key, Model, Serial, partial_index


class HandRow(Model):
    __tablename__ = "hands"
    __table_args__ = (
        # One open hand per owner: a player's in a house game (S8), or a room's.
        partial_index("hands_open", "owner_id", "game", where="status = 'open'", unique=True),
        partial_index("hands_by_match", "match_id", where="match_id IS NOT NULL"),
    )

    id: Mapped[Key]
    version: Mapped[int]
    game: Mapped[str]
    rules_version: Mapped[int]
    owner_id: Mapped[str]
    match_id: Mapped[str | None]
    number: Mapped[int | None]
    status: Mapped[str]
    opened_at: Mapped[int]
    finished_at: Mapped[int | None]
    secret: Mapped[str]
    commitment: Mapped[str]
    terms: Mapped[str]
    """JSON, fixed at the deal."""
    terms_checksum: Mapped[str]
    play: Mapped[str]
    """JSON, rewritten by each action."""
    play_checksum: Mapped[str]
    void: Mapped[str | None]


class HistoryRow(Model):
    """A finished hand that a player was dealt into."""

    __tablename__ = "hand_history"
    __table_args__ = (Index("hand_history_by_player", "player_id", "id"),)

    id: Mapped[Serial]
    player_id: Mapped[str]
    hand_id: Mapped[str]


class MalfunctionRow(Model):
    """An automatic void that counts towards switching its game off (V3)."""

    __tablename__ = "malfunctions"

    hand_id: Mapped[Key]
    game: Mapped[str]
    at: Mapped[int] = mapped_column(index=True)
    players: Mapped[str]
    """Their ids, with spaces between."""
