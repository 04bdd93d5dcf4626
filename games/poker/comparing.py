"""Ranked hands inside a sentence, and which card decides between two of a kind (P2)."""

from games.contract import Json
from games.poker.evaluator import strength
from games.poker.naming import NAMES, PLURALS
from games.poker.ranking import deciding_ranks

_WITHOUT_ARTICLE = ("high_card", "two_pair", "three_of_a_kind", "four_of_a_kind")
# How many of the five cards are in pairs or sets. Those that follow are kickers.
_MATCHED = {"pair": 2, "two_pair": 4, "three_of_a_kind": 3, "full_house": 5, "four_of_a_kind": 4}
_ORDINALS = ("top", "second", "third", "fourth", "fifth")


def in_a_sentence(hand: Json) -> str:
    """Such as `a pair of aces`."""
    words: str = hand["description"].lower()
    if hand["category"] == "high_card":
        return f"{words.removeprefix('high card, ')} high"
    return words if hand["category"] in _WITHOUT_ARTICLE else f"a {words}"


def what_decides(better: Json, worse: Json) -> str | None:
    """Such as `the kicker decides: a king beats a queen`. None if their categories say it all."""
    pairs = zip(*(deciding_ranks(strength(hand["cards"])) for hand in (better, worse)), strict=True)
    differences = [(place, high, low) for place, (high, low) in enumerate(pairs) if high != low]
    if better["category"] != worse["category"] or not differences:
        return None
    place, high, low = differences[0]
    matched = _MATCHED.get(better["category"], 0)
    if place < matched:
        sets = f"{PLURALS[high]} beat {PLURALS[low]}"
        second = "the second pair" if better["category"] == "two_pair" else "the pair"
        return f"{second} decides: {sets}" if place else sets
    if not matched:
        card = f"the {_ORDINALS[place]} card"
    else:
        card = "the kicker" if place == matched else f"the {_ORDINALS[place - matched]} kicker"
    return f"{card} decides: {_one(high)} beats {_one(low)}"


def _one(rank: int) -> str:
    return f"{'an' if NAMES[rank] in ('ace', 'eight') else 'a'} {NAMES[rank]}"
