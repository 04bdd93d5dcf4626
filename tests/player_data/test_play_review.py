"""Habits, luck and costliest mistakes, over a player's latest hands."""

from itertools import accumulate

import pytest

from casino.player_data import play_review
from games.caribbean_stud import CaribbeanStud
from games.contract import Shown, Summary
from tests.support.client import STUD
from tests.support.nights import CASH, TOURNAMENT
from tests.support.reviews import PlainlyCoached, review_of, reviewed_play, stack_stud
from tests.support.tables import Room, act_stud, deal_stud, play_stud

EIGHTS, JUNK = "8h 8s Kc 6d 3h", "Jh 8s 4c 6d 3h"


def stud_of(player):
    return reviewed_play(player)["caribbean-stud"]


def habits_of(game):
    figures = ("chances", "times", "share", "strong_share")
    return {each["id"]: tuple(map(each.get, figures)) for each in game["habits"]}


def test_a_newcomer_has_nothing_to_review(world):
    ada = world.player()
    deal_stud(ada)
    assert ada.get("/v1/me/review") == {"games": [], "window": 500, "hands_to_review": 0}


def test_habits_stand_beside_strong_plays_with_the_same_cards(world):
    ada = world.player()
    for cards, kind in ((EIGHTS, "bet"), (EIGHTS, "fold"), (EIGHTS, "fold"), (JUNK, "bet")):
        stack_stud(world, cards)
        play_stud(ada, kind=kind)
    assert habits_of(stud_of(ada)) == {
        "bet": (4, 2, 0.5, 0.75),
        "bet_pair": (3, 1, 1 / 3, 1),
        "bet_ace_king": (0, 0, None, None),
        "bet_weak": (1, 1, 1, 0),
    }


def test_luck_is_the_net_less_what_each_bet_was_worth(world):
    ada, nets, worth = world.player(), [0], [0]
    for ante, kind in enumerate(["bet", "fold", "bet"] * 3, 10):
        hand = deal_stud(ada, ante)
        worth.append(ante * ada.get(f"{STUD}/hands/{hand['id']}/advice")[f"{kind}_ev"])
        nets.append(act_stud(ada, hand, kind)["result"]["net"])
    game = stud_of(ada)
    coins, (stats,) = game["coins"], ada.get("/v1/me/stats")["games"]
    assert (coins["hands"], coins["all_ins"], game["chips"]) == (9, 6, None)
    assert coins["net"] == stats["net"] == sum(nets)
    assert coins["luck"] == pytest.approx(sum(nets) - sum(worth), abs=0.01)
    assert [(each["hands"], each["net"]) for each in coins["points"]] == [
        *enumerate(accumulate(nets))
    ]
    expected = [each["expected_net"] for each in coins["points"]]
    assert expected == pytest.approx([*accumulate(worth)], abs=0.01)


def test_the_costliest_mistakes_are_as_in_their_hands_reviews(world):
    ada = world.player()
    antes = {}
    for ante in (30, 70, 10, 60, 20, 50, 40):
        stack_stud(world, EIGHTS)
        antes[play_stud(ada, ante, "fold")["id"]] = ante
        world.clock.advance(60)
    stack_stud(world, EIGHTS)
    play_stud(ada, 1000)
    coins = stud_of(ada)["coins"]
    assert [antes[each["hand_id"]] for each in coins["costliest"]] == [70, 60, 50, 40, 30]
    assert coins["mistakes"] == 7
    assert coins["mistakes_cost"] == pytest.approx(4 * coins["costliest"][0]["cost"], abs=0.01)
    for mistake in coins["costliest"]:
        hand_id, at = mistake.pop("hand_id"), mistake.pop("at")
        (decision,) = review_of(ada, hand_id)["decisions"]
        assert mistake.items() <= decision.items()
        assert ada.get(f"/v1/me/hands/{hand_id}/replay")["steps"][mistake["step"] + 1]["at"] == at


def test_a_void_takes_a_hand_out_though_it_was_remembered(world):
    ada = world.player()
    play_stud(ada)
    before = stud_of(ada)
    stack_stud(world, EIGHTS)
    hand = play_stud(ada, 1000, "fold")
    assert stud_of(ada)["coins"]["costliest"][0]["hand_id"] == hand["id"]
    world.staff("operator").post(f"/v1/operator/hands/{hand['id']}/void", {"reason": "A drill."})
    assert stud_of(ada) == before


def test_a_request_does_only_so_much_and_nothing_twice(quick_world, monkeypatch):
    monkeypatch.setattr(play_review, "QUESTIONS", 6)
    world = quick_world(games=[stud := CaribbeanStud()])
    ada, coach, antes = world.player(), stud.coach, []
    stud.coach = lambda setup, *rest: antes.append(setup.options["ante"]) or coach(setup, *rest)
    for ante in range(1, 8):
        play_stud(ada, ante)
    assert antes == []
    answers = [ada.get("/v1/me/review") for _ in range(4)]
    progress = [(each["games"][0]["hands"], each["hands_to_review"]) for each in answers]
    assert progress == [(3, 4), (6, 1), (7, 0), (7, 0)]
    assert antes == [7, 6, 5, 4, 3, 2, 1]
    stud.coach_version += 1
    assert ada.get("/v1/me/review") == answers[0]
    play_review._remembered.clear()  # As at another worker, or after a restart.
    assert stud_of(ada) == answers[-1]["games"][0]


def test_only_the_latest_hands_count_and_a_chart_has_only_so_many_points(world, monkeypatch):
    monkeypatch.setattr(play_review, "WINDOW", 7)
    monkeypatch.setattr(play_review, "MOST_POINTS", 3)
    ada = world.player()
    for ante in range(1, 11):
        play_stud(ada, ante, "fold")
        coins = stud_of(ada)["coins"]
    points = [(each["hands"], each["net"]) for each in coins["points"]]
    assert points == [(0, 0), (2, -9), (4, -22), (7, -49)]


def test_chips_are_never_added_to_coins_or_ranked_against_them(quick_world):
    world = quick_world(games=[PlainlyCoached()])
    people, hand_ids = world.players(2), {}
    for kind, terms in (("coins", CASH), ("chips", TOURNAMENT)):
        table = Room(*people, terms=terms)
        hand_ids[kind] = table.start()["hand"]["id"]
        table.act("all_in")
        table.act("call")
        for player in people:
            table.post(player, "leave")
    game = reviewed_play(people[0])["holdem"]
    for kind, hand_id in hand_ids.items():
        assert game[kind]["net"] == people[0].get(f"/v1/me/hands/{hand_id}")["net"] != 0
        assert [each["hand_id"] for each in game[kind]["costliest"]] == [hand_id]
    assert habits_of(game) == {"dealt": (2, 2, 1, 0.25)}


def test_a_hand_that_cover_played_shows_no_habit_but_its_coins_count(quick_world):
    world = quick_world(games=[PlainlyCoached()])
    table = world.room(2, terms=CASH)
    first = table.start()["hand"]["to_act"]
    absent, other = table.players[first], table.players[1 - first]
    table.act("call")
    table.act("raise", to=50)
    for _ in range(10):
        world.clock.advance(5)
        table.get(other)
    game = reviewed_play(absent)["holdem"]
    assert habits_of(game) == {"dealt": (0, 0, None, None)}
    assert (game["coins"]["net"], game["coins"]["mistakes"]) == (-10, 1)
    assert habits_of(reviewed_play(other)["holdem"]) == {"dealt": (1, 1, 1, 0.25)}


@pytest.mark.parametrize(
    "nonsense",
    [
        None,
        Summary({}, float("nan")),
        Summary({"hunch": Shown(True, 0.5)}),
        Summary({"bet": Shown(True, 2)}),
        Summary({"bet": Shown("yes", 0.5)}),
    ],
)
def test_a_hand_that_the_game_fails_to_sum_up_is_left_out(quick_world, nonsense):
    world = quick_world(games=[stud := CaribbeanStud()])
    ada, summarise = world.player(), stud.summarise
    stud.summarise = lambda setup, last, result: (
        nonsense if last.table["ante"] == 2 else summarise(setup, last, result)
    )
    for ante in (1, 2, 4):
        play_stud(ada, ante, "fold")
    game = stud_of(ada)
    assert (game["hands"], game["hands_left_out"], game["coins"]["net"]) == (2, 1, -5)


def test_a_damaged_hand_is_reviewed_from_its_record(world):
    ada = world.player()
    stack_stud(world, EIGHTS)
    hand = play_stud(ada, kind="fold")
    before = review_of(ada, hand["id"])
    world.sql("UPDATE hands SET play_checksum = 'x'")
    assert review_of(ada, hand["id"]) == before
    assert stud_of(ada)["coins"]["mistakes"] == 1
