"""Caching, CORS and request ids."""

from contextlib import closing

import pytest

from tests.support.client import STUD
from tests.support.world import World

APP = "https://app.example"


@pytest.fixture
def world(sqlite_url):
    with closing(World(sqlite_url, cors_origins=f"{APP}/, http://[::1]:3000")) as world:
        yield world


def answers_of_every_kind(world, headers):
    player = world.player()
    world.app.view_functions["getProfile"] = lambda: 1 / 0
    answers = [
        player.call("GET", "/v1/wallet", headers=headers),
        player.call("POST", f"{STUD}/hands", {"ante": 1}, headers=headers),
        player.call("DELETE", "/v1/me/blocks/nobody", headers=headers),
        player.call("POST", f"{STUD}/hands", raw=b"{", headers=headers),
        world.visitor.call("GET", "/v1/wallet", headers=headers),
        player.call("GET", "/v1/nowhere", headers=headers),
        player.call("PUT", "/v1/wallet", headers=headers),
        player.call("POST", f"{STUD}/hands", raw=b" " * 70_000, headers=headers),
        world.send("GET", "/v1/me", headers, None),
    ]
    assert [answer.status for answer in answers] == [200, 201, 204, 400, 401, 404, 405, 413, 500]
    return answers


def test_no_answer_of_the_api_may_be_stored(world):
    for answer in answers_of_every_kind(world, {}):
        assert answer.headers["Cache-Control"] == "no-store"
        assert answer.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("origin", [APP, "http://[::1]:3000"])
def test_a_listed_origin_can_read_answers_and_errors(world, origin):
    for answer in answers_of_every_kind(world, {"Origin": origin}):
        assert answer.headers["Access-Control-Allow-Origin"] == origin
        assert "Retry-After" in answer.headers["Access-Control-Expose-Headers"]
        assert "Origin" in answer.headers["Vary"]


def preflight(world, origin):
    asked = {
        "Origin": origin,
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
    }
    return world.visitor.call("OPTIONS", "/v1/me", headers=asked)


def test_a_preflight_needs_no_token(world):
    answer = preflight(world, APP)
    assert (answer.status, answer.headers["Access-Control-Allow-Origin"]) == (200, APP)
    assert "PATCH" in answer.headers["Access-Control-Allow-Methods"]
    allowed = answer.headers["Access-Control-Allow-Headers"].lower().split(", ")
    assert allowed == ["authorization", "content-type", "idempotency-key"]
    assert "Access-Control-Allow-Credentials" not in answer.headers


@pytest.mark.parametrize(
    "origin", [f"{APP}.evil.example", "https://appxexample", "http://1:3000", "null"]
)
def test_other_origins_are_not_allowed(world, origin):
    assert "Access-Control-Allow-Origin" not in preflight(world, origin).headers


@pytest.mark.parametrize(("setting", "allowed"), [("", None), ("*", APP)])
def test_no_origin_by_default_and_any_with_a_star(sqlite_url, setting, allowed):
    with closing(World(sqlite_url, cors_origins=setting)) as world:
        assert preflight(world, APP).headers.get("Access-Control-Allow-Origin") == allowed


def test_a_plain_request_id_is_kept_and_any_other_replaced(world):
    def echoed(given):
        answer = world.visitor.call("GET", "/v1/games", headers={"X-Request-Id": given})
        return answer.headers["X-Request-Id"]

    assert echoed("proxy-7.a_b") == "proxy-7.a_b"
    replaced = {echoed(given) for given in ("", "", 'a "quote"', "x" * 65)}
    assert [len(each) for each in replaced] == [16] * 4
