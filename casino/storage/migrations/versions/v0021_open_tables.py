"""What the lobby shows of open rooms, what people left the house's tables with, clubs' nights."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "open_tables",
        sa.Column("room_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("under_way", sa.Boolean(), nullable=False),
        sa.Column("people", sa.BigInteger(), nullable=False),
        sa.Column("rank", sa.BigInteger(), nullable=False),
        sa.Column("club_id", sa.Text(), nullable=True),
        sa.Column("house_table", sa.Text(), nullable=True),
        sa.Column("seats", sa.BigInteger(), nullable=True),
        sa.Column("free_seats", sa.BigInteger(), nullable=True),
        sa.Column("terms", sa.Text(), nullable=True),
        sa.Column("host_id", sa.Text(), nullable=True),
        sa.Column("player_ids", sa.Text(), nullable=True),
        sa.Column("removed_ids", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("room_id"),
    )
    op.create_index("open_tables_in_play", "open_tables", ["under_way", "game", "people"])
    op.create_index("open_tables_by_kind", "open_tables", ["kind", "rank", "room_id"])
    op.create_index(
        "open_tables_of_house", "open_tables", ["house_table", "game", "rank", "room_id", "people"]
    )
    op.create_index("open_tables_of_club", "open_tables", ["club_id", "room_id"])
    op.execute(
        "INSERT INTO open_tables (room_id, game, kind, under_way, people, rank)"
        " SELECT rooms.id, rooms.game, 'unlisted', true, count(*), 0"
        " FROM places JOIN rooms ON rooms.id = places.room_id"
        " WHERE rooms.status IN ('playing', 'review') AND places.left_at IS NULL"
        " GROUP BY rooms.id, rooms.game"
    )
    op.create_table(
        "house_returns",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("house_table", sa.Text(), nullable=False),
        sa.Column("left_with", sa.BigInteger(), nullable=False),
        sa.Column("left_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "game", "house_table"),
    )
    op.create_index("ix_house_returns_left_at", "house_returns", ["left_at"])
    op.add_column("matches", sa.Column("club_id", sa.Text(), nullable=True))
    op.add_column("matches", sa.Column("listed", sa.Boolean(), nullable=True))
    op.add_column("matches", sa.Column("house_table", sa.Text(), nullable=True))
    of_a_club = sa.text("club_id IS NOT NULL")
    op.create_index(
        "matches_of_club",
        "matches",
        ["club_id", "finished_at", "id"],
        sqlite_where=of_a_club,
        postgresql_where=of_a_club,
    )
