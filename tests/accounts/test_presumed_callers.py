"""A play presumes who its caller is. These change them behind its back, with no notification."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from casino.accounts import recent_callers
from casino.accounts.recent_callers import RecentCallers
from casino.accounts.tokens import UNUSED_LIFE
from casino.api.routes import all_endpoints
from casino.storage.postgres import POOL_SIZE
from tests.api.staging import stage
from tests.support.client import STUD, refused
from tests.support.scenes import stored
from tests.support.server import eventually
from tests.support.tables import Room, act_stud, deal_stud, play_stud
from tests.support.world import World


def lose_token(world, player):
    world.sql("DELETE FROM tokens WHERE holder_id = :id", id=player.id)


def test_a_token_that_is_gone_does_nothing_on_any_route_that_presumes(world):
    presuming = [each for each in all_endpoints(world.casino.games) if each.presumes_caller]
    assert len(presuming) > 10
    for endpoint in presuming:
        staged = stage(world, endpoint.method, endpoint.path)
        staged.client.get("/v1/me")
        lose_token(world, staged.client)
        world.clock.advance(6)  # Long enough that even a refusal would note their presence.
        as_it_was = stored(world), world.sql("SELECT * FROM presence ORDER BY 1, 2")
        answer = staged.client.call(endpoint.method, staged.path(endpoint.path), staged.body)
        assert answer.status == 401, endpoint.path
        assert (stored(world), world.sql("SELECT * FROM presence ORDER BY 1, 2")) == as_it_was


def test_it_learns_nothing_from_a_refusal_or_a_retry(world):
    for body, key in (({"ante": 1}, None), ({"ante": "one"}, None), ({"ante": 1}, "k")):
        player = world.player()
        player.post(f"{STUD}/hands", {"ante": 1}, key="k")
        lose_token(world, player)
        with refused("unauthenticated"):
            player.post(f"{STUD}/hands", body, key=key)


def test_its_refused_request_does_not_keep_its_player_present(world):
    table = Room(ada := world.player(), world.player())
    lose_token(world, ada)
    world.clock.advance(6)
    heard = world.sql("SELECT * FROM presence ORDER BY 1, 2")
    with refused("unauthenticated"):
        table.post(ada, "away")
    assert world.sql("SELECT * FROM presence ORDER BY 1, 2") == heard


@pytest.mark.parametrize(
    ("column", "value", "code"),
    [("suspension", "'Rude.'", "suspended"), ("break_until", 2 * 10**12, "on_break")],
)
def test_a_restriction_applies_at_once_and_so_does_its_end(world, column, value, code):
    player = world.player()
    play_stud(player)
    world.sql(f"UPDATE players SET {column} = {value}")
    with refused(code):
        deal_stud(player)
    world.sql(f"UPDATE players SET {column} = NULL")
    deal_stud(player, 100)
    assert player.coins[1] == 300


def test_an_answer_has_the_name_as_it_is_now(world):
    hand = deal_stud(player := world.player())
    world.sql("UPDATE players SET name = 'Renamed'")
    assert act_stud(player, hand)["players"][0]["name"] == "Renamed"


def test_playing_keeps_a_token_alive_and_an_unused_one_expires(world):
    player = world.player(password="a long secret")
    for _ in range(3):
        play_stud(player)
        world.clock.now += UNUSED_LIFE - 1
    world.clock.now += 1
    with refused("unauthenticated"):
        deal_stud(player)


def remembered(world, callers, player):
    digest = recent_callers.authenticate(world.casino, player.token).token_hash
    callers.authenticate(player.token, digest)
    return digest


def test_only_so_many_are_remembered(quick_world, monkeypatch):
    monkeypatch.setattr(recent_callers, "MOST_CALLERS", 2)
    callers = RecentCallers((world := quick_world()).casino)
    digests = [remembered(world, callers, player) for player in world.players(3)]
    assert [bool(callers.presume(each)) for each in digests] == [False, False, True]


def test_nobody_is_presumed_while_the_queue_for_a_connection_is_long(postgres_url, monkeypatch):
    monkeypatch.setattr(recent_callers, "LONG_QUEUE_SECONDS", 0)
    with closing(World(postgres_url)) as world, ThreadPoolExecutor(1) as pool:
        callers = RecentCallers(world.casino)
        digest = remembered(world, callers, world.player())
        with ExitStack() as stack:
            for _ in range(POOL_SIZE):
                stack.enter_context(world.casino.read())
            assert callers.presume(digest)
            pool.submit(world.sql, "SELECT 1")
            eventually(lambda: callers.presume(digest) is None)
        eventually(lambda: callers.presume(digest))
