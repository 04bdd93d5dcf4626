"""X2 and X3: a sandbox and a real casino can never be taken for each other."""

import sqlite3
from copy import deepcopy

import pytest

from casino.core.problems import SetupError
from casino.core.settings import Settings
from tests.support.logs import as_file, assert_sound, bodies, export, rechain
from tests.support.server import ROOT, run_casino
from tests.support.tables import play_stud
from tests.support.verifying import run
from tests.support.world import World


def test_a_real_casino_has_no_sandbox_route(quick_world):
    world = quick_world()
    player = world.player()
    paths = world.spec.document["paths"]
    routes = [(m.upper(), path) for path in paths for m in paths[path] if "sandbox" in path]
    assert [player.call(*route, {}).status for route in routes] == [404] * 5
    assert world.visitor.get("/v1/games")["sandbox"] is False
    play_stud(player)
    assert "sandbox" not in str(assert_sound(world))


@pytest.mark.parametrize(("made", "other"), [("on", "off"), ("off", "on")])
def test_a_server_of_the_other_kind_does_not_start(blank_url, made, other):
    World(blank_url, sandbox=made).close()
    with pytest.raises(SetupError, match="can never be a"):
        World(blank_url, sandbox=other)
    again = World(blank_url, sandbox=made)
    assert again.visitor.get("/v1/games")["sandbox"] is (made == "on")
    again.close()


def test_a_released_database_is_real_and_is_refused_before_it_is_migrated(tmp_path):
    path = tmp_path / "casino.db"
    with sqlite3.connect(path) as old:
        old.executescript((ROOT / "tests/releases/1.0.0/casino.sql").read_text())
    before = list(old.iterdump())
    refused = run_casino("serve", "--sandbox", "--port", 0, database_url=f"sqlite:///{path}")
    assert refused.returncode == 1 and "can never be a sandbox" in refused.stderr
    assert list(old.iterdump()) == before
    old.close()


def test_a_sandbox_has_its_own_default_database():
    assert Settings.read({"CASINO_SANDBOX": "on"}).database_url.database.endswith("sandbox.db")
    assert Settings.read({}).database_url.database.endswith("casino.db")


@pytest.mark.slow
def test_a_command_takes_a_sandbox_as_it_finds_it(quick_sandbox):
    player = quick_sandbox.player()
    player.put("/v1/sandbox/wallet", {"balance": 5})
    url = quick_sandbox.environ["CASINO_DATABASE_URL"]
    assert run_casino("reconcile", database_url=url).returncode == 0
    assert run_casino("serve", "--port", 0, database_url=url).returncode == 1


@pytest.fixture
def played(quick_sandbox):
    player = quick_sandbox.player()
    player.put("/v1/sandbox/wallet", {"balance": 1000})
    play_stud(player, 10)
    player.put("/v1/sandbox/next-deal", {"game": "caribbean-stud", "scenario": "royal-flush"})
    play_stud(player, 10)
    return quick_sandbox


def test_verify_fails_any_part_of_a_sandboxs_log_unless_told(played):
    auditor = played.staff()
    whole = export(auditor)
    assert "sandbox" in auditor.call("GET", "/v1/log/key").text
    for records in (whole, export(auditor, game="caribbean-stud"), *([each] for each in whole)):
        code, said = run(as_file(records))
        assert code == 1 and "It is from a sandbox" in said
    code, said = run(as_file(whole), "--sandbox")
    assert code == 0 and "This is a sandbox's log" in said
    assert "decks that were stacked (1)" in said and "-19,000 from setting wallets" in said


def unmarked(records):
    records = deepcopy(records)
    for record in records:
        del record["body"]["sandbox"]
        record["version"] = 1 if record["type"] == "hand" else 2
    return records


def test_a_sandboxs_deeds_do_not_pass_without_its_mark(played):
    welcome, wallet_set, honest, stacked = export(played.staff())
    for records in ([welcome, wallet_set], [welcome, stacked]):
        for options in ([], ["--sandbox"]):
            code, said = run(as_file(rechain(unmarked(records))), *options)
            assert code == 1 and "only a sandbox can do" in said
    code, said = run(as_file(rechain([welcome, *unmarked([honest])])), "--sandbox")
    assert code == 1 and "mixes a sandbox's records" in said


@pytest.mark.parametrize(
    ("forge", "fault"),
    [
        (lambda log: bodies(log)[1]["deal"].pop("stacked"), "deck is not the one"),
        (lambda log: bodies(log)[1]["deal"]["deck"].__setitem__(51, "As"), "not the 52 cards"),
        (lambda log: bodies(log)[1]["deal"]["deck"].reverse(), "payout is wrong"),
        (lambda log: bodies(log, "wallet_set")[0].update(amount=1), "moves -19,000 coins"),
    ],
)
def test_all_else_in_a_sandboxs_log_is_still_checked(played, forge, fault):
    log = export(played.staff())
    forge(log)
    code, said = run(as_file(rechain(log)), "--sandbox")
    assert code == 1 and fault in said
