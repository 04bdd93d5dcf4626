"""A page of a player's blocks, or of a match's hands, is read without the rest."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

IN_A_MATCH = sa.text("match_id IS NOT NULL")


def upgrade() -> None:
    op.create_index("blocks_in_order", "blocks", ["blocker_id", "id"])
    op.create_index(
        "hands_in_order",
        "hands",
        ["match_id", "number"],
        sqlite_where=IN_A_MATCH,
        postgresql_where=IN_A_MATCH,
    )
    op.drop_index("hands_by_match", "hands")
