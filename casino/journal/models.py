from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Model, PackedJson, Serial, partial_index


class QueuedRow(Model):
    """A record that has been committed but not yet numbered and chained."""

    __tablename__ = "audit_queue"

    id: Mapped[Serial]
    type: Mapped[str]
    version: Mapped[int]
    body: Mapped[str]
    checksum: Mapped[str | None]
    """Of the body, the type and the version. Null if an earlier release queued it."""


class LogRow(Model):
    """The sealed log. The database refuses any update or delete."""

    __tablename__ = "audit_log"

    sequence: Mapped[Serial] = mapped_column(autoincrement=False)
    type: Mapped[str]
    version: Mapped[int]
    previous: Mapped[str]
    hash: Mapped[str]
    body: Mapped[PackedJson]


class IndexRow(Model):
    """What a sealed record can be found by. It is derived from the log, and proves nothing."""

    __tablename__ = "audit_index"
    __table_args__ = (
        Index("audit_index_by_game", "game", "sequence"),
        Index("audit_index_by_time", "at", "sequence"),
        Index("audit_index_by_hand", "hand_id"),
        partial_index("audit_index_by_match", "match_id", "sequence", where="match_id IS NOT NULL"),
        partial_index("audit_index_voided", "sequence", where="voided_in IS NOT NULL"),
        partial_index("audit_index_grants", "sequence", where="type = 'operator_grant'"),
    )

    sequence: Mapped[Serial] = mapped_column(autoincrement=False)
    type: Mapped[str]
    at: Mapped[int]
    game: Mapped[str]
    """Empty for a record of no game."""
    hand_id: Mapped[str | None]
    match_id: Mapped[str | None]
    voided_in: Mapped[int | None]
    """For a void hand, the record that voided it: so its status is known as of any head."""


class IndexPlayerRow(Model):
    """A person who was dealt into a sealed hand, or got an operator's grant."""

    __tablename__ = "audit_index_players"

    player_id: Mapped[str] = mapped_column(primary_key=True)
    sequence: Mapped[int] = mapped_column(primary_key=True)


class TreeRow(Model):
    """The log's Merkle tree. The database lets only a rebuild change its rows."""

    __tablename__ = "audit_tree"

    sequence: Mapped[Serial] = mapped_column(autoincrement=False)
    hashes: Mapped[bytes]
    """Of this record's leaf, and then of each full subtree that ends with it, by height."""


class CheckpointRow(Model):
    """The only row. Nothing is signed unless it extends this checkpoint, with this key."""

    __tablename__ = "audit_checkpoint"

    id: Mapped[Serial] = mapped_column(autoincrement=False)
    public_key: Mapped[str]
    note: Mapped[str | None]
    """The last checkpoint, signed. Null until the whole tree has been checked once."""
    size: Mapped[int]
    root: Mapped[str]
    """How far the tree has been worked out from the log, and its root there, in hex."""


class LogKeyRow(Model):
    """The latest one signs the log, unless the settings give a key."""

    __tablename__ = "audit_keys"

    number: Mapped[Serial] = mapped_column(autoincrement=False)
    secret: Mapped[str]
    made_at: Mapped[int]


class RestoreRow(Model):
    """A restore (L4). The latest one's id ends the log's origin."""

    __tablename__ = "audit_restores"

    number: Mapped[Serial]
    id: Mapped[str]
    at: Mapped[int]
    ended: Mapped[str]
    """JSON, as in its record."""


class SignOffRow(Model):
    """Where a month's sign-off is in the log, with what the log must not hold or has lost (R2)."""

    __tablename__ = "audit_sign_offs"

    number: Mapped[Serial]
    id: Mapped[str] = mapped_column(unique=True)
    sequence: Mapped[int]
    at: Mapped[int]
    since: Mapped[int]
    until: Mapped[int]
    note: Mapped[str | None]
    copy: Mapped[str]
    """Of its record's body. It is read only once a restore has lost the record."""
    lost_at: Mapped[int | None]
