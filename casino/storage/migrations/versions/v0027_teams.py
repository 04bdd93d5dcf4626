"""What the report on teams reads."""

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    pass
