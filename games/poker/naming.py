"""A hand as players read it: its category, its name and the five cards that count."""

from collections.abc import Sequence
from functools import cache

from games import fields
from games.contract import Json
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
RANKINGS = f"From best to worst: {', '.join(reversed(CATEGORIES)).replace('_', ' ')}."
"""A paragraph for the `how_to_play` of a game that ranks hands as this evaluator does."""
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


@cache  # There are 7,462 strengths.
def _named(value: int) -> tuple[str, str, str]:
    """Its category, its description, and the ranks of its five cards as they decide."""
    category, ranks = category_of(value), deciding_ranks(value)
    description = _DESCRIPTIONS[category].format(
        one=[NAMES[rank] for rank in ranks], many=[PLURALS[rank] for rank in ranks]
    )
    return category, description, "".join(RANKS[rank] for rank in ranks)


def _pick(cards: Sequence[str], ranks: str, *, suited: bool) -> list[str]:
    # Sorted, so that the same cards give the same five in whatever order they came.
    left = sorted(cards, reverse=True)
    if suited:
        suit = max(SUITS, key="".join(cards).count)
        left = [card for card in left if card[1] == suit]
    # No suit's letter is a rank's, and each card has two.
    return [left.pop("".join(left).index(rank) // 2) for rank in ranks]
