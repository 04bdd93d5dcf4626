"""Play must cost the same however many hands are stored, so it may never scan what grows."""

from sqlalchemy import event

from casino.server.housekeeping import keep_house
from tests.support.tables import Room, play_stud
from tests.support.world import World

# These hold only what is in hand, or are read from one end.
MAY_SCAN = {"audit_queue", "audit_log", "CONSTANT"}


def test_no_query_of_play_history_or_housekeeping_scans_a_growing_table(sqlite_url):
    world, seen = World(sqlite_url), {}
    engine = world.casino.database.engine

    @event.listens_for(engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, values, _context, many):
        if statement.startswith(("SELECT", "UPDATE", "DELETE")) and not many:
            seen[statement] = values

    players = world.players(2)
    play_stud(players[0])
    table = Room(*players)
    table.start()
    table.play_out()
    for path in ("wallet", "wallet/entries", "me", "me/hands", "me/matches"):
        players[0].get(f"/v1/{path}")
    world.clock.advance(2 * 86_400)
    keep_house(world.casino)

    with engine.connect() as connection:
        steps = {
            (step.detail, statement)
            for statement, values in list(seen.items())
            for step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
        }
    world.close()
    assert len(seen) > 30
    scans = [
        step for step in steps if step[0].startswith("SCAN") and step[0].split()[1] not in MAY_SCAN
    ]
    assert scans == []
    assert [step for step in steps if "TEMP B-TREE" in step[0] and "LIMIT" in step[1]] == []
