"""Bad input gets problem+json that names the field or the rule, and changes nothing."""

from tests.support.client import HOLDEM, STUD, refused
from tests.support.tables import Room, deal_stud


def test_only_a_whole_ante_within_the_limits_is_taken(world):
    player = world.player()
    for ante in (0, -1, 1001, 1.9, "100", True, None, [1], {}, 10**30):
        with refused("invalid") as problem:
            deal_stud(player, ante)
        assert list(problem["errors"]) == ["ante"], ante
    assert player.coins == (20_000, 0)
    assert deal_stud(player, 61.0)["table"]["ante"] == 61
    assert player.coins == (20_000 - 183, 183)


def test_no_request_can_slip_in_a_card_or_a_payout(world):
    player, other = world.players(2)
    hand = deal_stud(other)
    room = Room(player)
    for caller, path, body, field in [
        (world.visitor, "/v1/players", {"name": "Rich"}, "balance"),
        (player, f"{STUD}/hands", {"ante": 1}, "deck"),
        (player, "/v1/wallet/gifts", {}, "amount"),
        (player, f"{room.url}/start", {}, "deck"),
        (other, f"{HOLDEM}/rooms", {"seats": 2}, "buy_in"),
        (other, f"{STUD}/hands/{hand['id']}/actions", {"turn": hand["turn"], "type": "bet"}, "net"),
    ]:
        with refused("invalid") as problem:
            caller.post(path, {**body, field: 1})
        assert problem["errors"] == {field: ["Unknown field."]}
    assert (player.coins, other.coins) == ((20_000, 0), (19_700, 300))


def test_an_action_names_its_missing_or_mistyped_field(world):
    table = world.room(2)
    turn = table.start()["hand"]["turn"]
    for body, field in [
        ({"turn": turn}, "type"),
        ({"turn": turn, "type": ["fold"]}, "type"),
        ({"turn": turn, "type": "bet"}, "type"),
        ({"type": "fold"}, "turn"),
        ({"turn": turn, "type": "raise"}, "to"),
        ({"turn": turn, "type": "raise", "to": 100.5}, "to"),
        ({"turn": turn, "type": "fold", "to": 100}, "to"),
    ]:
        with refused("invalid") as problem:
            table.post(table.players[0], "actions", body)
        assert list(problem["errors"]) == [field]
    assert table.get()["hand"]["turn"] == turn


def test_a_body_that_is_not_a_json_object_is_refused(world):
    player = world.player()
    bodies = {
        b"{": 400,
        b"ante=100": 400,
        b"\xff\xfe": 400,
        b'{"ante": NaN}': 400,
        b'{"ante": "\\ud800"}': 400,
        b"[]": 422,
        b"null": 422,
        b"": 422,
    }
    assert {raw: player.call("POST", f"{STUD}/hands", raw=raw).status for raw in bodies} == bodies


def test_a_bad_query_names_its_parameter(world):
    player = world.player()
    for query in ("limit=0", "limit=201", "limit=1.5", "limit=1&limit=2", "cursor=x", "limt=5"):
        with refused("invalid") as problem:
            player.get(f"/v1/wallet/entries?{query}")
        assert list(problem["errors"]) == [query.split("=")[0]]


def test_unknown_addresses_and_methods_are_problems_too(world):
    missing = world.visitor.call("GET", "/v1/nothing")
    wrong = world.visitor.call("DELETE", "/v1/wallet")
    assert (missing.json["code"], wrong.json["code"]) == ("not_found", "method_not_allowed")
    assert wrong.headers["Allow"] == "GET, HEAD, OPTIONS"
    assert {a.headers["Content-Type"] for a in (missing, wrong)} == {"application/problem+json"}
