"""openapi.yaml is current, valid and exact."""

import re
from copy import deepcopy
from types import SimpleNamespace

import pytest
import yaml
from jsonschema_rs import is_valid
from openapi_spec_validator import validate

from casino.api.endpoints import Endpoint
from casino.api.routes import all_endpoints
from casino.api.spec import openapi_document
from casino.api.spec_components import SHARED_ENUMERATIONS, resolve
from casino.core.problems import CODES, Problem
from casino.core.registry import register
from casino.core.schemas import extend
from games.fields import Shape, choice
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


def test_each_error_answer_is_shared_and_lists_just_its_routes_codes():
    games = all_games()
    document = spec_for(games).document
    for endpoint in all_endpoints(register(games)):
        responses = document["paths"][endpoint.path][endpoint.method.lower()]["responses"]
        listed = [
            (int(status), code)
            for status, response in responses.items()
            if "$ref" in response
            for code in re.findall(
                r"`(\w+)`:", resolve(response, document["components"])["description"]
            )
        ]
        assert sorted(listed) == sorted((CODES[code].status, code) for code in endpoint.codes)


def test_an_answer_with_a_code_that_its_route_does_not_list_fails_any_test(spec):
    def check(code):
        body, headers = Problem(code, "").body(), {"Content-Type": "application/problem+json"}
        answer = SimpleNamespace(status=409, json=body, text="", headers=headers)
        Spec(spec).check("POST", "/v1/wallet/gifts", answer)

    check("gift_not_due")
    with pytest.raises(AssertionError, match="Unlisted code"):
        check("name_taken")


def test_each_shared_enumeration_still_has_the_values_that_answers_use(spec):
    """One that gained a value would be written in place again, and lose its name."""
    assert set(SHARED_ENUMERATIONS.values()) <= spec["components"]["schemas"].keys()


def test_a_plugins_schema_may_have_the_name_of_a_shared_enumeration():
    answer = extend(Shape, "SeatKind", kind=choice(["human", "computer"]))
    endpoint = Endpoint("GET", "/v1/x", "getX", lambda call: None, "Lobby", "public", answer=answer)
    schemas = openapi_document([endpoint], {})["components"]["schemas"]
    assert "enum" in schemas["SeatKind"] and "properties" in schemas["SeatKind_"]


def bad_examples(spec):
    """The operations with an example that does not fit its schema, or JSON with no example."""
    strict, components, bad = Spec(spec), spec["components"], set()
    for *_, operation in operations(spec):
        parameters = [resolve(each, components) for each in operation.get("parameters", ())]
        fits = [
            is_valid(each["schema"], each["example"]) for each in parameters if "example" in each
        ]
        for part in (operation.get("requestBody", {}), *operation["responses"].values()):
            written = resolve(part, components)
            for kind, media in written.get("content", {}).items():
                named = media.get("examples", {}).values()
                examples = [resolve(each, components)["value"] for each in named]
                examples += [media["example"]] if "example" in media else []
                fits += [strict.validator(media["schema"]["$ref"]).is_valid(e) for e in examples]
                if kind in ("application/json", "application/problem+json"):
                    fits.append(bool(examples))
                if kind == "application/problem+json":
                    fits += [f"`{each['code']}`" in written["description"] for each in examples]
        if not all(fits):
            bad.add(operation["operationId"])
    return bad


def test_every_json_answer_and_request_has_an_example_that_fits(spec):
    assert bad_examples(spec) == set()


def test_the_example_made_for_a_plugins_request_fits():
    strict = spec_for(all_games())
    for *_, operation in operations(strict.document):
        for media in operation.get("requestBody", {}).get("content", {}).values():
            strict.validator(media["schema"]["$ref"]).validate(media["example"])


def test_an_example_that_does_not_fit_is_found(spec):
    changed = deepcopy(spec)
    examples, paths = changed["components"]["examples"], changed["paths"]
    examples["getWallet"]["value"]["balance"] = "plenty"
    examples["getHoldemRoom"]["value"]["events"][0]["undeclared"] = 1
    examples["GiftNotDue"]["value"]["code"] = "name_taken"
    paths["/v1/players"]["post"]["requestBody"]["content"]["application/json"]["example"] = {}
    paths["/v1/games/{game}"]["get"]["parameters"][0]["example"] = "not an id"
    del paths["/v1/me"]["get"]["responses"]["200"]["content"]["application/json"]["examples"]
    found = {"getWallet", "getHoldemRoom", "claimGift", "signUp", "getGame", "getProfile"}
    assert bad_examples(changed) == found
