"""What a file may cost the verifier.

A log can be of any length, so no limit is on the whole. Each is on one record, or on how much
may come with no record to show for it.
"""

LONGEST_LINE = 4 * 2**20
"""Far beyond any record. It keeps a foreign file from being read into memory whole."""
MOST_VALUES = 25_000
"""In a line. Six people who raise by the least until they are all-in record about 4,000."""
MOST_ENTRIES = 100
"""In a transaction, which needs one for each seat and a few more."""
LONGEST_NOTE = 2**16
"""Bytes in a file with a checkpoint or a key. A hundred signatures in UTF-16 fit."""
MOST_BLANK_LINES = 100_000
MOST_PADDING = 2**20
MOST_IDLE_GZIP = 2**18
"""Twice what any Python's gzip reads ahead."""
MOST_EXPANSION = 100
"""Logs are full of hashes, so they shrink about tenfold."""


class OverLimit(Exception):
    """Says which limit, as the rest of a sentence that begins "The file"."""


class _Allowance:
    """For what carries nothing. Content restores it, but never saves any up."""

    def __init__(self, most: int, what: str) -> None:
        self._most = self._left = most
        self._what = what

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise OverLimit(f"is over the limit of {self._most:,} {self._what}")

    def restore(self, amount: int) -> None:
        self._left = min(self._left + amount, self._most)


class BlankMeter:
    """Told of each line, it stops a file that is mostly blank."""

    def __init__(self) -> None:
        self._lines = _Allowance(MOST_BLANK_LINES, "blank lines")
        self._space = _Allowance(MOST_PADDING, "characters of blank space")

    def line(self, length: int, content: int) -> None:
        self._space.spend(length - content)
        if content:
            self._lines.restore(100)
            self._space.restore(10_000)
        else:
            self._lines.spend(1)


class GzipMeter:
    """Told of the bytes that go into gzip and come out, it stops either from running away."""

    def __init__(self) -> None:
        # Empty members, empty blocks, an endless header and trailing zeros all give nothing.
        self._idle = _Allowance(MOST_IDLE_GZIP, "bytes of gzip that unpack to nothing")
        self._may_unpack = 2**20  # A small file costs little, however well it shrank.

    def packed(self, size: int) -> None:
        self._idle.spend(size)
        self._may_unpack += MOST_EXPANSION * size

    def unpacked(self, size: int) -> None:
        # Stored blocks grow a little, and a member of a few bytes is as good as empty.
        self._idle.restore(size + size // 8 - 64)
        self._may_unpack -= size
        if self._may_unpack < 0:
            raise OverLimit(f"unpacks to over the limit of {MOST_EXPANSION} times its size")
