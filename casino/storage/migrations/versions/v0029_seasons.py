"""Clubs' seasons, and what each of their tournaments scored."""

import sqlalchemy as sa
from alembic import op

revision = "0029"
down_revision = "0028"

_SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "seasons",
        sa.Column("number", _SERIAL, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("club_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("started_by", sa.Text(), nullable=True),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("number"),
        sa.UniqueConstraint("id"),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"]),
    )
    op.create_index("seasons_of_club", "seasons", ["club_id", "number"])
    op.create_index("seasons_by_starter", "seasons", ["started_by", "number"])
    is_open = sa.text("ended_at IS NULL")
    op.create_index(
        "seasons_one_open",
        "seasons",
        ["club_id"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
    op.create_table(
        "season_nights",
        sa.Column("number", _SERIAL, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("season_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("finished_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("number"),
        sa.UniqueConstraint("id"),
    )
    op.create_index("season_nights_of_season", "season_nights", ["season_id", "number"])
    op.create_table(
        "season_results",
        sa.Column("number", _SERIAL, nullable=False),
        sa.Column("night_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("place", sa.BigInteger(), nullable=False),
        sa.Column("prize", sa.BigInteger(), nullable=False),
        sa.Column("points", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("number"),
        sa.UniqueConstraint("night_id", "player_id", name="season_results_once"),
    )
    op.create_index("season_results_of_player", "season_results", ["player_id", "number"])
