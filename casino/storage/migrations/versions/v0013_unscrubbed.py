"""The tables whose files may still hold something that was erased, as earlier releases left it."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "unscrubbed",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("table_name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    for table in ("players", "player_notes", "tokens"):
        op.execute(
            f"INSERT INTO unscrubbed (table_name) SELECT '{table}'"
            " WHERE EXISTS (SELECT 1 FROM players WHERE erased_at IS NOT NULL)"
        )
