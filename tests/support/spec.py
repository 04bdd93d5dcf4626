"""Holds every answer that any test gets to the spec, down to the last undeclared field."""

import re

import jsonschema_rs

from casino.api.routes import all_endpoints
from casino.api.spec import openapi_document
from casino.api.spec_components import UNKNOWN_VALUE, resolve
from casino.core.registry import register

_by_games = {}


def spec_for(games):
    key = tuple(game.spec for game in games)
    if key not in _by_games:
        registry = register(games)
        _by_games[key] = Spec(openapi_document(all_endpoints(registry), registry))
    return _by_games[key]


class Spec:
    def __init__(self, document):
        self.document = document
        schemas = document["components"]["schemas"]
        self._closed = {
            name: {**schema, "additionalProperties": False} if "properties" in schema else schema
            for name, schema in schemas.items()
        }
        self._closed[UNKNOWN_VALUE] = False  # The server keeps to the values that it lists.
        self._paths = [
            (re.compile(re.sub(r"\{\w+\}", "[A-Za-z0-9_-]{1,64}", path)), item)
            for path, item in document["paths"].items()
        ]
        self._validators = {}

    def check(self, method, path, answer):
        items = (item for pattern, item in self._paths if pattern.fullmatch(path))
        operation = next(items, {}).get(method.lower())
        if operation is None:
            return
        where = f"{method} {path} gave {answer.status}: {answer.text[:2000]}"
        response = operation["responses"].get(str(answer.status))
        assert response, f"Undocumented status. {where}"
        response = resolve(response, self.document["components"])
        if "content" not in response:
            assert answer.text == "", where
            return
        media = answer.headers["Content-Type"].split(";")[0]
        assert media in response["content"], f"Undocumented media type {media}. {where}"
        for header in response.get("headers", ()):
            assert header in answer.headers, f"No {header}. {where}"
        if reference := response["content"][media]["schema"].get("$ref"):
            self.validator(reference).validate(answer.json)
        if answer.status >= 400:
            assert f"`{answer.json['code']}`" in response["description"], f"Unlisted code. {where}"

    def validator(self, reference):
        if reference not in self._validators:
            schema = {"$ref": reference, "components": {"schemas": self._closed}}
            self._validators[reference] = jsonschema_rs.Draft202012Validator(
                schema, validate_formats=True
            )
        return self._validators[reference]
