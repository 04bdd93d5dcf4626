"""When each decision about a person was made, so that a restore can leave the later ones out (D4).

Only its kind and its time are kept: no name, and no hash of a password, a code or a token.
"""

from typing import Literal

from sqlalchemy import delete, insert, or_
from sqlalchemy.orm import Mapped, mapped_column

from casino.accounts.clubs import Role
from casino.storage.context import Tx
from casino.storage.models import Model, Serial

Kind = (
    Literal["name", "password", "code", "sign_out", "break", "block", "erasure"]
    | Literal["invite", "removal", "leaving", "closing"]
    | Role
)
"""A role is the one that somebody was given in a club, or joined it with."""
DATED_SINCE = "dated_since"
"""The kind of the row that an upgrade leaves. Earlier releases dated only erasures."""


class DecisionRow(Model):
    __tablename__ = "decisions"

    id: Mapped[Serial]
    subject_id: Mapped[str] = mapped_column(index=True)
    """A player, a room or a club."""
    kind: Mapped[str]
    about: Mapped[str] = mapped_column(index=True)
    """Whom it was about, if not its subject, or when a break ends. Otherwise empty."""
    at: Mapped[int]


_NOTE = insert(DecisionRow)


def note_decision(tx: Tx, subject_id: str, kind: Kind, about: str = "") -> None:
    tx.run(_NOTE, subject_id=subject_id, kind=kind, about=about, at=tx.now)


def note_erasure(tx: Tx, player_id: str) -> None:
    """Their blocks, breaks and clubs, and who blocked or removed them, go with the account (A6)."""
    theirs = (DecisionRow.subject_id == player_id) & (DecisionRow.about != "")
    tx.run(delete(DecisionRow).where(or_(theirs, DecisionRow.about == player_id)))
    note_decision(tx, player_id, "erasure")
