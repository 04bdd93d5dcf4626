"""A database that is down, full or busy gives 503, changes nothing, and is used again after."""

import sqlite3
from contextlib import ExitStack, closing, suppress

import psycopg
import pytest
from click.testing import CliRunner
from sqlalchemy import exc, text

from casino.cli import main
from tests.support.client import STUD
from tests.support.connections import listen_to_pool
from tests.support.tables import act_stud, deal_stud, play_stud
from tests.support.world import World


@pytest.fixture
def on_sqlite(sqlite_url):
    with closing(World(sqlite_url)) as world:
        yield world


@pytest.fixture
def on_postgres(postgres_url):
    with closing(World(postgres_url, metrics_token="scraper-" * 3)) as world:
        yield world


def assert_unavailable(answer):
    assert (answer.status, answer.json["code"]) == (503, "unavailable")
    assert int(answer.headers["Retry-After"]) >= 1


def fill_pool(world):
    engine = world.casino.database.engine
    with ExitStack() as stack:
        for _ in range(engine.pool.size()):
            stack.enter_context(engine.connect())


def test_postgres_down_gives_503_and_the_hand_goes_on_after(on_postgres, cluster):
    player, visitor = on_postgres.player(), on_postgres.visitor
    hand = deal_stud(player)
    with cluster.down():
        assert_unavailable(player.call("GET", "/v1/wallet"))
        assert_unavailable(visitor.call("POST", "/v1/players", {"name": "Ada"}))
        assert_unavailable(visitor.call("GET", "/readyz"))
        assert visitor.get("/healthz") == {"status": "ok"}
        scraped = visitor.call(
            "GET", "/metrics", headers={"Authorization": "Bearer " + "scraper-" * 3}
        )
        assert "casino_database_up 0.0" in scraped.text
    assert visitor.get("/readyz") == {"status": "ok"}
    assert player.coins == (19_700, 300)
    assert act_stud(player, hand)["status"] == "settled"


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_no_request_meets_a_connection_from_before_a_restart(on_postgres, cluster, mode):
    player = on_postgres.player()
    fill_pool(on_postgres)
    with cluster.down(mode):
        pass
    for _ in range(4):
        assert play_stud(player)["status"] == "settled"


def test_a_healthy_connection_is_kept(on_postgres):
    fill_pool(on_postgres)
    opened = []
    listen_to_pool(on_postgres.casino, "connect", lambda *_: opened.append(1))
    play_stud(on_postgres.player())
    assert not opened


def test_a_full_sqlite_file_refuses_writes_and_still_reads(on_sqlite):
    player = on_sqlite.player()
    pages = 1  # SQLite raises this to the file's present size.
    listen_to_pool(
        on_sqlite.casino,
        "checkout",
        lambda connection, *_: connection.execute(f"PRAGMA max_page_count = {pages}"),
    )
    for number in range(200):
        coins = player.coins
        answer = player.call("POST", f"{STUD}/hands", {"ante": 1}, key=f"deal {number}")
        if answer.status != 201:
            break
        coins, action = player.coins, {"turn": answer.json["turn"], "type": "fold"}
        answer = player.call("POST", f"{STUD}/hands/{answer.json['id']}/actions", action)
        if answer.status != 200:
            break
    assert_unavailable(answer)
    on_sqlite.clock.advance(2 * 86_400)  # so that the token's last use is due to be written
    assert player.coins == coins
    pages = 100_000
    for active in player.get("/v1/me")["active"]:
        act_stud(player, player.get(active["url"]))
    assert play_stud(player)["status"] == "settled"
    assert not on_sqlite.sql("SELECT id FROM hands WHERE status = 'voided'")


@pytest.mark.parametrize("condition", ["disk_full", "read_only_sql_transaction"])
def test_postgres_refusing_a_write_voids_nothing(on_postgres, condition):
    player = on_postgres.player()
    hand = deal_stud(player)
    on_postgres.sql(
        f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE {condition}; END'"
    )
    on_postgres.sql("CREATE TRIGGER fail BEFORE INSERT ON ledger_entries EXECUTE FUNCTION fail()")
    bet = {"turn": hand["turn"], "type": "bet"}
    assert_unavailable(player.call("POST", f"{STUD}/hands/{hand['id']}/actions", bet, key="bet"))
    assert player.coins == (19_700, 300)
    on_postgres.sql("DROP TRIGGER fail ON ledger_entries")
    assert act_stud(player, hand, key="bet")["status"] == "settled"


def test_a_sqlite_file_that_another_process_holds_gives_503(on_sqlite, tmp_path, monkeypatch):
    monkeypatch.setattr("casino.storage.sqlite.BUSY_TIMEOUT", 0.05)
    player = on_sqlite.player()
    with closing(sqlite3.connect(tmp_path / "casino.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert_unavailable(player.call("POST", "/v1/wallet/gifts"))
        assert player.coins == (20_000, 0)
    assert player.post("/v1/wallet/gifts")["balance"] == 25_000


def test_a_row_that_another_server_holds_gives_503(on_postgres, postgres_url, monkeypatch):
    player = on_postgres.player()
    hand = deal_stud(player)
    monkeypatch.setattr("casino.storage.postgres.BUSY_TIMEOUT", 1)
    on_postgres.restart()
    with psycopg.connect(postgres_url) as other:
        other.execute("SELECT FROM hands FOR UPDATE")
        bet = {"turn": hand["turn"], "type": "bet"}
        assert_unavailable(player.call("POST", f"{STUD}/hands/{hand['id']}/actions", bet))
    assert act_stud(player, hand)["status"] == "settled"


def test_a_failed_commit_leaves_no_transaction_behind(world):
    world.sql("CREATE TABLE late (id TEXT REFERENCES players (id) DEFERRABLE INITIALLY DEFERRED)")
    with pytest.raises(exc.IntegrityError):
        world.sql("INSERT INTO late VALUES ('nobody')")
    with world.casino.read() as tx:
        assert not tx.all(text("SELECT * FROM late"))
    assert play_stud(world.player())["status"] == "settled"


def test_a_swallowed_postgres_error_is_never_reported_as_a_commit(on_postgres):
    def careless():
        with on_postgres.casino.write() as tx, suppress(exc.DataError):
            tx.all(text("SELECT 1 / 0"))

    with pytest.raises(exc.InvalidRequestError):
        careless()
    assert play_stud(on_postgres.player())["status"] == "settled"


def test_a_missing_column_is_our_failure_and_not_a_busy_database(world):
    player = world.player()
    world.sql("ALTER TABLE wallets RENAME COLUMN balance TO gone")
    answer = world.send("GET", "/v1/wallet", {"Authorization": f"Bearer {player.token}"}, None)
    assert (answer.status, answer.json["code"]) == (500, "internal_error")
    world.sql("DROP TABLE switched_off")
    assert_unavailable(world.visitor.call("GET", "/readyz"))


def test_a_command_names_a_missing_table_and_does_not_call_it_busy(world, database_url):
    world.sql("ALTER TABLE staff RENAME TO gone")
    result = CliRunner().invoke(main, ["staff", "list"], env={"CASINO_DATABASE_URL": database_url})
    assert result.exit_code == 1
    assert "staff" in result.output and "busy" not in result.output


@pytest.mark.parametrize("statement", ["SELEKT", "SELECT abs(-9223372036854775807 - 1)"])
def test_what_sqlite_can_never_do_is_no_outage(on_sqlite, statement):
    with pytest.raises(exc.ProgrammingError):
        on_sqlite.sql(statement)


@pytest.mark.parametrize(
    "condition", ["in_failed_sql_transaction", "program_limit_exceeded", "data_corrupted"]
)
def test_what_postgres_can_never_do_is_no_outage(on_postgres, condition):
    with pytest.raises(exc.ProgrammingError):
        on_postgres.sql(f"DO 'BEGIN RAISE {condition}; END'")
