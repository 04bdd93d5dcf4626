"""Hands as a player is told them: their own so far, and the pictures of the rankings."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from games.caribbean_stud import CaribbeanStud
from games.contract import DECK
from games.holdem import Holdem
from games.poker import CATEGORIES, HAND_RANKINGS, hand_so_far, rank_hand, strength

GAME = Holdem()


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("Kd Ks", "Pair of kings"),
        ("6d 6s", "Pair of sixes"),
        ("2c Ah", "Ace high"),
        ("3c 2c", "Three high"),
        ("2c 7d Th 4s 9c", "Ten high"),
        ("2c 7d Th Ts 9c", "Pair of tens"),
        ("Qh 2h 7h 9h 4h As", "Flush, queen high"),
        ("Ac 2d 3h 4s 5c Kd Kh", "Straight, five high"),
    ],
)
def test_a_hand_so_far(cards, words):
    assert hand_so_far(cards.split()) == words


def test_your_hand_follows_the_board_and_ends_as_the_showdown_names_it():
    rng, seen = Random(1), Counter()
    for _ in range(60):
        step = GAME.deal(GAME.spec.setup(), dict.fromkeys(range(6), 99), rng.sample(DECK, 52), None)
        while not step.outcome:
            view = GAME.view(step.state, step.to_act)
            assert view.table["your_hand"] == hand_so_far(view.cards)
            step = GAME.act(step.state, step.to_act, view.legal_actions[1])
        for each in step.outcome.result["seats"]:
            name = each["hand"]["description"]
            if name.startswith("High card, "):
                name = name.removeprefix("High card, ").split("-")[0].capitalize() + " high"
            assert GAME.view(step.state, each["seat"]).table["your_hand"] == name
            seen[each["hand"]["category"]] += 1
    assert seen.keys() >= set(CATEGORIES[:7])


def test_without_cards_of_their_own_nobody_has_a_hand_even_at_the_showdown():
    dealt = GAME.deal(GAME.spec.setup(), {0: 50, 1: 50}, DECK, None)
    end = GAME.act(dealt.state, dealt.to_act, {"type": "call"})
    assert end.outcome
    for step in (dealt, end):
        tables = [GAME.view(step.state, seat).table for seat in (None, 2)]
        assert {table["your_hand"] for table in (*tables, GAME.reveal(step.state))} == {None}


def test_each_ranking_has_a_true_example_and_beats_the_next():
    hands = [rank_hand(cards) for _, cards in HAND_RANKINGS]
    assert [hand["category"] for hand in hands] == list(reversed(CATEGORIES))
    for (name, cards), hand in zip(HAND_RANKINGS, hands, strict=True):
        assert hand["description"].startswith(name)
        assert [card[0] for card in cards] == [card[0] for card in hand["cards"]]
    assert all(strength(a.cards) > strength(b.cards) for a, b in pairwise(HAND_RANKINGS))


@pytest.mark.parametrize("game", [GAME, CaribbeanStud()], ids=lambda game: game.spec.id)
def test_the_lobby_lists_the_rankings_once_and_with_no_cards_code(game, quick_world):
    listed = quick_world().visitor.get("/v1/games")["items"]
    (entry,) = (each for each in listed if each["id"] == game.spec.id)
    assert [each["name"] for each in entry["hand_rankings"]] == [name for name, _ in HAND_RANKINGS]
    assert entry["hand_rankings"][0]["cards"] == ["A♠", "K♠", "Q♠", "J♠", "10♠"]
    assert "best to worst" not in " ".join(entry["how_to_play"])
