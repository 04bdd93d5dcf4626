"""Limits on accounts, on each player's requests, and on a token's life."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from itertools import count
from uuid import uuid4

import pytest

from casino.accounts.attempts import sign_up_limits
from casino.api.rate_limiter import MAX_WAITING, REQUESTS_PER_WINDOW
from casino.core.clock import timestamp
from tests.support.client import refused
from tests.support.rows import watching
from tests.support.server import together
from tests.support.tables import Room
from tests.support.world import World

DAY = 86_400
names = (f"Guest {number}" for number in count())


@pytest.fixture
def limited(sqlite_url):
    """For what does not depend on the kind of database."""
    with closing(World(sqlite_url, rate_limits="on", trusted_proxies=1)) as world:
        yield world


def via(forwarded):
    return {"X-Forwarded-For": forwarded} if forwarded else {}


def sign_up(world, forwarded=None):
    return world.visitor.call("POST", "/v1/players", {"name": next(names)}, headers=via(forwarded))


def sign_in(world, name, password, forwarded=None):
    body = {"name": name, "password": password}
    return world.visitor.call("POST", "/v1/tokens", body, headers=via(forwarded))


@pytest.mark.slow
def test_sign_ups_are_counted_across_workers_whatever_address_a_client_claims(make_world):
    workers = [make_world(rate_limits="on") for _ in range(2)]
    answers = [sign_up(workers[number % 2], f"192.0.2.{number}") for number in range(202)]
    assert [answer.status for answer in answers] == [201] * 200 + [429] * 2
    assert answers[-1].headers["Retry-After"] == "900"
    workers[0].clock.advance(900)
    assert sign_up(workers[0]).status == 201


@pytest.mark.slow
def test_a_party_of_100_gets_in_past_its_refused_names_retries_and_typos(limited):
    limited.player(name="Ada")
    for number in range(100):
        for name, status in (("Ada", 409), ("Dealer", 409), ("x", 422), ("B\u043eb", 422)):
            assert limited.visitor.call("POST", "/v1/players", {"name": name}).status == status
        body, key = {"name": f"Friend {number}", "password": "right horse"}, str(uuid4())
        for _ in range(3):
            limited.visitor.post("/v1/players", body, key=key)
        tries = [sign_in(limited, body["name"], each) for each in ("rihgt", "horse", "right horse")]
        assert [each.status for each in tries] == [401, 401, 201]


def test_a_refused_name_costs_no_hash_and_no_write(limited, monkeypatch):
    limited.player(name="Ada")
    monkeypatch.delattr("casino.accounts.passwords._hasher")
    seen = []
    watching(limited)(lambda statement, _: seen.append(statement.split()[0]))
    with refused("name_taken"):
        limited.visitor.post(
            "/v1/players", {"name": "Ada", "password": "right horse"}, key="k" * 32
        )
    assert set(seen) == {"SELECT"}


def test_losing_a_race_for_a_name_is_no_sign_up(make_world):
    world = make_world(rate_limits="on")
    together(*[lambda: world.visitor.call("POST", "/v1/players", {"name": "Ada"})] * 6)
    [limit] = sign_up_limits("127.0.0.1")
    assert world.sql("SELECT attempts FROM attempts WHERE key = :key", key=limit.key) == [(1,)]


def test_retries_of_a_sign_up_are_limited(limited):
    def send(password):
        body = {"name": "Ada", "password": password}
        return limited.visitor.call("POST", "/v1/players", body, key="k" * 32).status

    assert send("right horse") == 201
    limited.sql("UPDATE attempts SET attempts = 999")
    assert [send("wrong horse") for _ in range(2)] == [409, 429]


def test_a_burst_of_guesses_cannot_outrun_its_count(make_world):
    workers = [make_world(rate_limits="on") for _ in range(2)]
    workers[0].player(name="Ada", password="right horse")
    guesses = [lambda world=world: sign_in(world, "ADA", "wrong horse") for world in workers * 8]
    assert sorted(answer.status for answer in together(*guesses)) == [401] * 10 + [429] * 6
    assert sign_in(workers[1], "Ada", "right horse").status == 429
    workers[1].clock.advance(900)
    assert sign_in(workers[1], "Ada", "right horse").status == 201


def test_honest_sign_ins_are_not_counted(make_world):
    world = make_world(rate_limits="on")
    world.player(name="Ada", password="right horse")
    assert {sign_in(world, "Ada", "right horse").status for _ in range(12)} == {201}


@pytest.mark.parametrize(
    "forwarded",
    [
        "198.51.100.{n}, 192.0.2.1",
        '"{n}, 192.0.2.1',
        "192.0.2.1:50{n}",
        "2001:db8::{n}",
        "[2001:db8::{n}]:50{n}",
    ],
)
def test_behind_a_proxy_one_client_stays_one_and_locks_nobody_else_out(limited, forwarded):
    limited.player(name="Ada", password="right horse")
    answers = [sign_in(limited, "Ada", "guess", forwarded.format(n=n)) for n in range(11)]
    assert [answer.status for answer in answers] == [401] * 10 + [429]
    assert sign_in(limited, "Ada", "right horse", "192.0.2.2").status == 201


def test_behind_two_proxies_the_client_is_second_from_the_end(sqlite_url):
    with closing(World(sqlite_url, rate_limits="on", trusted_proxies=2)) as world:
        chains = [f"198.51.100.{n}, 192.0.2.1, 203.0.113.{n}" for n in range(11)]
        assert [sign_in(world, "Ada", "x", chain).status for chain in chains][-2:] == [401, 429]
        assert sign_in(world, "Ada", "x", "192.0.2.2, 203.0.113.1").status == 401


@pytest.mark.slow
def test_guesses_are_limited_by_name_and_by_address_too(limited):
    by_name = [sign_in(limited, "Ada", "guess", f"192.0.2.{n}").status for n in range(31)]
    assert by_name == [401] * 30 + [429]
    by_address = [sign_in(limited, next(names), "x", "198.51.100.1").status for _ in range(501)]
    assert by_address == [401] * 500 + [429]


def test_password_changes_are_limited(limited):
    player = limited.player(password="right horse")
    same = dict.fromkeys(("password", "current_password"), "right horse")
    answers = [player.call("PATCH", "/v1/me", same) for _ in range(11)]
    assert [answer.status for answer in answers] == [200] * 10 + [429]


def test_each_player_has_their_own_allowance_of_requests(limited):
    player, other = limited.players(2)
    for _ in range(REQUESTS_PER_WINDOW):
        player.get("/v1/me/blocks")
    limited.clock.advance(3)
    answer = player.call("POST", "/v1/wallet/gifts")
    assert (answer.json["code"], answer.headers["Retry-After"]) == ("rate_limited", "7")
    assert other.coins == (20_000, 0)
    limited.clock.advance(7)
    assert player.coins == (20_000, 0)


def test_one_wait_too_many_is_refused_and_the_rest_are_answered(limited):
    player, friend = limited.players(2)
    table = Room(player, friend)
    cursor = table.get()["cursor"]
    with ThreadPoolExecutor(MAX_WAITING + 1) as pool:
        waits = [
            pool.submit(player.call, "GET", table.url, after=cursor, wait=25)
            for _ in range(MAX_WAITING + 1)
        ]
        assert next(as_completed(waits)).result().json["code"] == "rate_limited"
        assert table.get(friend, after=cursor, wait=0.01)["events"] == []
        table.post(player, "ready")
    assert sorted(wait.result().status for wait in waits) == [200] * MAX_WAITING + [429]
    assert table.get(player, after=cursor, wait=1)["events"]


def test_limits_can_be_switched_off(sqlite_url):
    with closing(World(sqlite_url, rate_limits="off")) as world:
        assert {sign_in(world, "Ada", "guess").status for _ in range(12)} == {401}
        player = world.player()
        for _ in range(REQUESTS_PER_WINDOW + 1):
            player.get("/v1/me/blocks")


def test_a_token_lasts_as_long_as_it_is_used(world):
    regular, absent = world.players(2, password="right horse")
    operator = world.staff("operator")
    for _ in range(2):
        world.clock.advance(45 * DAY)
        regular.get("/v1/me")
    for client, path in [(absent, "/v1/me"), (operator, "/v1/operator/hands")]:
        with refused("unauthenticated"):
            client.get(path)
    world.clock.advance(90 * DAY - 1)
    assert regular.coins == (20_000, 0)


def test_a_guests_token_outlasts_any_break_until_they_set_a_password(world):
    guest = world.player()
    guest.post("/v1/me/break", {"until": timestamp(world.clock.now + 365_000 * DAY)})
    world.clock.advance(800 * DAY)
    guest.patch("/v1/me", {"password": "right horse"})
    world.clock.advance(90 * DAY - 1)
    assert guest.coins == (20_000, 0)
    world.clock.advance(90 * DAY)
    with refused("unauthenticated"):
        guest.get("/v1/me")
