"""The bucket of the computer's own cards, and the texture of the board."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from games.holdem.computer.buckets import bucket, standing, starting_bucket, texture
from games.holdem.state import BOARD_SIZES
from games.poker import CARD_KEYS, RANKS, SUITS, strength, strength_of_key

NUMBERS = {rank + suit: 13 * s + r for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)}


def bucket_of(cards: Sequence[str], board: Sequence[str]) -> int:
    if not board:
        low, high = sorted(RANKS.index(card[0]) for card in cards)
        return starting_bucket(high, low, cards[0][1] == cards[1][1])
    made, field = strength([*cards, *board]), _field(tuple(board))
    worse, no_better = bisect_left(field, made), bisect_right(field, made)
    stands = standing(len(field) - no_better, no_better - worse, len(field))
    return bucket(BOARD_SIZES.index(len(board)), stands, _bits(cards), _bits(board))


def texture_of(board: Sequence[str]) -> int:
    return texture(_bits(board), _bits(board[:-1]) if len(board) > 3 else 0) if board else 0


def is_unbeaten(cards: Sequence[str], board: Sequence[str]) -> bool:
    """Whether no two of the other cards are ahead of these now."""
    if not board:
        return cards[0][0] == cards[1][0] == "A"
    made, shared = strength([*cards, *board]), sum(CARD_KEYS[card] for card in board)
    rest = [key for card, key in CARD_KEYS.items() if card not in board and card not in cards]
    return all(strength_of_key(shared + a + b) <= made for a, b in combinations(rest, 2))


@lru_cache(maxsize=64)
def _field(board: tuple[str, ...]) -> list[int]:
    """The strength of every hand on this board, from the weakest up."""
    shared = sum(CARD_KEYS[card] for card in board)
    rest = [key for card, key in CARD_KEYS.items() if card not in board]
    return sorted([strength_of_key(shared + a + b) for a, b in combinations(rest, 2)])


def _bits(cards: Sequence[str]) -> int:
    return sum(1 << NUMBERS[card] for card in cards)
