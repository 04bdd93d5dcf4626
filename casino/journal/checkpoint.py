"""What the log's tree is made of and what is signed of it, as docs/signed-log.md states them."""

import re
from base64 import b64decode, b64encode
from typing import NamedTuple

from casino.core.canonical import canonical
from casino.core.signed_note import BadNote, PublicKey, SigningKey
from casino.journal.merkle import leaf_hash
from games.contract import Json

_TEXT = re.compile(r"(.+)\n(0|[1-9][0-9]{0,18})\n([A-Za-z0-9+/]{43}=)\n(?:.+\n)*")


def leaf_of(kind: str, record_hash: str, body: Json) -> Json:
    """A hand's leaf shows what its players know already, and so can be given to them."""
    if kind != "hand":
        return {"hash": record_hash}
    public = {"commitment": body["deal"]["commitment"], "result": body["result"]}
    return {"hash": record_hash, "hand_id": body["id"], **public}


def hashed(leaf: Json) -> bytes:
    return leaf_hash(canonical(leaf))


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
        found = _TEXT.fullmatch(key.open(note))
        if not found:
            raise BadNote("is signed, but is not a checkpoint: an origin, a size and a root hash")
        if found[1] != key.name:
            raise BadNote(f"is of the log {found[1][:100]}, but the key is for {key.name}")
        return cls(found[1], int(found[2]), b64decode(found[3]))
