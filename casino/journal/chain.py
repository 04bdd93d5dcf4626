"""The hash chain, as docs/log-format.md states it."""

from hashlib import sha256
from typing import Any, NamedTuple

from casino.core.canonical import canonical

FORMAT_VERSION = 2
"""The newest that this release reads."""
VERSIONS = {
    **dict.fromkeys(("hand", "match_started", "match_settled", "void", "game_switched"), 1),
    **dict.fromkeys(("grant", "gift_brought_forward"), 2),
}
"""Each type of record is written in the oldest version that has it (L2)."""


class Head(NamedTuple):
    """The latest record. Its hash stands for the whole log up to it."""

    sequence: int
    hash: str


EMPTY = Head(0, "0" * 64)


def record_hash(sequence: int, kind: str, version: int, previous: str, body: Any) -> str:
    """`body` is data, or an `orjson.Fragment` of JSON that is already canonical."""
    record = {
        "sequence": sequence,
        "type": kind,
        "version": version,
        "previous": previous,
        "body": body,
    }
    return sha256(canonical(record)).hexdigest()
