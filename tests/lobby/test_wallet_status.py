"""A poll of the wallet tells of whatever happens to a player's coins and places, anywhere."""

import pytest

from tests.support.client import refused
from tests.support.logs import void
from tests.support.scenes import QUICK_MATCH, on_both_databases, started
from tests.support.tables import Room, act_stud, deal_stud, play_stud


def wait(player):
    return player.get("/v1/wallet", after=player.get("/v1/wallet")["cursor"], wait=25)


def reasons(wallet):
    return [entry["reason"] for entry in wallet["entries"]]


@on_both_databases
def test_it_gives_each_entry_after_the_cursor_once_and_oldest_first(world, monkeypatch):
    monkeypatch.setattr("casino.accounts.coins.ENTRIES_AT_ONCE", 3)
    ada, bo = world.players(2)
    first = ada.get("/v1/wallet")
    assert first["entries"] == []
    play_stud(ada), play_stud(bo), play_stud(ada)
    some = ada.get("/v1/wallet", after=first["cursor"])
    rest = ada.get("/v1/wallet", after=some["cursor"], wait=25)
    assert (len(some["entries"]), some["balance"]) == (3, rest["entries"][-1]["balance"])
    assert some["entries"] + rest["entries"] == ada.every("/v1/wallet/entries")[-2::-1]
    assert ada.get("/v1/wallet", after=rest["cursor"]) == {**rest, "entries": []}


def test_a_cursor_from_before_a_restore_is_put_right_and_a_bad_one_refused(world):
    ada = world.player()
    assert ada.get("/v1/wallet", after="999", wait=25)["cursor"] == ada.get("/v1/wallet")["cursor"]
    for query in ("nonce=1", "after=x", "after=1&after=2", "after=1&wait=26"):
        with refused("invalid"):
            ada.get(f"/v1/wallet?{query}")


@on_both_databases
def test_every_entry_ends_a_wait_at_once(world, sleeps):
    ada, bo = world.players(2)
    operator, table, made = world.staff("operator"), Room(ada, bo), []
    for player in table.players:
        table.post(player, "ready")
    for change, expected in [
        (lambda: ada.post("/v1/wallet/gifts"), ["gift"]),
        (lambda: made.append(deal_stud(ada)), ["stake"]),
        (lambda: act_stud(ada, made[0]), ["payout"]),
        (lambda: void(operator, made[0]["id"]), ["void"]),
        (lambda: made.append(table.post(ada, "start")["hand"]), ["buy_in"]),
        (lambda: void(operator, made[1]["id"]), ["cash_out", "void"]),
    ]:
        sleeps.meanwhile = [change]
        assert reasons(wait(ada)) == expected
    assert sleeps.lengths == [0] * 6


def test_a_change_of_place_ends_a_wait_at_once(world, sleeps):
    ada, bo = world.players(2, adult=True)
    table = Room(bo)
    for change, expected in [
        (lambda: ada.post(table.invite), ["room"]),
        (lambda: bo.delete(f"{table.url}/members/{ada.id}"), []),
        (lambda: ada.post(QUICK_MATCH), ["ticket"]),
        (lambda: ada.delete(QUICK_MATCH), []),
    ]:
        sleeps.meanwhile = [change]
        assert [each["kind"] for each in wait(ada)["active"]] == expected
    assert sleeps.lengths == [0] * 4


def test_a_wait_ends_when_the_gift_falls_due_and_otherwise_sleeps_through(world, sleeps):
    ada = world.player()
    ada.post("/v1/wallet/gifts")
    world.clock.advance(86_400 - 35)
    assert [wait(ada)["gift_due"] for _ in range(2)] == [False, True]
    assert sleeps.lengths == [25, 10]


def test_a_wait_brings_a_match_that_was_left_to_its_settlement(world, sleeps):
    table = started(world, 1, seats=2)
    (ada,) = table.players
    table.act("all_in"), table.post(ada, "leave")
    wallet = wait(ada)
    assert (reasons(wallet), wallet["balance"], wallet["active"]) == (["cash_out"], 25_000, [])
    assert sleeps.lengths == [2]


@pytest.mark.parametrize(
    ("ago", "words"), [(0, "24 hours"), (85_507, "15 minutes"), (86_399, "1 second")]
)
def test_a_wait_for_the_gift_is_given_in_words(world, ago, words):
    ada = world.player()
    ada.post("/v1/wallet/gifts")
    world.clock.advance(ago)
    with refused("gift_not_due") as problem:
        ada.post("/v1/wallet/gifts")
    assert problem["detail"] == f"Come back in {words}."


def test_a_change_between_two_requests_is_not_slept_through(world, sleeps):
    ada = world.player()
    seen = ada.get("/v1/wallet")
    table = Room(ada)
    [room] = ada.get("/v1/wallet", after=seen["cursor"], state=seen["state"], wait=25)["active"]
    assert (room["playing"], sleeps.lengths) == (False, [])
    table.start()
    assert ada.get("/v1/wallet")["active"] == [{**room, "playing": True}]
