"""Reads a stored hand's JSON columns, giving None for one that is damaged."""

from contextlib import suppress
from typing import cast

import orjson

from casino.hands.hand import Terms, Void
from casino.storage.checksums import sound
from casino.storage.models import AnyRow


def sound_terms(row: AnyRow) -> Terms | None:
    covered = (row.id, row.rules_version, row.secret, row.commitment)
    terms: Terms | None = sound(row.terms, row.terms_checksum, *covered)
    return terms


def sound_void(text: str | None) -> Void | None:
    with suppress(ValueError, TypeError, AttributeError):
        if text and (void := orjson.loads(text)).keys() == Void.__annotations__.keys():
            return cast(Void, void)
    return None
