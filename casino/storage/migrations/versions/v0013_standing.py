"""Says whether a database may be served."""

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    pass
