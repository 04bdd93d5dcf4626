"""The log's last checkpoint, checksums in its queue, and the dates of decisions about people.

The tree's rows beyond what that checkpoint's row stands by may be deleted, so that a damaged tree
can be rebuilt. A casino that has players notes from when its decisions are dated.
"""

import time

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
IS_CHECKED = "OLD.sequence BETWEEN 1 AND (SELECT size FROM audit_checkpoint)"


def upgrade() -> None:
    op.create_table(
        "audit_checkpoint",
        sa.Column("id", SERIAL, autoincrement=False, nullable=False),
        sa.Column("public_key", sa.Text(), nullable=False),
        sa.Column("note", sa.Text(), nullable=True),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("root", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    _let_the_tree_be_rebuilt()
    op.add_column("audit_queue", sa.Column("checksum", sa.Text(), nullable=True))
    op.create_table(
        "decisions",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("subject_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("about", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_decisions_subject_id", "decisions", ["subject_id"])
    op.create_index("ix_decisions_about", "decisions", ["about"])
    op.execute(
        "INSERT INTO decisions (subject_id, kind, about, at)"
        f" SELECT '', 'dated_since', '', {int(time.time() * 1000)} FROM players LIMIT 1"
    )
    op.execute(
        "INSERT INTO decisions (subject_id, kind, about, at)"
        " SELECT id, 'erasure', '', erased_at FROM players WHERE erased_at IS NOT NULL"
    )


def _let_the_tree_be_rebuilt() -> None:
    if op.get_bind().dialect.name == "sqlite":
        op.execute("DROP TRIGGER IF EXISTS audit_tree_no_delete")
        op.execute(
            f"CREATE TRIGGER audit_tree_no_delete BEFORE DELETE ON audit_tree WHEN {IS_CHECKED}"
            " BEGIN SELECT RAISE(ABORT, 'audit_tree is append-only'); END"
        )
        return
    op.execute("DROP TRIGGER IF EXISTS audit_tree_append_only ON audit_tree")
    op.execute(
        "CREATE TRIGGER audit_tree_append_only BEFORE UPDATE OR TRUNCATE ON audit_tree"
        " FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
    )
    op.execute(
        "CREATE FUNCTION keep_checked_tree() RETURNS trigger LANGUAGE plpgsql AS"
        f" $$ BEGIN IF {IS_CHECKED} THEN RAISE integrity_constraint_violation"
        " USING MESSAGE = 'audit_tree is append-only'; END IF; RETURN OLD; END $$"
    )
    op.execute(
        "CREATE TRIGGER audit_tree_no_delete BEFORE DELETE ON audit_tree"
        " FOR EACH ROW EXECUTE FUNCTION keep_checked_tree()"
    )
