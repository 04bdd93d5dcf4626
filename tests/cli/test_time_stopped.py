"""The time that a move takes, or since a backup, counts against nobody (D5)."""

from tests.support.commands import command, kind_of, shut
from tests.support.nights import CASH
from tests.support.operators import Operator
from tests.support.scenes import by_seat, fairly_started, on_both_databases, seconds
from tests.support.serving import restart_after, run_for, serve
from tests.support.tables import Room

DAY = 86_400


@on_both_databases
def test_after_a_move_a_turn_goes_on(world, database_url, new_url):
    run_for(0, serve(world))
    table = fairly_started(world, 2)
    run_for(10, world)
    shut(world)
    target = new_url("postgres" if kind_of(database_url) == "sqlite" else "sqlite")
    assert command(database_url, "move", target)[0] == 0
    world.environ["CASINO_DATABASE_URL"] = target
    restart_after(world, DAY)
    assert seconds(world, table.get()["deadline"]) == 35
    world.close()


@on_both_databases
def test_after_a_restore_seats_and_lobbies_are_as_they_were(world, tmp_path, new_url):
    run_for(0, serve(world))
    operator = Operator(world, tmp_path, new_url)
    lobby, cash = world.room(2), Room(*world.players(2), terms=CASH)
    cash.start()
    cash.act("fold")
    run_for(2, world)
    backup = operator.back_up()
    world.clock.advance(2 * DAY)
    operator.restore(backup)
    restart_after(world, 600)
    room = cash.get()
    assert (room["status"], seconds(world, room["deadline"])) == ("review", 6)
    for table in (lobby, cash):
        assert by_seat(table.get(), "silent") == [False, False]
    world.close()
