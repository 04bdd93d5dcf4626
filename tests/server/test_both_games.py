"""Both games against real gunicorn workers, and requests that race each other there."""

import sys

from tests.support.client import HOLDEM, STUD
from tests.support.server import together
from tests.support.tables import Room, deal_stud, play_stud


def statuses(answers):
    return sorted(answer.status for answer in answers)


def test_both_games_settle_against_one_wallet(serve, sqlite_url):
    server = serve(
        sqlite_url, command=[sys.executable, "-m", "gunicorn", "-b", "127.0.0.1:0", "wsgi:app"]
    )
    assert "Using worker: casino.server.worker.Worker" in server.log
    player, friend = server.players(2)
    stud_net = play_stud(player)["result"]["net"]
    table = Room(player, friend, seats=4)
    table.start()
    standings = table.play_out()["match"]["standings"]
    stack = next(each["stack"] for each in standings if each["seat"] == 0)
    assert sum(each["stack"] for each in standings) == 20_000
    assert player.coins == (20_000 + stud_net + stack - 5000, 0)


def test_racing_requests_each_take_effect_once(serve, database_url):
    server = serve(database_url, workers=2, welcome_coins=5000, bot_delay_seconds=60)
    for _ in range(8):
        deal_against_buy_in(server.player())
        one_action_twice(server.player())
        two_gift_claims(server.player())
        two_deals(server.player())
        one_key_twice(server.player())
        two_rooms(server.player())


def deal_against_buy_in(player):
    table = Room(player)
    table.post(player, "ready")
    deal, start = together(
        lambda: player.call("POST", f"{STUD}/hands", {"ante": 1000}),
        lambda: player.call("POST", f"{table.url}/start"),
    )
    assert (deal.status, start.status) in ((201, 409), (409, 200))
    assert (deal if deal.status == 409 else start).json["code"] == "insufficient_coins"
    assert player.coins == ((2000, 3000) if deal.status == 201 else (0, 5000))


def one_action_twice(player):
    hand = deal_stud(player)
    url, action = f"{STUD}/hands/{hand['id']}/actions", {"turn": hand["turn"], "type": "bet"}
    answers = together(*[lambda: player.call("POST", url, action)] * 2)
    won, lost = sorted(answers, key=lambda answer: answer.status)
    assert (won.status, lost.json["code"]) == (200, "stale_turn")
    assert player.coins == (5000 + won.json["result"]["net"], 0)


def two_gift_claims(player):
    assert statuses(together(*[lambda: player.call("POST", "/v1/wallet/gifts")] * 2)) == [201, 409]
    assert player.coins == (10_000, 0)


def two_deals(player):
    answers = together(*[lambda: player.call("POST", f"{STUD}/hands", {"ante": 10})] * 3)
    assert statuses(answers) == [201, 409, 409]
    assert player.coins == (4970, 30)


def one_key_twice(player):
    answers = together(*[lambda: player.call("POST", f"{STUD}/hands", {"ante": 10}, key="k")] * 3)
    assert statuses(answers) == [201] * 3
    assert len({answer.text for answer in answers}) == 1
    assert player.coins == (4970, 30)


def two_rooms(player):
    answers = together(*[lambda: player.call("POST", f"{HOLDEM}/rooms", {"seats": 2})] * 2)
    assert statuses(answers) == [201, 409]
