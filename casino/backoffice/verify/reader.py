"""Reads records from a file as people pass it on: gzipped, re-encoded, with CRLF or blank lines."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Any, NamedTuple, NoReturn

from casino.backoffice.verify.limits import (
    LONGEST_LINE,
    MOST_VALUES,
    BlankMeter,
    GzipMeter,
    OverLimit,
)
from casino.journal.chain import FORMAT_VERSION
from games.contract import Json

_FIELDS = {"sequence": int, "type": str, "version": int, "previous": str, "hash": str, "body": dict}
_EXPECTED = "Expected one log record a line, as from /v1/audit/export?format=ndjson."


class Failure(Exception):
    """Where a file first goes wrong, and how."""


class Record(NamedTuple):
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


def read_records(file: IO[bytes]) -> Iterator[Record]:
    number, last = 0, None
    blanks = BlankMeter()
    try:
        text = _as_text(file)
        while line := text.readline(LONGEST_LINE + 1):
            number += 1
            # Parts that were joined together may each have begun with a byte-order mark.
            content = line.strip().lstrip("\ufeff")
            blanks.line(len(line), len(content))
            if content:
                last = _record(number, line, content, last)
                yield last
    except OverLimit as limit:
        raise Failure(f"The file {limit}{_after(last)}. {_EXPECTED}") from None
    except EOFError:
        raise Failure(f"The gzip file is cut off{_after(last)}. Copy it again.") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Failure(f"The gzip file is damaged{_after(last)}. Copy it again.") from None
    except UnicodeError:
        raise Failure(f"The text is cut off or damaged{_after(last)}. {_EXPECTED}") from None


def _as_text(file: IO[bytes]) -> IO[str]:
    stream, start = _peek(file)
    if start == b"\x1f\x8b":
        meter = GzipMeter()
        packed, _ = _peek(stream, meter.packed)
        stream, start = _peek(gzip.GzipFile(fileobj=packed), meter.unpacked)
    # Windows PowerShell writes UTF-16 when output is redirected to a file.
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return io.TextIOWrapper(stream, "utf-16")
    # Bad bytes are kept, to be reported on their own line and not some way before it.
    return io.TextIOWrapper(stream, "utf-8", "surrogateescape")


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


class _Ambiguous(Exception):
    """JSON that another reader might take differently."""


def _no_fraction(text: str) -> NoReturn:
    raise _Ambiguous(f"holds the number {text[:30]}, but a record has whole numbers only")


def _no_repeats(pairs: list[tuple[str, Any]]) -> Json:
    data = dict(pairs)
    if len(data) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise _Ambiguous(f"gives the key {key[:40]!r} twice")
            seen.add(key)
    return data


_DECODER = json.JSONDecoder(
    object_pairs_hook=_no_repeats, parse_float=_no_fraction, parse_constant=_no_fraction
)


class _NotJson(Exception):
    """Why a line was not read, as the rest of a sentence about it."""


def _decode(line: str, content: str) -> Any:
    if len(line) > LONGEST_LINE:
        raise _NotJson(f"is over the limit of {LONGEST_LINE:,} characters")
    # Every value but the outermost follows one of these, and counting is far cheaper than parsing.
    if len(content) > MOST_VALUES and sum(map(content.count, ",[{")) > MOST_VALUES:
        raise _NotJson(f"is over the limit of {MOST_VALUES:,} values")
    try:
        return _DECODER.decode(content)
    except json.JSONDecodeError:
        if not line.endswith("\n"):
            raise _NotJson("is cut off: the file ends mid-record. Export it again") from None
        raise _NotJson("is not valid JSON: it was cut or changed") from None
    except ValueError:
        raise _NotJson("holds a number that is too long to read") from None
    except RecursionError:
        raise _NotJson("is nested too deeply to be a record") from None


def _record(number: int, line: str, content: str, last: Record | None) -> Record:
    where = f"Line {number}{_after(last, ',')}"
    try:
        data = _decode(line, content)
    except (_Ambiguous, _NotJson) as fault:
        if isinstance(fault, _NotJson) and last is None and not content.startswith('{"'):
            raise Failure(
                f"This is not a log: line {number} is not a record. {_EXPECTED}"
            ) from None
        raise Failure(f"{where} {fault}.") from None
    if not isinstance(data, dict):
        raise Failure(f"{where} is not a log record. {_EXPECTED}")
    version = data.get("version")
    if "sequence" in data and type(version) is int and version > FORMAT_VERSION:
        raise Failure(
            f"{where} is in format version {version}, newer than this release, which reads up to "
            f"version {FORMAT_VERSION}. Upgrade, then verify again."
        )
    if {name: type(value) for name, value in data.items()} != _FIELDS:
        if {"code", "detail"} <= data.keys():
            raise Failure(f"This is an error from the server, not a log: {data['detail']!s:.200}")
        raise Failure(
            f"{where} is not a log record, which has just {', '.join(_FIELDS)}. {_EXPECTED}"
        )
    return Record(number, **data)


def _after(last: Record | None, close: str = "") -> str:
    return f", after record {last.sequence}{close}" if last else ""
