"""Gzip for answers and streams, whose length says nothing of the hidden cards in them.

Compressed text is shorter where it repeats, and its length shows through TLS. A neighbour at the
table knows all of a message but its hidden cards, and can put text of their own beside them, as a
name. So cards are stored as they are, and the compressor sees only blanks in their place. The same
goes for a view's `your_hand`, which names them in words, once that is padded to one length.

The lobby brings strangers' names to a stream that may also hold a room's invite. So its messages
are compressed apart: they copy nothing from the others, and nothing is copied from them.
"""

import re
import struct
import zlib
from collections.abc import Collection
from functools import lru_cache

from flask import Response, request

SMALLEST = 1024
"""Bytes. A shorter answer fits in one packet as it is."""

_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_STORED_BLOCK = b"\0"
_LAST_BLOCK = b"\x03\0"
_WINDOW = 32 * 1024
_SPARE_HISTORY = 2048
"""A message mostly repeats the last of its subject. Others, such as a wallet's, may lie between."""
_CARDS = rb'"([2-9TJQKA][cdhs](?:","[2-9TJQKA][cdhs]){0,999})"'
_YOUR_HAND = re.compile(rb'"your_hand":("(?:[^"\\]|\\.){0,999}" *)')
_SECRETS = re.compile(_CARDS + b"|" + _YOUR_HAND.pattern)
YOUR_HAND_BYTES = 40
"""With its quotes. A longer one is padded to a multiple of this."""


def pad_hand_names(text: bytes) -> bytes:
    """With spaces after the string, which JSON ignores."""
    return _YOUR_HAND.sub(lambda found: found[0] + b" " * (-len(found[1]) % YOUR_HAND_BYTES), text)


class Gzip:
    """One gzip body, of which a client can read each piece as it comes."""

    def __init__(self) -> None:
        self._unsent = _HEADER
        self._history = b""
        self._checksum = self._size = self._kept = 0
        self._sent_apart = 0
        """Bytes that follow the history, of which the compressor sees only blanks."""

    def write(self, text: bytes, public_cards: Collection[str] = ()) -> bytes:
        """Cards that everyone can see are compressed like any other text."""
        history = (self._history + bytes(min(self._sent_apart, _WINDOW)))[-_WINDOW:]
        # A new one each time, since one that was kept would take 150 KB for every stream.
        deflate = zlib.compressobj(wbits=-15, memLevel=5, zdict=history)
        sent, seen, done = list[bytes](), [history], 0
        for run in _SECRETS.finditer(text):
            if run[1] and all(card in public_cards for card in run[1].decode().split('","')):
                continue
            start, end = run.span(1 if run[1] else 2)
            before, secret = text[done:start], text[start:end]
            blanks, done = bytes(len(secret)), end
            # A flush ends in an empty stored block, whose last four bytes give its length.
            flushed = deflate.compress(before) + deflate.flush(zlib.Z_SYNC_FLUSH)
            sent += flushed[:-4], _with_length(secret)
            # JSON holds no zero byte, so nothing later is written as a copy of the blanks.
            deflate.compress(blanks)
            deflate.flush(zlib.Z_SYNC_FLUSH)
            seen += before, blanks
        rest = text[done:]
        sent += deflate.compress(rest), deflate.flush(zlib.Z_SYNC_FLUSH)
        self._kept = min(max(self._kept, len(text) + _SPARE_HISTORY), _WINDOW)
        self._history, self._sent_apart = b"".join([*seen, rest])[-self._kept :], 0
        return self._send(text, sent)

    def write_apart(self, head: bytes, text: bytes) -> bytes:
        """The short `head` is this body's own. `text` is compressed once for all who get it."""
        self._sent_apart += len(head) + len(text)
        return self._send(head + text, [_STORED_BLOCK, _with_length(head), _compressed_alone(text)])

    def _send(self, text: bytes, blocks: list[bytes]) -> bytes:
        header, self._unsent = self._unsent, b""
        self._checksum, self._size = zlib.crc32(text, self._checksum), self._size + len(text)
        return b"".join([header, *blocks])

    def end(self) -> bytes:
        return self._unsent + _LAST_BLOCK + struct.pack("<II", self._checksum, self._size % 2**32)


def _with_length(stored: bytes) -> bytes:
    return struct.pack("<HH", len(stored), len(stored) ^ 0xFFFF) + stored


@lru_cache(maxsize=32)
def _compressed_alone(text: bytes) -> bytes:
    deflate = zlib.compressobj(wbits=-15, memLevel=5)
    return deflate.compress(text) + deflate.flush(zlib.Z_SYNC_FLUSH)


def agree_on_gzip(response: Response) -> bool:
    """Whether the client accepts it. If so, the caller must compress the body."""
    response.headers.add("Vary", "Accept-Encoding")
    if is_accepted := request.accept_encodings["gzip"] > 0:
        response.headers["Content-Encoding"] = "gzip"
    return is_accepted


def json_response(body: bytes, status: int) -> Response:
    body = pad_hand_names(body)
    response = Response(body, status, content_type="application/json")
    if len(body) >= SMALLEST and agree_on_gzip(response):
        gzip = Gzip()
        response.set_data(gzip.write(body) + gzip.end())
    return response
