"""The ledger entries that each record must carry, worked out from its stacks alone.

Account names are spelt out, since they are part of the log's format whatever the wallet does later.
"""

from collections.abc import Mapping, Sequence

from casino.core.clock import DAY
from casino.journal.chain import DEBT_PAYMENTS
from casino.matches.recorded import CHANGES
from games.contract import Json

GIFT_COINS = 5000
GIFT_EVERY = DAY

_Expected = tuple[str, str, Mapping[str, int]]
"""A transaction's id, its reason, and its amounts by account."""


class InvalidRecord(Exception):
    """What is wrong with a record, in a sentence."""


def check_money(kind: str, body: Json) -> None:
    expected = _expected(kind, body)
    given = body.get("transactions", [])
    wanted, found = [each[:2] for each in expected], [(t["id"], t["reason"]) for t in given]
    if found != wanted:
        raise InvalidRecord(
            f"Its ledger transactions should be {_list(wanted)}, not {_list(found)}."
        )
    for (name, _, amounts), transaction in zip(expected, given, strict=True):
        posted: dict[str, int] = {}
        for entry in transaction["entries"]:
            posted[entry["account"]] = posted.get(entry["account"], 0) + entry["amount"]
        for account in {**amounts, **posted}:
            if (moved := posted.get(account, 0)) != amounts.get(account, 0):
                raise InvalidRecord(
                    f"Transaction {name} moves {moved:+,} coins for {account}, but the "
                    f"stacks call for {amounts.get(account, 0):+,}."
                )


def nets_of(hand: Json) -> list[Json]:
    """The coins that each person won or lost, as a later void must state it."""
    return [
        {
            "seat": p["seat"],
            "player_id": p["player_id"],
            "net": 0 if hand.get("for_chips") else p["stack_after"] - p["stack_before"],
        }
        for p in hand["players"]
        if p["player_id"]
    ]


def check_reversal(void: Json, nets: list[Json]) -> None:
    stated = [{key: p[key] for key in ("seat", "player_id", "net")} for p in void["players"]]
    if stated != nets:
        raise InvalidRecord(
            f"It does not reverse what each player won or lost in hand {void['hand_id']}."
        )
    if any(_short(each) > max(0, each["net"]) for each in void["players"]):
        raise InvalidRecord("It writes off, or leaves owing, more than a player had won.")
    if not {each["seat"] for each in nets if each["net"] < 0}.issuperset(void.get("kept", ())):
        raise InvalidRecord("It keeps a refund from a seat that was owed none.")


def _expected(kind: str, body: Json) -> list[_Expected]:
    players = body.get("players", [])
    if kind == "hand" and body["match_id"] is None:
        name, reason = body["id"], "void" if body["status"] == "voided" else "payout"
        staked = sum(each["stack_before"] for each in players)
        return [
            (f"{name}:stake", "stake", _moved(name, players, "stack_before", -1, staked)),
            (f"{name}:payout", reason, _moved(name, players, "stack_after", 1, staked)),
        ]
    if kind == "hand":
        marked = body["status"] == "voided" and body["transactions"]
        return [(f"{body['id']}:void", "void", {})] if marked else []
    if kind in ("match_started", "match_settled"):
        return [_start_or_end(kind, body)]
    if kind in CHANGES:
        return [_change(kind, body)]
    if kind == "void":
        players = [each for each in players if each["seat"] not in body.get("kept", ())]
        amounts = {f"player:{p['player_id']}": _short(p) - p["net"] for p in players}
        amounts |= {f"debt:{p['player_id']}": -p.get("owed", 0) for p in players}
        amounts["house"] = sum(each["net"] for each in players)
        amounts["house:losses"] = -sum(each["unpaid"] for each in players)
        return [(f"{body['hand_id']}:void", "void", amounts)]
    if kind in DEBT_PAYMENTS:
        return [_debt_payment(kind, body)]
    if kind == "grant":
        return [_grant(body)]
    if kind == "account_closed":
        amounts = {f"player:{body['player_id']}": -body["balance"], "house": body["balance"]}
        return [(f"{body['player_id']}:erasure", "erasure", amounts)]
    if kind == "wallet_set":
        name = "".join(each["id"] for each in body["transactions"][:1]).removesuffix(":wallet_set")
        amounts = {f"player:{body['player_id']}": body["amount"], "house": -body["amount"]}
        return [(f"{name}:wallet_set", "wallet_set", amounts)]
    return []


def _short(player: Json) -> int:
    """What their wallet did not repay in a void."""
    return int(player["unpaid"] + player.get("owed", 0))


def _debt_payment(kind: str, body: Json) -> _Expected:
    player, amount = body["player_id"], body["amount"]
    reason, payer = "repayment", f"player:{player}"
    if kind == "debt_written_off":
        reason, payer = "write_off", "house:losses"
    name = f"{body['hand_id']}:debt:{player}:{body['owed']}"
    return name, reason, {payer: -amount, f"debt:{player}": amount}


def _start_or_end(kind: str, body: Json) -> _Expected:
    """A tournament's stacks are not coins, so its buy-in and its prizes stand in for them."""
    name, buy_in = body["match_id"], body.get("terms", {}).get("buy_in")
    players = [{**p, "coins": buy_in or p.get("prize", p["stack"])} for p in body["players"]]
    coins = sum(each["coins"] for each in players)
    if kind == "match_started":
        return f"{name}:buy_in", "buy_in", _moved(name, players, "coins", -1, coins)
    reason = "prize" if any("prize" in each for each in players) else "cash_out"
    return f"{name}:cash_out", reason, _moved(name, players, "coins", 1, coins)


def _change(kind: str, body: Json) -> _Expected:
    name, given = body["match_id"], [each["reason"] for each in body["transactions"]]
    reason, sign = "top_up" if given == ["top_up"] else "buy_in", -1
    if kind != "chips_bought":
        reason, sign = "chips_taken" if body.get("stack") else "cash_out", 1
    payees = [] if body.get("kept") else [body]
    moved = _moved(name, payees, "amount", sign, body["amount"])
    return f"{name}:chips:{body['number']}", reason, moved


def _grant(body: Json) -> _Expected:
    """Welcome coins are a setting, so their amount is whatever the record says."""
    account, given = f"player:{body['player_id']}", body["transactions"]
    if not given or given[0]["at"] != body["at"]:
        raise InvalidRecord("It must have one transaction, of its own time.")
    coins = sum(each["amount"] for each in given[0]["entries"] if each["account"] == account)
    if given[0]["reason"] == "welcome" and coins >= 0:
        return f"{body['player_id']}:welcome", "welcome", {account: coins, "house": -coins}
    if coins != GIFT_COINS:
        raise InvalidRecord(f"It is a gift of {coins:,} coins, but a gift is {GIFT_COINS:,}.")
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
