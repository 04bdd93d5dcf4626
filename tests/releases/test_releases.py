"""What each release stored still opens whole. Never edit a release's folder to make this pass."""

import json
import sqlite3
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import wallet
from casino.core.clock import parse_timestamp
from casino.storage.models import Model
from games.caribbean_stud import CaribbeanStud
from games.holdem import Holdem
from tests.releases.freeze import PASSWORD, deal_stud_with_key
from tests.releases.frozen import DATABASES, VERSIONS, folder_of
from tests.support.checker import documented, root_of_records, text_at
from tests.support.client import HOLDEM, Client
from tests.support.commands import connected
from tests.support.logs import assert_sound, bodies, export
from tests.support.replays import assert_replays_reach_their_records
from tests.support.results import assert_results_add_up
from tests.support.rows import tables_holding
from tests.support.server import run_casino
from tests.support.serving import restart_after
from tests.support.tables import Room, act_stud
from tests.support.world import World


@pytest.fixture(params=DATABASES)
def database(request):
    return request.param


@pytest.fixture
def release(version, database):
    return folder_of(version, database)


@pytest.fixture
def told(release):
    """What the release had told its clients when it was frozen."""
    return json.loads((release / "told.json").read_text(encoding="utf-8"))


@pytest.fixture
def dump(release):
    return (release / "casino.sql").read_text(encoding="utf-8")


@pytest.fixture
def released_sqlite(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "casino.db")) as connection:
        connection.executescript(dump)
    return f"sqlite:///{tmp_path / 'casino.db'}"


@pytest.fixture
def released_postgres(dump, cluster):
    name = cluster.create_database()
    with psycopg.connect(cluster.url(name)) as connection:
        connection.execute(dump)
    yield cluster.url(name)
    cluster.drop_database(name)


@pytest.fixture
def upgraded(request, database, told):
    """Starting the app is all that upgrades it."""
    world = World(request.getfixturevalue(f"released_{database}"), seed=2)
    world.clock.now = told["now"]
    yield world
    world.close()


@pytest.fixture
def players(upgraded, told):
    return [Client(upgraded, player["token"], player) for player in told["players"]]


def as_far_as(old, new):
    """`new` without the fields that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


def with_the_breaks_of_2_0(path, answer):
    """`protected` means a password, and an entry's `detail` is its reason."""
    if "protected" in answer:
        return {**answer, "protected": not answer["guest"]}
    if path == "/v1/wallet":  # It is opaque, and stands for `active`, whose items have grown.
        return {name: value for name, value in answer.items() if name != "state"}
    if path == "/v1/wallet/entries":
        items = [dict(each) for each in answer["items"]]
        for each in items:
            each["reason"] = each.pop("detail", None) or each["reason"]
        return {**answer, "items": items}
    return answer


def test_its_exported_log_verifies(release, told):
    verified = run_casino("verify", release / "log.ndjson", "--head", told["head"]["hash"])
    assert verified.returncode == 0, verified.stdout + verified.stderr


def test_players_are_told_what_they_were_told_before(upgraded, told, players, monkeypatch):
    for player, answers in zip(players, told["answers"], strict=True):
        for path, answer in answers.items():
            expected = with_the_breaks_of_2_0(path, answer)
            assert as_far_as(expected, player.get(path)) == expected, path
    session = upgraded.visitor.post("/v1/tokens", {"name": players[0].name, "password": PASSWORD})
    assert session["player"]["id"] == players[0].id
    # A retry gets the very answer that the release remembered, so it has no field added since.
    monkeypatch.setattr(upgraded.spec, "check", lambda *_: None)
    assert deal_stud_with_key(players[0])["id"] == told["open_hand"]["id"]


def test_the_time_that_the_upgrade_took_counts_against_nobody(upgraded, told, players):
    first, _, queued = players
    before = first.get(told["room"])
    restart_after(upgraded, 3600)
    after = first.get(told["room"])
    assert (after["hand"], after["seats"]) == (before["hand"], before["seats"])
    assert parse_timestamp(after["deadline"]) - parse_timestamp(before["deadline"]) == 3_600_000
    assert queued.get(f"{HOLDEM}/quick-match")["status"] == "searching"


def test_its_players_results_add_up(upgraded, players):
    assert upgraded.sql("SELECT count(*) FROM hand_history WHERE game IS NULL") == [(0,)]
    for player in players:
        assert_results_add_up(player)


def test_its_hands_replay_to_their_recorded_ends(version, upgraded):
    records = assert_replays_reach_their_records(upgraded.staff())
    assert {record["game"] for record in records} == {"holdem", "caribbean-stud"}
    had_terms = any(record["match_id"] and record["options"] for record in records)
    assert had_terms == (version != "1.0.0")


def test_its_tables_become_those_that_the_code_declares(upgraded):
    with upgraded.casino.database.engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, [Model.metadata, wallet.metadata]) == []


def test_its_open_play_finishes_and_the_books_hold(release, upgraded, told, players, tmp_path):
    first, second, queued = players
    before = sum(first.coins)
    stud = act_stud(first, told["open_hand"])
    upgraded.clock.advance(20)
    assert queued.get(f"{HOLDEM}/quick-match")["status"] == "matched"
    table = Room.at(told["room"], first, second)
    match = table.play_out(lambda: upgraded.clock.advance(1))["match"]

    stack = next(each["stack"] for each in match["standings"] if each["seat"] == 0)
    assert first.coins == (before + stud["result"]["net"] + stack - match["buy_in"], 0)
    operator = Client(upgraded, told["operator"])
    assert len(operator.every("/v1/audit/hands", status="voided")) == 2  # the release's own
    assert operator.get("/v1/audit/reconciliation")["balanced"]
    # The tree covers the release's records, and its welcomes and gifts have gained theirs.
    records, key = export(operator), text_at(upgraded, "key")
    signed = documented.open_checkpoint(text_at(upgraded, "checkpoint"), key)
    assert signed == (len(records), root_of_records(records))
    oldest = first.every("/v1/me/hands")[-1]
    documented.check_receipt(first.get(f"/v1/me/hands/{oldest['id']}/receipt"), key)
    granted = "game IS NULL AND transaction_id NOT LIKE '%erasure'"
    grants = upgraded.sql(f"SELECT DISTINCT transaction_id FROM ledger_entries WHERE {granted}")
    logged = [(body["transactions"][0]["id"],) for body in bodies(records, "grant")]
    assert len(grants) >= len(players) and sorted(logged) == sorted(grants)
    log = operator.call("GET", "/v1/audit/export", format="ndjson").text
    assert log.startswith((release / "log.ndjson").read_text(encoding="utf-8"))
    (tmp_path / "log.ndjson").write_text(log, encoding="utf-8")
    verified = run_casino("verify", tmp_path / "log.ndjson", "--head", told["head"]["hash"])
    assert verified.returncode == 0, verified.stdout + verified.stderr


@pytest.mark.parametrize("version", VERSIONS[1:])
def test_its_cash_game_and_tournament_play_on_to_their_ends(upgraded, told):
    for night in told["nights"]:
        *people, watcher = (Client(upgraded, token) for token in night["tokens"])
        table = Room.at(night["room"], *people)
        for reader, answer in zip((*people, watcher), night["answers"], strict=True):
            assert as_far_as(answer, table.get(reader, after=0)) == answer
        before = sum(sum(each.coins) for each in people)
        if answer["terms"]["format"] == "cash":
            table.post(people[0], "end")
        while (room := table.get())["status"] != "lobby":
            if room["status"] == "review":
                table.step()
            elif table.act("all_in")["status"] == "playing":
                table.act("call")
        assert sum(each.coins[0] for each in people) == before
    assert_sound(upgraded)


@pytest.mark.parametrize("version", VERSIONS[1:])
def test_its_recovery_code_opens_the_account_as_it_was(upgraded, told):
    code, details = told["account"]["code"], told["account"]["details"]
    session = upgraded.visitor.post("/v1/recoveries", {"name": details["name"], "code": code})
    assert as_far_as(details, Client(upgraded, session["token"]).get("/v1/me")) == details


@pytest.fixture
def tallied(request, version, database):
    """As housekeeping leaves it: totals that are ahead of their rows, and in 1.1.0 a wrong flow."""
    columns = "game, rules_version, through, hands, wagered, paid, stakes, stakes_squared"
    with connected(request.getfixturevalue(f"released_{database}")) as connection:
        for game, hands in ((Holdem(), 0), (CaribbeanStud(), 1)):
            values = f"'{game.spec.id}', {game.spec.rules_version}, 999, {hands}, 0, 0, 0, 0"
            connection.execute(f"INSERT INTO audit_tallies ({columns}) VALUES ({values})")
        if version == "1.1.0":
            connection.execute("UPDATE audit_tallies SET rows_through = 999 WHERE hands = 0")
            connection.execute(
                "INSERT INTO audit_flows (player_id, sequence, other_id, won)"
                " SELECT 'winner', sequence, 'loser', 5 FROM audit_index WHERE type = 'hand'"
            )


def test_reports_fill_themselves_from_its_log(tallied, upgraded):
    auditor = upgraded.staff()
    hands = auditor.every("/v1/audit/hands")
    stud = [h for h in hands if (h["game"], h["status"]) == ("caribbean-stud", "settled")]
    (totals,) = auditor.every("/v1/audit/returns")
    assert totals["hands"] == len(stud) > 0
    assert auditor.every("/v1/audit/returns", status="settled") == [totals]
    assert auditor.get("/v1/audit/shuffles")["hands"] == sum(bool(h["deal"]["deck"]) for h in hands)
    winners = {each["to_player"] for each in auditor.every("/v1/audit/transfers")}
    assert winners and "winner" not in winners
    assert any(each["hands"] for each in auditor.every("/v1/audit/teams"))


def test_each_name_is_left_in_one_row_and_then_erasure_takes_it(upgraded):
    people = upgraded.sql("SELECT id, name FROM players WHERE erased_at IS NULL")
    assert len(people) > 2
    for _, name in people:
        assert tables_holding(upgraded, name) == ["players"]
    operator, why = upgraded.staff("operator"), {"reason": "Asked to."}
    for room in operator.every("/v1/operator/rooms"):
        operator.post(f"/v1/operator/rooms/{room['id']}/close", why)
    for hand in operator.every("/v1/operator/hands"):
        operator.post(f"/v1/operator/hands/{hand['id']}/void", why)
    for player_id, name in people:
        operator.post(f"/v1/operator/players/{player_id}/erasure", why)
        assert tables_holding(upgraded, name) == []
    assert_sound(upgraded)


@pytest.mark.parametrize("damage", ["balance = balance + 1", "committed = 0"])
@pytest.mark.parametrize(("version", "database"), [("1.1.0", "sqlite")])
def test_an_upgrade_does_not_vouch_for_a_damaged_wallet(request, released_sqlite, damage):
    figures = "SELECT player_id, balance, committed FROM wallets"
    with closing(sqlite3.connect(released_sqlite.removeprefix("sqlite:///"))) as old, old:
        right = old.execute(figures).fetchall()
        assert any(committed for *_, committed in right)
        old.execute(f"UPDATE wallets SET {damage}")
    with request.getfixturevalue("upgraded").casino.read() as tx:
        assert [(each, *wallet.read_wallet(tx.connection, each)[:2]) for each, *_ in right] == right
