"""Disputes, and the words that are typed about them."""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "disputes",
        sa.Column("number", SERIAL, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("hand_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("opened_at", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.BigInteger(), nullable=True),
        sa.Column("staff_id", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("number"),
        sa.UniqueConstraint("id"),
        sa.UniqueConstraint("hand_id", "player_id", name="disputes_once"),
    )
    op.create_index("disputes_by_player", "disputes", ["player_id", "number"])
    op.create_index("disputes_by_status", "disputes", ["status", "number"])
    op.create_table(
        "dispute_words",
        sa.Column("number", SERIAL, nullable=False),
        sa.Column("dispute_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("author_id", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("named", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("number"),
    )
    op.create_index("dispute_words_by_dispute", "dispute_words", ["dispute_id", "kind"])
    op.create_index("ix_dispute_words_at", "dispute_words", ["at"])
    if op.get_bind().dialect.name == "postgresql":
        # The planner would keep samples of the words, even after the table was emptied.
        op.execute(
            "ALTER TABLE dispute_words ALTER text SET STATISTICS 0, ALTER named SET STATISTICS 0"
        )
    op.add_column("notices", sa.Column("dispute_id", sa.Text(), nullable=True))
