"""From the bytes of a `.phh` or `.phhs` file to its hands, each still a raw TOML table."""

import codecs
import re
from decimal import Decimal

import tomli  # the standard library's parser, but compiled

from games.contract import Json

MAX_MEBIBYTES = 32
MAX_BYTES = MAX_MEBIBYTES * 2**20
_HAND_FIELDS = ("variant", "actions", "starting_stacks")

# The TOML parser's time and memory grow with the square of a dotted key's length.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")


class Unreadable(Exception):
    """The file is not a hand history. The message says why."""


def read_hands(data: bytes, file_name: str) -> dict[str, Json]:
    """The hands by name, in order. The content decides whether it is one hand, not the suffix."""
    if len(data) > MAX_BYTES:
        raise Unreadable(f"It is over the limit of {MAX_MEBIBYTES} MiB. Split it between hands.")
    document = _parse(_decode(data))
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
    text = data.decode(encoding, errors="replace")
    # Files joined end to end have a byte order mark wherever one began.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _parse(text: str) -> Json:
    too_deep = Unreadable("It is nested too deeply to be a hand history.")
    if "." in text and _DEEP_KEY.search(text):
        raise too_deep
    try:
        return tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        raise Unreadable(f"It is not valid TOML: {error}.") from None
    except RecursionError:
        raise too_deep from None
    except (ValueError, ArithmeticError):
        raise Unreadable("It holds a number that is too long to read.") from None
