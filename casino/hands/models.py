"""The tables of hands, and reading a stored hand's JSON."""

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from casino.core.canonical import from_json
from casino.hands.hand import DealInputs, Play, Void
from casino.storage.checksums import is_sound
from casino.storage.models import AnyRow, Key, Model, PackedJson, Serial, partial_index

_UNSETTLED = "match_id IS NOT NULL AND status != 'settled'"


class HandRow(Model):
    __tablename__ = "hands"
    __table_args__ = (
        # One open hand per owner: a player's in a house game (S8), or a room's.
        partial_index("hands_open", "owner_id", "game", where="status = 'open'", unique=True),
        partial_index("hands_in_order", "match_id", "number", where="match_id IS NOT NULL"),
        # So that finding a long match's voids does not read its every hand.
        partial_index("hands_unsettled", "match_id", "status", where=_UNSETTLED),
        partial_index("hands_voided", "id", where="status = 'voided'"),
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
    terms: Mapped[PackedJson]
    """JSON, fixed at the deal."""
    terms_checksum: Mapped[str]
    play: Mapped[PackedJson]
    """JSON, rewritten by each action."""
    play_checksum: Mapped[str]
    void: Mapped[str | None]


class HistoryRow(Model):
    """A finished hand that a player was dealt into."""

    __tablename__ = "hand_history"
    __table_args__ = (
        Index("hand_history_by_player", "player_id", "id"),
        Index("hand_history_by_game", "player_id", "game", "id"),
    )

    id: Mapped[Serial]
    player_id: Mapped[str]
    hand_id: Mapped[str]
    game: Mapped[str | None]
    """Null only if its hand was missing when the column was added."""
    net: Mapped[int | None]
    """Coins won or lost as it was played, even if it was voided. With null it is no best win."""


class MalfunctionRow(Model):
    """An automatic void that counts towards switching its game off (V3)."""

    __tablename__ = "malfunctions"

    hand_id: Mapped[Key]
    game: Mapped[str]
    at: Mapped[int] = mapped_column(index=True)
    players: Mapped[str]
    """Their ids, with spaces between."""


def sound_inputs(row: AnyRow) -> DealInputs | None:
    """None if they are damaged, or the hand was never dealt."""
    covered = (row.id, row.rules_version, row.secret, row.commitment)
    is_whole = is_sound(row.terms, row.terms_checksum, *covered)
    return from_json(row.terms, DealInputs) if is_whole else None


def sound_play(row: AnyRow) -> Play | None:
    return from_json(row.play, Play) if is_sound(row.play, row.play_checksum, row.id) else None


def sound_void(row: AnyRow) -> Void | None:
    return from_json(row.void, Void)
