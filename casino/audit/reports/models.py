"""What reports read. It is all derived from the log, and proves nothing."""

from sqlalchemy import Double, Index
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Key, Model, Serial


class TotalsRow(Model):
    """A game's records are read as far as `through`. A house game has running totals too."""

    __tablename__ = "audit_tallies"

    game: Mapped[str] = mapped_column(primary_key=True)
    rules_version: Mapped[int] = mapped_column(primary_key=True)
    through: Mapped[int]
    hands: Mapped[int]
    wagered: Mapped[int]
    paid: Mapped[int]
    stakes: Mapped[int]
    """The sum of the opening stakes."""
    stakes_squared: Mapped[float] = mapped_column(Double)


class WagerRow(Model):
    """A settled house hand. Like the rows below, it stays if the hand is voided later."""

    __tablename__ = "audit_wagers"
    __table_args__ = (Index("audit_wagers_by_player", "player_id", "sequence"),)

    sequence: Mapped[Serial] = mapped_column(autoincrement=False)
    player_id: Mapped[str]
    rules_version: Mapped[int]
    stake: Mapped[int]
    wagered: Mapped[int]
    paid: Mapped[int]


class FlowRow(Model):
    """What one person won from another, in a hand or by a tournament's prizes.

    The other has a row too, of the opposite sign, unless it is the computers or a field.
    """

    __tablename__ = "audit_flows"
    __table_args__ = ({"sqlite_with_rowid": False},)

    player_id: Mapped[Key]
    sequence: Mapped[int] = mapped_column(primary_key=True)
    other_id: Mapped[Key]
    won: Mapped[int]
    """Coins. A tournament's hands move none."""
    pot: Mapped[int]
    """What the check for dumping weighs: the chips won in a hand, at their worth in coins."""
    lapse: Mapped[str | None]
    others_lapse: Mapped[str | None]


class SharedRow(Model):
    """A settled hand, or a tournament's prizes, that two or more people had a part in."""

    __tablename__ = "audit_shared"

    sequence: Mapped[Serial] = mapped_column(autoincrement=False)
    packed: Mapped[bytes]
    """A `Shared`, as MessagePack."""


class SharerRow(Model):
    """One of a `SharedRow`'s people."""

    __tablename__ = "audit_sharers"
    __table_args__ = ({"sqlite_with_rowid": False},)

    player_id: Mapped[Key]
    sequence: Mapped[int] = mapped_column(primary_key=True)


class DeckRow(Model):
    __tablename__ = "audit_decks"
    __table_args__ = (Index("audit_decks_by_fingerprint", "fingerprint"),)

    sequence: Mapped[Serial] = mapped_column(autoincrement=False)
    cards: Mapped[bytes]
    """Indexes into `DECK`, in the order of dealing."""
    fingerprint: Mapped[int]
    repeated: Mapped[bool]
    """The same deck had a row already."""


Derived = WagerRow | FlowRow | SharedRow | SharerRow | DeckRow
