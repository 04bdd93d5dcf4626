"""Making and using marshmallow schemas, which describe requests and each game's own data."""

import re
from functools import cache
from typing import Any

from marshmallow import Schema, fields

from games.contract import Json
from games.fields import Request, Shape


def load(schema: type[Schema], data: Json) -> Json:
    loaded: Json = _instance(schema).load(data)
    return loaded


@cache
def _instance(schema: type[Schema]) -> Schema:
    return schema()


def extend(
    base: type[Schema], name: str, /, *mixins: type[Schema], **added: "fields.Field[Any] | None"
) -> type[Schema]:
    """`base` with more fields, under a new name in the spec. None takes a field away."""
    removed = [name for name, field in added.items() if field is None]
    meta = type("Meta", (base.Meta,), {"register": False, "exclude": removed})
    about = None if base in (Shape, Request) else base.__doc__
    return type(name, (*mixins, base), {**added, "Meta": meta, "__doc__": about})


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in re.split("[-_]", name))
