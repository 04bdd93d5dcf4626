"""A checkpoint together with the key that signed it, as both are kept in a folder."""

from pathlib import Path
from typing import NamedTuple, Self

from casino.audit.verify.checkpoints import SignedCheckpoint, read_short_text
from casino.core.signed_note import PublicKey
from casino.journal.checkpoint import Checkpoint

KEY, CHECKPOINT = "key.txt", "checkpoint.txt"


class Signed(NamedTuple):
    key: PublicKey
    note: str
    size: int
    root: bytes

    @classmethod
    def open(cls, key: PublicKey, note: str) -> Self:
        """Raises `BadNote`."""
        _, size, root = Checkpoint.open(note, key)
        return cls(key, note, size, root)

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Raises `ValueError` or `FileNotFoundError`."""
        with (folder / CHECKPOINT).open("rb") as file:
            return cls.open(read_key(folder), f"{read_short_text(file)}\n")

    def named(self, name: str) -> SignedCheckpoint:
        return SignedCheckpoint(name, self.key.name, self.size, self.root)

    def files(self, prefix: str = "") -> dict[str, bytes]:
        return key_and_note(self.key, self.note, prefix)


def key_and_note(key: PublicKey, note: str, prefix: str = "") -> dict[str, bytes]:
    return {prefix + KEY: f"{key}\n".encode(), prefix + CHECKPOINT: note.encode()}


def read_key(folder: Path) -> PublicKey:
    with (folder / KEY).open("rb") as file:
        return PublicKey.read(read_short_text(file))
