"""What servers of the first release left behind is converted once, by a migration."""

import json
from contextlib import ExitStack, closing

import pytest
from alembic import command
from sqlalchemy import NullPool, create_engine, text

from casino.core.clock import timestamp
from casino.storage.upgrading import alembic_config
from tests.releases.frozen import DATABASES
from tests.support.client import Client
from tests.support.logs import assert_sound, bodies
from tests.support.results import assert_results_add_up
from tests.support.rows import tables_holding
from tests.support.tables import Room
from tests.support.world import World


class Old:
    """The first release's database, with the tables of the second."""

    def __init__(self, url, told, stack):
        self._url, self._told, self._stack = url, told, stack
        self._engine = create_engine(url.replace("ql:", "ql+psycopg:"), poolclass=NullPool)
        self._room = told["room"].rpartition("/")[2]
        with self._engine.begin() as connection:
            config = alembic_config()
            config.attributes["connection"] = connection
            command.upgrade(config, "0011")

    def sql(self, statement, **values):
        with self._engine.begin() as connection:
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    def change_room(self, change):
        ((stored,),) = self.sql("SELECT state FROM rooms WHERE id = :id", id=self._room)
        change(state := json.loads(stored))
        stored = json.dumps(state, separators=(",", ":"), ensure_ascii=False)
        self.sql("UPDATE rooms SET state = :state WHERE id = :id", id=self._room, state=stored)
        return state

    def upgrade(self):
        world = self._stack.enter_context(closing(World(self._url, seed=2)))
        world.clock.now = self._told["now"]
        players = [Client(world, each["token"], each) for each in self._told["players"][:2]]
        return world, Room.at(self._told["room"], *players)


@pytest.fixture(params=DATABASES)
def old(request, first_release):
    with ExitStack() as stack:
        yield Old(*first_release(request.param), stack)


def test_a_room_keeps_who_was_heard_and_lets_its_leaver_go(old):
    state = old.change_room(lambda room: room["members"][0].update(cover="left"))
    world, table = old.upgrade()
    assert set(world.sql("SELECT version FROM rooms")) == {(2,)}
    heard = world.sql("SELECT player_id, heard_at FROM presence")
    assert sorted(heard) == sorted((each["id"], each["heard_at"]) for each in state["members"])
    Room(table.players[0])
    assert table.get(table.players[1])["status"] == "playing"


def move_chips(room):
    room["match"]["players"][0]["stack"] -= 1000
    room["match"]["players"][1]["stack"] += 1000


@pytest.mark.parametrize(
    "damage",
    [
        move_chips,
        lambda room: room.update(deadline="x"),
        lambda room: room["members"][0].pop("heard_at"),
    ],
)
def test_a_damaged_room_stays_damaged_and_pays_what_the_log_says(old, damage):
    sound = [each["stack"] for each in old.change_room(lambda room: None)["match"]["players"]]
    old.change_room(damage)
    world, table = old.upgrade()
    room = table.get()
    assert (room["status"], room["hand"]["status"]) == ("lobby", "voided")
    assert sorted((each["seat"], each["stack"]) for each in room["match"]["standings"]) == list(
        enumerate(sound)
    )
    assert_sound(world)


def test_late_results_are_filled_in_and_late_names_emptied(old):
    old.sql("UPDATE hand_history SET game = NULL, net = NULL")
    old.change_room(lambda room: room["members"][0].update(name="Late Copy"))
    world, table = old.upgrade()
    assert tables_holding(world, "Late Copy") == []
    assert world.sql("SELECT id FROM hand_history WHERE game IS NULL") == []
    for player in table.players:
        assert_results_add_up(player)


def test_a_grant_that_the_trigger_queued_is_recorded_as_a_new_one_is(old):
    world, _ = old.upgrade()
    newcomer = world.player()
    first, *_, last = bodies(assert_sound(world), "grant")
    ((was_at,),) = world.sql("SELECT at FROM ledger_entries ORDER BY id LIMIT 1")
    as_the_first = json.dumps(last).replace(newcomer.id, first["player_id"])
    assert json.loads(as_the_first.replace(last["at"], timestamp(was_at))) == first
