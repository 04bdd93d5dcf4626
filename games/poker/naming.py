"""A hand as players read it: its category, its name and the five cards that count."""

from collections.abc import Sequence
from functools import cache

from games import fields
from games.contract import HandRanking, Json
from games.poker.evaluator import strength
from games.poker.ranking import CATEGORIES, RANKS, SUITS, category_of, deciding_ranks

NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
PLURALS = tuple("sixes" if name == "six" else name + "s" for name in NAMES)
_DESCRIPTIONS = {
    "high_card": "High card, {one[0]}-{one[1]}",
    "pair": "Pair of {many[0]}",
    "two_pair": "Two pair, {many[0]} and {many[2]}",
    "three_of_a_kind": "Three of a kind, {many[0]}",
    "straight": "Straight, {one[0]} high",
    "flush": "Flush, {one[0]} high",
    "full_house": "Full house, {many[0]} full of {many[3]}",
    "four_of_a_kind": "Four of a kind, {many[0]}",
    "straight_flush": "Straight flush, {one[0]} high",
    "royal_flush": "Royal flush",
}
_EXAMPLES = {
    "high_card": "As Jd 8c 6h 3s",
    "pair": "Kh Ks 9d 6c 2h",
    "two_pair": "Jc Jh 4s 4d Ac",
    "three_of_a_kind": "7s 7h 7c Kd 3s",
    "straight": "Tc 9d 8s 7h 6c",
    "flush": "Qd Td 7d 4d 2d",
    "full_house": "9s 9h 9c Kd Ks",
    "four_of_a_kind": "Qs Qh Qc Qd 5s",
    "straight_flush": "9h 8h 7h 6h 5h",
    "royal_flush": "As Ks Qs Js Ts",
}
HAND_RANKINGS = tuple(
    HandRanking(category.replace("_", " ").capitalize(), tuple(_EXAMPLES[category].split()))
    for category in reversed(CATEGORIES)
)
"""For the spec of a game that ranks hands as this evaluator does."""
RANKINGS = f"From best to worst: {', '.join(reversed(CATEGORIES)).replace('_', ' ')}."
"""The same as `HAND_RANKINGS`, as a paragraph for `how_to_play`. A game needs only one of them."""
_SUITED = {"flush", "straight_flush", "royal_flush"}


class RankedHand(fields.Shape):
    """A poker hand, named."""

    category = fields.choice(CATEGORIES, "The kind of hand. The values run from worst to best.")
    description = fields.text("Its name, such as `Full house, nines full of kings`.")
    cards = fields.many(fields.card(), "The five cards that count, in the order that they decide.")


def rank_hand(cards: Sequence[str]) -> Json:
    """The best five of five to seven cards, as a `RankedHand`. Refuses what `strength` refuses."""
    category, description, ranks = _named(strength(cards))
    return {
        "category": category,
        "description": description,
        "cards": _pick(cards, ranks, suited=category in _SUITED),
    }


def hand_so_far(cards: Sequence[str]) -> str:
    """The `description` of two cards, or of five to seven, but `Ace high` for a mere high card."""
    if len(cards) == 2:
        ranks = sorted((RANKS.index(card[0]) for card in cards), reverse=True)
        if ranks[0] == ranks[1]:
            return _describe("pair", ranks)
    else:
        category, description, _ = _named(value := strength(cards))
        if category != "high_card":
            return description
        ranks = deciding_ranks(value)
    return f"{NAMES[ranks[0]].capitalize()} high"


@cache  # There are 7,462 strengths.
def _named(value: int) -> tuple[str, str, str]:
    """Its category, its description, and the ranks of its five cards as they decide."""
    category, ranks = category_of(value), deciding_ranks(value)
    return category, _describe(category, ranks), "".join(RANKS[rank] for rank in ranks)


def _describe(category: str, ranks: Sequence[int]) -> str:
    return _DESCRIPTIONS[category].format(
        one=[NAMES[rank] for rank in ranks], many=[PLURALS[rank] for rank in ranks]
    )


def _pick(cards: Sequence[str], ranks: str, *, suited: bool) -> list[str]:
    # Sorted, so that the same cards give the same five in whatever order they came.
    left = sorted(cards, reverse=True)
    if suited:
        suit = max(SUITS, key="".join(cards).count)
        left = [card for card in left if card[1] == suit]
    # No suit's letter is a rank's, and each card has two.
    return [left.pop("".join(left).index(rank) // 2) for rank in ranks]
