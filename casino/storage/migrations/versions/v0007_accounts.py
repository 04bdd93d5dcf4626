"""Recovery, breaks, suspension and erasure; and each name in its player's row alone."""

import sqlalchemy as sa
from alembic import op

from casino.storage.migrations.name_copies import empty_all

revision = "0007"
down_revision = "0006"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXTS = ("looks_before", "looks_after", "code_hash", "code_salt", "lent_code_hash", "suspension")
TIMES = ("renamed_at", "named_at", "code_made_at", "lent_code_until", "break_until", "erased_at")


def upgrade() -> None:
    for name in TEXTS:
        op.add_column("players", sa.Column(name, sa.Text()))
    for name in TIMES:
        op.add_column("players", sa.Column(name, sa.BigInteger()))
    for name in ("looks_before", "looks_after"):
        op.create_index(f"ix_players_{name}", "players", [name])
    op.create_index("ix_blocks_blocked_id", "blocks", ["blocked_id"])
    op.create_table(
        "player_notes",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("operator_id", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_player_notes_player_id", "player_notes", ["player_id"])
    op.execute("UPDATE tokens SET name = ''")
    empty_all(op.get_bind())
