"""Putting numbers and names into sentences."""

import re
import unicodedata


def plural(number: int, thing: str) -> str:
    """Such as `1 coin` or `2,000 coins`."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    suffixes = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{suffixes.get(number % 10, 'th')}"


def escaped(line: str) -> str:
    """In plain ASCII, so that it cannot steer a terminal, nor fail in its encoding."""
    return re.sub("[^ -~]+", lambda odd: odd[0].encode("unicode_escape").decode(), line)


def isolated(name: str) -> str:
    """Right-to-left letters would reorder the numbers and words around them."""
    turns = not name.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u2068{name}\u2069" if turns else name
