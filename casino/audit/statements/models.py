"""What statements are summed from. It is all derived from the log, and is rebuilt if damaged."""

from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Key, Model, Serial


class CoinSumRow(Model):
    """The coins that moved for one cause, in one stretch of time."""

    __tablename__ = "audit_coin_sums"
    __table_args__ = ({"sqlite_with_rowid": False},)

    player_id: Mapped[Key]
    """Empty for the whole casino."""
    length: Mapped[int] = mapped_column(primary_key=True)
    """In milliseconds."""
    start: Mapped[int] = mapped_column(primary_key=True)
    cause: Mapped[Key]
    game: Mapped[Key]
    came_in: Mapped[int]
    went_out: Mapped[int]


class BookkeeperRow(Model):
    """The only row: how far the log has been added up, and what the next record needs."""

    __tablename__ = "audit_bookkeeper"

    id: Mapped[Serial] = mapped_column(autoincrement=False)
    state: Mapped[str]
    checksum: Mapped[str]
