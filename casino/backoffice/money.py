"""The ledger entries that each record must carry, worked out from its stacks alone.

Account names are spelt out, since they are part of the log's format whatever the wallet does later.
"""

from collections.abc import Mapping, Sequence

from casino.core.clock import DAY
from games.contract import Json

GIFT_COINS = 5000
GIFT_EVERY = DAY

_Expected = tuple[str, str, Mapping[str, int]]
"""A transaction's id, its reason, and its amounts by account."""


class Wrong(Exception):
    """What is wrong with a record, in a sentence."""


def check_money(kind: str, body: Json) -> None:
    expected = _expected(kind, body)
    given = body.get("transactions", [])
    wanted, found = [each[:2] for each in expected], [(t["id"], t["reason"]) for t in given]
    if found != wanted:
        raise Wrong(f"Its ledger transactions should be {_list(wanted)}, not {_list(found)}.")
    for (name, _, amounts), transaction in zip(expected, given, strict=True):
        posted: dict[str, int] = {}
        for entry in transaction["entries"]:
            posted[entry["account"]] = posted.get(entry["account"], 0) + entry["amount"]
        for account in {**amounts, **posted}:
            if (moved := posted.get(account, 0)) != amounts.get(account, 0):
                raise Wrong(
                    f"Transaction {name} moves {moved:+,} coins for {account}, but the "
                    f"stacks call for {amounts.get(account, 0):+,}."
                )


def nets_of(hand: Json) -> list[Json]:
    """What each person won or lost, as a later void must state it."""
    return [
        {
            "seat": p["seat"],
            "player_id": p["player_id"],
            "net": p["stack_after"] - p["stack_before"],
        }
        for p in hand["players"]
        if p["player_id"]
    ]


def check_reversal(void: Json, nets: list[Json]) -> None:
    stated = [{key: p[key] for key in ("seat", "player_id", "net")} for p in void["players"]]
    if stated != nets:
        raise Wrong(f"It does not reverse what each player won or lost in hand {void['hand_id']}.")
    if any(each["unpaid"] > max(0, each["net"]) for each in void["players"]):
        raise Wrong("It writes off more than a player had won.")


def _expected(kind: str, body: Json) -> list[_Expected]:
    players = body.get("players", [])
    if kind == "hand" and body["match_id"] is None:
        name, reason = body["id"], "void" if body["status"] == "voided" else "payout"
        staked = sum(each["stack_before"] for each in players)
        return [
            (f"{name}:stake", "stake", _moved(name, players, "stack_before", -1, staked)),
            (f"{name}:payout", reason, _moved(name, players, "stack_after", 1, staked)),
        ]
    if kind in ("match_started", "match_settled"):
        name, chips = body["match_id"], sum(each["stack"] for each in players)
        reason, sign = ("buy_in", -1) if kind == "match_started" else ("cash_out", 1)
        return [(f"{name}:{reason}", reason, _moved(name, players, "stack", sign, chips))]
    if kind == "void":
        amounts = {f"player:{p['player_id']}": p["unpaid"] - p["net"] for p in players}
        amounts["house"] = sum(each["net"] for each in players)
        amounts["house:losses"] = -sum(each["unpaid"] for each in players)
        return [(f"{body['hand_id']}:void", "void", amounts)]
    if kind == "grant":
        return [_grant(body)]
    return []


def _grant(body: Json) -> _Expected:
    """Welcome coins are a setting, so their amount is whatever the record says."""
    account, given = f"player:{body['player_id']}", body["transactions"]
    if not given or given[0]["at"] != body["at"]:
        raise Wrong("It must have one transaction, of its own time.")
    coins = sum(each["amount"] for each in given[0]["entries"] if each["account"] == account)
    if given[0]["reason"] == "welcome" and coins >= 0:
        return f"{body['player_id']}:welcome", "welcome", {account: coins, "house": -coins}
    if coins != GIFT_COINS:
        raise Wrong(f"It is a gift of {coins:,} coins, but a gift is {GIFT_COINS:,}.")
    name = given[0]["id"].removesuffix(":gift")
    return f"{name}:gift", "gift", {account: coins, "house": -coins}


def _moved(
    escrow: str, players: Sequence[Json], stack: str, sign: int, held: int
) -> dict[str, int]:
    """People's stacks move into an escrow or out of it, and the house makes up the rest."""
    amounts = {f"player:{p['player_id']}": sign * p[stack] for p in players if p["player_id"]}
    amounts[f"escrow:{escrow}"] = -sign * held
    amounts["house"] = -sum(amounts.values())
    return amounts


def _list(transactions: Sequence[tuple[str, str]]) -> str:
    return " and ".join(f"{name} ({reason})" for name, reason in transactions[:4]) or "none"
