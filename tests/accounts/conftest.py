import pytest
from argon2 import PasswordHasher


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr("casino.accounts.passwords._hasher", PasswordHasher(1, 8, 1))
