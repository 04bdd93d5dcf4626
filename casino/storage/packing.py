"""A column of JSON that SQLite stores compressed, at about a fifth of the size.

Each value is a Zstandard frame, whose dictionary is `packing-1.txt`: samples of what is stored.
Never edit that file, or nothing that was stored could be read. Plain text reads as it stands.
"""

from pathlib import Path
from typing import Any

import zstandard
from gevent.monkey import get_original
from sqlalchemy import Dialect, Text, TypeDecorator

_SAMPLES = zstandard.ZstdCompressionDict(
    Path(__file__).with_name("packing-1.txt").read_bytes(), zstandard.DICT_TYPE_RAWCONTENT
)
_SAMPLES.precompute_compress(level=1)
_PACKER = zstandard.ZstdCompressor(dict_data=_SAMPLES)
_UNPACKER = zstandard.ZstdDecompressor(dict_data=_SAMPLES)
_ONE_AT_A_TIME = get_original("_thread", "allocate_lock")()  # Nothing yields while it is held.
_LONGEST = 64 * 1024 * 1024
DAMAGED = "\ufffd"
"""It is not JSON and fits no checksum, so it is found as any other damage is."""


def pack(text: str) -> bytes:
    with _ONE_AT_A_TIME:
        return _PACKER.compress(text.encode())


def unpack(stored: Any) -> Any:
    if type(stored) is not bytes:
        return stored
    try:
        if not 0 <= zstandard.frame_content_size(stored) <= _LONGEST:
            return DAMAGED
        with _ONE_AT_A_TIME:
            return _UNPACKER.decompress(stored).decode(errors="replace")
    except zstandard.ZstdError:
        return DAMAGED


class Packed(TypeDecorator[str]):
    """SQL cannot look inside one. PostgreSQL keeps it as text, and compresses long ones itself."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> Any:
        return pack(value) if value and packs(dialect) else value

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return unpack(value)


def packs(dialect: Dialect) -> bool:
    return dialect.name == "sqlite"
