"""Transfers count a tournament by its prizes, and a tally has one cursor.

Whatever is deleted here comes from the log, and the tally reads it again.
"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    # A room game's tally counts no hands. One whose cursors differ has totals ahead of its rows.
    op.execute("DELETE FROM audit_tallies WHERE hands = 0 OR rows_through <> through")
    op.drop_column("audit_tallies", "rows_through")
    op.drop_table("audit_flows")
    op.create_table(
        "audit_flows",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("sequence", sa.BigInteger(), nullable=False),
        sa.Column("other_id", sa.Text(), nullable=False),
        sa.Column("won", sa.BigInteger(), nullable=False),
        sa.Column("pot", sa.BigInteger(), nullable=False),
        sa.Column("lapse", sa.Text(), nullable=True),
        sa.Column("others_lapse", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("player_id", "sequence", "other_id"),
        sqlite_with_rowid=False,
    )
