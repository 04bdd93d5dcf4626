"""Idempotency keys."""

from tests.support.client import STUD, refused
from tests.support.tables import Room, act_stud, deal_stud

DEAL = ("POST", f"{STUD}/hands", {"ante": 100})


def test_a_retry_gets_the_first_answer_and_changes_nothing(world):
    player = world.player()
    first = player.call(*DEAL, key="deal")
    net = act_stud(player, first.json, key="bet")["result"]["net"]
    world.restart()

    again = player.call(*DEAL, key="deal")

    assert (again.status, again.text) == (201, first.text)
    assert act_stud(player, first.json, key="bet")["result"]["net"] == net
    assert player.coins == (20_000 + net, 0)


def test_the_same_json_spelt_differently_is_the_same_request(world):
    player = world.player()
    first = player.call(*DEAL, key="k")
    assert player.call(*DEAL[:2], raw=b'{ "ante" : 100.0 }', key="k").text == first.text


def test_a_key_is_refused_on_another_request(world):
    player = world.player()
    player.call(*DEAL, key="k")
    with refused("idempotency_key_reused"):
        player.post(f"{STUD}/hands", {"ante": 5}, key="k")
    with refused("idempotency_key_reused"):
        player.post("/v1/wallet/gifts", key="k")
    assert player.coins == (19_700, 300)


def test_keys_are_each_players_own(world):
    hands = [player.call(*DEAL, key="k").json for player in world.players(2)]
    assert hands[0]["id"] != hands[1]["id"]


def test_a_refused_request_does_not_use_up_its_key(world):
    player = world.player()
    hand = deal_stud(player)
    assert player.call(*DEAL, key="k").status == 409
    act_stud(player, hand)
    assert player.call(*DEAL, key="k").status == 201


def test_a_key_lasts_24_hours(world):
    player = world.player()
    player.post("/v1/wallet/gifts", key="k")
    world.clock.advance(86_399)
    assert player.post("/v1/wallet/gifts", key="k")["balance"] == 25_000
    world.clock.advance(1)
    assert player.post("/v1/wallet/gifts", key="k")["balance"] == 30_000
    assert player.post("/v1/wallet/gifts", key="k")["balance"] == 30_000


def test_an_answer_with_no_body_is_remembered_too(world):
    creator, guest = world.players(2)
    table = Room(creator, guest)
    assert [guest.call("POST", f"{table.url}/leave", key="k").status for _ in "12"] == [204, 204]
    assert guest.call("POST", f"{table.url}/leave").status == 404
