"""Casino Hold'em, installed beside the casino's wheel, as an operator and a client meet it."""

import pytest

from tests.support.client import refused
from tests.support.installed import EXAMPLE, PACKAGES
from tests.support.logs import download

GAME = "/v1/games/casino-holdem"


def test_nothing_comes_from_the_checkout(installed, tmp_path):
    for package in (*PACKAGES, "casino_holdem"):
        found = installed.run(tmp_path, "python", "-c", f"import {package} as p; print(p.__file__)")
        assert found.startswith(str(installed.site))


def test_it_passes_check_game_with_every_extra(installed, tmp_path):
    checked = installed.run(tmp_path, "casino", "check-game", "casino-holdem")
    assert "OK. casino-holdem passed" in checked
    for extra in ("Advice", "affordable", "wagered", "explained", "auditor", "scenario", "dealing"):
        assert extra in checked


def test_its_own_tests_pass(installed, tmp_path):
    installed.run(tmp_path, "python", "-m", "pytest", "-p", "no:cacheprovider", EXAMPLE)


@pytest.fixture
def server(installed, tmp_path):
    server = installed.serve(tmp_path, database_url=f"sqlite:///{tmp_path}/casino.db")
    yield server
    server.stop()


def test_it_is_played_through_the_api_and_its_log_verifies(installed, server, tmp_path):
    player = server.player()
    game = player.get(GAME)
    assert game["rules"]["house_edge"] == pytest.approx(0.0216, abs=0.00005)
    before, won = player.coins[0], 0
    for choice in ("call", "fold", "advised") * 3:
        hand = player.post(game["links"]["hands"], {"ante": 10})
        assert hand["table"]["dealer_cards"] == hand["table"]["board"][3:] == [None, None]
        assert player.coins == (before + won - 30, 30)
        if choice == "advised":
            choice = player.get(f"{GAME}/hands/{hand['id']}/advice")["best"]
        action = {"turn": hand["turn"], "type": choice}
        hand = player.post(game["links"]["actions"].format(**hand), action)
        assert (hand["status"], hand["layout"]["arranged"]) == ("settled", True)
        assert all(hand["table"]["dealer_cards"]) == (choice == "call")
        won += hand["result"]["net"]
    assert player.coins == (before + won, 0)
    with refused("invalid"):
        player.post(game["links"]["hands"], {"ante": 1001})

    auditor = server.staff()
    [returns] = auditor.get("/v1/audit/returns", game="casino-holdem")["items"]
    assert (returns["hands"], returns["paid"] - returns["wagered"]) == (9, won)
    head = auditor.get("/v1/audit/head")["hash"]
    (tmp_path / "log.ndjson").write_text(download(auditor))
    verified = installed.run(tmp_path, "casino", "verify", "log.ndjson", "--head", head)
    assert verified.startswith("OK.") and "9 hands" in verified
