"""The wallet's tables. Times are milliseconds since 1970."""

from typing import Any, Protocol

from sqlalchemy import (
    BigInteger,
    CheckConstraint,
    Column,
    Executable,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

metadata = MetaData()

# Only players have a row. The house and the escrows are summed from their entries, because one
# shared balance row would make every settlement wait for every other.
wallets = Table(
    "wallets",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("balance", BigInteger, nullable=False),
    Column("committed", BigInteger, nullable=False),
    Column("next_gift_at", BigInteger, nullable=False),
    Column("owed", BigInteger, nullable=False, server_default="0"),
    Column("copy", Text),  # of the other columns, by which damage to any of them shows
    CheckConstraint("balance >= 0 AND committed >= 0", name="wallets_never_negative"),
)

_SERIAL = BigInteger().with_variant(Integer, "sqlite")

repairs = Table(
    "wallet_repairs",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("detail", Text, nullable=False),
)

entries = Table(
    "ledger_entries",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    Column("transaction_id", Text, nullable=False),
    Column("leg", Integer, nullable=False),
    Column("account", Text, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("balance", BigInteger),  # after this entry: a player's, a debt's or a changed escrow's
    Column("reason", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("game", Text),
    Column("hand_id", Text),
    Column("match_id", Text),
    # Every transaction has a leg 0, so none can be posted twice.
    UniqueConstraint("transaction_id", "leg", name="ledger_entries_once"),
    Index(
        "ledger_entries_statement",
        "account",
        "id",
        sqlite_where=text("balance IS NOT NULL"),
        postgresql_where=text("balance IS NOT NULL"),
    ),
)


class Connection(Protocol):
    """SQLAlchemy's own, or anything else that runs its statements and gives such results."""

    def execute(self, statement: Executable, values: Any = ..., /) -> Any: ...
