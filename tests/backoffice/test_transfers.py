"""The transfers report, through the API."""

from casino.backoffice.reports import selection
from games.holdem import Holdem
from tests.support.client import refused
from tests.support.games import all_games
from tests.support.logs import AUDIT, void
from tests.support.tables import Room, all_in_match, holdem_deck

TRANSFERS = f"{AUDIT}/transfers"


def lines(page):
    return [(t["from_name"], t["to_name"], t["coins"], t["hands"]) for t in page["items"]]


def test_three_accounts_that_dump_to_a_fourth_are_flagged_and_an_unlucky_friend_is_not(quick_world):
    world = quick_world()
    winner, friend, *dumpers = world.players(5)
    for loser in (*dumpers, friend):
        for _ in range(4):
            all_in_match(world, loser, winner, "Kd Kc" if loser is friend else "7s 2h")

    auditor = world.staff()
    page = auditor.get(TRANSFERS)
    assert {(t["to_player"], t["coins"], t["hands"]) for t in page["items"]} == {
        (winner.id, 20_000, 4)
    }
    flagged = auditor.every(TRANSFERS, flagged="true", limit=2)
    assert [t["from_player"] for t in flagged] == sorted(each.id for each in dumpers)
    assert (page["pairs"], page["flagged_pairs"]) == (4, 3)
    assert "weak cards" in flagged[0]["reason"] and "3 people" in flagged[0]["reason"]
    # Asking about one of them must not hide the others, who are part of the evidence.
    assert auditor.every(TRANSFERS, player=flagged[0]["from_name"]) == flagged[:1]
    assert auditor.get(TRANSFERS, player=winner.id) == page


def test_transfers_are_net_take_the_filters_and_leave_out_voids(world, monkeypatch):
    monkeypatch.setattr(selection, "STRETCH", 2)
    ada, bob, cy = (world.player(name=name) for name in ("Ada", "Bob", "Cy"))
    operator = world.staff("operator")
    first = all_in_match(world, ada, bob)
    all_in_match(world, ada, bob)
    world.clock.advance(13 * 3600)
    all_in_match(world, bob, ada)
    mistake = [all_in_match(world, cy, bob) for _ in range(2)][-1]
    assert lines(operator.get(TRANSFERS)) == [("Cy", "Bob", 10_000, 2), ("Ada", "Bob", 5000, 3)]

    void(operator, mistake["hand"]["id"])
    assert lines(operator.get(TRANSFERS, player="cy")) == [("Cy", "Bob", 5000, 1)]
    assert lines(operator.get(TRANSFERS, day="2030-01-01")) == [("Ada", "Bob", 10_000, 2)]
    in_new_york = operator.get(TRANSFERS, day="2030-01-01", tz="America/New_York", player="Ada")
    assert lines(in_new_york) == [("Ada", "Bob", 5000, 3)]
    assert lines(operator.get(TRANSFERS, match=first["match"]["id"])) == [("Ada", "Bob", 5000, 1)]
    for nothing in ({"status": "voided"}, {"game": "caribbean-stud"}):
        page = operator.get(TRANSFERS, **nothing)
        assert (page["items"], len(page["warnings"])) == ([], 1)
    with refused("invalid"):
        operator.get(TRANSFERS, flagged="perhaps")
    with refused("forbidden"):
        ada.get(TRANSFERS)


def test_a_game_with_no_review_is_reported_from_its_stacks_without_its_computers(quick_world):
    world = quick_world(games=all_games(), bot_delay_seconds=0)
    ada, bob = world.player(name="Ada"), world.player(name="Bob")
    room = Room(ada, bob, seats=3, game="/v1/games/last-in")
    world.shuffler.stack("As Kd 2c")
    room.start()
    room.act("stay")
    room.act("stay")
    assert lines(world.staff().get(TRANSFERS)) == [("Bob", "Ada", 20, 1)]


def test_a_review_that_does_not_add_up_is_set_aside(quick_world, caplog):
    class Careless(Holdem):
        def review(self, hand):
            return super().review(hand)._replace(pots=[{0: 1, 1: -1}])

    world = quick_world(games=[Careless()])
    room = Room(world.player(name="Ada"), world.player(name="Bob"))
    world.shuffler.stack(holdem_deck("Kd Kc", "7s 2h"))
    room.start()
    room.act("fold")
    assert lines(world.staff().get(TRANSFERS)) == [("Ada", "Bob", 25, 1)]
    assert "hand not reviewed" in caplog.text
