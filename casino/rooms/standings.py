"""How a match ended for each seat, counting the hands that have been voided since (V4)."""

from collections import Counter, defaultdict
from collections.abc import Collection

from casino.hands.hand import Hand, Seated
from casino.hands.history import listed_hand
from casino.hands.models import HandRow
from casino.hands.store import hands_of_matches
from casino.storage.context import Tx
from games.contract import Json


def standings(players: list[Seated]) -> list[Json]:
    """Largest stack first."""
    return [dict(each) for each in sorted(players, key=lambda each: -each["stack"])]


def voided_hands(tx: Tx, match_ids: Collection[str]) -> dict[str | None, list[Hand]]:
    by_match = defaultdict(list)
    for row in hands_of_matches(tx, match_ids, HandRow.status != "settled"):
        if (hand := listed_hand(tx, row)).status == "voided":
            by_match[row.match_id].append(hand)
    return by_match


def after_voids(players: list[Seated], buy_in: int, voided: list[Hand]) -> list[Json]:
    """The standings as if the voided hands had been played for nothing."""
    undone: Counter[int] = Counter()
    for hand in voided:
        undone.update(hand.nets)
    rows: list[Json] = []
    for each in players:
        stack = each["stack"] - undone[each["seat"]]
        # Winnings that were lost again before they were voided cost more than the buy-in.
        rows.append(
            {**each, "stack": max(0, stack), "net": stack - buy_in, "paid_out": each["stack"]}
        )
    return sorted(rows, key=lambda row: -row["net"])
