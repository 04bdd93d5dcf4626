from sqlalchemy import CheckConstraint, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Key, Model, Serial


class PlayerRow(Model):
    __tablename__ = "players"

    id: Mapped[Key]
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    adult_at: Mapped[int | None]
    """When they stated that they are an adult."""
    created_at: Mapped[int]
    sign_up_key: Mapped[str | None]
    """A hash of the sign-up's Idempotency-Key, until the password changes."""


class TokenRow(Model):
    __tablename__ = "tokens"
    __table_args__ = (
        CheckConstraint("role IN ('player', 'auditor', 'operator')", name="tokens_known_role"),
    )

    hash: Mapped[Key]
    holder_id: Mapped[str] = mapped_column(index=True)
    """A player or a member of staff."""
    name: Mapped[str]
    role: Mapped[str]
    used_at: Mapped[int]


class BlockRow(Model):
    __tablename__ = "blocks"
    __table_args__ = (UniqueConstraint("blocker_id", "blocked_id", name="blocks_once"),)

    id: Mapped[Serial]
    blocker_id: Mapped[str] = mapped_column(ForeignKey("players.id"))
    blocked_id: Mapped[str] = mapped_column(ForeignKey("players.id"))
    at: Mapped[int]


class PlaceRow(Model):
    """A player's one seat or ticket in a game (M1)."""

    __tablename__ = "places"

    player_id: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    room_id: Mapped[str | None] = mapped_column(index=True)
    """Null for a Quick Match ticket."""
    left_at: Mapped[int | None]
    """Set while cover plays on for someone who has left. Another place may then replace it (M8)."""


class PresenceRow(Model):
    """When an open room last heard from a member, who may since have taken a place elsewhere."""

    __tablename__ = "presence"
    room_id: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[str] = mapped_column(primary_key=True, index=True)
    heard_at: Mapped[int]
