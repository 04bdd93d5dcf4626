"""The servers' heartbeat. Earlier releases kept none, so their last sign of life stands in."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
# The bound leaves out what damage has made text, which SQLite sorts after every number.
FIRST_BEAT = """
    INSERT INTO heartbeat (id, at, doubted)
    SELECT 1, at - coalesce((SELECT max(clock_ahead) FROM sandbox), 0), false FROM (
        SELECT heard_at AS at FROM presence
        UNION ALL SELECT heard_at FROM watchers
        UNION ALL SELECT heard_at FROM tickets WHERE status = 'searching'
        UNION ALL SELECT at FROM room_events JOIN rooms
            ON rooms.id = room_events.room_id AND rooms.cursor = room_events.cursor
            WHERE rooms.due_at >= 0
        UNION ALL SELECT at FROM ledger_entries WHERE id = (SELECT max(id) FROM ledger_entries)
    ) AS signs
    WHERE at < 253402300800000 ORDER BY signs.at DESC LIMIT 1
"""


def upgrade() -> None:
    op.create_table(
        "heartbeat",
        sa.Column("id", SERIAL, autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("doubted", sa.Boolean(), nullable=False),
        sa.Column("ballast", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.execute(FIRST_BEAT)
