"""What a player can leave running, and how a tournament that is cut short pays (T8)."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino.audit.verify.reader import VerificationFailure
from casino.core.clock import parse_timestamp
from casino.matches.state import HOUSE_RULES
from games.holdem.game import Holdem
from tests.matches.test_tournament import state_of
from tests.plugin.last_in import LastIn
from tests.support.client import HOLDEM, refused
from tests.support.factories import TournamentTerms
from tests.support.logs import assert_sound, bodies, check, rechain, void
from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.older import as_release_1_1
from tests.support.scenes import on_both_databases
from tests.support.serving import restart_after, run_for, serve
from tests.support.tables import Room, holdem_deck

SLOW = TOURNAMENT | {"chips": 1_000_000, "hands_per_level": 100}
LONG_MATCH = {"stakes": {"small_blind": 1, "big_blind": 2}, "buy_in": 500, "hands": 200}
CLOSE_ALL = "/v1/operator/games/holdem/close-rooms"
WHY = {"reason": "Maintenance."}


def start_and_leave(player, **more):
    room = Room(player, **more)
    room.start()
    room.post(player, "leave")
    return room


@on_both_databases
def test_three_games_left_running_bar_every_new_seat_until_one_ends(world):
    ada, ben = world.players(2, adult=True)
    first, _, last = [start_and_leave(ada, terms=LONG_MATCH) for _ in range(3)]
    invite = Room(ben).invite
    for path in (f"{HOLDEM}/rooms", invite, f"{HOLDEM}/quick-match"):
        with refused("too_many_games_left"):
            ada.post(path, {"seats": 2} if path.endswith("rooms") else None)
    assert not last.post(ada, "reclaim")["seats"][0]["covered"]
    last.post(ada, "leave")
    world.staff("operator").post(f"/v1/operator/rooms/{first.id}/close", WHY)
    assert ada.post(invite)["you"] == 1


def test_games_of_every_kind_count_and_leaving_is_never_refused(quick_world):
    world, other = quick_world(games=[Holdem(), LastIn()]), "/v1/games/last-in"
    ada = world.player()
    start_and_leave(ada), start_and_leave(ada, game=other)
    held = [Room(ada), Room(ada, game=other)]
    for room in held:
        room.start()
    for room in held:
        room.post(ada, "leave")
    with refused("too_many_games_left") as problem:
        Room(ada, game=other)
    assert "left 4 games" in problem["detail"]
    world.clock.advance(3600)
    assert Room(ada).get()["status"] == "lobby"


def test_a_match_ends_once_its_last_person_has_bust_and_gone(club):
    night = Night(club, 1, LONG_MATCH, seats=9, first_won_by=[1, 0])
    assert night.all_in()["seats"][0]["stack"] == 0
    assert night.wait(45)["match"]["hand_number"] == 2
    night.leave(0)
    club.clock.advance(3600)
    club.staff("operator").post(f"/v1/operator/rooms/{night.id}/close", WHY)
    (settled,) = bodies(assert_sound(club), "match_settled")
    assert (settled["hands_dealt"], settled["abandoned"]) == (2, True)


def seconds_to_settle(club, since):
    (settled,) = bodies(assert_sound(club), "match_settled")
    assert settled["abandoned"]
    return (parse_timestamp(settled["at"]) - since) / 1000


@pytest.mark.parametrize(("going", "present_for"), [("leave", 0), ("away", 0), (None, 60)])
def test_a_tournament_ends_after_ten_minutes_with_nobody_present(club, going, present_for):
    night, began = Night(club, 2, SLOW), club.clock.now
    for player in night.players if going else ():
        night.post(player, going)
    club.clock.advance(7 * 24 * 3600)
    assert sum(player.coins[0] for player in night.players) == 40_000
    assert 600 <= seconds_to_settle(club, began) - present_for < 620
    assert all(hand["status"] == "settled" for hand in bodies(assert_sound(club)))


def test_coming_back_starts_the_ten_minutes_again(club):
    night = Night(club, 2, SLOW)
    for player in night.players:
        night.post(player, "away")
    club.clock.advance(590)
    night.post(night.players[0], "reclaim"), night.post(night.players[0], "away")
    club.clock.advance(590)
    assert not night.get()["match"]["ended_early"]
    club.clock.advance(40)
    assert (room := night.get())["match"]["ended_early"]
    assert room["status"] == "lobby"


def test_someone_who_is_out_counts_as_present_until_they_go(club):
    night = Night(club, 3, SLOW, first_won_by=[1])
    night.act("all_in"), night.act("call"), night.act("fold")
    for player in night.players[1:]:
        night.post(player, "away")
    assert night.wait(620)["status"] != "lobby"
    night.leave(0)
    went = club.clock.now
    club.clock.advance(3600)
    night.get()
    assert 600 <= seconds_to_settle(club, went) < 620


def test_an_outage_uses_up_none_of_the_ten_minutes(world):
    run_for(0, serve(world))
    world.shuffler.stack(holdem_deck("Ah Ad", "Qh Qd", "Kh Kd", board="2c 7d 9h Js 3s"))
    world.shuffler.button_first = True
    table = world.room(3, terms=SLOW)
    table.start()
    table.act("all_in"), table.act("call"), table.act("fold")
    out, *others = table.players
    for player in others:
        table.post(player, "away")
    run_for(50, world)
    table.post(out, "leave")
    restart_after(world, 3600)
    run_for(590, world)
    assert table.get(others[0])["status"] != "lobby"
    run_for(30, world)
    assert table.get(others[0])["match"]["ended_early"]


def test_an_older_tournament_plays_on_and_is_shared_by_chips_alone(club):
    with as_release_1_1():
        night = Night(club, 3, SLOW | {"payouts": [50, 30, 20]}, first_won_by=[1])
    night.act("all_in"), night.act("call"), night.act("fold")
    club.clock.advance(900)
    assert night.get()["status"] != "lobby"
    club.staff("operator").post(f"/v1/operator/rooms/{night.id}/close", WHY)
    log = assert_sound(club)
    (settled,) = bodies(log, "match_settled")
    assert settled["players"][0]["prize"] == 0
    record = next(record for record in log if record["body"] is settled)
    record["version"], settled["abandoned"] = 3, True
    with pytest.raises(VerificationFailure, match="was abandoned"):
        check(rechain(log), sandbox=True)


def switch_off(operator):
    operator.patch("/v1/operator/games/holdem", {"enabled": False, **WHY})


def by_two_voids(club, night):
    operator = club.staff("operator")
    void(operator, night.get()["hand"]["id"])
    void(operator, night.deal()["hand"]["id"])


def by_closing(club, night):
    club.staff("operator").post(f"/v1/operator/rooms/{night.id}/close", WHY)


def by_closing_all(club, night):
    switch_off(operator := club.staff("operator"))
    operator.post(CLOSE_ALL, WHY)


def by_damage(club, night):
    club.sql("UPDATE rooms SET state = '{'")


@pytest.mark.parametrize("end", [by_two_voids, by_closing, by_closing_all, by_damage])
def test_whatever_cuts_it_short_everyone_keeps_the_prize_that_they_had_reached(club, end):
    night = Night(club, 3, TOURNAMENT | {"payouts": [50, 30, 20]}, first_won_by=[1])
    night.act("all_in"), night.act("call"), night.act("fold")
    night.deal()
    end(club, night)
    # Of 1,500, third had 300 and the others 450 each. The other 300 goes by 3,050 to 1,450.
    assert [player.coins for player in night.players] == [(19_800, 0), (20_154, 0), (20_046, 0)]
    assert night.get()["match"]["ended_early"]


def prizes(stacks, payouts, buy_in, busts=()):
    state = state_of(stacks, busts, house_rules=HOUSE_RULES)
    return [each.prize for each in TournamentTerms(buy_in=buy_in, payouts=payouts).placings(state)]


@pytest.mark.parametrize(
    ("stacks", "payouts", "expected"),
    [
        ([5, 3, 2], [100], [150, 90, 60]),
        ([90, 6, 3, 1], [50, 30, 20], [200, 120, 60, 20]),
        ([70, 26, 3, 1], [40, 30, 30], [160, 160, 60, 20]),
        ([98, 1, 1], [50, 30, 20], [150, 75, 75]),
    ],
)
def test_what_first_prize_cannot_hold_goes_to_the_smaller_stacks(stacks, payouts, expected):
    assert prizes(stacks, payouts, 100) == expected


@given(
    left=st.lists(st.integers(1, 10**7), min_size=2, max_size=6),
    bust_in=st.lists(st.integers(1, 2), max_size=4),
    payouts=st.sampled_from([[100], [65, 35], [50, 30, 20], [34, 33, 33], [25] * 4, [10] * 10])
    | st.sets(st.integers(1, 99), max_size=9).map(
        lambda cuts: sorted((b - a for a, b in pairwise([0, *sorted(cuts), 100])), reverse=True)
    ),
    buy_in=st.integers(1, 20) | st.integers(1, 10**6),
)
def test_the_pool_is_paid_exactly_between_the_prize_reached_and_the_first(
    left, bust_in, payouts, buy_in
):
    stacks = [*sorted(left, reverse=True), *[0] * len(bust_in)]
    busts = [[seat, hand, 1] for seat, hand in enumerate(sorted(bust_in, reverse=True), len(left))]
    paid, pool = prizes(stacks, payouts, buy_in, busts), buy_in * len(stacks)
    lesser = [pool * share // 100 for share in [*payouts, *[0] * 10][1 : len(stacks)]]
    assert sum(paid) == pool
    assert paid == sorted(paid, reverse=True)
    assert paid[0] <= pool - sum(lesser)
    assert paid[len(left) - 1] >= lesser[len(left) - 2]
    assert paid[-1] >= lesser[-1]


@on_both_databases
def test_an_operator_closes_every_room_of_a_game_that_is_off(world):
    operator, people = world.staff("operator"), world.players(7)
    rooms = [
        Room(*people[n : n + 2], terms=terms) for n, terms in ((0, None), (2, CASH), (4, SLOW))
    ]
    for room in rooms:
        room.start()
    Room(people[6])
    with refused("game_enabled"):
        operator.post(CLOSE_ALL, WHY)
    assert len(operator.get("/v1/operator/rooms")["items"]) == 4
    switch_off(operator)
    assert operator.post(CLOSE_ALL, WHY) == {"closed": 4}
    assert operator.get("/v1/operator/rooms")["items"] == []
    assert [player.coins for player in people] == [(20_000, 0)] * 7
    assert operator.post(CLOSE_ALL, WHY) == {"closed": 0}
    assert len(bodies(assert_sound(world), "room_closed")) == 4
