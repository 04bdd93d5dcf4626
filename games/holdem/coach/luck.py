"""What an all-in was worth before the rest of the board was dealt."""

from typing import cast

import numpy as np

from games.contract import DECK, Json, View
from games.holdem.computer.cards import Ints
from games.holdem.computer.showdown_odds import endings, shared_out
from games.holdem.pots import pots
from games.holdem.state import BOARD_SIZES, PREFLOP, RIVER, STREETS, Hand
from games.poker import CARD_KEYS, strength_of_key

MOST_RUNOUTS = 4000
"""From the flop on there are fewer, so every one is counted."""


def all_in_net(last: View, result: Json) -> float | None:
    """The seat's average gain, if it was still in when the betting ended with cards to come."""
    table = last.table
    shown = shown_hands(last)
    street = STREETS.index(table["actions"][-1]["street"]) if table["actions"] else PREFLOP
    if last.seat not in shown or street == RIVER:
        return None
    paid: dict[int, int] = {each["seat"]: -each["net"] for each in result["seats"]}
    for winner in (winner for pot in result["pots"] for winner in pot["winners"]):
        paid[winner["seat"]] += winner["amount"]
    made = _strengths(shown, table["board"][: BOARD_SIZES[street]])
    players = [{"seat": seat, "paid": paid[seat], "folded": seat not in shown} for seat in paid]
    taken = shared_out(pots(cast(Hand, {"players": players})), dict.fromkeys(made, 0), made)
    return float(taken[:, list(made).index(last.seat)].mean()) - paid[last.seat]


def shown_hands(last: View) -> dict[int, list[str]]:
    """By seat. It is empty if there was no showdown."""
    live = {p["seat"]: p["cards"] for p in last.table["seats"] if not p["folded"]}
    return live if len(live) > 1 else {}


def _strengths(hands: dict[int, list[str]], board: list[str]) -> dict[int, Ints]:
    """By seat, for each way that the board could end."""
    seen = {*board, *(card for cards in hands.values() for card in cards)}
    rest = np.array([CARD_KEYS[card] for card in DECK if card not in seen], object)
    places = endings(len(rest), BOARD_SIZES[RIVER] - len(board), MOST_RUNOUTS)
    keys = rest[places].sum(axis=1).tolist()
    known = {seat: sum(CARD_KEYS[card] for card in hands[seat] + board) for seat in hands}
    return {
        seat: np.array([strength_of_key(key + ending) for ending in keys])
        for seat, key in known.items()
    }
