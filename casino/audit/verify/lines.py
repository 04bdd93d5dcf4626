"""Text from a file as people pass it on: gzipped, re-encoded, with CRLF or blank lines."""

import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Any

from casino.audit.verify.limits import LONGEST_LINE, BlankMeter, GzipMeter, OverLimit

EXPECTED = "Expected one log record a line, as from /v1/audit/export?format=ndjson."

Line = tuple[int, str]
"""Its number, and its text as it was read."""


class Unreadable(Exception):
    """The file gives no more lines. Whoever parses them knows which record that comes after."""

    def __init__(self, fault: str, advice: str) -> None:
        self.fault, self.advice = fault, advice


def read_lines(file: IO[bytes]) -> Iterator[Line]:
    """Those that are not blank."""
    number, blanks = 0, BlankMeter()
    try:
        text = as_text(_unpacked(file))
        while line := text.readline(LONGEST_LINE + 1):
            number += 1
            content = content_of(line)
            blanks.line(len(line), len(content))
            if content:
                yield number, line
    except OverLimit as limit:
        raise Unreadable(f"The file {limit}", EXPECTED) from None
    except EOFError:
        raise Unreadable("The gzip file is cut off", "Copy it again.") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Unreadable("The gzip file is damaged", "Copy it again.") from None
    except UnicodeError:
        raise Unreadable("The text is cut off or damaged", EXPECTED) from None


def content_of(line: str) -> str:
    # Parts that were joined together may each have begun with a byte-order mark.
    return line.strip().lstrip("\ufeff")


def as_text(file: IO[bytes]) -> IO[str]:
    stream, start = _peek(file)
    # Windows PowerShell writes UTF-16 when output is redirected to a file.
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return io.TextIOWrapper(stream, "utf-16")
    # Bad bytes are kept, to be reported on their own line and not some way before it.
    return io.TextIOWrapper(stream, "utf-8", "surrogateescape")


def _unpacked(file: IO[bytes]) -> IO[bytes]:
    stream, start = _peek(file)
    if start != b"\x1f\x8b":
        return stream
    meter = GzipMeter()
    packed, _ = _peek(stream, meter.packed)
    return _peek(gzip.GzipFile(fileobj=packed), meter.unpacked)[0]


class _Rejoined(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot be rewound."""

    def __init__(self, start: bytes, rest: io.BufferedIOBase, count: Callable[[int], None]) -> None:
        self._start, self._rest, self._count = start, rest, count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._start = self._start or self._rest.read1(len(buffer)), b""
        self._count(len(data))
        buffer[: len(data)] = data
        return len(data)


def _peek(file: Any, count: Callable[[int], None] = lambda size: None) -> tuple[IO[bytes], bytes]:
    start = file.read(2)
    return io.BufferedReader(_Rejoined(start, file, count)), start
