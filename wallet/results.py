"""What a hand or a match came to. An entry alone cannot say, as it may only return a stake."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, func, select

from wallet.ledger import player_account
from wallet.tables import Connection, entries

_ENDS_A_MATCH = ("cash_out", "prize", "refund")
_IN_A_MATCH = ("buy_in", "top_up", "chips_taken", *_ENDS_A_MATCH)

_IS_OPENING = entries.c.transaction_id.in_(bindparam("openings", expanding=True))
_IS_THEIRS = entries.c.account == bindparam("account")
_STAKES = select(entries.c.hand_id, entries.c.amount, entries.c.account).where(_IS_OPENING)
_FIRST_OPENING = select(func.min(entries.c.id + 0)).where(_IS_OPENING).correlate(None)
_SINCE_OPENING = (
    select(entries.c.id, entries.c.match_id, entries.c.reason, entries.c.amount)
    .where(_IS_THEIRS, entries.c.balance.is_not(None), entries.c.match_id.is_not(None))
    .where(entries.c.id.between(_FIRST_OPENING.scalar_subquery(), bindparam("last")))
    .order_by(entries.c.id)
)


def nets_of(connection: Connection, player_id: str, rows: Sequence[Any]) -> dict[int, int]:
    """By id, for each of these entries of theirs that pays a hand or a match out.

    It is all that the hand or match had paid them by then, less all that they had put in.
    """
    account = player_account(player_id)
    return _of_hands(connection, account, rows) | _of_matches(connection, account, rows)


def _of_hands(connection: Connection, account: str, rows: Sequence[Any]) -> dict[int, int]:
    # By the transaction and not the reason, which is `void` if the hand was never finished.
    paid = {row.hand_id: row for row in rows if row.transaction_id == f"{row.hand_id}:payout"}
    if not paid:
        return {}
    stakes = connection.execute(_STAKES, {"openings": [f"{each}:stake" for each in paid]})
    return {
        row.id: row.amount + stake.amount
        for stake in stakes
        if stake.account == account and (row := paid.get(stake.hand_id))
    }


def _of_matches(connection: Connection, account: str, rows: Sequence[Any]) -> dict[int, int]:
    paid = {row.id: row.match_id for row in rows if row.reason in _ENDS_A_MATCH}
    if not paid:
        return {}
    openings = [f"{each}:buy_in" for each in set(paid.values())]
    values = {"account": account, "openings": openings, "last": max(paid)}
    so_far, nets = Counter[str](), {}
    for row in connection.execute(_SINCE_OPENING, values):
        if row.reason in _IN_A_MATCH:
            so_far[row.match_id] += row.amount
        if row.id in paid:
            nets[row.id] = so_far[row.match_id]
    return nets
