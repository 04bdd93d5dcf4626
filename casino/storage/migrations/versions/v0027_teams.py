"""What the report on teams reads.

The room games' tallies start again, so that their earlier hands get these rows too.
"""

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    op.execute("DELETE FROM audit_tallies WHERE hands = 0")  # A room game's counts no hands.
    op.create_table(
        "audit_shared",
        sa.Column(
            "sequence",
            sa.BigInteger().with_variant(sa.Integer(), "sqlite"),
            primary_key=True,
            autoincrement=False,
        ),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "audit_sharers",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("sequence", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "sequence"),
        sqlite_with_rowid=False,
    )
