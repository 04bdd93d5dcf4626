"""How a match stands for each who played, counting the hands that have been voided since (V4)."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import bindparam, select

from casino.hands.hand import Hand
from casino.hands.models import HandRow
from casino.hands.reversal import Share
from casino.hands.store import IS_UNSETTLED, read_hand
from casino.matches.format import paid_to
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


def undone_for(player_id: str, voided: list[Hand]) -> Share:
    """Over all of those hands."""
    shares = [hand.shares[player_id] for hand in voided if player_id in hand.shares]
    return Share(*map(sum, zip(Share(0), *shares, strict=True)))


def after_voids(standings: list[Json], buy_in: int, voided: list[Hand]) -> list[Json]:
    """As if the voided hands had been played for nothing, but for what was written off."""
    rows: list[Json] = []
    for each in standings:
        if each["player"]:
            share = undone_for(each["player"]["id"], voided)
        else:
            theirs = (hand for hand in voided if each["seat"] not in hand.humans)
            share = Share(-sum(hand.coin_nets.get(each["seat"], 0) for hand in theirs))
        # Winnings that were lost again before they were voided cost more than the buy-in.
        stack, net = max(0, each["stack"] - share.undone), net_of(each, buy_in) - share.undone
        missing = {"owed": share.owed, "written_off": share.written_off}
        rows.append({**each, "stack": stack, "net": net, "paid_out": paid_to(each), **missing})
    return sorted(rows, key=lambda row: (row.get("place", 0), -row["net"]))


def ledger(standings: list[Json], on_the_table: dict[str, int]) -> list[Json]:
    """From what `after_voids` gives for a table with open seats (C6)."""
    rows = []
    for each in standings:
        stack, as_played = on_the_table.get(each["player"]["id"], 0), each["paid_out"]
        rows.append(
            {
                **{name: each[name] for name in ("player", "bought_in", "net")},
                **{name: each.get(name, 0) for name in ("owed", "written_off")},
                "cashed_out": as_played - stack,
                "stack": stack,
                "voids": each["net"] - as_played + each["bought_in"],
            }
        )
    return rows
