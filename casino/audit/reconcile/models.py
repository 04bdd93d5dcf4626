from sqlalchemy.orm import Mapped

from casino.storage.models import Model, Serial


class RunRow(Model):
    """One of the last few reconciliations. Only the latest can be running."""

    __tablename__ = "audit_reconciliations"

    id: Mapped[Serial]
    started_at: Mapped[int]
    heard_at: Mapped[int]
    """When it last reported progress, or when it ended."""
    percent: Mapped[int]
    report: Mapped[str | None]
    failure: Mapped[str | None]
    """A problem's code."""
