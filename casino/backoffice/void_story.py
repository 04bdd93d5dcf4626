"""A void, open or later, told one way for the audit's answers and its CSV alike."""

from collections import Counter
from collections.abc import Mapping

import wallet
from casino.accounts.staff import staff_names
from casino.storage.context import Tx
from games.contract import Json


def void_stories(
    tx: Tx, hands: Mapping[int, Json], later_voids: Mapping[int, Json]
) -> dict[int, Json]:
    """Takes the bodies of records as sealed. All three mappings are by the hand's sequence."""
    voids = {
        sequence: void
        for sequence, hand in hands.items()
        if (void := later_voids.get(sequence) or hand["void"])
    }
    operators = {void["operator_id"] for void in voids.values()} - {None}
    staff = staff_names(tx, operators) if operators else {}
    stories = {}
    for sequence, void in voids.items():
        hand, later, operator = hands[sequence], later_voids.get(sequence), void["operator_id"]
        stories[sequence] = {
            "after_settling": later is not None,
            "cause": "operator" if later else void["cause"],
            "at": (later or hand)["at"],
            "reason": later["reason"] if later else void["detail"],
            "operator": operator and {"id": operator, "name": staff.get(operator, operator)},
            **_money(hand, later),
        }
    return stories


def _money(hand: Json, later: Json | None) -> Json:
    moved: Counter[str] = Counter()
    for transaction in (later or hand)["transactions"]:
        if transaction["reason"] == "void":
            for entry in transaction["entries"]:
                moved[entry["account"]] += entry["amount"]
    unpaid = {each["seat"]: each["unpaid"] for each in later["players"]} if later else {}
    people = [
        {
            "seat": each["seat"],
            "player_id": each["player_id"],
            "moved": moved[wallet.player_account(each["player_id"])],
            "written_off": unpaid.get(each["seat"], 0),
        }
        for each in hand["players"]
        if each["player_id"]
    ]
    return {"people": people, "house": moved[wallet.HOUSE], "written_off": sum(unpaid.values())}
