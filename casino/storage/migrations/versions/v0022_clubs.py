"""Clubs, their members, and notices about them."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("looks_before", sa.Text(), nullable=False),
        sa.Column("looks_after", sa.Text(), nullable=False),
        sa.Column("invite_code", sa.Text(), nullable=True),
        sa.Column("founder_id", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("invite_code"),
    )
    for column in ("name_key", "looks_before", "looks_after", "founder_id"):
        op.create_index(f"ix_clubs_{column}", "clubs", [column])
    op.create_table(
        "club_members",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("club_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("joined_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"]),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"]),
        sa.UniqueConstraint("player_id", "club_id", name="club_members_once"),
    )
    op.create_index("club_members_by_role", "club_members", ["club_id", "role", "id"])
    is_owner = sa.text("role = 'owner'")
    op.create_index(
        "club_members_one_owner",
        "club_members",
        ["club_id"],
        unique=True,
        sqlite_where=is_owner,
        postgresql_where=is_owner,
    )
    op.add_column("notices", sa.Column("club_id", sa.Text(), nullable=True))
