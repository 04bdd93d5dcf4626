"""The sandbox's tables, which stay empty in a real casino, and why a game is switched off."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("switched_off", sa.Column("reason", sa.Text()))
    op.create_table(
        "sandbox",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("clock_ahead", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "sandbox_deals",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("wish", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("sandbox_deals_by_player", "sandbox_deals", ["player_id", "game"])
