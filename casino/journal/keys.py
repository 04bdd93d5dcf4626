"""The key that signs the log. Its name is the log's origin."""

from dataclasses import replace
from secrets import token_hex

from sqlalchemy import select

from casino.core.notes import SigningKey
from casino.journal.models import LogKeyRow, RestoreRow
from casino.storage.context import Casino, Tx

_LATEST = select(LogKeyRow.secret).order_by(LogKeyRow.number.desc()).limit(1)
_LAST_RESTORE = select(RestoreRow.id).order_by(RestoreRow.number.desc()).limit(1)


def signing_key(casino: Casino) -> SigningKey:
    """The settings' key, or else the database's, which is made when it is first wanted."""
    with casino.read() as tx:
        key, restore_id = given_key(tx), tx.run(_LAST_RESTORE).scalar()
    if key is None:
        with casino.write() as tx:
            key = keep_key(tx)
    return after_restore(key, restore_id)


def given_key(tx: Tx) -> SigningKey | None:
    """Under its own name, as if there had been no restore."""
    if tx.casino.settings.log_key:
        return tx.casino.settings.log_key
    secret = tx.run(_LATEST).scalar()
    return SigningKey.read(secret) if secret else None


def keep_key(tx: Tx, key: SigningKey | None = None) -> SigningKey:
    """Give the database `key`, or a new one, unless it has one by now."""
    kind = "sandbox-" if tx.casino.is_sandbox else ""
    key = key or SigningKey.new(f"casino-tables/{kind}{token_hex(8)}")
    tx.insert_new(LogKeyRow, number=1, secret=key.secret_text, made_at=tx.now)
    return SigningKey.read(tx.run(_LATEST).scalar_one())


def after_restore(key: SigningKey, restore_id: str | None) -> SigningKey:
    """The database renames any key, so no setting left as it was can bring an old origin back."""
    return replace(key, name=f"{key.name}/restored-{restore_id}") if restore_id else key
