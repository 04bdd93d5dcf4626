"""Logs are JSON lines that can be shown to anyone."""

import json
import logging
import re

from casino.core.logs import JsonLines
from tests.support.client import HOLDEM
from tests.support.server import eventually
from tests.support.tables import Room, act_stud, deal_stud
from tests.support.wire import exchange, head

CARD = re.compile(r"\b[2-9TJQKA][cdhs]\b")


def test_every_line_of_a_server_is_json_and_holds_no_secret(shared_server):
    server = shared_server
    player, friend = server.player(password="right horse"), server.player()
    server.visitor.call("POST", "/v1/tokens", {"name": player.name, "password": "wrong horse"})
    act_stud(player, deal_stud(player))
    table = Room(player, friend)
    invite = table.invite.rpartition("/")[2]
    friend.call("GET", f"{HOLDEM}/invites/{invite}/nowhere", token=friend.token)
    friend.call("PUT", table.invite)
    table.start()
    exchange(server, head(f"GET {table.invite} and more"))
    exchange(server, head("GET /v1/me", f"Authorization Bearer {player.token}"))
    player.call("POST", f"{table.url}/ready", headers={"X-Request-Id": "the-last-one"})
    eventually(lambda: "the-last-one" in server.log)

    for secret in (player.token, friend.token, "horse", invite, player.name):
        assert secret not in server.log
    assert not CARD.search(server.log)
    lines = [json.loads(line) for line in server.log.splitlines()]
    assert all(line.keys() >= {"at", "level", "pid", "message"} for line in lines)
    assert lines[0]["message"].startswith("Starting gunicorn")
    last = next(line for line in lines if line.get("request_id") == "the-last-one")
    assert (
        last.items()
        >= {
            "method": "POST",
            "route": f"{HOLDEM}/rooms/<id:id>/ready",
            "status": 409,
            "code": "not_in_lobby",
            "caller": player.id,
        }.items()
    )


def test_a_failure_is_logged_with_its_place_and_without_its_message(world, caplog):
    caplog.handler.setFormatter(JsonLines())
    player = world.player()
    leaks = {
        "ValueError": lambda: int("As Kd"),
        "IntegrityError|UniqueViolation": lambda: [
            world.sql("INSERT INTO switched_off (game) VALUES (:game)", game="As Kd")
            for _ in range(2)
        ],
    }
    for error, leak in leaks.items():
        caplog.clear()
        world.app.view_functions["getProfile"] = leak
        answer = world.send("GET", "/v1/me", {"Authorization": f"Bearer {player.token}"}, None)
        line = json.loads(caplog.text.splitlines()[0])
        assert answer.json["code"] == "internal_error"
        assert line["request_id"] == answer.headers["X-Request-Id"]
        assert re.fullmatch(error, line["error"])
        assert any(__file__ in frame for frame in line["stack"])
        assert not CARD.search(caplog.text + answer.text)


def test_any_message_makes_one_line():
    record = logging.makeLogRecord({"msg": "two\nlines \ud800", "levelname": "INFO"})
    line = JsonLines().format(record)
    assert "\n" not in line
    assert json.loads(line.encode())["message"] == record.msg
