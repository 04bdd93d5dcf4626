"""Reads records from a file as people pass it on: gzipped, re-encoded, with CRLF or blank lines."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from typing import IO, Any, NamedTuple, NoReturn

from casino.journal.chain import FORMAT_VERSION
from games.contract import Json

LONGEST_LINE = 4 * 1024 * 1024
"""Far beyond any record. It keeps a foreign file from being read into memory whole."""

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
    try:
        text = _as_text(file)
        while line := text.readline(LONGEST_LINE):
            number += 1
            # Parts that were joined together may each have begun with a byte-order mark.
            if content := line.strip().lstrip("\ufeff"):
                last = _record(number, content, ended=line.endswith("\n"), last=last)
                yield last
    except EOFError:
        raise Failure(f"The gzip file is cut off{_after(last)}. Copy it again.") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Failure(f"The gzip file is damaged{_after(last)}. Copy it again.") from None
    except UnicodeError:
        raise Failure(f"The text is cut off or damaged{_after(last)}. {_EXPECTED}") from None


def _as_text(file: IO[bytes]) -> IO[str]:
    stream, start = _peek(file)
    if start == b"\x1f\x8b":
        stream, start = _peek(gzip.GzipFile(fileobj=stream))
    # Windows PowerShell writes UTF-16 when output is redirected to a file.
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return io.TextIOWrapper(stream, "utf-16")
    # Bad bytes are kept, to be reported on their own line and not some way before it.
    return io.TextIOWrapper(stream, "utf-8", "surrogateescape")


class _Rejoined(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot be rewound."""

    def __init__(self, start: bytes, rest: io.BufferedIOBase) -> None:
        self._start, self._rest = start, rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._start = self._start or self._rest.read1(len(buffer)), b""
        buffer[: len(data)] = data
        return len(data)


def _peek(file: Any) -> tuple[IO[bytes], bytes]:
    start = file.read(2)
    return io.BufferedReader(_Rejoined(start, file)), start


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


def _record(number: int, line: str, *, ended: bool, last: Record | None) -> Record:
    where = f"Line {number}{_after(last, ',')}"
    try:
        data = _DECODER.decode(line)
    except _Ambiguous as fault:
        raise Failure(f"{where} {fault}.") from None
    except (ValueError, RecursionError):
        if last is None and not line.startswith('{"'):
            raise Failure(
                f"This is not a log: line {number} is not a record. {_EXPECTED}"
            ) from None
        if not ended and len(line) < LONGEST_LINE - 1:
            raise Failure(
                f"{where} is cut off: the file ends mid-record. Export it again."
            ) from None
        raise Failure(f"{where} is not valid JSON: it was cut or changed.") from None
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
