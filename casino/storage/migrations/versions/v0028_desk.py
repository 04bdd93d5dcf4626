"""Finding what operators did to a player. The tables fill themselves from the log."""

import sqlalchemy as sa
from alembic import op

revision = "0028"
down_revision = "0027"

_SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "audit_actions",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("sequence", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "sequence"),
    )
    op.create_table(
        "audit_actions_read",
        sa.Column("id", _SERIAL, autoincrement=False, nullable=False),
        sa.Column("through", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
