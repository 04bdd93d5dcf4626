"""JSON as the casino stores and hashes it."""

from typing import Any

import orjson


def to_json(value: Any) -> str:
    return orjson.dumps(value).decode()


def sorted_json(value: Any) -> bytes:
    """As `canonical`, without its search for fractions and for keys that are not ASCII."""
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS | orjson.OPT_STRICT_INTEGER)


def canonical(value: Any) -> bytes:
    """RFC 8785 JSON, for whole numbers and ASCII keys. Raises `TypeError` for anything else.

    Within those bounds sorted, compact JSON is the RFC's form, byte for byte.
    """
    encoded = sorted_json(value)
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
    try:
        canonical(value)
    except TypeError:
        return False
    return True


def without_point_zero(value: Any) -> Any:
    """JSON does not tell 2.0 from 2, so neither may the rules that are replayed from it."""
    if isinstance(value, dict):
        return {name: without_point_zero(each) for name, each in value.items()}
    if isinstance(value, list):
        return [without_point_zero(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
