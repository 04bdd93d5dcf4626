"""What docs/guides/sandbox.md says, tried on a real sandbox."""

import json
import re

import pytest

from casino.core.builtins import built_in_games
from tests.support.client import STUD, refused
from tests.support.server import ROOT, run_casino
from tests.support.tables import Room, deal_stud, play_stud

MANUAL = (ROOT / "docs/guides/sandbox.md").read_text()


def test_it_lists_every_scenario_and_control(sandbox):
    offered = sandbox.visitor.get("/v1/sandbox")["scenarios"]
    assert set(re.findall(r"^\| `([\w-]+)` \| `([\w-]+)` \|", MANUAL, re.MULTILINE)) == {
        (game.spec.id, each["name"]) for game in built_in_games() for each in offered[game.spec.id]
    }
    assert set(re.findall(r"^\| `(\w+) (/v1/sandbox\S*)`", MANUAL, re.MULTILINE)) == {
        (method.upper(), path)
        for path, item in sandbox.spec.document["paths"].items()
        for method in item
        if path.startswith("/v1/sandbox")
    }


def test_holdem_deals_in_the_order_given_and_the_latest_deck_wins(sandbox):
    ada, bo = sandbox.players(2)
    table = Room(ada, bo)
    bo.put("/v1/sandbox/next-deal", {"game": "holdem", "scenario": "kicker"})
    ada.put("/v1/sandbox/next-deal", json.loads(re.search(r"```json\n(.*)", MANUAL)[1]))
    table.start()
    for player, kind in ((ada, "all_in"), (bo, "call")):
        turn = player.get(table.url)["hand"]["turn"]
        shown = player.post(f"{table.url}/actions", {"turn": turn, "type": kind})["hand"]["table"]
    assert [seat["cards"] for seat in shown["seats"]] == [["Ah", "Ad"], ["Kh", "Kd"]]
    assert (shown["button"], " ".join(shown["board"])) == (0, "2c 7d 9h Js 3s")


def test_stud_deals_in_the_order_given_and_only_once(sandbox):
    player, cards = sandbox.player(), ["2c", "3c", "4c", "5c", "7d", "Ah"]
    player.put("/v1/sandbox/next-deal", {"game": "caribbean-stud", "cards": cards})
    stacked, honest = play_stud(player), play_stud(player)
    assert [*stacked["table"]["player_cards"], stacked["table"]["dealer_cards"][0]] == cards
    assert player.get(f"/v1/me/hands/{stacked['id']}")["proof"] is None
    assert player.get(f"/v1/me/hands/{honest['id']}")["proof"]


def test_a_set_wallet_shows_in_the_statement(sandbox):
    player = sandbox.player()
    deal_stud(player)
    _, committed = player.coins
    player.put("/v1/sandbox/wallet", {"balance": 7})
    assert player.coins == (7, committed)
    assert player.get("/v1/wallet/entries")["items"][0]["reason"] == "wallet_set"


def test_the_lobby_the_key_and_the_log_say_what_it_is(sandbox, tmp_path):
    assert sandbox.visitor.get("/v1/games")["sandbox"] is True
    assert "sandbox" in sandbox.visitor.call("GET", "/v1/log/key").text
    play_stud(sandbox.player())
    log = sandbox.staff().call("GET", "/v1/audit/export").text
    assert {json.loads(line)["body"]["sandbox"] for line in log.splitlines()} == {True}
    (export := tmp_path / "log.ndjson").write_text(log)
    unexpected = run_casino("verify", export)
    assert unexpected.returncode == 1 and "--sandbox" in unexpected.stdout + unexpected.stderr
    assert run_casino("verify", export, "--sandbox").returncode == 0


@pytest.mark.parametrize(
    ("flags", "said"), [([], "never be a real casino"), (["--sandbox"], "never be a sandbox")]
)
def test_a_server_of_the_other_kind_does_not_start(sandbox, sqlite_url, flags, said):
    url = sqlite_url if flags else sandbox.settings["database_url"]
    ran = run_casino("serve", "--port", 0, *flags, database_url=url)
    assert ran.returncode != 0 and said in ran.stderr


def test_three_malfunctions_switch_a_game_off(sandbox):
    sandbox.visitor.post("/v1/sandbox/clock", {"advance_seconds": 3600})
    for player in sandbox.players(3):
        player.post("/v1/sandbox/malfunctions", {"hand_id": deal_stud(player)["id"]})
    try:
        with refused("game_disabled"):
            player.post(f"{STUD}/hands", {"ante": 1})
    finally:
        on = {"enabled": True, "reason": "It was a drill."}
        sandbox.staff("operator").patch("/v1/operator/games/caribbean-stud", on)
