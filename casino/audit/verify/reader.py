"""Turns a file into records, or says why it cannot. It may be gzipped, re-encoded or padded.

A log can be of any length, so no limit is on the whole file. Each is on one record, or on how
much may come with no record to show for it.
"""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any, NamedTuple, NoReturn

from casino.core.canonical import to_json
from casino.journal.chain import FORMAT_VERSION
from games.contract import Json

_EXPECTED = "Expected one log record a line, as from /v1/audit/export?format=ndjson."
_FIELDS = {"sequence": int, "type": str, "version": int, "previous": str, "hash": str, "body": dict}

LONGEST_LINE = 4 * 2**20
"""Far beyond any record. It keeps a foreign file from being read into memory whole."""
MOST_VALUES = 25_000
"""In a line. Six people who raise by the least until they are all-in record about 4,000."""
MOST_ENTRIES = 1000
"""In a transaction, which needs one for each seat and a few more."""
LONGEST_NOTE = 2**16
"""Bytes in a file with a checkpoint or a key. A hundred signatures in UTF-16 fit."""
MOST_BLANK_LINES = 100_000
MOST_PADDING = 2**20
MOST_IDLE_GZIP = 2**18
"""Twice what any Python's gzip reads ahead."""
MOST_EXPANSION = 100
"""Logs are full of hashes, so they shrink about tenfold."""


class _OverLimit(Exception):
    """Says which limit, as the rest of a sentence that begins "The file"."""


class _Allowance:
    """How much more padding may come. Real content restores it, but never above its limit."""

    def __init__(self, most: int, what: str) -> None:
        self._most = self._left = most
        self._what = what

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise _OverLimit(f"is over the limit of {self._most:,} {self._what}")

    def restore(self, amount: int) -> None:
        self._left = min(self._left + amount, self._most)


class _BlankMeter:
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


class _GzipMeter:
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
            raise _OverLimit(f"unpacks to over the limit of {MOST_EXPANSION} times its size")


Line = tuple[int, str]
"""Its number, and its text as it was read."""


class Unreadable(Exception):
    """The file gives no more lines. Whoever parses them knows which record that comes after."""

    def __init__(self, fault: str, advice: str) -> None:
        self.fault, self.advice = fault, advice


def read_lines(file: IO[bytes]) -> Iterator[Line]:
    """Those that are not blank."""
    number, blanks = 0, _BlankMeter()
    try:
        text = as_text(_unpacked(file))
        while line := text.readline(LONGEST_LINE + 1):
            number += 1
            content = content_of(line)
            blanks.line(len(line), len(content))
            if content:
                yield number, line
    except _OverLimit as limit:
        raise Unreadable(f"The file {limit}", _EXPECTED) from None
    except EOFError:
        raise Unreadable("The gzip file is cut off", "Copy it again.") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Unreadable("The gzip file is damaged", "Copy it again.") from None
    except UnicodeError:
        raise Unreadable("The text is cut off or damaged", _EXPECTED) from None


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
    meter = _GzipMeter()
    packed, _ = _peek(stream, meter.packed)
    return _peek(gzip.GzipFile(fileobj=packed), meter.unpacked)[0]


class _PeekedStream(io.RawIOBase):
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
    return io.BufferedReader(_PeekedStream(start, file, count)), start


class VerificationFailure(Exception):
    """Where a file first goes wrong, and how."""


class CannotJudge(VerificationFailure):
    """The log may be sound: checking it takes an option, a plugin or a newer release."""


class RawRecord(NamedTuple):
    line: int
    sequence: int
    type: str
    version: int
    previous: str
    hash: str
    body: Json

    @property
    def label(self) -> str:
        """Such as `Record 7 (line 7, hand 19b…)`."""
        kind, key = ("hand", "id") if self.type == "hand" else (self.type, "match_id")
        name = self.body.get("hand_id" if kind == "void" else key)
        subject = f"{kind} {name}" if isinstance(name, str) else kind
        return f"Record {self.sequence} (line {self.line}, {subject[:80]})"


def read_records(file: IO[bytes]) -> Iterator[RawRecord]:
    last = None
    try:
        for line in read_lines(file):
            record = parse(line, last)
            last = record.sequence
            yield record
    except Unreadable as end:
        raise failure_at_end(end, last) from None


def failure_at_end(end: Unreadable, last: int | None) -> VerificationFailure:
    return VerificationFailure(f"{end.fault}{_after(last)}. {end.advice}")


class AmbiguousJson(Exception):
    """JSON that another reader might take differently."""


def _no_fraction(text: str) -> NoReturn:
    raise AmbiguousJson(f"holds the number {text[:30]}, but a record has whole numbers only")


def _no_repeats(pairs: list[tuple[str, Any]]) -> Json:
    data = dict(pairs)
    if len(data) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise AmbiguousJson(f"gives the key {key[:40]!r} twice")
            seen.add(key)
    return data


_DECODER = json.JSONDecoder(
    object_pairs_hook=_no_repeats, parse_float=_no_fraction, parse_constant=_no_fraction
)
_QUICK_DECODER = json.JSONDecoder(parse_float=_no_fraction, parse_constant=_no_fraction)


class NotJson(Exception):
    """Why a line was not read, as the rest of a sentence about it."""


def decode_json(line: str, content: str) -> Any:
    if len(line) > LONGEST_LINE:
        raise NotJson(f"is over the limit of {LONGEST_LINE:,} characters")
    # Every value but the outermost follows one of these, and counting is far cheaper than parsing.
    if len(content) > MOST_VALUES and sum(map(content.count, ",[{")) > MOST_VALUES:
        raise NotJson(f"is over the limit of {MOST_VALUES:,} values")
    # A line as the casino writes it comes back the same, which shows that no key was repeated.
    with suppress(ValueError, TypeError, RecursionError, AmbiguousJson):
        if to_json(data := _QUICK_DECODER.decode(content)) == content:
            return data
    try:
        return _DECODER.decode(content)
    except json.JSONDecodeError:
        if not line.endswith("\n"):
            raise NotJson("is cut off: the file ends mid-record. Export it again") from None
        raise NotJson("is not valid JSON: it was cut or changed") from None
    except ValueError:
        raise NotJson("holds a number that is too long to read") from None
    except RecursionError:
        raise NotJson("is nested too deeply to be a record") from None


def parse(numbered: Line, last: int | None) -> RawRecord:
    """`last` is the sequence of the record before."""
    number, line = numbered
    content = content_of(line)
    where = f"Line {number}{_after(last, ',')}"
    try:
        data = decode_json(line, content)
    except (AmbiguousJson, NotJson) as fault:
        if isinstance(fault, NotJson) and last is None and not content.startswith('{"'):
            raise VerificationFailure(
                f"This is not a log: line {number} is not a record. {_EXPECTED}"
            ) from None
        raise VerificationFailure(f"{where} {fault}.") from None
    if not isinstance(data, dict):
        raise VerificationFailure(f"{where} is not a log record. {_EXPECTED}")
    version = data.get("version")
    if "sequence" in data and type(version) is int and version > FORMAT_VERSION:
        raise CannotJudge(
            f"{where} is in format version {version}, newer than this release, which reads up to "
            f"version {FORMAT_VERSION}. Upgrade, then verify again."
        )
    if {name: type(value) for name, value in data.items()} != _FIELDS:
        if {"code", "detail"} <= data.keys():
            raise VerificationFailure(
                f"This is an error from the server, not a log: {data['detail']!s:.200}"
            )
        raise VerificationFailure(
            f"{where} is not a log record, which has just {', '.join(_FIELDS)}. {_EXPECTED}"
        )
    return RawRecord(number, **data)


def _after(last: int | None, close: str = "") -> str:
    return "" if last is None else f", after record {last}{close}"
