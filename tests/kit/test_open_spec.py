"""openapi.yaml leaves room for the games, hands, events and values that it does not list."""

from copy import deepcopy

import pytest
from jsonschema_rs import Draft202012Validator

from casino.api.spec_components import resolve
from casino.core.builtins import built_in_games
from tests.support.spec import Spec, spec_for

GAMES = {"holdem", "caribbean-stud"}
# Moves, which only a client that knows their game meets in these shapes.
MOVES = ("Action", "Offer", "Choice")


@pytest.fixture(scope="module")
def spec():
    return spec_for(built_in_games()).document


def closed_places(spec):
    """Where a route that serves every game, or a list of events, allows only what is listed."""
    schemas, found, seen = spec["components"]["schemas"], set(), set()

    def named(reference):
        return reference["$ref"].rpartition("/")[2]

    def takes_the_rest(union):
        tag, listed = union["discriminator"]["propertyName"], union["discriminator"]["mapping"]
        name = named(union["oneOf"][-1])
        last, known = schemas[name]["properties"][tag], set(listed) - {name}
        return "enum" not in last and set(last.get("not", {}).get("enum", ())) == known

    def walk(node, where, one_game):
        """`one_game` is true within what can only be one game's, which may name that game."""
        if isinstance(node, list):
            for each in node:
                walk(each, where, one_game)
        if not isinstance(node, dict):
            return
        if "$ref" in node:
            if (node["$ref"], one_game) not in seen:
                seen.add((node["$ref"], one_game))
                walk(resolve(node, spec["components"]), named(node), one_game)
            return
        if "discriminator" in node:
            if not (one_game and where.endswith(MOVES)) and not takes_the_rest(node):
                found.add(where)
            mapping = node["discriminator"]["mapping"]
            own = {target for tag, target in mapping.items() if tag in GAMES}
            for member in node["oneOf"]:
                walk(member, where, one_game or member["$ref"] in own)
            return
        if {"type": "string"} in node.get("anyOf", ()):
            return
        if not one_game and GAMES.intersection(node.get("enum", [node.get("const")])):
            found.add(where)
        for key, value in node.items():
            if key not in ("not", "example", "examples"):
                walk(value, where, one_game)

    for path, item in spec["paths"].items():
        walk(item, path, any(path.startswith(f"/v1/games/{game}/") for game in GAMES))
    return found


def test_nothing_is_closed_to_a_plugin(spec):
    assert closed_places(spec) == set()


@pytest.mark.parametrize("union", ["Game", "PastHand", "Replay", "AuditHand", "HoldemEvent"])
def test_a_union_with_no_last_member_is_found(spec, union):
    changed = deepcopy(spec)
    changed["components"]["schemas"][union]["oneOf"].pop()
    assert closed_places(changed) == {union}


@pytest.mark.parametrize("name", ["Activity", "GameReturn", "HandSummary", "LaterVoid"])
def test_a_list_of_games_in_an_answer_is_found(spec, name):
    changed = deepcopy(spec)
    changed["components"]["schemas"][name]["properties"]["game"]["enum"] = sorted(GAMES)
    assert closed_places(changed) == {name}


def test_only_the_enumerations_of_requests_are_closed(spec):
    closed = {
        f"{name}.{field}"
        for name, schema in spec["components"]["schemas"].items()
        for field, shape in schema.get("properties", {}).items()
        if len(shape.get("items", shape).get("enum", ())) > 1
    }
    assert closed == {
        "HoldemNewTerms.format",
        "ProfileChange.avatar",
        "Reaction.reaction",
        "RoleChange.role",
    }


def test_the_spec_allows_a_new_value_but_the_tests_hold_the_server_to_those_listed(spec):
    reference = "#/components/schemas/Move"
    published = Draft202012Validator({"$ref": reference, "components": spec["components"]})
    known, new = ({"seat": 0, "by": by} for by in ("cover", "brand_new"))
    assert published.is_valid(known) and published.is_valid(new)
    strict = Spec(spec).validator(reference)
    assert strict.is_valid(known) and not strict.is_valid(new)
