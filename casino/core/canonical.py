"""JSON as the casino stores, sends and hashes it."""

from typing import Any, TypeVar

import orjson
from msgspec import msgpack, to_builtins
from msgspec.json import Encoder, decode

from casino.core.values import PlayerName

T = TypeVar("T")


def plain(value: object) -> Any:
    """For what msgspec does not encode itself. A game may give a subclass of `str`, say."""
    return orjson.loads(orjson.dumps(value))


_FOR_STORING = Encoder(enc_hook=lambda value: "" if type(value) is PlayerName else plain(value))
_FOR_SENDING = Encoder(
    enc_hook=lambda value: str(value) if type(value) is PlayerName else plain(value)
)
_MESSAGE_PACK = msgpack.Encoder(enc_hook=lambda _: 0.5)  # An unknown type may hold a fraction.
_FLOAT_MARK = b"\xcb"


def to_json(value: object) -> str:
    """For storing. Any player's name in it is left empty, so only their account holds it (A2)."""
    return _FOR_STORING.encode(value).decode()


def from_json(stored: object, expected: type[T]) -> T | None:
    """None if what was stored is null, or is damaged."""
    try:
        return decode(stored, type=expected) if isinstance(stored, str) else None
    except ValueError:
        return None


def encode_answer(value: object) -> bytes:
    return _FOR_SENDING.encode(value)


def sorted_json(value: Any) -> bytes:
    """As `canonical`, without its search for fractions and for keys that are not ASCII."""
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS | orjson.OPT_STRICT_INTEGER)


def same_json(one: object, other: object) -> bool:
    """Equal as JSON, where `true` is not 1."""
    return sorted_json(one) == sorted_json(other)


def canonical(value: Any) -> bytes:
    """RFC 8785 JSON, for whole numbers and ASCII keys. Raises `TypeError` for anything else.

    Within those bounds sorted, compact JSON is the RFC's form, byte for byte.
    """
    encoded = sorted_json(value)
    if _is_surely_canonical(value, encoded):
        return encoded
    pending = [value]
    for item in pending:
        kind = type(item)
        if kind is dict:
            if not "".join(item).isascii():
                raise TypeError("Keys must be ASCII.")
            pending += item.values()
        elif kind is list or kind is tuple:
            pending += item
        elif kind is float:
            raise TypeError("Numbers must be whole.")
    return encoded


def is_canonical(value: Any) -> bool:
    """As it will be once stored, when a game's subclasses have become plain."""
    try:
        encoded = sorted_json(value)  # It refuses a set or bytes, which `to_builtins` converts.
        if not _is_surely_canonical(value, encoded):
            canonical(to_builtins(value, enc_hook=plain))
    except TypeError:
        return False
    return True


def _is_surely_canonical(value: Any, encoded: bytes) -> bool:
    """Spares nearly every value a search in Python. JSON hides NaN, but MessagePack marks it."""
    return encoded.isascii() and _FLOAT_MARK not in _MESSAGE_PACK.encode(value)


def without_point_zero(value: Any) -> Any:
    """JSON does not tell 2.0 from 2, so neither may the rules that are replayed from it."""
    if isinstance(value, dict):
        return {name: without_point_zero(each) for name, each in value.items()}
    if isinstance(value, list):
        return [without_point_zero(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
