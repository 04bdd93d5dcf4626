"""The key that signs the log. Its name is the log's origin."""

from secrets import token_hex

from sqlalchemy import select

from casino.core.notes import SigningKey
from casino.journal.models import LogKeyRow
from casino.storage.context import Casino

_LATEST = select(LogKeyRow.secret).order_by(LogKeyRow.number.desc()).limit(1)


def signing_key(casino: Casino) -> SigningKey:
    """The settings' key, or else the database's, which is made when it is first wanted."""
    if casino.settings.log_key:
        return casino.settings.log_key
    with casino.read() as tx:
        secret = tx.run(_LATEST).scalar()
    if secret is None:
        made = SigningKey.new(f"casino-tables/{token_hex(8)}")
        with casino.write() as tx:
            tx.insert_new(LogKeyRow, number=1, secret=made.secret_text, made_at=tx.now)
            secret = tx.run(_LATEST).scalar_one()
    return SigningKey.read(secret)
