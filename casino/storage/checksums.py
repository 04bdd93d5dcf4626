"""Tells stored JSON that was damaged from sound JSON, before anything acts on it."""

from hashlib import sha256


def checksum(*parts: object) -> str:
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()[:32]


def is_sound(text: str, stored_checksum: str, *covered: object) -> bool:
    return checksum(text, *covered) == stored_checksum
