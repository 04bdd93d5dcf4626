"""openapi.yaml is current, valid and exact."""

import re

import pytest
import yaml
from openapi_spec_validator import validate

from tests.support.games import all_games
from tests.support.server import ROOT
from tests.support.spec import Spec, spec_for
from tests.support.world import World

TEXT = (ROOT / "openapi.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def spec():
    return yaml.safe_load(TEXT)


def operations(spec):
    return [
        (method.upper(), path, operation)
        for path, item in spec["paths"].items()
        for method, operation in item.items()
    ]


def schemas_in(schema):
    yield schema
    inner = [
        *schema.get("properties", {}).values(),
        *schema.get("anyOf", ()),
        *schema.get("oneOf", ()),
    ]
    inner += [schema[key] for key in ("items", "additionalProperties") if schema.get(key)]
    for each in inner:
        yield from schemas_in(each)


def test_the_file_is_what_the_server_serves(sqlite_url):
    served = World(sqlite_url).visitor.call("GET", "/openapi.yaml").text
    assert served.splitlines() == TEXT.splitlines(), "openapi.yaml is stale: run `make openapi`."


def test_it_is_valid_openapi_3_1(spec):
    assert spec["openapi"].startswith("3.1")
    validate(spec)


def test_it_lists_every_route_under_v1(spec, tmp_path):
    sandbox = World(f"sqlite:///{tmp_path}/sandbox.db", sandbox="on")
    served = {
        (method, re.sub(r"<\w+:(\w+)>", r"{\1}", rule.rule))
        for rule in sandbox.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/v1")
    }
    assert served == {(m, path) for m, path, _ in operations(spec) if path.startswith("/v1")}


def test_every_operation_has_a_summary_and_its_refusals(spec):
    for _, path, operation in operations(spec):
        assert operation["summary"], path
        assert ("401" in operation["responses"]) or not operation["security"], path


def test_every_tag_is_described_and_a_games_by_its_summary():
    games = all_games()
    document = spec_for(games).document
    described = {tag["name"]: tag["description"] for tag in document["tags"]}
    assert described.keys() == {operation["tags"][0] for *_, operation in operations(document)}
    assert all(about.endswith(".") for about in described.values())
    assert all(described[game.spec.name].startswith(game.spec.summary) for game in games)


def test_no_schema_is_bare(spec):
    for name, component in spec["components"]["schemas"].items():
        for schema in schemas_in(component):
            assert schema.keys() & {"type", "$ref", "oneOf", "anyOf"}, name
            if "object" in schema.get("type", ()):
                assert schema.get("properties") or "additionalProperties" in schema, name


def test_actions_and_events_are_tagged_unions(spec):
    schemas = spec["components"]["schemas"]
    for name in ("HoldemAction", "HoldemOffer", "HoldemEvent", "CaribbeanStudAction"):
        mapping = dict(schemas[name]["discriminator"]["mapping"])
        unknown = [mapping.pop("HoldemUnknownEvent")] if name == "HoldemEvent" else []
        assert [each["$ref"] for each in schemas[name]["oneOf"]] == [*mapping.values(), *unknown]
        for tag, reference in mapping.items():
            variant = schemas[reference.rsplit("/", 1)[1]]
            assert variant["properties"]["type"]["enum"] == [tag]
            assert "type" in variant["required"]


def test_every_json_answer_and_request_has_an_example_that_fits(spec):
    strict = Spec(spec)
    for _, path, operation in operations(spec):
        for part in (operation.get("requestBody", {}), *operation["responses"].values()):
            for kind, media in part.get("content", {}).items():
                if "example" in media or (path.startswith("/v1") and kind == "application/json"):
                    strict.validator(media["schema"]["$ref"]).validate(media["example"])
