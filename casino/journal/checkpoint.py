"""The tree's leaves and its signed checkpoints, as docs/reference/signed-log.md states them."""

import re
from base64 import b64decode, b64encode
from typing import Annotated, NamedTuple

from msgspec import Struct, to_builtins

from casino.core.canonical import canonical
from casino.core.signed_note import BadNote, PublicKey, SigningKey
from casino.core.values import Hex64
from casino.journal.merkle import leaf_hash
from casino.journal.records import HandRecord, Record
from games.contract import Json

_TEXT = re.compile(r"(.+)\n(0|[1-9][0-9]{0,18})\n([A-Za-z0-9+/]{43}=)\n(?:.+\n)*")


class Leaf(Struct):
    hash: Annotated[Hex64, "Of the hand's record, which holds the cards and is for auditors."]

    def hashed(self) -> bytes:
        return leaf_hash(canonical(to_builtins(self)))


class HandLeaf(Leaf):
    """Its RFC 8785 form is the leaf."""

    hand_id: str
    commitment: str
    result: Json | None


def leaf_of(record: Record, record_hash: str) -> Leaf:
    """A hand's leaf shows what its players know already, and so can be given to them."""
    if isinstance(record, HandRecord):
        return HandLeaf(record_hash, record.id, record.deal.commitment, record.result)
    return Leaf(record_hash)


class Checkpoint(NamedTuple):
    """A C2SP tlog-checkpoint."""

    origin: str
    size: int
    root: bytes

    def signed_by(self, key: SigningKey) -> str:
        return key.sign(f"{self.origin}\n{self.size}\n{b64encode(self.root).decode()}\n")

    @classmethod
    def open(cls, note: str, key: PublicKey) -> "Checkpoint":
        """Raises `BadNote` unless `key` signed it, as a checkpoint of its own log."""
        opened = cls._read(key.open(note))
        if opened.origin != key.name:
            raise BadNote(f"is of the log {opened.origin[:100]}, but the key is for {key.name}")
        return opened

    @classmethod
    def stated_in(cls, note: str) -> "Checkpoint":
        """Whoever signed it. Raises `BadNote`."""
        return cls._read(note.rpartition("\n\n")[0] + "\n")

    @classmethod
    def _read(cls, text: str) -> "Checkpoint":
        if not (found := _TEXT.fullmatch(text)):
            raise BadNote("is signed, but is not a checkpoint: an origin, a size and a root hash")
        return cls(found[1], int(found[2]), b64decode(found[3]))
