"""Each hand's game and net in its players' histories, so that their results need no hand read."""

import sqlalchemy as sa
from alembic import op

from casino.storage.migrations.hand_results import fill_all

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("hand_history", sa.Column("game", sa.Text()))
    op.add_column("hand_history", sa.Column("net", sa.BigInteger()))
    fill_all(op.get_bind())
    op.create_index("hand_history_by_game", "hand_history", ["player_id", "game", "id"])
    voided = sa.text("status = 'voided'")
    op.create_index("hands_voided", "hands", ["id"], sqlite_where=voided, postgresql_where=voided)
