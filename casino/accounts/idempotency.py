"""Idempotency keys. A key commits with its command, so it exists only if the command succeeded."""

import math
import re
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, or_, select
from sqlalchemy.orm import Mapped, mapped_column

from casino.core.clock import DAY
from casino.core.problems import Problem
from casino.storage.context import Tx
from casino.storage.models import Model, PackedJson

KEY_LIFE = DAY
KEY_BITS = 120
_KEY_ALPHABETS = {
    "[0-9-]*": 10,
    "[0-9a-f-]*|[0-9A-F-]*": 16,
    "[0-9a-z]*|[0-9A-Z]*": 36,
    "[0-9A-Za-z+/_-]*": 64,
}
"""Smallest first. Any other key may be drawn from all of printable ASCII."""


class KeyRow(Model):
    __tablename__ = "idempotency_keys"

    caller_id: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    fingerprint: Mapped[str]
    answer: Mapped[PackedJson]
    at: Mapped[int] = mapped_column(index=True)


class Key(NamedTuple):
    caller_id: str
    key: str
    fingerprint: str
    """A hash of the request's path and body."""


_IS_KEY = (KeyRow.caller_id == bindparam("caller"), KeyRow.key == bindparam("name"))
_FIND = select(KeyRow).where(*_IS_KEY)
_ADD = insert(KeyRow)


def remember(tx: Tx, key: Key, answer: str) -> None:
    """A command's last write. If the key is taken, the database refuses the whole transaction."""
    tx.run(_ADD, **key._asdict(), answer=answer, at=tx.now)


def recall(tx: Tx, key: Key) -> str | None:
    """The answer that the key already has, if any."""
    row = tx.first(_FIND, caller=key.caller_id, name=key.key)
    if row is None or abs(tx.now - row.at) >= KEY_LIFE:
        return None
    if row.fingerprint != key.fingerprint:
        raise Problem(
            "idempotency_key_reused",
            "This Idempotency-Key was used for another request. Send a new key.",
            errors={"Idempotency-Key": ["Already used for another request."]},
        )
    return str(row.answer)


def forget_if_expired(tx: Tx, key: Key) -> None:
    """Housekeeping may not have come to it yet."""
    expired = or_(KeyRow.at <= tx.now - KEY_LIFE, KeyRow.at >= tx.now + KEY_LIFE)
    tx.run(delete(KeyRow).where(*_IS_KEY, expired), caller=key.caller_id, name=key.key)


def can_be_secret(key: str) -> bool:
    """Whether an Idempotency-Key can hold 120 random bits, by its length and its alphabet."""
    size = next((size for form, size in _KEY_ALPHABETS.items() if re.fullmatch(form, key)), 95)
    return len(key) >= 32 or len(key) * math.log2(size) >= KEY_BITS
