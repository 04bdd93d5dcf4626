"""Presence in a table of its own, checksums for rooms, and places that can be given up.

No row is rewritten. A room moves to its new format when it is next used, so that a server of the
release before can go on beside this one during an upgrade.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "presence",
        sa.Column("room_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("heard_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("room_id", "player_id"),
    )
    op.create_index("ix_presence_player_id", "presence", ["player_id"])
    in_a_match = sa.text("match_id IS NOT NULL")
    op.create_index(
        "hands_by_match",
        "hands",
        ["match_id"],
        sqlite_where=in_a_match,
        postgresql_where=in_a_match,
    )
    op.add_column("rooms", sa.Column("checksum", sa.Text()))
    op.add_column("places", sa.Column("left_at", sa.BigInteger()))
    op.create_index("ix_places_room_id", "places", ["room_id"])
    op.add_column("players", sa.Column("sign_up_key", sa.Text()))
    op.drop_index("ix_tokens_used_at", "tokens")
