"""From the bytes of a `.phh` or `.phhs` file to its hands, each still a raw TOML table."""

import codecs
from decimal import Decimal
from itertools import pairwise

import tomli  # the standard library's parser, but compiled

from games.contract import Json
from games.holdem.phh import limits
from games.holdem.phh.limits import MAX_BYTES, Unreadable

PIECE = 2**16
"""Characters to parse at a time, rounded up to a whole hand."""
_HAND_FIELDS = ("variant", "actions", "starting_stacks")


def read_hands(data: bytes, file_name: str) -> dict[str, Json]:
    """The hands by name, in order. The content decides whether it is one hand, not the suffix."""
    if len(data) > MAX_BYTES:
        raise limits.over(f"{limits.MAX_MEBIBYTES} MiB. Split it between hands")
    try:
        document = _parse(_decode(data))
    except MemoryError:
        raise Unreadable("There is not enough memory for it. Split it between hands.") from None
    if _is_hand(document):
        return {file_name: document}
    tables = {name: table for name, table in document.items() if isinstance(table, dict)}
    if not any(map(_is_hand, tables.values())):
        raise Unreadable("It holds no hands. A hand has a variant, starting_stacks and actions.")
    return {
        name: table for name, table in tables.items() if _is_hand(table) or not name.startswith("_")
    }


def _is_hand(table: Json) -> bool:
    return any(field in table and not isinstance(table[field], dict) for field in _HAND_FIELDS)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    # All that decides a hand is ASCII, so a name in a legacy code page need not stop the replay.
    text = data.decode(errors="replace") if encoding == "utf-8" else _decode_wide(data, encoding)
    # Files joined end to end have a byte order mark wherever one began.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _decode_wide(data: bytes, encoding: str) -> str:
    """A little at a time, since these codecs are slow over every character that they replace."""
    parts, undecodable = [], 0
    chunks = (data[at : at + PIECE] for at in range(0, len(data), PIECE))
    for part in codecs.iterdecode(chunks, encoding, errors="replace"):
        parts.append(part)
        undecodable += part.count("\ufffd")
        if undecodable > limits.MAX_UNDECODABLE:
            raise limits.over(f"{limits.MAX_UNDECODABLE:,} characters that are not {encoding}")
    return "".join(parts)


def _parse(text: str) -> Json:
    """In pieces, since the parser's notes on a text take several times the memory of its hands."""
    cuts = [0]
    for start in limits.checked_hand_starts(text):
        if start - cuts[-1] >= PIECE:
            cuts.append(start)
    document: Json = {}
    for start, end in pairwise([*cuts, len(text)]):
        piece = _parse_piece(text, start, end)
        if piece is None or not document.keys().isdisjoint(piece):
            # A cut fell inside a value, or a name comes again. Only the whole text can settle it.
            document.clear()
            return _parse_whole(text, start)
        document |= piece
    return document


def _parse_whole(text: str, trouble: int) -> Json:
    if text.count("[") + text.count("{") > limits.MAX_BRACKETS_AT_ONCE:
        line = limits.line_at(text, trouble)
        raise Unreadable(
            f"After line {line:,} a name comes again or a value runs over a header, which is read "
            f"only up to the limit of {limits.MAX_BRACKETS_AT_ONCE:,} opening brackets."
        )
    return _parse_piece(text, 0, len(text)) or {}


def _parse_piece(text: str, start: int, end: int) -> Json | None:
    """None if the piece stops in the middle of a value that the text may go on to finish."""
    try:
        return tomli.loads(text[start:end], parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        if start + error.pos >= end and end < len(text):
            return None
        placed = tomli.TOMLDecodeError(error.msg[:200], text, start + error.pos)
        raise Unreadable(f"It is not valid TOML: {placed}.") from None
    except RecursionError:
        raise Unreadable(limits.TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise Unreadable("It holds a number that is too long to read.") from None
