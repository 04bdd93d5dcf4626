"""Reads a stored hand's JSON columns, giving None for one that is damaged."""

from contextlib import suppress
from typing import cast

import orjson

from casino.accounts.lookup import read_with_names
from casino.hands.hand import DealInputs, Play, Void
from casino.storage.checksums import is_sound
from casino.storage.context import Tx
from casino.storage.models import AnyRow


def sound_terms(tx: Tx, row: AnyRow) -> DealInputs | None:
    covered = (row.id, row.rules_version, row.secret, row.commitment)
    if not is_sound(row.terms, row.terms_checksum, *covered):
        return None
    return cast(DealInputs, read_with_names(tx, row.terms))


def sound_play(row: AnyRow) -> Play | None:
    return orjson.loads(row.play) if is_sound(row.play, row.play_checksum, row.id) else None


def sound_void(tx: Tx, text: str | None) -> Void | None:
    with suppress(ValueError, TypeError, AttributeError):
        if text and (void := read_with_names(tx, text)).keys() == Void.__annotations__.keys():
            return cast(Void, void)
    return None
