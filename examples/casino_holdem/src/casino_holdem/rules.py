"""The rulebook, and who wins what under it. Play, advice and the odds all pay from here."""

from collections.abc import Sequence

from games.contract import Json
from games.poker import CATEGORIES, RANKS, category_of, rank_hand, strength, strength_of_ranks

# Stored hands are verified against these. Add a version; never edit one that has been released.
RULEBOOK: dict[int, Json] = {
    1: {
        "min_ante": 1,
        "max_ante": 1000,
        "call_antes": 2,
        "weakest_qualifier": "44532",
        "pay_table": [
            {"least": "royal_flush", "name": "Royal flush", "pays": 100},
            {"least": "straight_flush", "name": "Straight flush", "pays": 20},
            {"least": "four_of_a_kind", "name": "Four of a kind", "pays": 10},
            {"least": "full_house", "name": "Full house", "pays": 3},
            {"least": "flush", "name": "Flush", "pays": 2},
            {"least": "high_card", "name": "Straight or less", "pays": 1},
        ],
    }
}
CURRENT = RULEBOOK[max(RULEBOOK)]
OUTCOMES = ("win", "dealer_not_qualified", "push", "lose", "fold")


def qualifying_strength(rules: Json) -> int:
    return strength_of_ranks(RANKS.index(rank) for rank in rules["weakest_qualifier"])


def pay_row(rules: Json, category: str) -> Json:
    """The best row that a hand of this category reaches."""
    reached = CATEGORIES[: CATEGORIES.index(category) + 1]
    return dict(next(row for row in rules["pay_table"] if row["least"] in reached))


def settle_fold(ante: int) -> Json:
    """It is given no cards, so it cannot give the dealer's away."""
    return {
        "outcome": "fold",
        "net": -ante,
        "wagers": [{"name": "ante", "amount": ante, "net": -ante}],
        "pay_row": None,
        "player_hand": None,
        "dealer_hand": None,
    }


def settle_call(rules: Json, ante: int, player: Sequence[str], dealer: Sequence[str]) -> Json:
    """`player` and `dealer` are seven cards each: their own two, and the board."""
    ours, theirs = strength(player), strength(dealer)
    row, call = pay_row(rules, category_of(ours)), rules["call_antes"] * ante
    if theirs < qualifying_strength(rules):
        outcome, on_ante, on_call = "dealer_not_qualified", row["pays"] * ante, 0
    elif ours > theirs:
        outcome, on_ante, on_call = "win", row["pays"] * ante, call
    elif ours == theirs:
        outcome, on_ante, on_call = "push", 0, 0
    else:
        outcome, on_ante, on_call = "lose", -ante, -call
    return {
        "outcome": outcome,
        "net": on_ante + on_call,
        "wagers": [
            {"name": "ante", "amount": ante, "net": on_ante},
            {"name": "call", "amount": call, "net": on_call},
        ],
        "pay_row": row if on_ante > 0 else None,
        "player_hand": rank_hand(player),
        "dealer_hand": rank_hand(dealer),
    }
