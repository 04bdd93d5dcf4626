"""The log's Merkle tree and key, and a record for every welcome and gift.

A trigger queues those records, so that none is missed while a server of the release before goes
on beside this one during an upgrade.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
QUEUE = "INSERT INTO audit_queue (type, version, body)"
IS_GRANT = "{row}leg = 0 AND {row}reason IN ('welcome', 'gift')"


def upgrade() -> None:
    op.create_table(
        "audit_tree",
        sa.Column("sequence", SERIAL, autoincrement=False, nullable=False),
        sa.Column("hashes", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("sequence"),
    )
    op.create_table(
        "audit_keys",
        sa.Column("number", SERIAL, autoincrement=False, nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("made_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("number"),
    )
    # First: on PostgreSQL it locks the ledger, so no grant can fall between it and the next step.
    _add_triggers()
    op.execute(
        f"{QUEUE} SELECT 'grant', 2, transaction_id FROM ledger_entries"
        f" WHERE {IS_GRANT.format(row='')} ORDER BY id"
    )


def _add_triggers() -> None:
    queue = f"{QUEUE} VALUES ('grant', 2, NEW.transaction_id);"
    trigger = (
        "CREATE TRIGGER ledger_entries_queue_grant AFTER INSERT ON ledger_entries"
        f" FOR EACH ROW WHEN ({IS_GRANT.format(row='NEW.')})"
    )
    if op.get_bind().dialect.name == "sqlite":
        op.execute(f"{trigger} BEGIN {queue} END")
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER audit_tree_no_{change} BEFORE {change} ON audit_tree"
                " BEGIN SELECT RAISE(ABORT, 'audit_tree is append-only'); END"
            )
        return
    op.execute(
        "CREATE FUNCTION queue_grant() RETURNS trigger LANGUAGE plpgsql AS"
        f" $$ BEGIN {queue} RETURN NULL; END $$"
    )
    op.execute(f"{trigger} EXECUTE FUNCTION queue_grant()")
    op.execute(
        "CREATE TRIGGER audit_tree_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_tree"
        " FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
    )
