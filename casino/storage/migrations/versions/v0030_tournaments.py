"""Scheduled tournaments, their players, and which rooms and notices are theirs."""

import sqlalchemy as sa
from alembic import op

revision = "0030"
down_revision = "0029"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("organiser_id", sa.Text(), nullable=False),
        sa.Column("club_id", sa.Text(), nullable=True),
        sa.Column("invite_code", sa.Text(), nullable=False),
        sa.Column("table_size", sa.BigInteger(), nullable=False),
        sa.Column("terms", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("starts_at", sa.BigInteger(), nullable=True),
        sa.Column("tz", sa.Text(), nullable=False),
        sa.Column("first_starts_at", sa.BigInteger(), nullable=True),
        sa.Column("weeks_unplayed", sa.BigInteger(), nullable=False),
        sa.Column("next_id", sa.Text(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("entrants", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("finished_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_tournaments_due_at", "tournaments", ["due_at"])
    for column in ("organiser_id", "club_id", "invite_code"):
        name = f"tournaments_by_{column.partition('_')[0]}"
        op.create_index(name, "tournaments", [column, "id"])
        if column != "invite_code":
            op.create_index(f"{name}_unfinished", "tournaments", [column, "due_at"])
    op.create_table(
        "tournament_states",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("checksum", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "tournament_entries",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("room_id", sa.Text(), nullable=True),
        sa.Column("place", sa.BigInteger(), nullable=True),
        sa.Column("prize", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("player_id", "tournament_id"),
    )
    op.create_index("ix_tournament_entries_tournament_id", "tournament_entries", ["tournament_id"])
    op.create_index("tournament_entries_by_status", "tournament_entries", ["player_id", "status"])
    op.add_column("rooms", sa.Column("tournament_id", sa.Text(), nullable=True))
    is_a_table = sa.text("tournament_id IS NOT NULL")
    op.create_index(
        "rooms_of_tournament",
        "rooms",
        ["tournament_id", "due_at"],
        sqlite_where=is_a_table,
        postgresql_where=is_a_table,
    )
    op.add_column("notices", sa.Column("tournament_id", sa.Text(), nullable=True))
