"""The strength of five to seven cards, by adding a key per card and looking up the sum.

From its low bits up, a sum holds three counts that cannot run into each other:

    the cards of each suit, three bits a suit    says whether there is a flush
    the cards of each rank, in base five         decides every hand that has none
    one bit per card, suit by suit               decides a flush, and betrays a duplicate

The two look-up tables start empty and keep each answer that they work out, so importing this
costs nothing. Full, they hold 73,775 and 4,719 entries.
"""

from collections.abc import Mapping, Sequence

from games.poker.ranking import RANKS, SUITS, strength_of_ranks

# The hot functions below spell these out, as constants are faster than globals.
_RANKS_SHIFT = 12
_CARDS_SHIFT = 43

_KEYS = {
    rank + suit: 8**s + (5**r << _RANKS_SHIFT) + (1 << _CARDS_SHIFT + 13 * s + r)
    for r, rank in enumerate(RANKS)
    for s, suit in enumerate(SUITS)
}
CARD_KEYS: Mapping[str, int] = _KEYS
"""Each card's key, for `strength_of_key`."""
RANK_KEYS: Sequence[int] = [5**rank << _RANKS_SHIFT for rank in range(len(RANKS))]
"""Likewise by rank, for cards that make no flush."""

_BY_RANK_COUNTS: dict[int, int] = {}
_BY_FLUSH_RANKS: dict[int, int] = {}


def _flush_shifts() -> list[int]:
    """By suit counts: where the bits of the flush's suit begin, or 0 with no flush."""
    shifts = [0] * 8**4
    for suit in range(4):
        for count in (5, 6, 7):
            spares = [0, *(8**other for other in range(4) if other != suit)]
            for first in spares:
                for second in spares:
                    shifts[count * 8**suit + first + second] = _CARDS_SHIFT + 13 * suit
    return shifts


_FLUSH_SHIFTS = _flush_shifts()


def strength(cards: Sequence[str]) -> int:
    """How good the best five of five to seven cards are. Higher is better; equal hands tie.

    Raises `ValueError` for a duplicate, an unknown card or a wrong number of cards.
    """
    keys = _KEYS
    count = len(cards)
    try:
        if count == 7:
            a, b, c, d, e, f, g = cards
            key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e] + keys[f] + keys[g]
        elif count == 5:
            a, b, c, d, e = cards
            key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e]
        elif count == 6:
            a, b, c, d, e, f = cards
            key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e] + keys[f]
        else:
            raise ValueError(f"A hand has five to seven cards, not {count}.")
    except (KeyError, TypeError):
        unknown = next(card for card in cards if not isinstance(card, str) or card not in keys)
        raise ValueError(f"{unknown!r} is not a card: write rank then suit, as in 'As'.") from None
    # Adding a card's bit twice carries, which leaves fewer bits than cards.
    if (key >> 43).bit_count() != count:
        twice = next(card for card in cards if cards.count(card) > 1)
        raise ValueError(f"{twice} is in the hand more than once.")
    return strength_of_key(key)


def strength_of_key(key: int) -> int:
    """`strength`, unchecked, for loops: `key` is the sum of five to seven cards' `CARD_KEYS`.

    Add up the cards that stay the same once, outside the loop:

    >>> board = sum(CARD_KEYS[card] for card in ("As", "Kd", "7h", "7c", "2s"))
    >>> mine = strength_of_key(board + CARD_KEYS["Ah"] + CARD_KEYS["3d"])
    >>> mine > strength_of_key(board + CARD_KEYS["Kh"] + CARD_KEYS["Qd"])
    True

    With a duplicate or another number of cards, the answer means nothing.
    """
    if shift := _FLUSH_SHIFTS[key & 0xFFF]:
        try:
            return _BY_FLUSH_RANKS[key >> shift & 0x1FFF]
        except KeyError:
            return _learn_flush(key >> shift & 0x1FFF)
    try:
        return _BY_RANK_COUNTS[key >> 12 & 0x7FFFFFFF]
    except KeyError:
        return _learn_ranks(key >> 12 & 0x7FFFFFFF)


def _learn_flush(held: int) -> int:
    ranks = [rank for rank in range(13) if held >> rank & 1]
    found = _BY_FLUSH_RANKS[held] = strength_of_ranks(ranks, suited=True)
    return found


def _learn_ranks(counts: int) -> int:
    ranks: list[int] = []
    rest = counts
    for rank in range(13):
        if count := rest % 5:
            ranks += [rank] * count
        rest //= 5
    found = _BY_RANK_COUNTS[counts] = strength_of_ranks(ranks)
    return found
