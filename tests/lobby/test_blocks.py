"""Blocked players are kept apart, and the blocked one is not told (M15)."""

from tests.support.client import refused
from tests.support.scenes import QUICK_MATCH, active, by_seat, on_both_databases, wait_in_queue
from tests.support.tables import Room


def block(blocker, blocked):
    blocker.put(f"/v1/me/blocks/{blocked.id}")


def rooms_of(players):
    return [player.get(QUICK_MATCH)["room_id"] for player in players]


def test_m15_only_the_blocker_sees_or_lifts_a_block(world):
    ada, bo = world.players(2)
    table = Room(ada)
    block(ada, bo)
    block(ada, bo)
    assert [each["id"] for each in ada.every("/v1/me/blocks")] == [bo.id]
    assert bo.every("/v1/me/blocks") == []
    with refused("invalid"):
        block(ada, ada)
    with refused("not_found"):
        ada.put("/v1/me/blocks/nobody")
    bo.delete(f"/v1/me/blocks/{ada.id}")
    with refused("room_unavailable"):
        bo.post(table.invite)
    ada.delete(f"/v1/me/blocks/{bo.id}")
    assert bo.post(table.invite)["you"] == 1


@on_both_databases
def test_m15_an_invite_answers_as_a_full_rooms_does_whoever_blocked(world):
    host, ada, blocked, blocker = world.players(4)
    table, full = Room(host, ada, seats=6), world.room(2)
    block(ada, blocked)
    block(blocker, ada)
    Room(blocker)  # Being seated elsewhere must not tell the two apart either.
    before = table.get()["cursor"]
    for player in (blocked, blocker):
        for method in ("GET", "POST"):
            kept_out, no_space = (player.call(method, each.invite) for each in (table, full))
            assert kept_out.json["code"] == "room_unavailable"
            assert (kept_out.status, kept_out.text) == (no_space.status, no_space.text)
    assert table.get()["cursor"] == before


def test_m15_the_blocker_leaves_a_shared_lobby_just_as_any_leaver_does(world):
    def told(go):
        ada, bo = world.players(2)
        table = Room(ada, bo)
        cursor = table.post(ada, "ready")["cursor"]
        go(table, ada, bo)
        assert (active(ada), active(bo)) == ([], [("room", table.id)])
        return table.get(bo, after=cursor)["events"]

    blocked = told(lambda table, ada, bo: block(ada, bo))
    assert blocked == told(lambda table, ada, bo: table.post(ada, "leave"))


@on_both_databases
def test_m15_a_match_goes_on_and_the_blocker_may_play_its_last_move(two):
    ada, bo = two.players
    before = two.act("all_in")
    block(bo, ada)
    assert two.get(ada) == before
    action = {"turn": before["hand"]["turn"], "type": "call"}
    last = two.post(bo, "actions", action, after=before["cursor"])
    assert (last["hand"]["status"], last["you"]) == ("settled", None)
    assert [event["type"] for event in last["events"][-2:]] == ["match_ended", "member_left"]
    assert (by_seat(two.get(ada), "kind"), active(bo)) == (["human", "empty"], [])
    assert (ada.coins, bo.coins) == ((25_000, 0), (15_000, 0))


def test_m15_of_two_who_block_each_other_in_a_match_only_the_first_leaves(two):
    ada, bo = two.players
    block(ada, bo)
    block(bo, ada)
    two.act("all_in")
    assert by_seat(two.act("call"), "kind") == ["empty", "human"]


def test_m10_m15_an_unblock_comes_too_late_for_a_match_that_ended_unseen(world, two):
    ada, bo = two.players
    block(ada, bo)
    world.clock.advance(3600)
    ada.delete(f"/v1/me/blocks/{bo.id}")
    assert (active(ada), active(bo)) == ([], [("room", two.id)])


def test_m13_m15_a_ticket_joins_the_oldest_group_without_a_block(world):
    ada, blocked, blocker, di = players = world.players(4, adult=True)
    block(ada, blocked)
    block(blocker, ada)
    for player in players:
        player.post(QUICK_MATCH)
        world.clock.advance(1)
    wait_in_queue(world, players, 16)
    world.clock.advance(1)
    hers, his = rooms_of([ada, blocked])
    assert None not in (hers, his) and hers != his
    assert rooms_of([di, blocker]) == [hers, his]


@on_both_databases
def test_m15_a_block_made_in_the_queue_moves_the_blocker_only(world):
    ada, bo = world.players(2, adult=True)
    ada.post(QUICK_MATCH)
    ticket = bo.post(QUICK_MATCH)
    world.clock.advance(5)
    block(ada, bo)
    assert bo.get(QUICK_MATCH)["deadline"] == ticket["deadline"]
    world.clock.advance(20)
    assert len({None, *rooms_of([ada, bo])}) == 3


def test_m13_m15_a_group_that_a_blocker_fills_starts_at_once(world):
    ada, bo, *five = world.players(7, adult=True)
    for player in five:
        block(player, bo)
    for player in (ada, bo, *five):
        player.post(QUICK_MATCH)
    block(ada, bo)
    assert [row.status for row in world.sql("SELECT status FROM rooms")] == ["playing"]
    assert rooms_of([ada, bo]) == [rooms_of(five)[0], None]
