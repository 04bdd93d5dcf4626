"""Idempotency keys. A key commits with its command, so it exists only if the command succeeded."""

import math
import re
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, update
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
_FIND = select(KeyRow).where(*_IS_KEY).with_for_update()
_UPDATE = update(KeyRow).where(*_IS_KEY)
_RELEASE = delete(KeyRow).where(*_IS_KEY)


def claim(tx: Tx, key: Key) -> str | None:
    """Take the key, or give the answer that it already has. A racing twin waits here."""
    which = {"caller": key.caller_id, "name": key.key}
    while not tx.insert_new(KeyRow, **key._asdict(), answer="", at=tx.now):
        row = tx.first(_FIND, **which)
        if row is None:
            continue  # Housekeeping expired it just now.
        if _has_expired(tx, row.at):
            tx.run(_UPDATE, **which, fingerprint=key.fingerprint, at=tx.now)
            break
        if row.fingerprint != key.fingerprint:
            raise Problem(
                "idempotency_key_reused",
                "This Idempotency-Key was used for another request. Send a new key.",
                errors={"Idempotency-Key": ["Already used for another request."]},
            )
        return str(row.answer)
    tx.never_kept.append((_RELEASE, which))
    return None


def is_used(tx: Tx, key: Key) -> bool:
    at = tx.run(select(KeyRow.at).where(*_IS_KEY), caller=key.caller_id, name=key.key).scalar()
    return at is not None and not _has_expired(tx, at)


def _has_expired(tx: Tx, at: int) -> bool:
    return abs(tx.now - at) >= KEY_LIFE


def remember(tx: Tx, key: Key, answer: str) -> None:
    tx.run(_UPDATE, caller=key.caller_id, name=key.key, answer=answer)


def can_be_secret(key: str) -> bool:
    """Whether an Idempotency-Key can hold 120 random bits, by its length and its alphabet."""
    size = next((size for form, size in _KEY_ALPHABETS.items() if re.fullmatch(form, key)), 95)
    return len(key) >= 32 or len(key) * math.log2(size) >= KEY_BITS
