"""The lobby's cost grows with neither its tables nor, but for each batch, its followers (O3)."""

from contextlib import ExitStack, contextmanager
from threading import get_ident
from types import SimpleNamespace

import pytest

from casino.lobby import overview
from casino.rooms.models import OpenTableRow, RoomRow
from casino.storage.statements import Compiled
from tests.support.clubs import Club, founder
from tests.support.lobbies import CASH, LOBBY, open_table, sit_with_the_house
from tests.support.rows import watching
from tests.support.scenes import on_both_databases
from tests.support.streams import Stream
from tests.support.tables import Room


@contextmanager
def counting(world):
    """Of this thread only, since on PostgreSQL another sends earlier writes' notifications."""
    thread = get_ident()
    cost, read_rows = SimpleNamespace(statements=0, rows=0), Compiled.rows

    @watching(world)
    def note(*_):
        cost.statements += get_ident() == thread

    def rows(compiled, names, raw):
        cost.rows += len(raw) if get_ident() == thread else 0
        return read_rows(compiled, names, raw)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Compiled, "rows", rows)
        yield cost
    world.casino.database.on_statement = None


def copy_tables(world, originals, numbers):
    """Quicker than opening them."""
    copied = {
        ("rooms", "id"): {*RoomRow.__table__.c.keys()} - {"id", "invite_code"},
        ("open_tables", "room_id"): {*OpenTableRow.__table__.c.keys()} - {"room_id"},
        ("presence", "room_id"): {"player_id", "heard_at"},
    }
    for (table, key), columns in copied.items():
        rest, suffixes = ", ".join(columns), ", ".join(f"('-{each}')" for each in numbers)
        world.sql(
            f"INSERT INTO {table} ({key}, {rest}) SELECT {key} || column1, {rest}"
            f" FROM {table}, (VALUES {suffixes}) AS copies WHERE {key} IN {originals}"
        )


@on_both_databases
def test_five_hundred_tables_take_the_statements_of_five_and_a_page_more_rows(world):
    waiting, playing, house, private = world.players(4, adult=True)
    Club(reader := founder(world))
    open_table(waiting)
    open_table(playing, terms=CASH).start()
    sit_with_the_house(house)
    Room(private).start()
    Club(owner := founder(world)).table(owner)
    originals = tuple(room_id for (room_id,) in world.sql("SELECT room_id FROM open_tables"))

    def cost_with(tables):
        assert world.sql("SELECT count(*) FROM open_tables")[0][0] == tables
        with counting(world) as cost:
            reader.get(LOBBY)
        return cost

    few = cost_with(5)
    copy_tables(world, originals, range(1, 20))
    hundred = cost_with(100)
    copy_tables(world, originals, range(20, 100))
    assert cost_with(500) == hundred
    assert hundred.statements == few.statements
    assert few.rows < hundred.rows <= few.rows + 1.5 * overview.LISTED_ROOMS


@on_both_databases
def test_one_load_and_one_encoding_serve_every_follower(world, sleeps, monkeypatch):
    monkeypatch.setattr(overview, "READERS_AT_ONCE", 10)
    encoded, encode = [], overview.encode_answer
    monkeypatch.setattr(overview, "encode_answer", lambda e: encoded.append(e) or encode(e))

    def statements_for(followers):
        with ExitStack() as stack:
            streams = [stack.enter_context(Stream(e, "lobby")) for e in world.players(followers)]
            for stream in streams:
                next(stream)
            open_table(world.player(adult=True))
            encoded.clear()
            with counting(world) as cost:
                assert len({repr(next(stream).data) for stream in streams}) == 1
        assert len(encoded) == 1
        return cost.statements

    one, one_batch, two_batches = map(statements_for, (1, 10, 20))
    assert one == one_batch < two_batches <= one + 7
