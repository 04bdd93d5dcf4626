"""A request's shape as a JSON Schema that stands alone, from which a client can draw a form."""

from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from games.contract import Json
from games.layouts import title


def form_of(schema: type[Schema], heading: str) -> Json:
    # A schema with no name is written in place.
    inline: Any = MarshmallowPlugin(schema_name_resolver=lambda schema: "")
    spec = APISpec("Form", "1", "3.1.0", [inline])
    inline.converter.attribute_functions.append(_suggestion)
    spec.components.schema("form", schema=schema)
    form = {"title": heading, **spec.components.schemas["form"]}
    _complete(form)
    return form


def _suggestion(field: "fields.Field[Any]", **_: Any) -> Json:
    return {"default": field.metadata["suggested"]} if "suggested" in field.metadata else {}


def _complete(form: Json) -> None:
    """Give every field a title, and each that is required a value to start from."""
    for name, field in form.get("properties", {}).items():
        field.setdefault("title", title(name))
        _complete(field)
        if name in form.get("required", ()) and (first := _first_value(field)) is not None:
            field.setdefault("default", first)
    for inner in (*form.get("anyOf", ()), *([form["items"]] if "items" in form else ())):
        _complete(inner)


def _first_value(field: Json) -> object:
    if field.get("enum"):
        return field["enum"][0]
    if field.get("type") in ("integer", "number"):
        return min(max(0, field.get("minimum", 0)), field.get("maximum", float("inf")))
    return False if field.get("type") == "boolean" else None
