from typing import Literal

from sqlalchemy import CheckConstraint, ForeignKey, Index, UniqueConstraint, literal_column
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Key, Model, Serial

EntryStatus = Literal["invited", "registered", "playing", "out", "finished", "missed"]
"""Whoever withdrew, or played last week's, is `invited`: they need no code to read it or enter.

If it ends without them, they have `missed` it, and can still read it.
"""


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
    """A hash of the sign-up's Idempotency-Key, until the password changes or a code is used."""
    looks_before: Mapped[str | None] = mapped_column(index=True)
    looks_after: Mapped[str | None] = mapped_column(index=True)
    """The name's two skeletons."""
    renamed_at: Mapped[int | None]
    """By themselves, which they may once a day."""
    named_at: Mapped[int | None]
    """When the name last changed in more than its case or form."""
    code_hash: Mapped[str | None]
    """Of their recovery code."""
    code_salt: Mapped[str | None]
    code_made_at: Mapped[int | None]
    """With these two, a retry of the request that made the code can be given it again."""
    lent_code_hash: Mapped[str | None]
    """Of a code from an operator, which stands beside their own until either is used."""
    lent_code_until: Mapped[int | None]
    lent_code_used_at: Mapped[int | None]
    """From then on, any password or code of theirs may be one that the operator made."""
    break_until: Mapped[int | None]
    suspension: Mapped[str | None]
    """While they are suspended, the operator's reason."""
    erased_at: Mapped[int | None]
    avatar: Mapped[str | None]


class TokenRow(Model):
    __tablename__ = "tokens"
    __table_args__ = (
        CheckConstraint("role IN ('player', 'auditor', 'operator')", name="tokens_known_role"),
    )

    hash: Mapped[Key]
    holder_id: Mapped[str] = mapped_column(index=True)
    """A player or a member of staff."""
    role: Mapped[str]
    used_at: Mapped[int]


class BlockRow(Model):
    __tablename__ = "blocks"
    __table_args__ = (
        UniqueConstraint("blocker_id", "blocked_id", name="blocks_once"),
        Index("blocks_in_order", "blocker_id", "id"),
    )

    id: Mapped[Serial]
    blocker_id: Mapped[str] = mapped_column(ForeignKey("players.id"))
    blocked_id: Mapped[str] = mapped_column(ForeignKey("players.id"), index=True)
    at: Mapped[int]


class NoteRow(Model):
    """Why an operator acted on a player or a club. It may name them, so the log has none (A7)."""

    __tablename__ = "player_notes"

    id: Mapped[Serial]
    player_id: Mapped[str] = mapped_column(index=True)
    """Or a club's id."""
    operator_id: Mapped[str]
    action: Mapped[str]
    reason: Mapped[str]
    at: Mapped[int]


class NoticeRow(Model):
    __tablename__ = "notices"
    __table_args__ = (
        Index("notices_in_order", "player_id", "seen", "number"),
        {"sqlite_autoincrement": True},
    )

    number: Mapped[Serial]
    id: Mapped[str]
    """Random, since a restore gives numbers out again."""
    player_id: Mapped[str]
    seen: Mapped[bool]
    at: Mapped[int] = mapped_column(index=True)
    type: Mapped[str]
    text: Mapped[str]
    caused_by: Mapped[str]
    reason: Mapped[str | None]
    note_id: Mapped[int | None]
    """The operator's note that has the reason, in place of `reason`."""
    coins: Mapped[int | None]
    game: Mapped[str | None]
    room_id: Mapped[str | None]
    match_id: Mapped[str | None]
    hand_id: Mapped[str | None]
    key: Mapped[str | None]
    """A later notice with the same one replaces it."""
    club_id: Mapped[str | None]
    dispute_id: Mapped[str | None]
    tournament_id: Mapped[str | None]


class PlaceRow(Model):
    """A player's one seat or ticket in a game (M1)."""

    __tablename__ = "places"

    player_id: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    room_id: Mapped[str | None] = mapped_column(index=True)
    """Null for a Quick Match ticket."""
    left_at: Mapped[int | None]
    """Set while a computer plays on for someone who left. Another place may replace it (M8)."""


class EntryRow(Model):
    """A player's part in a scheduled tournament. Its seat is apart from their one place."""

    __tablename__ = "tournament_entries"
    __table_args__ = (Index("tournament_entries_by_status", "player_id", "status"),)

    player_id: Mapped[str] = mapped_column(primary_key=True)
    tournament_id: Mapped[str] = mapped_column(primary_key=True, index=True)
    status: Mapped[str]
    """An `EntryStatus`."""
    room_id: Mapped[str | None]
    place: Mapped[int | None]
    prize: Mapped[int | None]
    """Both once it has been played."""


class PresenceRow(Model):
    """When an open room last heard from a member, who may since have taken a place elsewhere."""

    __tablename__ = "presence"
    room_id: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[str] = mapped_column(primary_key=True, index=True)
    heard_at: Mapped[int]


IS_UNDECIDED = EntryRow.status.in_(
    [literal_column(f"'{e}'") for e in ("registered", "playing", "out")]
)
"""Of an entry whose tournament has yet to settle."""
HAS_ENTERED = EntryRow.status.not_in([literal_column("'invited'"), literal_column("'missed'")])
