"""The transfers report, through the API."""

import pytest

from casino.audit.reports import selection
from games.holdem import Holdem
from tests.support.client import refused
from tests.support.games import all_games
from tests.support.logs import AUDIT, void
from tests.support.nights import CASH, TOURNAMENT, Night, seats_to_be_drawn
from tests.support.results import assert_transfers_add_up
from tests.support.tables import Room, all_in_match, holdem_deck, play_stud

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
    assert "review failed" in caplog.text


def play_to_the_end(night):
    """Gives the ids of the hands."""
    hands = []
    while (room := night.get())["status"] != "lobby":
        if room["status"] == "playing":
            hands.append(room["hand"]["id"])
            night.all_in() if len(hands) > 2 else night.finish("check", "call", "all_in")
        elif room["terms"]["format"] == "cash" and len(hands) > 2:
            night.post(night.players[room["creator"]], "end")
        else:
            night.wait(20)
    return hands


def test_a_tournament_counts_when_it_ends_by_its_prizes_and_not_its_chips(sandbox):
    night, auditor = Night(sandbox, 4, TOURNAMENT | {"buy_in": 1000}), sandbox.staff()
    night.finish("check", "call")
    assert auditor.get(TRANSFERS)["items"] == []
    play_to_the_end(night)
    nets = {assert_transfers_add_up(auditor, player) for player in night.players}
    assert nets == {player.coins[0] - 20_000 for player in night.players}
    assert 400 in nets and {each["tournaments"] for each in auditor.every(TRANSFERS)} == {1}


@pytest.mark.parametrize("seats", [3, 5], ids=["people", "computers"])
@pytest.mark.parametrize(
    "terms",
    [{"format": "match"}, CASH, TOURNAMENT | {"buy_in": 333, "chips": 5000}],
    ids=lambda terms: terms["format"],
)
def test_its_figures_add_up_to_the_ledger_before_and_after_a_void(quick_sandbox, terms, seats):
    if seats > 3 and terms["format"] == "tournament":
        terms = terms | {"payouts": [100]}  # The house seats computers for no other prizes (T7).
    night = Night(quick_sandbox, 3, terms | {"computers": seats > 3}, seats, first_won_by=[1])
    operator = quick_sandbox.staff("operator")
    first, *_ = play_to_the_end(night)
    people = list(filter(None, night.players))
    before = [assert_transfers_add_up(operator, player) for player in people]
    assert any(before) and sum(before) == operator.get(TRANSFERS)["from_computers"]
    void(operator, first)
    after = [assert_transfers_add_up(operator, player) for player in people]
    assert (after == before) == (terms["format"] == "tournament")


def test_chips_dumped_in_tournaments_are_flagged_even_if_they_bring_no_coins(quick_world):
    world = quick_world()
    receiver, *dumpers = world.players(4)
    for dumper in dumpers * 4:
        room = Room(dumper, receiver, terms=TOURNAMENT | {"buy_in": 5000, "payouts": [50, 50]})
        holes = {receiver: "As Ah", dumper: "7s 2h"}
        first, second = (holes[each] for each in seats_to_be_drawn(world, room))
        world.shuffler.stack(holdem_deck(second, first, board="3c 8d 9h Js 4d"))
        room.start(), room.act("all_in"), room.act("call")
        for player in room.players:
            room.post(player, "leave")
    auditor = world.staff()
    found = {(t["from_player"], t["coins"], t["flagged"]) for t in auditor.every(TRANSFERS)}
    assert found == {(each.id, 0, True) for each in dumpers}
    assert [assert_transfers_add_up(auditor, each) for each in (receiver, *dumpers)] == [0] * 4


@pytest.mark.parametrize("report", ["transfers", "shuffles", "returns"])
def test_a_report_that_flags_nothing_says_what_it_would_have_missed(quick_world, report):
    world = quick_world()
    (ada, bob), auditor = world.players(2), world.staff()

    def scope():
        page = auditor.get(f"{AUDIT}/{report}")
        return page["items"][0] if report == "returns" else page

    assert scope()["would_miss"]
    assert bool(scope()["looked_for"]) == (report == "transfers")
    play_stud(ada), all_in_match(world, ada, bob)
    assert scope()["looked_for"] and scope()["would_miss"]
