"""A hand's evidence file, as docs/reference/evidence.md states it, and telling it from a log."""

import io
import re
from contextlib import suppress
from itertools import islice
from typing import IO, Annotated, Any, Literal

import msgspec
from msgspec import Struct

from casino.audit.verify.reader import (
    LONGEST_LINE,
    AmbiguousJson,
    NotJson,
    Unreadable,
    VerificationFailure,
    content_of,
    decode_json,
    parse,
    read_lines,
)
from casino.core.values import Hex64, Id, Positive
from games.contract import Json

EVIDENCE_FORMAT = "casino-evidence/1"
_EXPECTED = "Expected one JSON object, as from /v1/audit/hands/ID/evidence."

FileKind = Literal["evidence", "log", "unknown"]


class LogRecord(Struct, forbid_unknown_fields=True):
    """As an auditor's export has it."""

    sequence: Positive
    type: str
    version: Positive
    previous: Hex64
    hash: Hex64
    body: Json


class ProvedRecord(Struct, forbid_unknown_fields=True):
    record: LogRecord
    hashes: Annotated[
        list[str], "RFC 6962's inclusion proof in base64, of the leaf at `sequence` less one."
    ]


class Evidence(Struct, forbid_unknown_fields=True):
    """Proof of one finished hand. It holds every card, and no name."""

    format: Annotated[str, f"`{EVIDENCE_FORMAT}`."]
    hand_id: Id
    checkpoint: Annotated[str, "As from `/v1/log/checkpoint`. The proofs lead to its root."]
    records: Annotated[
        list[ProvedRecord],
        "In the log's order: the hand, its match's start, and any later void with its debts and "
        "the settlement that it had to wait for. A scheduled tournament's hand has the "
        "tournament's opening and start, its level and its deal in place of a match's start.",
    ]


# No record has any of these fields, so the first tells them apart, in any order.
_START = re.compile(rf'{{\s*"({"|".join(Evidence.__struct_fields__)})"')


class _Rewindable(io.RawIOBase):
    """Reads a file's start twice, even from a pipe."""

    def __init__(self, file: Any) -> None:
        self._file, self._start, self._is_rewound = file, io.BytesIO(), False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._start.read(len(buffer)) or self._file.read1(len(buffer))
        if not self._is_rewound:
            self._start.write(data)
        buffer[: len(data)] = data
        return len(data)

    def rewind(self) -> None:
        self._start.seek(0)
        self._is_rewound = True


def recognise(file: IO[bytes]) -> tuple[FileKind, IO[bytes]]:
    """What its first lines show it to be, and the file again from its start."""
    source = _Rewindable(file)
    first_look = io.BufferedReader(source)
    kind: FileKind = "unknown"
    with suppress(Unreadable, VerificationFailure):
        lines = read_lines(first_look)
        start = list(islice(lines, 1))
        if start and content_of(start[0][1]) == "{":
            start += islice(lines, 1)
        if _START.match("".join(content_of(text) for _, text in start)):
            kind = "evidence"
        elif not start or parse(start[0], None):
            kind = "log"
    first_look.detach()
    source.rewind()
    return kind, io.BufferedReader(source)


def read_evidence(file: IO[bytes]) -> Evidence:
    """Nothing in it is checked yet. Raises `VerificationFailure`."""
    data = _read_json(file)
    if isinstance(data, dict) and {"code", "detail"} <= data.keys():
        raise VerificationFailure(
            f"This is an error from the server, not evidence: {data['detail']!s:.200}"
        )
    if not isinstance(data, dict) or "format" not in data:
        raise VerificationFailure(f"This is not a hand's evidence: it has no `format`. {_EXPECTED}")
    if data["format"] != EVIDENCE_FORMAT:
        raise VerificationFailure(
            f"Its format is {data['format']!r:.60}, but this release reads {EVIDENCE_FORMAT}. "
            "It was changed, or is from a newer release."
        )
    try:
        return msgspec.convert(data, Evidence)
    except (msgspec.ValidationError, UnicodeError) as fault:
        raise VerificationFailure(f"The file is malformed: {fault!s:.200}.") from None


def _read_json(file: IO[bytes]) -> Any:
    """Held to the limits of one line of a log, however it is indented."""
    lines, length = [], 0
    try:
        for _, line in read_lines(file):
            lines.append(content_of(line))
            if (length := length + len(line)) > LONGEST_LINE:
                raise NotJson(f"is over the limit of {LONGEST_LINE:,} characters")
        text = "\n".join(lines)
        return decode_json(f"{text}\n", text)
    except Unreadable as end:
        raise VerificationFailure(f"{end.fault}. {_EXPECTED}") from None
    except (AmbiguousJson, NotJson) as fault:
        raise VerificationFailure(f"The file {fault}. {_EXPECTED}") from None
