"""What /docs fills in from the served spec works as it stands, with a newcomer's token."""

import pytest
import yaml

from casino.api.examples import OWN_TURN
from tests.api.staging import operations, stage, with_parameters
from tests.support.games import all_games
from tests.support.tables import Room


def served(world):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(world.visitor.call("GET", "/openapi.yaml").text, loader)


def execute(client, method, path, operation, ids=None, turn=None):
    """As Swagger UI does, once the caller has pasted in what the page asks them to."""
    values = {"path": {}, "query": {}}
    for parameter in operation.get("parameters", ()):
        name, schema = parameter.get("name"), parameter.get("schema", {})
        value = parameter.get("example", schema.get("default"))
        if value is None and parameter.get("required"):
            assert parameter["description"].startswith("Paste"), f"{path}: {name}"
            value = ids[name]
        if value is not None:
            values[parameter["in"]][name] = value
    body = None
    if "requestBody" in operation:
        example = operation["requestBody"]["content"]["application/json"]["example"]
        body = {name: turn if value == OWN_TURN else value for name, value in example.items()}
        body |= {name: value for name, value in (ids or {}).items() if name in example}
    answer = client.call(method, path.format(**values["path"]), body, **values["query"])
    assert answer.status < 300, f"{method} {path} {body}: {answer.text}"
    return answer


def test_every_example_succeeds(quick_sandbox):
    world = quick_sandbox
    for method, path, operation in operations(served(world)):
        staged = stage(world, method, path)
        turn = (staged.body or {}).get("turn")
        execute(staged.client, method, path, operation, staged.ids, turn)
    assert all(game["enabled"] for game in world.visitor.every("/v1/games"))


@pytest.fixture
def plugins(quick_world):
    """A casino with the tests' own games, and a way to execute one of its POSTs."""
    world = quick_world(games=all_games())
    spec = served(world)

    def post(client, path, *own):
        operation = with_parameters(spec["paths"][path]["post"], spec)
        return execute(client, "POST", path, operation, *own).json

    return world, post


def test_a_house_plugins_examples_succeed(plugins):
    world, post = plugins
    player, hands = world.player(), "/v1/games/high-card/hands"
    hand = post(player, hands)
    assert post(player, f"{hands}/{{id}}/actions", hand, hand["turn"])["status"] == "settled"


def test_a_room_plugins_examples_succeed(plugins):
    world, post = plugins
    players, game = world.players(2), "/v1/games/last-in"
    post(world.player(), f"{game}/rooms")
    table = Room(*players, game=game)
    ids = {"id": table.id}
    for player in players:
        post(player, f"{game}/rooms/{{id}}/ready", ids)
        post(player, f"{game}/rooms/{{id}}/reactions", ids)
    hand = post(players[0], f"{game}/rooms/{{id}}/start", ids)["hand"]
    post(players[hand["to_act"]], f"{game}/rooms/{{id}}/actions", ids, hand["turn"])


def test_next_hand_as_filled_in_is_not_passed_over(quick_world):
    """With a `hand_id` that is not the hand's, it would answer 200 and do nothing."""
    world, path = quick_world(), "/v1/games/holdem/rooms/{id}/next-hand"
    staged, spec = stage(world, "POST", path), world.spec.document
    operation = with_parameters(spec["paths"][path]["post"], spec)
    room = execute(staged.client, "POST", path, operation, staged.ids).json
    assert room["seats"][room["you"]]["ready"]
