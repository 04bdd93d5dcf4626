"""A game installed through the entry point gets everything, with no change to the host."""

from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from casino.app import casino_of, create_app
from casino.cli import check_game
from casino.core.problems import SetupError
from casino.core.registry import installed_games, register
from casino.server.housekeeping import run_housekeeping
from games.contract import RoomFormat
from games.fields import Shape
from tests.plugin.high_card import HighCard
from tests.plugin.last_in import LastIn
from tests.support.client import refused
from tests.support.logs import assert_sound, void
from tests.support.scenes import active
from tests.support.tables import Room

GAME = "/v1/games/high-card"
BUILT_IN = ["holdem", "caribbean-stud"]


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


def test_a_removed_plugins_finished_hands_stay_in_history_and_with_the_auditors(make_world):
    world = make_world(games=[*installed_games(), HighCard()])
    player = world.player()
    hand = player.post(f"{GAME}/hands", {"stake": 7})
    player.post(f"{GAME}/hands/{hand['id']}/actions", {"turn": hand["turn"], "type": "lower"})
    (past,), audited = player.every("/v1/me/hands"), world.staff().every("/v1/audit/hands")

    world = make_world()
    player, operator = player.on(world), world.staff("operator")
    # Only the game's own rules can say which cards the player saw.
    without_cards = {**past, "table": None, "proof": {**past["proof"], "cards": []}}
    del without_cards["layout"]
    assert player.every("/v1/me/hands") == [without_cards]
    assert player.get(f"/v1/me/hands/{hand['id']}") == without_cards
    assert operator.every("/v1/audit/hands") == audited
    assert [operator.get(f"/v1/audit/hands/{hand['id']}")] == audited
    for client, whose in ((player, "me"), (operator, "audit")):
        replay = client.get(f"/v1/{whose}/hands/{hand['id']}/replay")
        assert (replay["steps"], replay["complete"]) == ([], False)
        assert "left the casino" in replay["reason"]
    void(operator, hand["id"])
    assert player.coins == (20_000, 0)


def test_a_removed_plugins_open_play_waits_for_it_or_for_an_operator(make_world):
    before = make_world(games=[*installed_games(), HighCard(), LastIn()])
    ada, *others = before.players(4)
    ada.post(f"{GAME}/hands", {"stake": 7})
    playing, reviewing = (
        Room(*pair, game="/v1/games/last-in") for pair in ([ada, others[0]], others[1:])
    )
    playing.start(), reviewing.start()
    reviewed = reviewing.act("drop")["hand"]

    world = make_world()
    world.clock.advance(3600)
    run_housekeeping(world.casino)
    operator = world.staff("operator")
    assert (ada.on(world).coins, active(ada.on(world))) == ((19_893, 107), [])
    open_hands = operator.every("/v1/operator/hands")
    assert sorted(hand["game"] for hand in open_hands) == ["high-card", "last-in"]
    for hand in (*open_hands, reviewed):
        void(operator, hand["id"])
    assert [player.on(world).coins for player in (ada, *others)] == [(20_000, 0)] * 4
    assert_sound(before)


def altered(base=HighCard, **changes):
    game = base()
    game.spec = replace(game.spec, **changes)
    return game


def quits():
    raise SystemExit(3)


def without_its_module():
    game = HighCard()
    game.page_folder = Path(__file__).with_name("nowhere")
    return game


class WithoutABuyIn(LastIn):
    def stakes(self, setup):
        raise KeyError("buy_in")


TAKEN_ID = altered(id="holdem")
TAKEN_OPERATION = altered(id="my")
RULES_NOT_JSON = altered(rulebook={1: {"pays": {1, 2}}})
NO_RULES = altered(rulebook={})
NOT_A_SCHEMA = altered(schemas=replace(HighCard.spec.schemas, options=dict))
TAKEN_EVENT = altered(LastIn, schemas=replace(LastIn.spec.schemas, events={"reaction": Shape}))
CASH_EVENT = altered(LastIn, schemas=replace(LastIn.spec.schemas, events={"sat_out": Shape}))


@pytest.mark.parametrize(
    ("target", "why"),
    [
        ("Missing", "did not load: AttributeError"),
        ("quits", "did not load: SystemExit"),
        ("GAME", "is not a game"),
        ("TAKEN_ID", "Two games have the id 'holdem'"),
        ("TAKEN_OPERATION", "a second operation getMyHand"),
        ("RULES_NOT_JSON", "cannot be published"),
        ("NO_RULES", "cannot be published"),
        ("NOT_A_SCHEMA", "cannot be published"),
        ("WithoutABuyIn", "cannot be published: KeyError"),
        ("TAKEN_EVENT", "the room's own event types"),
        ("CASH_EVENT", "the room's own event types"),
        ("without_its_module", "has no table.js"),
    ],
)
def test_a_faulty_plugin_is_named_and_left_out(install, sqlite_url, caplog, target, why):
    install(f"{__name__}:{target}")
    app = create_app({"CASINO_DATABASE_URL": sqlite_url})
    client = app.test_client()
    assert f"{__name__}:{target} is left out" in caplog.text and why in caplog.text
    assert [game["id"] for game in client.get("/v1/games").json["items"]] == BUILT_IN
    casino_of(app).database.engine.dispose()

    checked = CliRunner().invoke(check_game.command, ["high-card"])
    assert checked.exit_code == 1 and why in checked.output


@pytest.mark.parametrize(
    ("games", "message"),
    [
        ([object()], "not a game"),
        ([HighCard(), HighCard()], "Two games have the id"),
        ([altered(id="High Card")], "lower-case words"),
        ([altered(room=RoomFormat(2, 4, 1, ["higher"]))], "needs a computer player"),
    ],
)
def test_an_unfit_game_is_not_registered(games, message):
    with pytest.raises(SetupError, match=message):
        register(games)
