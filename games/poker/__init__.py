"""Poker hands: the one evaluator that every game uses (P1-P3)."""

from games.poker.comparing import in_a_sentence, what_decides
from games.poker.evaluator import CARD_KEYS, RANK_KEYS, strength, strength_of_key
from games.poker.naming import HAND_RANKINGS, RANKINGS, RankedHand, hand_so_far, rank_hand
from games.poker.ranking import CATEGORIES, RANKS, SUITS, category_of, strength_of_ranks

__all__ = [
    "CARD_KEYS",
    "CATEGORIES",
    "HAND_RANKINGS",
    "RANKINGS",
    "RANKS",
    "RANK_KEYS",
    "SUITS",
    "RankedHand",
    "category_of",
    "hand_so_far",
    "in_a_sentence",
    "rank_hand",
    "strength",
    "strength_of_key",
    "strength_of_ranks",
    "what_decides",
]
