"""Opens the spec's enumerations in answers, so that a generated client survives a new value."""

from collections.abc import Iterator

from games.contract import Json

UNKNOWN_VALUE = "UnknownValue"
_ABOUT = "A value that a later release adds to an enumeration. This release never sends one."


def open_enumerations(document: Json) -> None:
    """Those of requests stay closed. So does a single value, such as a union's tag."""
    schemas = document["components"]["schemas"]
    answers = [
        media["schema"]
        for item in document["paths"].values()
        for operation in item.values()
        for response in operation["responses"].values()
        for media in response.get("content", {}).values()
    ]
    for schema in list(_within(answers, schemas, set())):
        known = [value for value in schema.get("enum", ()) if isinstance(value, str)]
        if len(known) > 1:
            del schema["enum"]
            schema["anyOf"] = [
                {"type": "string", "enum": known},
                {"$ref": f"#/components/schemas/{UNKNOWN_VALUE}"},
                *([{"type": "null"}] if "null" in schema.pop("type", ()) else []),
            ]
    schemas[UNKNOWN_VALUE] = {"description": _ABOUT, "type": "string"}


def _within(roots: list[Json], schemas: Json, seen: set[str]) -> Iterator[Json]:
    """The roots, and every schema that they hold or refer to."""
    for schema in roots:
        yield schema
        inner = [*schema.get("properties", {}).values()]
        inner += [each for key in ("anyOf", "oneOf", "allOf") for each in schema.get(key, ())]
        inner += [schema.get("items"), schema.get("additionalProperties")]
        if (name := schema.get("$ref", "").rpartition("/")[2]) and name not in seen:
            seen.add(name)
            inner.append(schemas[name])
        yield from _within([each for each in inner if isinstance(each, dict)], schemas, seen)
