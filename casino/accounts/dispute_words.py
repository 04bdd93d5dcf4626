"""All that is typed about disputes (R3), in the one table that an erasure has to correct (A6).

It is here, below the disputes themselves, since a notice reads its ruling from it.
"""

from typing import Literal

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from casino.storage.models import Model, Serial

WordsKind = Literal["question", "note", "ruling", "told"]
"""`told` is the ruling as its player gets it."""


class DisputeWordsRow(Model):
    __tablename__ = "dispute_words"
    __table_args__ = (Index("dispute_words_by_dispute", "dispute_id", "kind"),)

    number: Mapped[Serial]
    dispute_id: Mapped[str]
    kind: Mapped[str]
    author_id: Mapped[str]
    at: Mapped[int] = mapped_column(index=True)
    text: Mapped[str]
    named: Mapped[str]
    """JSON, by id: the names that it uses for the hand's players, who may since have others."""
