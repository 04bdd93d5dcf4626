"""A match from hand to hand: the button, the wait for Next hand, and the end (M4-M6, M11, M12)."""

from games.caribbean_stud import CaribbeanStud
from games.holdem import Holdem
from tests.support.client import HOLDEM, refused
from tests.support.scenes import HOLES, bust_the_third, by_seat, cards_in, seconds, started, stored
from tests.support.tables import Room


def to_review(table):
    """Everyone folds to the big blind."""
    while (room := table.act("fold"))["status"] == "playing":
        pass
    return room


def test_m4_the_shuffle_gives_any_seat_the_first_button(world):
    buttons = {Room(world.player(), seats=3).start()["hand"]["table"]["button"] for _ in range(12)}
    assert buttons == {0, 1, 2}


def test_m4_the_button_passes_over_a_seat_without_chips_which_may_watch(three):
    watcher = three.players[2]
    bust_the_third(three)
    room = three.step()
    assert [each["seat"] for each in room["hand"]["table"]["seats"]] == [0, 1]
    assert cards_in(three.get(watcher)) == set()
    with refused("not_your_turn"):
        three.act_as(watcher, "fold")
    three.play_out()
    assert [event["button"] for event in three.events(watcher, "hand_dealt")] == [0, 1, 0, 1, 0]
    assert [event["amount"] for event in three.events(watcher, "blind_posted")] == [25, 50] * 5


def test_m5_the_table_waits_for_every_present_person_watchers_included(three):
    ada, bo, watcher = three.players
    assert bust_the_third(three)["hand"]["result"]
    three.post(ada, "next-hand")
    room = three.post(bo, "next-hand")
    assert (room["status"], by_seat(room, "ready")) == ("review", [True, True, False])
    room = three.post(watcher, "next-hand")
    assert (room["status"], by_seat(room, "ready")) == ("playing", [False] * 3)


def test_m5_the_table_goes_on_after_45_seconds_and_covers_nobody(world, two):
    assert seconds(world, to_review(two)["deadline"]) == 45
    world.clock.advance(44.999)
    assert two.get()["status"] == "review"
    world.clock.advance(0.001)
    room = two.get()
    assert (room["match"]["hand_number"], by_seat(room, "covered")) == (2, [False, False])


def test_m5_the_table_does_not_wait_for_the_covered(two):
    ada, bo = two.players
    to_review(two)
    two.post(ada, "next-hand")
    assert two.post(bo, "away")["match"]["hand_number"] == 2


def test_m5_the_table_stops_waiting_for_someone_as_they_fall_silent(world, two):
    ada, _ = two.players
    world.clock.advance(40)
    two.act_as(ada, "fold")
    two.post(ada, "next-hand")
    world.clock.advance(19.999)
    assert two.get(ada)["status"] == "review"
    world.clock.advance(0.001)
    assert two.get(ada)["status"] == "playing"


def test_m5_with_nobody_to_wait_for_the_result_shows_for_three_seconds(world, two):
    to_review(two)
    for player in two.players:
        room = two.post(player, "away")
    assert seconds(world, room["deadline"]) == 3
    world.clock.advance(2.999)
    assert two.get()["status"] == "review"
    world.clock.advance(0.001)
    assert two.get()["status"] == "playing"


def test_m5_a_late_next_hand_does_nothing(world, two):
    ada, _ = two.players
    first = {"hand_id": to_review(two)["hand"]["id"]}
    two.step()
    before = stored(world)
    two.post(ada, "next-hand", first)
    with refused("not_in_review"):
        two.post(ada, "next-hand")
    assert stored(world) == before
    to_review(two)
    assert by_seat(two.post(ada, "next-hand", first), "ready") == [False, False]


def test_m6_five_hands_settle_at_once_and_the_room_returns_to_its_lobby(world):
    table = started(world, 2)
    ada, bo = table.players
    for _ in range(4):
        to_review(table)
        table.step()
    assert ada.coins == (15_000, 5000)
    room = table.act("fold")
    assert (room["status"], room["deadline"], room["match"]["hand_number"]) == ("lobby", None, 5)
    assert (by_seat(room, "ready"), by_seat(room, "stack")) == ([False, False], [0, 0])
    assert room["hand"]["status"] == "settled"
    standings = [(each["seat"], each["stack"]) for each in room["match"]["standings"]]
    assert standings == [(1, 5025), (0, 4975)]
    assert (ada.coins, bo.coins) == ((19_975, 0), (20_025, 0))
    assert by_seat(table.start(), "stack") in ([4975, 4950], [4950, 4975])


def test_m6_the_computers_go_but_stay_in_the_standings(world):
    table = started(world, 2, seats=3)
    table.act("all_in")
    table.act("call")
    room = table.play_out(lambda: world.clock.advance(2))
    assert by_seat(room, "kind") == ["human", "human", "empty"]
    assert "computer" in [each["kind"] for each in room["match"]["standings"]]


def test_m6_a_match_ends_early_when_one_stack_is_left(two):
    two.act("all_in")
    room = two.act("call")
    assert (room["status"], room["match"]["hand_number"]) == ("lobby", 1)
    assert [player.coins for player in two.players] == [(25_000, 0), (15_000, 0)]


def test_m11_computers_and_cover_see_their_own_cards_only_and_are_labelled(make_world):
    seen = []

    class Watched(Holdem):
        def choose(self, view, style, rng):
            seen.append((view.seat, cards_in(view)))
            return {"type": "call" if view.seat != 2 else "check"}

    world = make_world(games=[Watched(), CaribbeanStud()])
    table = started(world, 2, seats=3)
    table.post(table.players[1], "away")
    table.act("call")
    world.clock.advance(2)
    room = table.get()
    assert seen == [(seat, set(HOLES[seat].split())) for seat in (1, 2)]
    assert by_seat(room, "kind") == ["human", "human", "computer"]
    assert by_seat(room, "covered") == [False, True, False]
    choosers = ["person", "cover", "computer"]
    assert [move["by"] for move in room["hand"]["moves"]] == choosers
    assert [event["by"] for event in table.events(table.players[0], "player_acted")] == choosers


def test_m12_reactions_come_from_a_fixed_list_and_make_no_action_stale(world, two):
    ada, bo = two.players
    before = two.get(ada)
    reactions = world.visitor.get(HOLDEM)["rules"]["reactions"]
    for reaction in reactions:
        two.post(bo, "reactions", {"reaction": reaction})
    for chat in ({"reaction": "you are bad"}, {"reaction": reactions[0], "text": "hi"}):
        with refused("invalid"):
            two.post(bo, "reactions", chat)
    assert [event["reaction"] for event in two.events(ada, "reaction")] == reactions
    assert two.get(ada)["deadline"] == before["deadline"]
    two.post(ada, "actions", {"turn": before["hand"]["turn"], "type": "call"})


def test_m12_a_player_may_react_five_times_in_ten_seconds(make_world):
    world = make_world(rate_limits="on")
    ada, bo = world.players(2)
    table, wow = Room(ada, bo), {"reaction": "wow"}
    for _ in range(5):
        table.post(ada, "reactions", wow)
        world.clock.advance(1)
    answer = ada.call("POST", f"{table.url}/reactions", wow)
    assert (answer.status, answer.headers["Retry-After"]) == (429, "5")
    table.post(bo, "reactions", wow)
    world.clock.advance(5)
    table.post(ada, "reactions", wow)
    assert len(table.events(bo, "reaction")) == 7
