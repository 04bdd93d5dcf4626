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

# Release 1.1.0 wrote the stake that a void gave back to a leaver as an ordinary cash-out. If they
# had bought in again, the ledger shows too little committed, so the wallet's own figure stands.
VOUCH_FOR_RETURNED_LEAVERS = """
    UPDATE wallets
    SET "copy" = player_id || ' ' || balance || ' ' || committed || ' 0 ' || next_gift_at
    WHERE committed BETWEEN 1 AND 9007199254740991 AND next_gift_at BETWEEN 0 AND 9007199254740991
    AND EXISTS (
        SELECT 1 FROM ledger_entries mark
        JOIN ledger_entries back ON back.account = mark.account AND back.balance IS NOT NULL
            AND back.id > mark.id AND back.at = mark.at AND back.match_id = mark.match_id
        WHERE mark.account = 'player:' || wallets.player_id AND mark.balance IS NOT NULL
        AND mark.reason = 'void' AND back.reason = 'cash_out'
        AND NOT EXISTS (
            SELECT 1 FROM ledger_entries paid
            WHERE paid.transaction_id = mark.match_id || ':' || 'cash_out'
        )
    )
"""


def upgrade() -> None:
    op.add_column("wallets", sa.Column("owed", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("wallets", sa.Column("copy", sa.Text()))
    op.execute(VOUCH_FOR_IDLE_WALLETS)
    op.execute(VOUCH_FOR_RETURNED_LEAVERS)
    op.create_table(
        "wallet_repairs",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
    )
