"""When each player last dealt in a house game, so that the lobby can count who is playing."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column("next_deals", sa.Column("dealt_at", sa.BigInteger(), nullable=True))
    op.create_index("next_deals_by_latest", "next_deals", ["game", "dealt_at"])
