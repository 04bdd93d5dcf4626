"""Passwords, hashed with argon2id. Never call these inside a transaction: they are slow."""

import unicodedata
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from gevent import monkey
from gevent.threadpool import ThreadPool

T = TypeVar("T")

_hasher = PasswordHasher()


def hash_password(password: str) -> str:
    return _off_the_loop(lambda: _hasher.hash(_normal(password)))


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

    return _off_the_loop(verify)


def _normal(password: str) -> str:
    """Keyboards on different devices compose accents differently."""
    return unicodedata.normalize("NFKC", password)


@cache
def _pool() -> ThreadPool:
    return ThreadPool(2)  # each hash takes 64 MiB


def _off_the_loop(work: Callable[[], T]) -> T:
    return _pool().apply(work) if monkey.is_module_patched("socket") else work()
