"""What a file may cost. It is checked before any of it is parsed, so that a refusal comes at once.

The checks scan the raw text, strings and comments included. So each limit is set well above what
the largest file of real hands reaches.
"""

import re
from itertools import accumulate, islice, pairwise

MAX_MEBIBYTES = 32
MAX_BYTES = MAX_MEBIBYTES * 2**20
MAX_UNDECODABLE = 100_000
MAX_HANDS = 200_000
LONGEST_HAND = 1_000_000
LONGEST_NUMBER = 4_300
"""In digits. It is Python's own limit, which the parser would meet only on getting there."""
DEEPEST_KEY = 16
"""The parser's time and memory grow with the square of a dotted key's length."""
DEEPEST_VALUE = 100
MAX_KEY_DOTS = 250_000
MAX_MARKS = {
    "opening brackets": (b"[{", 1_500_000),
    "closing brackets": (b"]}", 1_500_000),
    "commas and equals signs": (b",=", 5_000_000),
    "dots": (b".", 3_000_000),
    "backslashes": (b"\\", 3_000_000),
    "lines": (b"\n", 4_000_000),
}
MAX_BRACKETS_AT_ONCE = 500_000
"""In a text that cannot be parsed in pieces. The parser keeps most of a kilobyte for each."""
TOO_DEEP = (
    f"It is nested too deeply to be a hand history: the limits are {DEEPEST_KEY} parts in a key, "
    f"and {DEEPEST_VALUE} levels of brackets."
)

_PART = r"""[ \t]*+(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_HAND_HEADER = re.compile(rf"\n[ \t]*+\[{_PART}\]")
_KEY_DOT = re.compile(rf"\.{_PART}(?=([.=]))")
# How a long number begins, and what its digits may be.
_NUMERALS = ((b"", b"0123456789_"), (b"0x", b"0123456789abcdefABCDEF_"))
_BRACKET = re.compile(r"[][{}]")
_LEVELS = {"[": 1, "{": 1, "]": -1, "}": -1}


class Unreadable(Exception):
    """The file is not a hand history. The message says why."""


def over(limit: str) -> Unreadable:
    return Unreadable(f"It is over the limit of {limit}.")


def checked_hand_starts(text: str) -> list[int]:
    """Where each line that looks like a hand's header begins, if `text` is within the limits."""
    _check_counts(text)  # First, since the counts bound the work of the patterns.
    _check_keys(text)
    starts = [header.start() + 1 for header in islice(_HAND_HEADER.finditer(text), MAX_HANDS + 1)]
    if len(starts) > MAX_HANDS:
        raise over(f"{MAX_HANDS:,} hands")
    for start, end in pairwise([0, *starts, len(text)]):
        _check_hand(text, start, end)
    return starts


def line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def _check_counts(text: str) -> None:
    plain = text.encode("utf-8")
    for name, (marks, most) in MAX_MARKS.items():
        if sum(map(plain.count, marks)) > most:
            raise over(f"{most:,} {name}")
    for prefix, digits in _NUMERALS:
        as_zeros = bytes.maketrans(digits, b"0" * len(digits))
        if prefix + b"0" * (LONGEST_NUMBER + 1) in plain.translate(as_zeros):
            raise Unreadable(f"It holds a number that is too long: over {LONGEST_NUMBER:,} digits.")


def _check_keys(text: str) -> None:
    parts, end = 1, None
    for count, dot in enumerate(_KEY_DOT.finditer(text), 1):
        parts, end = parts + 1 if dot.start() == end else 2, dot.end()
        if parts + (dot[1] == ".") > DEEPEST_KEY:
            raise Unreadable(TOO_DEEP)
        if count > MAX_KEY_DOTS:
            raise over(f"{MAX_KEY_DOTS:,} dots in keys")


def _check_hand(text: str, start: int, end: int) -> None:
    if end - start > LONGEST_HAND:
        raise over(f"{LONGEST_HAND:,} characters in a hand, from line {line_at(text, start):,}")
    if text.count("[", start, end) + text.count("{", start, end) > DEEPEST_VALUE:
        steps = map(_LEVELS.__getitem__, _BRACKET.findall(text, start, end))
        if max(accumulate(steps)) > DEEPEST_VALUE:
            raise Unreadable(TOO_DEEP)
