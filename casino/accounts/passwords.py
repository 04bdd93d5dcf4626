"""Passwords, hashed with argon2id. Never call these inside a transaction: they are slow."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from casino.core.cooperation import Threads

_hasher = PasswordHasher()
_threads = Threads(2)  # each hash takes 64 MiB


def hash_password(password: str) -> str:
    return _threads.run(lambda: _hasher.hash(_normal(password)))


def password_matches(stored: str | None, password: str) -> bool:
    """Takes as long with no stored hash, so that the time tells nothing about the account."""
    if stored is None:
        hash_password(password)
        return False

    def verify() -> bool:
        try:
            return _hasher.verify(stored, _normal(password))
        except VerificationError:
            return False

    return _threads.run(verify)


def _normal(password: str) -> str:
    """Keyboards on different devices compose accents differently."""
    return unicodedata.normalize("NFKC", password)
