"""PostgreSQL is changed under a running server, which carries on, and as its URL says."""

from contextlib import ExitStack, closing
from urllib.parse import urlencode
from uuid import uuid4

import psycopg
import pytest
from sqlalchemy import exc, text

from tests.support.client import refused
from tests.support.connections import listen_to_pool
from tests.support.postgres import Cluster, find_programs, free_port
from tests.support.relays import listening, relaying
from tests.support.server import eventually
from tests.support.tables import act_stud, deal_stud, play_stud
from tests.support.world import World

POOL_SIZE = 10


@pytest.fixture
def world(postgres_url):
    with closing(World(postgres_url)) as world:
        yield world


def run(url, *statements):
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute("SET default_transaction_read_only = off")
        for statement in statements:
            admin.execute(statement)


def on_every_connection(world, statement="SELECT 1", **values):
    with ExitStack() as stack:
        for _ in range(POOL_SIZE):
            stack.enter_context(world.casino.read()).run(text(statement), **values)


def test_writes_resume_at_once_after_a_read_only_spell_that_reads_sat_out(world, postgres_url):
    player, engine = world.player(), world.casino.database.engine
    hand = deal_stud(player)
    alter = f"ALTER DATABASE {engine.url.database} SET default_transaction_read_only ="
    run(postgres_url, f"{alter} on")
    engine.dispose()
    with refused("unavailable"):
        act_stud(player, hand)
    on_every_connection(world)
    opened = []
    listen_to_pool(world.casino, "connect", lambda *_: opened.append(1))
    assert player.coins == (19_700, 300)
    assert not opened

    run(postgres_url, f"{alter} off")
    assert act_stud(player, hand)["status"] == "settled"
    for _ in range(POOL_SIZE):
        play_stud(player)
    assert len(opened) <= POOL_SIZE


def test_writes_and_wake_ups_follow_the_host_that_can_write(cluster):
    old = Cluster(find_programs())
    with ExitStack() as stack:
        stack.callback(old.destroy)
        # Two separate databases of one name, so that it shows which of them a write went to.
        name = cluster.create_database()
        run(old.url("postgres"), f"CREATE DATABASE {name}")
        hosts = ",".join(f"127.0.0.1:{port}" for port in (free_port(), old.port, cluster.port))
        url = f"postgresql://casino@{hosts}/{name}?target_session_attrs=read-write"
        world, new = (stack.enter_context(closing(World(u))) for u in (url, cluster.url(name)))
        notifier = stack.enter_context(relaying(world))
        world.player()
        on_every_connection(world)

        setting = "default_transaction_read_only"
        run(old.url(name), f"ALTER SYSTEM SET {setting} = on", "SELECT pg_reload_conf()")
        with listening(notifier, "anything") as listening_again:
            eventually(lambda: try_to_sign_up(world) and new.sql("SELECT id FROM players"))
            world.players(POOL_SIZE)
            assert len(new.sql("SELECT id FROM players")) == 1 + POOL_SIZE
            assert listening_again.wait(30)
        with listening(notifier, "room") as woken:
            with new.casino.write() as tx:
                tx.notify("room")
            assert woken.wait(30)


def try_to_sign_up(world):
    return world.visitor.call("POST", "/v1/players", {"name": uuid4().hex[:12]}).status == 201


@pytest.mark.parametrize(
    ("kind", "query"),
    [
        ("bigint", "SELECT n FROM numbers WHERE :x = 1"),
        ("text", "SELECT 1 FROM numbers WHERE n = :x"),
    ],
)
def test_a_column_may_change_its_type(world, postgres_url, kind, query):
    def alter(to):
        run(postgres_url, f"ALTER TABLE numbers ALTER n TYPE {to} USING n::{to}")

    def write(*statements):
        with world.casino.write() as tx:
            return [tx.first(text(each), x="1") for each in statements][-1]

    run(postgres_url, "CREATE TABLE numbers AS SELECT 1 AS n")
    on_every_connection(world, query, x="1")
    alter(kind)
    on_every_connection(world, query, x="1")

    world.casino.database.engine.dispose()
    write(query)
    alter("integer")
    assert write(query) == (1,)

    on_every_connection(world, query, x="1")
    alter(kind)
    # Midway through a transaction it cannot start over, so one request is told to try again.
    with pytest.raises(exc.OperationalError):
        write("SELECT :x", query)
    for _ in range(POOL_SIZE):
        assert write("SELECT :x", query) == (1,)


def test_a_statement_that_cannot_be_prepared_again_is_our_mistake(world, postgres_url):
    query = "SELECT 1 FROM numbers WHERE n + 1 = :x"
    run(postgres_url, "CREATE TABLE numbers AS SELECT 1 AS n")
    on_every_connection(world, query, x=2)
    run(postgres_url, "ALTER TABLE numbers ALTER n TYPE text")
    with pytest.raises(exc.ProgrammingError):
        world.sql(query, x=2)


def in_force(url):
    with closing(World(url)) as world, world.casino.read() as tx:
        given = tx.connection.driver.info.get_parameters()
        shown = ("lock_timeout", "idle_in_transaction_session_timeout", "client_encoding")
        return given | {name: tx.first(text(f"SHOW {name}"))[0] for name in shown}


def test_the_url_overrides_our_defaults_but_not_the_encoding(postgres_url, monkeypatch):
    monkeypatch.delenv("PGCONNECT_TIMEOUT", raising=False)
    ours = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "5"}
    fixed = {"idle_in_transaction_session_timeout": "1min", "client_encoding": "UTF8"}
    assert in_force(postgres_url).items() >= (ours | fixed | {"lock_timeout": "5s"}).items()

    monkeypatch.setenv("PGCONNECT_TIMEOUT", "9")
    assert in_force(postgres_url)["connect_timeout"] == "9"

    theirs = {"connect_timeout": "30", "tcp_user_timeout": "7000", "keepalives_idle": "60"}
    query = urlencode(theirs) + "&client_encoding=latin1&options=-c%20lock_timeout%3D2s"
    wanted = theirs | fixed | {"lock_timeout": "2s"}
    assert in_force(f"{postgres_url}?{query}").items() >= wanted.items()
