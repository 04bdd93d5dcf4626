from tests.support.scenes import on_both_databases
from tests.support.streams import Stream


def switches(lobby):
    return {each["id"]: each["enabled"] for each in lobby["games"]}


@on_both_databases
def test_anyone_can_read_which_games_are_open_and_a_stream_hears_of_each_switch(world, sleeps):
    ada, operator = world.player(), world.staff("operator")
    all_open = dict.fromkeys(world.casino.games, True)
    assert switches(world.visitor.get("/v1/lobby")) == all_open
    with Stream(ada, "lobby") as stream:
        assert switches(next(stream).data) == all_open
        for enabled in (False, True):
            operator.patch("/v1/operator/games/holdem", {"enabled": enabled, "reason": "Repairs."})
            message = next(stream)
            assert (message.event, message.data) == ("lobby", ada.get("/v1/lobby"))
            assert switches(message.data) == all_open | {"holdem": enabled}
        assert sleeps.lengths == []
        assert list(stream) == []
