"""The hash chain, as docs/reference/log-format.md states it."""

from hashlib import sha256
from typing import Any, NamedTuple

from orjson import Fragment

from casino.core.canonical import canonical, sorted_json

FORMAT_VERSION = 3
"""The newest that this release reads."""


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
    encode = sorted_json if type(body) is Fragment else canonical
    return sha256(encode(record)).hexdigest()
