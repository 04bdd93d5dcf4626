"""Rooms with terms: their watchers, their matches, and finding the voids of a long one."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

UNSETTLED = sa.text("match_id IS NOT NULL AND status != 'settled'")


def upgrade() -> None:
    op.add_column("matches", sa.Column("terms", sa.Text()))
    op.add_column("matches", sa.Column("checksum", sa.Text()))
    op.create_index(
        "hands_unsettled",
        "hands",
        ["match_id", "status"],
        sqlite_where=UNSETTLED,
        postgresql_where=UNSETTLED,
    )
    op.create_table(
        "watchers",
        sa.Column("room_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sa.Column("heard_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("room_id", "player_id"),
    )
    op.create_index("ix_watchers_heard_at", "watchers", ["heard_at"])
