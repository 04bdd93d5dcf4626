"""Real requests and answers for the spec, recorded by `make openapi`."""

from pathlib import Path

import orjson

from games.contract import Json

EXAMPLES_FILE = Path(__file__).with_suffix(".json")


def add_examples(document: Json) -> None:
    recorded = orjson.loads(EXAMPLES_FILE.read_bytes())
    for item in document["paths"].values():
        for operation in item.values():
            parts = {"request": operation.get("requestBody"), **operation["responses"]}
            for part, example in recorded.get(operation["operationId"], {}).items():
                for media in (parts.get(part) or {}).get("content", {}).values():
                    media["example"] = example
