"""The spec's examples: real requests and answers, recorded by `make openapi`.

/docs sends a request's example as it stands, so one holds nothing that was true only when recorded.
"""

from pathlib import Path
from typing import Any

import orjson

from casino.api.spec_components import operations, reference, resolve
from casino.core.problems import CODES, Problem
from games.contract import Json

EXAMPLES_FILE = Path(__file__).with_suffix(".json")
OWN_TURN = "PASTE THE HAND'S turn HERE"
OWN_HAND = "PASTE-AN-OPEN-HANDS-id-HERE"
OWN_CODE = "PASTE YOUR RECOVERY code HERE"
PAST_TIME = "2000-01-01T00:00:00Z"
"""So that trying the example cannot begin a break, which nobody could end."""
_PLACEHOLDERS = {"turn": OWN_TURN, "hand_id": OWN_HAND, "code": OWN_CODE, "until": PAST_TIME}
_SINGLE_USE_FIELDS = ("client_seed", "commitment", "hand_id")


def add_examples(document: Json) -> None:
    recorded = orjson.loads(EXAMPLES_FILE.read_bytes())
    components = document["components"]
    components["examples"] = {}
    for operation in operations(document):
        examples = recorded.get(operation["operationId"], {})
        _add_request_examples(operation, examples, components)
        for status, response in operation["responses"].items():
            if status in examples:
                # An error answer is shared, so its example takes its name and not the route's.
                name = response.get("$ref", operation["operationId"]).rpartition("/")[2]
                _add_answer_example(
                    resolve(response, components), name, examples[status], components
                )
    for name, response in components["responses"].items():
        # For one that is not recorded, Swagger UI would make up a problem with the wrong code.
        code = response["description"].split("`")[1]
        _add_answer_example(response, name, Problem(code, CODES[code].remedy).body(), components)


def _add_answer_example(response: Json, name: str, value: Json, components: Json) -> None:
    """The first one stays. Written in place, it would be copied into generated types."""
    components["examples"].setdefault(name, {"value": value})
    media, *_ = response["content"].values()  # Any other is the same answer as a file.
    media["examples"] = {"example": reference("examples", name)}


def _add_request_examples(operation: Json, examples: Json, components: Json) -> None:
    for parameter in operation.get("parameters", ()):
        if parameter["name"] in examples.get("path", ()):
            parameter["example"] = examples["path"][parameter["name"]]
        elif parameter.get("required") and parameter["in"] == "query":
            parameter["example"] = _minimal_value(parameter["schema"], components)
    for media in operation.get("requestBody", {}).get("content", {}).values():
        # A plugin's routes are not recorded, and Swagger UI would make up a commitment.
        needed = _minimal_value(media["schema"], components)
        media["example"] = _with_placeholders(examples.get("request") or needed, needed)


def _with_placeholders(request: Json, needed: Json) -> Json:
    """A value that was good only when recorded is left out, or if required, asks to be replaced."""
    return {
        name: _PLACEHOLDERS.get(name, value)
        for name, value in request.items()
        if name in needed or name not in _SINGLE_USE_FIELDS
    }


def _minimal_value(schema: Json, components: Json) -> Any:
    """A value with only what the schema requires, and the first of every choice."""
    schema = resolve(schema, components)
    if members := schema.get("oneOf") or schema.get("anyOf") or schema.get("allOf"):
        return _minimal_value(members[0], components)
    if "enum" in schema:
        return schema["enum"][0]
    match schema.get("type"):
        case "object":
            fields = schema.get("properties", {})
            return {
                name: _minimal_value(fields[name], components)
                for name in schema.get("required", ())
            }
        case "array":
            return [
                _minimal_value(schema["items"], components)
                for _ in range(schema.get("minItems", 0))
            ]
        case "integer" | "number":
            return min(max(0, schema.get("minimum", 0)), schema.get("maximum", float("inf")))
        case "string":
            return schema.get("examples", ["x" * schema.get("minLength", 0)])[0]
        case "boolean":
            return False
    return None
