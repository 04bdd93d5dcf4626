"""Turns a file's lines into records, or says why one is not."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any, NamedTuple, NoReturn

from casino.audit.verify.limits import LONGEST_LINE, MOST_VALUES
from casino.audit.verify.lines import EXPECTED, Line, Unreadable, content_of, read_lines
from casino.core.canonical import to_json
from casino.journal.chain import FORMAT_VERSION
from games.contract import Json

_FIELDS = {"sequence": int, "type": str, "version": int, "previous": str, "hash": str, "body": dict}


class Failure(Exception):
    """Where a file first goes wrong, and how."""


class Sealed(NamedTuple):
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


def read_records(file: IO[bytes]) -> Iterator[Sealed]:
    last = None
    try:
        for line in read_lines(file):
            record = parse(line, last)
            last = record.sequence
            yield record
    except Unreadable as end:
        raise stopped(end, last) from None


def stopped(end: Unreadable, last: int | None) -> Failure:
    return Failure(f"{end.fault}{_after(last)}. {end.advice}")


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
_QUICK_DECODER = json.JSONDecoder(parse_float=_no_fraction, parse_constant=_no_fraction)


class _NotJson(Exception):
    """Why a line was not read, as the rest of a sentence about it."""


def _decode(line: str, content: str) -> Any:
    if len(line) > LONGEST_LINE:
        raise _NotJson(f"is over the limit of {LONGEST_LINE:,} characters")
    # Every value but the outermost follows one of these, and counting is far cheaper than parsing.
    if len(content) > MOST_VALUES and sum(map(content.count, ",[{")) > MOST_VALUES:
        raise _NotJson(f"is over the limit of {MOST_VALUES:,} values")
    # A line as the casino writes it comes back the same, which shows that no key was repeated.
    with suppress(ValueError, TypeError, RecursionError, _Ambiguous):
        if to_json(data := _QUICK_DECODER.decode(content)) == content:
            return data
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


def parse(numbered: Line, last: int | None) -> Sealed:
    """`last` is the sequence of the record before."""
    number, line = numbered
    content = content_of(line)
    where = f"Line {number}{_after(last, ',')}"
    try:
        data = _decode(line, content)
    except (_Ambiguous, _NotJson) as fault:
        if isinstance(fault, _NotJson) and last is None and not content.startswith('{"'):
            raise Failure(f"This is not a log: line {number} is not a record. {EXPECTED}") from None
        raise Failure(f"{where} {fault}.") from None
    if not isinstance(data, dict):
        raise Failure(f"{where} is not a log record. {EXPECTED}")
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
            f"{where} is not a log record, which has just {', '.join(_FIELDS)}. {EXPECTED}"
        )
    return Sealed(number, **data)


def _after(last: int | None, close: str = "") -> str:
    return "" if last is None else f", after record {last}{close}"
