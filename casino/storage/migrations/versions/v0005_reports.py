"""The rows that reports read. They start empty, and the tally fills them from the log."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column(
        "audit_tallies",
        sa.Column("rows_through", sa.BigInteger(), server_default="0", nullable=False),
    )
    op.create_table(
        "audit_wagers",
        sa.Column("sequence", SERIAL, autoincrement=False, nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("rules_version", sa.BigInteger(), nullable=False),
        sa.Column("stake", sa.BigInteger(), nullable=False),
        sa.Column("wagered", sa.BigInteger(), nullable=False),
        sa.Column("paid", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("sequence"),
    )
    op.create_index("audit_wagers_by_player", "audit_wagers", ["player_id", "sequence"])
    op.create_table(
        "audit_flows",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("sequence", sa.BigInteger(), nullable=False),
        sa.Column("other_id", sa.Text(), nullable=False),
        sa.Column("won", sa.BigInteger(), nullable=False),
        sa.Column("lapse", sa.Text(), nullable=True),
        sa.Column("others_lapse", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("player_id", "sequence", "other_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "audit_decks",
        sa.Column("sequence", SERIAL, autoincrement=False, nullable=False),
        sa.Column("cards", sa.LargeBinary(), nullable=False),
        sa.Column("fingerprint", sa.BigInteger(), nullable=False),
        sa.Column("repeated", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("sequence"),
    )
    op.create_index("audit_decks_by_fingerprint", "audit_decks", ["fingerprint"])
