from sqlalchemy import Double
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Model


class TallyRow(Model):
    """Running totals of a house game's settled hands, as far as record `through`."""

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
