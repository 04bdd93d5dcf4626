"""A Hold'em match through HTTP, down to the wallets."""

from tests.support.scenes import on_both_databases
from tests.support.tables import Room, holdem_deck


@on_both_databases
def test_a_match_with_computers_settles_and_returns_to_the_lobby(world):
    first, second = world.players(2)
    table = Room(first, second, seats=6)
    room = table.start()
    assert [seat["kind"] for seat in room["seats"]] == ["human"] * 2 + ["computer"] * 4
    assert first.coins == second.coins == (15_000, 5000)

    room = table.play_out(lambda: world.clock.advance(2))

    stacks = {each["seat"]: each["stack"] for each in room["match"]["standings"]}
    assert sum(stacks.values()) == 30_000
    assert (first.coins, second.coins) == ((15_000 + stacks[0], 0), (15_000 + stacks[1], 0))
    assert [seat["kind"] for seat in room["seats"]] == ["human"] * 2 + ["empty"] * 4
    (match,) = first.every("/v1/me/matches")
    assert match["net"] == stacks[0] - 5000
    assert sum(hand["net"] for hand in first.every("/v1/me/hands")) == match["net"]
    events = table.get(first, after=0)["events"]
    assert (events[0]["type"], events[-1]["type"]) == ("member_joined", "match_ended")


@on_both_databases
def test_an_all_in_showdown_ends_a_match_of_two(world):
    first, second = world.players(2)
    world.shuffler.stack(holdem_deck("Kh Kd", "Ah Ad", board="9s 7c 4d Js 8h"))
    table = Room(first, second)
    table.start()
    table.act("all_in")
    room = table.act("call")
    assert room["status"] == "lobby"
    assert room["hand"]["result"]["pots"] == [
        {"amount": 10_000, "winners": [{"seat": 0, "amount": 10_000}]}
    ]
    assert (first.coins, second.coins) == ((25_000, 0), (15_000, 0))
    replay = second.get(f"/v1/me/hands/{room['hand']['id']}/replay")
    assert [step["table"]["seats"][0]["cards"] for step in replay["steps"]] == [
        None,
        None,
        ["Ah", "Ad"],
    ]
