"""A war of least raises, cut down to a hand of ordinary length."""

from collections import Counter
from dataclasses import replace

from games.contract import View

MOST_MOVES = 40
"""A hand with no more is left as it is."""
LAST_KEPT = 2


def shortened(view: View) -> View:
    """In each round a seat keeps its first move and its last two, which pay for those between."""
    actions = view.table["actions"]
    if len(actions) <= MOST_MOVES:
        return view
    to_come = Counter((action["street"], action["seat"]) for action in actions)
    kept, unpaid = [], dict[tuple[str, int], int]()
    for action in actions:
        key = action["street"], action["seat"]
        to_come[key] -= 1
        if key in unpaid and to_come[key] >= LAST_KEPT:
            unpaid[key] += action["amount"]
        else:
            kept.append(action | {"amount": action["amount"] + unpaid.get(key, 0)})
            unpaid[key] = 0
    return replace(view, table=view.table | {"actions": kept})
