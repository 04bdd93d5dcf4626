"""A game installed through the entry point gets everything, with no change to the host."""

from dataclasses import replace

import pytest

from casino.core.registry import installed_games, register
from casino.core.settings import SetupError
from games.contract import RoomFormat
from tests.plugin.high_card import HighCard
from tests.support.client import refused
from tests.support.world import World

GAME = "/v1/games/high-card"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Leaves on the path just what pip would: a distribution that names an entry point."""

    def install(target):
        folder = tmp_path / "site" / "high_card-1.0.dist-info"
        folder.mkdir(parents=True)
        (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: high-card\nVersion: 1.0\n")
        (folder / "entry_points.txt").write_text(f"[casino.games]\nhigh-card = {target}\n")
        monkeypatch.syspath_prepend(folder.parent)

    return install


def test_a_plugin_gets_a_lobby_entry_routes_a_spec_and_settlement(install, make_world):
    assert make_world().visitor.call("GET", GAME).status == 404
    install("tests.plugin.high_card:HighCard")
    world = make_world()
    player = world.player()
    assert player.get(GAME)["rules"] == {"pays": 1}
    assert "dealHighCardHand" in player.call("GET", "/openapi.yaml").text
    with refused("invalid"):
        player.post(f"{GAME}/hands", {"stake": 101})

    world.shuffler.stack("2c Ah")
    hand = player.post(f"{GAME}/hands", {"stake": 40})
    assert (hand["table"], player.coins) == ({"yours": "2c", "dealers": None}, (19_960, 40))
    player.post(f"{GAME}/hands/{hand['id']}/actions", {"turn": hand["turn"], "type": "higher"})

    assert player.coins == (20_040, 0)
    (past,) = player.every("/v1/me/hands")
    assert (past["game"], past["net"]) == ("high-card", 40)


def test_the_casino_goes_on_when_a_plugin_is_removed(sqlite_url):
    world = World(sqlite_url, games=[*installed_games(), HighCard()])
    player = world.player()
    hand = player.post(f"{GAME}/hands", {"stake": 1})
    player.post(f"{GAME}/hands/{hand['id']}/actions", {"turn": hand["turn"], "type": "lower"})
    world.close()

    player = player.on(World(sqlite_url))

    assert player.every("/v1/me/hands") == []
    assert len(player.every("/v1/wallet/entries")) == 3


def test_a_plugin_that_does_not_load_is_named(install):
    install("tests.plugin.high_card:Missing")
    with pytest.raises(SetupError, match="high_card:Missing did not load"):
        installed_games()


def altered(**changes):
    game = HighCard()
    game.spec = replace(game.spec, **changes)
    return game


@pytest.mark.parametrize(
    ("games", "message"),
    [
        ([object()], "not a game"),
        ([HighCard(), HighCard()], "Two games have the id"),
        ([altered(id="High Card")], "lower-case words"),
        ([altered(room=RoomFormat(2, 4, 1, ["higher"]))], "needs a computer player"),
    ],
)
def test_an_unfit_game_stops_the_start(games, message):
    with pytest.raises(SetupError, match=message):
        register(games)
