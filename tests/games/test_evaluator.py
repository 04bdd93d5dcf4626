import doctest
import json
from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from pathlib import Path
from random import Random

import pytest
from phevaluator import evaluate_cards

from games.contract import DECK
from games.poker import (
    CARD_KEYS,
    CATEGORIES,
    RANKS,
    SUITS,
    RankedHand,
    category_of,
    evaluator,
    rank_hand,
    strength,
    strength_of_key,
)

CASES = json.loads((Path(__file__).parents[1] / "cases" / "stud.json").read_text())


def random_hands(count, size):
    rng = Random(size)
    return [rng.sample(DECK, size) for _ in range(count)]


def assert_ordered_as_phevaluator(hands):
    pairs = sorted({(strength(hand), evaluate_cards(*hand)) for hand in hands})
    # phevaluator counts down. Strictness on both sides means that the ties are the same too.
    for (ours, theirs), (our_next, their_next) in pairwise(pairs):
        assert ours < our_next
        assert theirs > their_next


def test_counts_over_every_five_card_hand():
    strengths = Counter(map(strength, combinations(DECK, 5)))
    counts = Counter(distinct_strengths=len(strengths))
    for value, hands in strengths.items():
        counts[category_of(value)] += hands
    assert counts == CASES["five_card_hands"]


def test_random_hands_of_every_size_are_ordered_as_phevaluator_orders_them():
    assert_ordered_as_phevaluator(
        random_hands(60_000, 7) + random_hands(10_000, 6) + random_hands(10_000, 5)
    )


def test_every_entry_of_both_tables_is_ordered_as_phevaluator_orders_it():
    hands = []
    for size in (5, 6, 7):
        for ranks in combinations_with_replacement(RANKS, size):
            if all(ranks[i] != ranks[i + 4] for i in range(size - 4)):
                hands.append([rank + SUITS[i % 4] for i, rank in enumerate(ranks)])
        hands += [[rank + "h" for rank in ranks] for ranks in combinations(RANKS, size)]
    assert len(hands) == 73_775 + 4_719
    assert_ordered_as_phevaluator(hands)


@pytest.mark.parametrize(
    ("cards", "description", "best_five"),
    [
        ("Ts 9s As Js Ks Qs Ah", "Royal flush", "As Ks Qs Js Ts"),
        ("5h 6h 7h 8h 9h Tc Ah", "Straight flush, nine high", "9h 8h 7h 6h 5h"),
        ("Ad 2d 3d 4d 5d 6c", "Straight flush, five high", "5d 4d 3d 2d Ad"),
        ("6c 6d 6h 6s 3c 3d Qh", "Four of a kind, sixes", "6s 6h 6d 6c Qh"),
        ("Kc 9c 9d Kh 9s 2c 2d", "Full house, nines full of kings", "9s 9d 9c Kh Kc"),
        ("4c 4d 4h Jc Jd Jh As", "Full house, jacks full of fours", "Jh Jd Jc 4h 4d"),
        ("2c 5c 9c Jc Qc 3c Qs", "Flush, queen high", "Qc Jc 9c 5c 3c"),
        ("5c 6c 7c 8c 9d Kc", "Flush, king high", "Kc 8c 7c 6c 5c"),
        ("Ac Kd Qh Js Tc Td Th", "Straight, ace high", "Ac Kd Qh Js Th"),
        ("Ac 2d 3h 4s 5c Kd", "Straight, five high", "5c 4s 3h 2d Ac"),
        ("Ac 2d 3h 4s 5c 6d", "Straight, six high", "6d 5c 4s 3h 2d"),
        ("7c 7d 7h 2s Kc 9d 4h", "Three of a kind, sevens", "7h 7d 7c Kc 9d"),
        ("Tc Td 8h 8s 3c 3d Ah", "Two pair, tens and eights", "Td Tc 8s 8h Ah"),
        ("Tc Td 8h 8s 3c 3d 2h", "Two pair, tens and eights", "Td Tc 8s 8h 3d"),
        ("2c 2d Ah 9s 7c 5d 3h", "Pair of twos", "2d 2c Ah 9s 7c"),
        ("Qc Kd Ah 2s 3c", "High card, ace-king", "Ah Kd Qc 3c 2s"),
    ],
)
def test_names_and_best_five(cards, description, best_five):
    hand = rank_hand(cards.split())
    assert (hand["description"], hand["cards"]) == (description, best_five.split())
    assert description.lower().startswith(hand["category"].replace("_", " "))
    assert RankedHand().load(hand) == hand


def test_the_best_five_are_held_and_as_strong_as_the_whole_hand():
    for cards in random_hands(5_000, 7):
        hand = rank_hand(cards)
        assert set(hand["cards"]) <= set(cards)
        assert evaluate_cards(*hand["cards"]) == evaluate_cards(*cards)
        assert rank_hand(cards[::-1]) == hand


def test_categories_run_from_worst_to_best():
    assert list(CATEGORIES[::-1]) == list(CASES["five_card_hands"])[:-1]


def test_summed_keys_give_the_same_strength():
    for cards in random_hands(1_000, 7) + random_hands(1_000, 5):
        assert strength_of_key(sum(CARD_KEYS[card] for card in cards)) == strength(cards)


def test_the_documented_example_runs():
    assert doctest.testmod(evaluator) == (0, 3)


@pytest.mark.parametrize("evaluate", [strength, rank_hand])
@pytest.mark.parametrize(
    ("cards", "complaint"),
    [
        ([], "not 0"),
        (DECK[:4], "not 4"),
        (DECK[:8], "not 8"),
        (["As", "Kd", "As", "2c", "3c"], "As is in the hand more than once"),
        (["2c", "2c", "3c", "4c", "5c", "6c"], "2c is in the hand more than once"),
        (["As"] * 7, "As is in the hand more than once"),
        ([*DECK[:4], "as"], "'as' is not a card"),
        ([*DECK[:5], "10h"], "'10h' is not a card"),
        ([*DECK[:6], None], "None is not a card"),
        ([*DECK[:6], ["As"]], "is not a card"),
        ("AsKdQh", "'A' is not a card"),
    ],
)
def test_what_is_not_a_hand_is_refused(evaluate, cards, complaint):
    with pytest.raises(ValueError, match=complaint):
        evaluate(cards)
