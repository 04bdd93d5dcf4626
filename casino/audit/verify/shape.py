"""Whether a record's body has the fields that its type calls for."""

from functools import cache
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from jsonschema_rs import Draft202012Validator
from marshmallow import ValidationError

from casino.audit.bodies import BODIES
from casino.audit.money import InvalidRecord
from casino.core.shapes import load
from games.contract import Json


def checked_body(kind: str, body: Json) -> Json:
    """`body` without any fields that its type lacks. It must hold no fractions."""
    if fits_exactly(kind, body):
        return body
    try:
        return load(BODIES[kind], body)
    except ValidationError as fault:
        path: list[str] = ["body"]
        messages: Any = fault.messages
        while isinstance(messages, dict):
            name, messages = next(iter(messages.items()))
            path.append(str(name))
        raise InvalidRecord(f"Its {'.'.join(path)} is malformed. {messages[0]}") from None


def fits_exactly(kind: str, body: Json) -> bool:
    """By the JSON Schema of the same definition, since marshmallow would double a hand's cost."""
    return _validator(kind).is_valid(body)


@cache
def _validator(kind: str) -> Draft202012Validator:
    # A schema with no name is written in place.
    inline = MarshmallowPlugin(schema_name_resolver=lambda schema: "")
    spec = APISpec("Log", "1", "3.1.0", [inline])
    spec.components.schema(kind, schema=BODIES[kind])
    schema = spec.components.schemas[kind]
    _close(schema)
    return Draft202012Validator(schema, validate_formats=False)


def _close(schema: Json) -> None:
    """A body with unknown fields is left to marshmallow, which drops them."""
    if "properties" in schema:
        schema["additionalProperties"] = False
    for inner in (*schema.get("properties", {}).values(), *schema.get("anyOf", ())):
        _close(inner)
    if "items" in schema:
        _close(schema["items"])
