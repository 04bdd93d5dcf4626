"""A player's review of one hand: whose it is, what it may know, and what a faulty game gets."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from threading import Event, Semaphore

import pytest

from casino.api.rate_limiter import MAX_REVIEWS
from casino.api.routes import history as routes
from casino.hands import review as reviews
from games.caribbean_stud import CaribbeanStud
from games.contract import Option
from tests.plugin.high_card import HighCard
from tests.support.client import STUD, refused
from tests.support.nights import CASH, TOURNAMENT
from tests.support.reviews import PlainlyCoached, review_of, stack_stud
from tests.support.tables import act_stud, deal_stud, holdem_deck, play_stud
from tests.support.tournaments import Night

EIGHTS = "8h 8s Kc 6d 3h"


@pytest.fixture
def game():
    return PlainlyCoached()


@pytest.fixture
def coached(quick_world, game):
    return quick_world(games=[game])


def void(world, hand_id):
    world.staff("operator").post(f"/v1/operator/hands/{hand_id}/void", {"reason": "A drill."})


def test_a_fold_costs_what_the_advice_said(world):
    ada = world.player()
    stack_stud(world, EIGHTS)
    hand = deal_stud(ada, 100)
    advice = ada.get(f"{STUD}/hands/{hand['id']}/advice")
    act_stud(ada, hand, "fold")
    review = review_of(ada, hand["id"])
    (decision,) = review["decisions"]
    assert (review["complete"], review["reason"]) == (True, None)
    assert (decision["step"], decision["action"]) == (0, {"type": "fold"})
    assert (decision["verdict"], decision["exact"]) == ("mistake", True)
    assert decision["cost"] == pytest.approx(100 * (advice["bet_ev"] - advice["fold_ev"]))


def test_only_a_finished_hand_of_your_own_is_found(coached):
    table = coached.room(3)
    hand = table.start()["hand"]
    folder, stranger = table.players[hand["to_act"]], coached.player()
    table.act("fold")
    for reader in (*table.players, stranger):
        with refused("not_found"):
            review_of(reader, hand["id"])
    table.act("fold")
    assert [each["chose"] for each in review_of(folder, hand["id"])["decisions"]] == ["fold"]
    with refused("not_found"):
        review_of(stranger, hand["id"])


def test_each_decision_is_of_the_table_that_the_replay_shows(coached, game):
    table = coached.room(2)
    hand_id = table.start()["hand"]["id"]
    table.act("raise", to=150)
    table.act("call")
    for _ in range(6):
        table.act("check")
    for seat, player in enumerate(table.players):
        game.coached.clear()
        decisions = review_of(player, hand_id)["decisions"]
        steps = player.get(f"/v1/me/hands/{hand_id}/replay")["steps"]
        assert len(decisions) == 4
        for decision, view in zip(decisions, game.coached, strict=True):
            before, after = steps[decision["step"]], steps[decision["step"] + 1]
            assert (view.seat, view.table, view.prizes) == (seat, before["table"], None)
            assert (after["seat"], after["action"]) == (seat, decision["action"])
        # Both hands were shown in the end, but no choice was made knowing that.
        assert [len(view.cards) for view in game.coached] == [2, 5, 6, 7]


@pytest.mark.parametrize("terms", [None, CASH], ids=["match", "cash"])
def test_a_move_that_was_made_for_you_is_no_decision(coached, terms):
    table = coached.room(2, terms=terms)
    hand = table.start()["hand"]
    caller, absent = table.players[hand["to_act"]], table.players[1 - hand["to_act"]]
    table.act("raise", to=150)
    for _ in range(200):
        coached.clock.advance(5)
        if (now := table.get(caller)["hand"])["id"] != hand["id"] or now["status"] != "open":
            break
        if now["legal_actions"]:
            table.act_as(caller, now["legal_actions"][0]["type"])
    assert "cover" in [each["by"] for each in absent.get(f"/v1/me/hands/{hand['id']}")["moves"]]
    assert review_of(absent, hand["id"]) == {"decisions": [], "complete": True, "reason": None}


def test_the_dealers_hidden_cards_change_nothing(world):
    told = []
    for dealer in ("Qd Qc Qh Qs 2s", "Qd 9c 7d 5c 2s"):
        player = world.player()
        stack_stud(world, EIGHTS, dealer)
        hand = play_stud(player)
        told.append((hand["result"]["outcome"], review_of(player, hand["id"])))
    (one, first), (other, second) = told
    assert one != other and first["decisions"] and first == second


def test_an_opponents_cards_change_nothing_though_they_were_shown(quick_world):
    world, told = quick_world(), []
    for theirs in ("As Ah", "7s 2h"):
        table = world.room(2)
        world.shuffler.stack(holdem_deck(theirs, "Ks Qs", board="3c 8d 9h Js 4d"))
        hand_id = table.start()["hand"]["id"]
        for kind in ("call", "check", "check", "check", "check", "check", "all_in", "call"):
            table.act(kind)
        past = table.players[0].get(f"/v1/me/hands/{hand_id}")
        told.append((past["net"], review_of(table.players[0], hand_id)))
    (lost, first), (won, second) = told
    assert lost < 0 < won and len(first["decisions"]) == 4 and first == second


def test_a_tournaments_prizes_are_those_that_its_table_showed(coached, game):
    table = coached.room(4, terms=TOURNAMENT)
    room = table.start()
    first = table.players[room["hand"]["to_act"]]
    for _ in range(3):
        table.act("fold")
    review_of(first, room["hand"]["id"])
    first.get("/v1/me/review")
    assert room["match"]["prizes"] == [1300, 700]
    assert {view.prizes for view in (*game.coached, *game.summed_up)} == {(1300, 700)}


@pytest.mark.parametrize("format", ["tournament", "cash", "match"])
def test_the_computers_are_told_the_prizes_that_the_table_shows(coached, game, format):
    table = coached.room(1, seats=6, terms={"format": format, "computers": True})
    prizes = table.start()["match"].get("prizes")
    for _ in range(40):
        coached.clock.advance(2)
        table.get(table.players[0])
    assert (prizes is not None and len(prizes) == 2) == (format == "tournament")
    assert {view.prizes for view in game.chosen} == {prizes and tuple(prizes)}


def test_a_scheduled_tournaments_prizes_are_empty(coached, game):
    night = Night(coached, 2, table_size=2, terms={"buy_in": 100}).start()
    hand_id = night.table(night.room_ids[0])["hand"]["id"]
    night.play_hand(night.room_ids[0])
    assert review_of(night.players[0], hand_id)["decisions"]
    assert {view.prizes for view in game.coached} == {()}


def test_a_voided_hand_is_reviewed_as_far_as_it_went(world):
    ada = world.player()
    settled, unplayed = play_stud(ada), deal_stud(ada)
    before = review_of(ada, settled["id"])
    for hand in (settled, unplayed):
        void(world, hand["id"])
    assert review_of(ada, settled["id"]) == before
    assert review_of(ada, unplayed["id"]) == {"decisions": [], "complete": True, "reason": None}


def test_a_game_without_a_review_says_so(quick_world):
    world = quick_world(games=[HighCard(), CaribbeanStud()])
    ada, hands = world.player(), "/v1/games/high-card/hands"
    offered = {each["id"]: each["has_review"] for each in ada.every("/v1/games")}
    assert offered == {"high-card": False, "caribbean-stud": True}
    hand = ada.post(hands, {"stake": 10})
    ada.post(f"{hands}/{hand['id']}/actions", {"turn": hand["turn"], "type": "lower"})
    reason = "This game offers no review."
    assert review_of(ada, hand["id"]) == {"decisions": [], "complete": False, "reason": reason}
    assert ada.get("/v1/me/review")["games"] == []


def test_a_game_that_has_left_says_so(quick_world):
    world = quick_world(games=[HighCard(), CaribbeanStud()])
    ada = world.player()
    hand = play_stud(ada)
    world.games = world.games[:1]
    world.restart()
    review = review_of(ada, hand["id"])
    assert (review["decisions"], review["complete"]) == ([], False)
    assert "has left" in review["reason"]


def test_a_hand_is_reviewed_under_the_rules_that_it_was_dealt_by(quick_world):
    world, stud = quick_world(games=[CaribbeanStud()]), CaribbeanStud()
    ada = world.player()
    stack_stud(world, EIGHTS)
    old = play_stud(ada, kind="fold")
    before, rules = review_of(ada, old["id"]), stud.spec.rulebook[1]
    richer = [{**row, "pays": 2 * row["pays"]} for row in rules["pay_table"]]
    stud.spec = replace(stud.spec, rulebook={1: rules, 2: {**rules, "pay_table": richer}})
    world.games = [stud]
    world.restart()
    stack_stud(world, EIGHTS)
    (new,) = review_of(ada, play_stud(ada, kind="fold")["id"])["decisions"]
    assert review_of(ada, old["id"]) == before
    assert new["cost"] > before["decisions"][0]["cost"]


def test_rules_that_now_end_the_hand_otherwise_give_no_review(quick_world):
    world = quick_world(games=[stud := CaribbeanStud()])
    ada, act = world.player(), stud.act
    hand = play_stud(ada)
    stud.act = lambda state, seat, action: act(state, seat, {"type": "fold"})
    review = review_of(ada, hand["id"])
    assert (review["decisions"], review["complete"]) == ([], False)


def fail(lesson):
    raise ValueError("The next card is As.")


@pytest.mark.parametrize(
    "spoil",
    [
        fail,
        lambda lesson: None,
        lambda lesson: lesson._asdict(),
        *(
            lambda lesson, wrong=wrong: lesson._replace(**wrong)
            for wrong in (
                {"cost": float("nan")},
                {"cost": float("inf")},
                {"cost": -1},
                {"cost": "3"},
                {"verdict": "good"},
                {"verdict": "awful"},
                {"chances": 1.5},
                {"price": True},
                {"exact": 1},
                {"text": None},
                {"text": "\ud800"},
                {"text": "x" * 2001},
                {"options": []},
                {"options": None},
                {"options": [("fold", "Fold", 1)]},
                {"options": [Option({"type": "dance"}, "Dance", 1)]},
                {"options": [Option({"type": "fold", "with": {1}}, "Fold", 1)]},
                {"options": [Option({"type": "fold"}, "Fold", share) for share in (0.2, 0.8)]},
            )
        ),
    ],
)
def test_a_lesson_that_is_nonsense_is_left_out_and_logged(coached, game, spoil, caplog):
    table, coach = coached.room(2), game.coach
    hand = table.start()["hand"]
    table.act("call")
    table.act("raise", to=200)
    table.act("fold")

    def spoil_the_call(setup, view, action):
        lesson = coach(setup, view, action)
        return spoil(lesson) if action["type"] == "call" else lesson

    game.coach = spoil_the_call
    review = review_of(table.players[hand["to_act"]], hand["id"])
    assert [each["chose"] for each in review["decisions"]] == ["fold"]
    assert review["reason"] == "The game could not review 1 of your choices."
    assert not review["complete"] and "review failed" in caplog.text


def test_a_war_of_least_raises_is_cut_short(coached, game, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_DECISIONS", 3)
    table = coached.room(2)
    hand = table.start()["hand"]
    for to in range(100, 500, 50):
        table.act("raise", to=to)
    table.act("fold")
    review = review_of(table.players[hand["to_act"]], hand["id"])
    assert [each["step"] for each in review["decisions"]] == [0, 2, 4]
    assert len(game.coached) == 3
    assert not review["complete"] and "first 3 choices" in review["reason"]


@pytest.mark.parametrize("path", ["hands/{id}/review", "review"])
def test_no_connection_is_held_while_the_game_thinks(make_world, monkeypatch, path):
    world = make_world(games=[stud := CaribbeanStud()])
    ada, coach, held = world.player(), stud.coach, []
    hand, connect, connections = play_stud(ada), world.casino.database.connect, []

    @contextmanager
    def counted():
        with connect() as connection:
            connections.append(connection)
            yield connection
            connections.pop()

    monkeypatch.setattr(world.casino.database, "connect", counted)
    stud.coach = lambda *given: held.append(len(connections)) or coach(*given)
    ada.get(f"/v1/me/{path.format(id=hand['id'])}")
    assert held == [0]


def test_one_player_cannot_fill_the_queue_for_lists(quick_world, monkeypatch):
    world = quick_world(rate_limits="on")
    ada, bo = world.players(2)
    hand, begun, go_on, review = play_stud(ada), Semaphore(0), Event(), routes.review

    def slowly(*given):
        begun.release()
        go_on.wait(60)
        return review(*given)

    monkeypatch.setattr(routes, "review", slowly)
    with ThreadPoolExecutor(MAX_REVIEWS) as threads:
        asked = [threads.submit(review_of, ada, hand["id"]) for _ in range(MAX_REVIEWS)]
        try:
            assert all(begun.acquire(timeout=60) for _ in asked)
            with refused("rate_limited"):
                ada.get("/v1/me/review")
            assert bo.every("/v1/me/hands") == []
        finally:
            go_on.set()
    assert all(each.result()["complete"] for each in asked)
