"""The rulebook, and who wins what under it. Play, advice and the odds all pay from here."""

from typing import Literal, TypedDict

from games.poker import RANKS, category_of, strength_of_ranks

Showdown = Literal["win", "lose", "push", "dealer_not_qualified"]
OTHER = "other"
"""The pay-table row for every hand that has no row of its own."""
FOLD_ANTES = -1


class PayRow(TypedDict):
    hand: str
    name: str
    pays: int


class Qualifier(TypedDict):
    name: str
    weakest_ranks: str


class Rules(TypedDict):
    min_ante: int
    max_ante: int
    chips: list[int]
    reserve_antes: int
    qualifier: Qualifier
    pay_table: list[PayRow]


# Stored hands are verified against these. Add a version; never edit one that has been released.
RULEBOOK: dict[int, Rules] = {
    1: {
        "min_ante": 1,
        "max_ante": 1000,
        "chips": [1, 5, 25, 100, 500],
        "reserve_antes": 2,
        "qualifier": {"name": "ace-king", "weakest_ranks": "AK432"},
        "pay_table": [
            {"hand": "royal_flush", "name": "Royal flush", "pays": 500},
            {"hand": "straight_flush", "name": "Straight flush", "pays": 50},
            {"hand": "four_of_a_kind", "name": "Four of a kind", "pays": 20},
            {"hand": "full_house", "name": "Full house", "pays": 7},
            {"hand": "flush", "name": "Flush", "pays": 5},
            {"hand": "straight", "name": "Straight", "pays": 4},
            {"hand": "three_of_a_kind", "name": "Three of a kind", "pays": 3},
            {"hand": "two_pair", "name": "Two pair", "pays": 2},
            {"hand": OTHER, "name": "Any other hand", "pays": 1},
        ],
    }
}
CURRENT = RULEBOOK[max(RULEBOOK)]


def bet_antes(rules: Rules) -> int:
    """The reserve is exactly the bet, so that the bet is always affordable (S2, S4)."""
    return rules["reserve_antes"]


def committed_antes(rules: Rules) -> int:
    return 1 + rules["reserve_antes"]


def qualifying_strength(rules: Rules) -> int:
    """The strength of the weakest hand that the dealer qualifies with (S5)."""
    return strength_of_ranks(RANKS.index(rank) for rank in rules["qualifier"]["weakest_ranks"])


def showdown(player: int, dealer: int, qualifying: int) -> Showdown:
    """How a bet ends, given the three strengths (S6, S7)."""
    if dealer < qualifying:
        return "dealer_not_qualified"
    if player == dealer:
        return "push"
    return "win" if player > dealer else "lose"


def pay_row(rules: Rules, player: int) -> PayRow:
    """The row that pays the bet when a hand of this strength wins."""
    rows = {row["hand"]: row for row in rules["pay_table"]}
    return rows.get(category_of(player), rows[OTHER])


def payouts(rules: Rules, player: int) -> dict[Showdown, tuple[int, int]]:
    """The net on the ante and on the bet, in antes, for each way that this hand's bet can end."""
    bet = bet_antes(rules)
    return {
        "dealer_not_qualified": (1, 0),
        "win": (1, bet * pay_row(rules, player)["pays"]),
        "push": (0, 0),
        "lose": (-1, -bet),
    }


def with_payout(rules: Rules, hand: str, pays: int) -> Rules:
    """A copy of `rules` in which one row pays differently."""
    table = [row.copy() for row in rules["pay_table"]]
    {row["hand"]: row for row in table}[hand]["pays"] = pays
    return {**rules, "pay_table": table}
