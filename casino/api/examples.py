"""The spec's examples: real requests and answers, recorded by `make openapi`.

/docs sends a request's example as it stands, so one holds nothing that was true only when recorded.
"""

from pathlib import Path
from typing import Any

import orjson

from games.contract import Json

EXAMPLES_FILE = Path(__file__).with_suffix(".json")
OWN_TURN = "PASTE THE HAND'S turn HERE"
OWN_HAND = "PASTE-AN-OPEN-HANDS-id-HERE"
OWN_CODE = "PASTE YOUR RECOVERY code HERE"
PAST_TIME = "2000-01-01T00:00:00Z"
"""So that trying the example cannot begin a break, which nobody could end."""
_TO_PASTE = {"turn": OWN_TURN, "hand_id": OWN_HAND, "code": OWN_CODE, "until": PAST_TIME}
_GOOD_ONLY_ONCE = ("client_seed", "commitment", "hand_id")


def add_examples(document: Json) -> None:
    recorded = orjson.loads(EXAMPLES_FILE.read_bytes())
    schemas = document["components"]["schemas"]
    for item in document["paths"].values():
        for operation in item.values():
            examples = recorded.get(operation["operationId"], {})
            for parameter in operation.get("parameters", ()):
                if parameter.get("name") in examples.get("path", ()):
                    parameter["example"] = examples["path"][parameter["name"]]
                elif parameter.get("required") and parameter["in"] == "query":
                    parameter["example"] = _least(parameter["schema"], schemas)
            for media in operation.get("requestBody", {}).get("content", {}).values():
                # A plugin's routes are not recorded, and Swagger UI would make up a commitment.
                needed = _least(media["schema"], schemas)
                media["example"] = _for_anybody(examples.get("request") or needed, needed)
            for status, response in operation["responses"].items():
                if status in examples:
                    for media in response.get("content", {}).values():
                        media["example"] = examples[status]


def _for_anybody(request: Json, needed: Json) -> Json:
    return {
        name: _TO_PASTE.get(name, value)
        for name, value in request.items()
        if name in needed or name not in _GOOD_ONLY_ONCE
    }


def _least(schema: Json, schemas: Json) -> Any:
    """A value with only what the schema requires, and the first of every choice."""
    if "$ref" in schema:
        return _least(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    if members := schema.get("oneOf") or schema.get("anyOf") or schema.get("allOf"):
        return _least(members[0], schemas)
    if "enum" in schema:
        return schema["enum"][0]
    match schema.get("type"):
        case "object":
            fields = schema.get("properties", {})
            return {name: _least(fields[name], schemas) for name in schema.get("required", ())}
        case "array":
            return [_least(schema["items"], schemas) for _ in range(schema.get("minItems", 0))]
        case "integer" | "number":
            return min(max(0, schema.get("minimum", 0)), schema.get("maximum", float("inf")))
        case "string":
            return "x" * schema.get("minLength", 0)
        case "boolean":
            return False
    return None
