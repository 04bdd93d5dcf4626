"""A void, open or later, told one way for the audit's answers and its CSV alike."""

from collections import Counter
from collections.abc import Collection, Mapping
from math import inf

import wallet
from casino.accounts.staff import staff_names
from casino.audit import search
from casino.hands.reversal import Share, shares_in
from casino.journal.lookup import Records, sealed_body
from casino.storage.context import Tx
from games.contract import Json


def void_stories(
    tx: Tx, hands: Mapping[int, Json], later_voids: Mapping[int, Json], head: float = inf
) -> dict[int, Json]:
    """Takes the bodies of records as sealed. All three mappings are by the hand's sequence.

    Debts are as they stood when record `head` was the latest.
    """
    voids = {
        sequence: void
        for sequence, hand in hands.items()
        if (void := later_voids.get(sequence) or hand["void"])
    }
    operators = {void["operator_id"] for void in voids.values()} - {None}
    staff = staff_names(tx, operators) if operators else {}
    reversals = shares_of_voids(tx, later_voids.values(), head)
    stories = {}
    for sequence, void in voids.items():
        hand, later, operator = hands[sequence], later_voids.get(sequence), void["operator_id"]
        shares = reversals[hand["id"]] if later else _given_back(hand)
        stories[sequence] = {
            "after_settling": later is not None,
            "cause": "operator" if later else void["cause"],
            "at": (later or hand)["at"],
            "reason": later["reason"] if later else void["detail"],
            "operator": operator and {"id": operator, "name": staff.get(operator, operator)},
            **_money(hand, shares, reversed_later=later is not None),
        }
    return stories


def shares_of_voids(tx: Tx, voids: Collection[Json], head: float) -> dict[str, dict[str, Share]]:
    """By hand id, what each of these later voids had done by record `head`."""
    records: dict[str, Records] = {void["hand_id"]: [("void", void)] for void in voids}
    paid = [each for each in search.debt_payments(tx, list(records)) if each <= head]
    for row in search.read_records(tx, paid) if paid else ():
        body = sealed_body(row)
        records[body["hand_id"]].append((row.type, body))
    return {hand_id: shares_in(theirs) for hand_id, theirs in records.items()}


def _given_back(hand: Json) -> dict[str, Share]:
    """By the void of an open hand."""
    moved: Counter[str] = Counter()
    for transaction in hand["transactions"]:
        if transaction["reason"] == "void":
            for entry in transaction["entries"]:
                moved[entry["account"]] += entry["amount"]
    people = filter(None, (each["player_id"] for each in hand["players"]))
    return {player: Share(moved[wallet.player_account(player)]) for player in people}


def _money(hand: Json, shares: Mapping[str, Share], *, reversed_later: bool) -> Json:
    people = [
        {"seat": each["seat"], "player_id": player_id, **shares[player_id]._asdict()}
        for each in hand["players"]
        if (player_id := each["player_id"])
    ]
    return {
        "people": people,
        "house": -sum(each.moved for each in shares.values()) if reversed_later else 0,
        "owed": sum(each.owed for each in shares.values()),
        "written_off": sum(each.written_off for each in shares.values()),
    }
