"""How a match stands for each who played, counting the hands that have been voided since (V4)."""

from collections import Counter, defaultdict
from collections.abc import Collection

from sqlalchemy import bindparam, select

from casino.formats.format import paid_to
from casino.hands.hand import Hand
from casino.hands.models import HandRow
from casino.hands.store import IS_UNSETTLED, read_hand
from casino.storage.context import Tx
from games.contract import Json

_UNSETTLED = select(HandRow).where(
    HandRow.match_id.in_(bindparam("matches", expanding=True)), IS_UNSETTLED
)


def voided_hands(tx: Tx, match_ids: Collection[str]) -> dict[str | None, list[Hand]]:
    by_match = defaultdict(list)
    for row in tx.all(_UNSETTLED, matches=list(match_ids)):
        if (hand := read_hand(tx, row)).status == "voided":
            by_match[row.match_id].append(hand)
    return by_match


def net_of(standing: Json, buy_in: int) -> int:
    return paid_to(standing) - int(standing.get("bought_in", buy_in))


def after_voids(standings: list[Json], buy_in: int, voided: list[Hand]) -> list[Json]:
    """As if the voided hands had been played for nothing."""
    undone: Counter[str | int] = Counter()
    for hand in voided:
        undone.update({hand.humans.get(seat, seat): net for seat, net in hand.coin_nets.items()})
    rows: list[Json] = []
    for each in standings:
        back = undone[each["player"]["id"] if each["player"] else each["seat"]]
        # Winnings that were lost again before they were voided cost more than the buy-in.
        money = {"stack": max(0, each["stack"] - back), "net": net_of(each, buy_in) - back}
        rows.append({**each, **money, "paid_out": paid_to(each)})
    return sorted(rows, key=lambda row: (row.get("place", 0), -row["net"]))


def ledger(standings: list[Json], on_the_table: dict[str, int]) -> list[Json]:
    """From what `after_voids` gives for a table with open seats (C6)."""
    rows = []
    for each in standings:
        stack, as_played = on_the_table.get(each["player"]["id"], 0), each["paid_out"]
        rows.append(
            {
                **{name: each[name] for name in ("player", "bought_in", "net")},
                "cashed_out": as_played - stack,
                "stack": stack,
                "voids": each["net"] - as_played + each["bought_in"],
            }
        )
    return rows
