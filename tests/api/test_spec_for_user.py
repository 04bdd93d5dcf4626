"""The spec is served as JSON or YAML, whole or for one kind of user."""

import json
import re

import pytest
import yaml
from openapi_spec_validator import validate

from tests.support.games import all_games
from tests.support.world import World

USERS = ["player", "auditor", "operator"]
LOBBY_AND_LOG = ("/v1/games", "/v1/games/{game}", "/v1/lobby(/tables)?", "/v1/log/.*")


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    world = World(f"sqlite:///{tmp_path_factory.mktemp('spec')}/casino.db", games=all_games())
    yield world.visitor
    world.close()


def served(visitor, user):
    return visitor.get("/openapi.json", **({"for": user} if user else {}))


@pytest.mark.parametrize("user", [None, "auditor"])
def test_json_and_yaml_say_the_same(visitor, user):
    query = {"for": user} if user else {}
    as_json, as_yaml = (visitor.call("GET", f"/openapi.{to}", **query) for to in ("json", "yaml"))
    assert as_json.headers["Content-Type"] == "application/json"
    assert as_yaml.headers["Content-Type"].startswith("application/yaml")
    assert as_json.json == yaml.load(as_yaml.text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@pytest.mark.parametrize(
    ("user", "patterns"),
    [
        ("player", ["(?!/v1/audit/|/v1/operator/).*"]),
        ("auditor", [*LOBBY_AND_LOG, "/v1/audit/.*"]),
        ("operator", [*LOBBY_AND_LOG, "/v1/audit/.*", "/v1/operator/.*"]),
    ],
)
def test_a_user_gets_their_own_routes_unchanged(visitor, user, patterns):
    paths = served(visitor, None)["paths"]
    theirs = {path: item for path, item in paths.items() if re.fullmatch("|".join(patterns), path)}
    for path in ("/v1/lobby", "/v1/lobby/tables"):
        assert theirs[path]["get"]["security"] == [{"player": []}, {}]
        if user != "player":  # Their tokens count as none there.
            theirs[path]["get"]["security"] = []
    assert served(visitor, user)["paths"] == theirs


@pytest.mark.parametrize("user", USERS)
def test_a_users_spec_has_all_that_its_routes_use_and_no_more(visitor, user):
    spec, whole = served(visitor, user), served(visitor, None)["components"]
    validate(spec)
    operations = [each for item in spec["paths"].values() for each in item.values()]
    used = set(re.findall(r"#/components/(\w+)/(\w+)", json.dumps(spec)))
    used |= {
        ("securitySchemes", r) for each in operations for need in each["security"] for r in need
    }
    held = {(section, name) for section, members in spec["components"].items() for name in members}
    assert held == used
    assert all(spec["components"][section][name] == whole[section][name] for section, name in held)
    assert {tag["name"] for tag in spec["tags"]} == {each["tags"][0] for each in operations}


@pytest.mark.parametrize("suffix", ["json", "yaml"])
@pytest.mark.parametrize(
    ("query", "errors"),
    [
        ("for=dealer", {"for": ["Must be one of: player, auditor, operator."]}),
        ("for=", {"for": ["Must be one of: player, auditor, operator."]}),
        ("for=player&for=auditor", {"for": ["Must be given once."]}),
        ("role=player", {"role": ["Unknown field."]}),
    ],
)
def test_a_bad_parameter_is_refused_by_name(visitor, suffix, query, errors):
    answer = visitor.call("GET", f"/openapi.{suffix}?{query}")
    assert (answer.status, answer.json["code"], answer.json["errors"]) == (422, "invalid", errors)
