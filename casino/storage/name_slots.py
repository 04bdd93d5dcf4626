"""A name is stored once, in its player's row (A2). Elsewhere JSON keeps an empty slot for it.

A slot is the `name` that follows a player's `id`, and a second `name` straight after that object.
Games never see ids, and a quote inside text is escaped, so nothing else can look like one.
"""

import re
from collections.abc import Mapping

import orjson

_TEXT = r'"(?:[^"\\]|\\.)*"'
_SLOT = re.compile(rf'\{{"id":"([0-9a-f]{{27}})","name":{_TEXT}(\}},"name":{_TEXT})?')


def ids_in(text: str) -> set[str]:
    return {player_id for player_id, _ in _SLOT.findall(text)}


def emptied(text: str) -> str:
    return filled(text, {})


def filled(text: str, names: Mapping[str, str]) -> str:
    def fill(slot: re.Match[str]) -> str:
        name = orjson.dumps(names.get(slot[1], "")).decode()
        first = f'{{"id":"{slot[1]}","name":{name}'
        return f'{first}}},"name":{name}' if slot[2] else first

    return _SLOT.sub(fill, text)
