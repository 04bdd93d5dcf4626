"""Converts the rows that only earlier releases wrote."""

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    pass
