"""Tells stored JSON that was damaged from sound JSON, before anything acts on it."""

from hashlib import sha256
from typing import Any

import orjson


def checksum(*parts: object) -> str:
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()[:32]


def sound(text: str, stored_checksum: str, *covered: object) -> Any:
    """The data in `text`, or None unless it and all that is `covered` fit the checksum."""
    return orjson.loads(text) if checksum(text, *covered) == stored_checksum else None
