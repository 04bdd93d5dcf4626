"""Passes over the finished spec, which share what it repeats and find what its routes use."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from casino.core.schemas import pascal
from games.contract import Json

UNKNOWN_VALUE = "UnknownValue"
SHARED_ENUMERATIONS = {
    ("person", "computer", "cover"): "MovedBy",
    ("human", "computer"): "SeatKind",
    ("open", "settled", "voided"): "HandStatus",
    ("timeout", "away", "left", "disconnected"): "CoverReason",
    ("private", "public"): "Visibility",
}
"""Those that many answers have. Generated clients name a type after each."""


def reference(section: str, name: str) -> Json:
    return {"$ref": f"#/components/{section}/{name}"}


def resolve(part: Json, components: Json) -> Json:
    """The component that `part` refers to, or else `part` itself."""
    if "$ref" not in part:
        return part
    *_, section, name = part["$ref"].split("/")
    target: Json = components[section][name]
    return target


def operations(document: Json) -> list[Json]:
    return [operation for item in document["paths"].values() for operation in item.values()]


def used_components(part: object, components: Json) -> set[tuple[str, str]]:
    """The section and name of all that `part` refers to, directly or through other components."""
    used: set[tuple[str, str]] = set()
    while found := set(re.findall(r'"\$ref": "#/components/(\w+)/(.+?)"', json.dumps(part))) - used:
        used |= found
        part = [components[section][name] for section, name in found]
    return used


def open_enumerations(document: Json) -> None:
    """Let an answer's enumeration hold any string, so that a generated client survives a new value.

    Those of requests stay closed. So does a single value, such as a union's tag.
    """
    schemas = document["components"]["schemas"]
    answers = [operation["responses"] for operation in operations(document)]
    used = used_components(answers, document["components"])
    named = [schemas[name] for section, name in used if section == "schemas"]
    for schema in list(_with_nested(named)):
        values = [value for value in schema.get("enum", ()) if isinstance(value, str)]
        if len(values) > 1:
            known = {"type": "string", "enum": values}
            if name := SHARED_ENUMERATIONS.get(tuple(values)):
                schemas[name], known = known, reference("schemas", name)
            null = [{"type": "null"}] if "null" in schema.pop("type", ()) else []
            schema["anyOf"] = [known, reference("schemas", UNKNOWN_VALUE), *null]
            del schema["enum"]
    about = "A value that a later release adds to an enumeration. This release never sends one."
    schemas[UNKNOWN_VALUE] = {"description": about, "type": "string"}


def _with_nested(schemas: list[Json]) -> Iterator[Json]:
    for schema in schemas:
        inner = [*schema.get("properties", {}).values()]
        inner += [each for key in ("anyOf", "oneOf", "allOf") for each in schema.get(key, ())]
        inner += [schema.get("items"), schema.get("additionalProperties")]
        yield from _with_nested([each for each in inner if isinstance(each, dict)])
        yield schema


def share_parameters(document: Json) -> None:
    """Move a parameter that three or more routes take to the components.

    Where different ones have the same name, only the commonest moves.
    """
    uses = [
        (_parameter_name(path, parameter), parameter)
        for path, item in document["paths"].items()
        for operation in item.values()
        for parameter in operation.get("parameters", ())
    ]
    shared = document["components"].setdefault("parameters", {})
    for (name, text), count in Counter((name, json.dumps(p)) for name, p in uses).most_common():
        if count >= 3:
            shared.setdefault(name, json.loads(text))
    for name, parameter in uses:
        if shared.get(name) == parameter:
            parameter.clear()
            parameter.update(reference("parameters", name))


def _parameter_name(path: str, parameter: Json) -> str:
    """`limit` is `Limit`, and the `id` of `/rooms/{id}` is `RoomId`."""
    name = parameter["name"]
    owner = re.search(rf"([\w-]+)s/\{{{name}\}}", path)
    return pascal(f"{owner[1]}_{name}" if owner and name in ("id", "code") else name)
