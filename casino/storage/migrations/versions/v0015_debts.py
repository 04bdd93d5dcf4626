"""What a wallet owes after a void, and the means to tell and report that one is damaged."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

# A wallet that this leaves without a copy is checked against the ledger when it is next used.
VOUCH_FOR_IDLE_WALLETS = """
    UPDATE wallets SET "copy" = player_id || ' ' || balance || ' 0 0 ' || next_gift_at
    WHERE committed = 0 AND next_gift_at BETWEEN 0 AND 9007199254740991
    AND balance = (
        SELECT SUM(e.amount) FROM ledger_entries e
        WHERE e.account = 'player:' || wallets.player_id AND e.balance IS NOT NULL
    )
    AND NOT EXISTS (
        SELECT 1 FROM ledger_entries e
        WHERE e.account = 'player:' || wallets.player_id AND e.balance IS NOT NULL
        AND e.reason IN ('stake', 'buy_in')
        AND NOT EXISTS (
            SELECT 1 FROM ledger_entries paid
            WHERE paid.transaction_id
                = COALESCE(e.match_id || ':' || 'cash_out', e.hand_id || ':' || 'payout')
        )
    )
"""


def upgrade() -> None:
    op.add_column("wallets", sa.Column("owed", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("wallets", sa.Column("copy", sa.Text()))
    op.execute(VOUCH_FOR_IDLE_WALLETS)
    op.create_table(
        "wallet_repairs",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
    )
