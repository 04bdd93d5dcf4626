"""Deals that a sandbox can stage. Each comes about only if the players stay in for the showdown."""

from collections.abc import Sequence
from typing import NamedTuple

from games.contract import DECK, Stacks
from games.holdem.dealer import BOARD_POSITIONS
from games.holdem.state import order_of_dealing


class Scenario(NamedTuple):
    description: str
    board: str
    holes: Sequence[str]
    """Best first, and enough for a full table."""


_WEAK = ("8c 5d", "8d 5h", "8h 5s", "8s 4c", "6c 4d", "6d 4h", "6h 4s", "6s 5c")

SCENARIOS = {
    "split-pot": Scenario(
        "The board is an ace-high straight that nobody can beat, so everyone who stays in ties.",
        "Ac Kd Qh Js Tc",
        ("9d 2h", "9h 2s", *_WEAK),
    ),
    "kicker": Scenario(
        "You and the next seat both pair the board's ace, and your king beats their queen.",
        "Ac Td 7h 3s 2c",
        ("Ah Kd", "As Qd", "Kc 8d", "Kh 8h", "Ks 8s", "Qc 6c", "Qh 6d", "Qs 6h", "Jc 8c", "Jd 6s"),
    ),
    "side-pot": Scenario(
        "The shorter the stack, the better the hand. It needs three unequal stacks, all-in.",
        "2c 7d 9h Js 3s",
        ("Ah Ad", "Kh Kd", "Qh Qd", "Th Td", "8h 8d", "6h 6d", "5h 5d", "4h 4d", "Kc 2d", "Ac Qc"),
    ),
    "royal-flush": Scenario(
        "You make a royal flush on the river, and the next seat has four of a kind.",
        "Qs Js 9d 9c Ts",
        ("As Ks", "9h 9s", *_WEAK),
    ),
}


def stage(name: str, asker: int, stacks: Stacks, button: int) -> list[str]:
    scenario = SCENARIOS[name]
    best_first = sorted(stacks, key=lambda seat: (seat < asker, seat))
    if name == "side-pot":
        best_first.sort(key=stacks.__getitem__)
    holes = {seat: cards.split() for seat, cards in zip(best_first, scenario.holes, strict=False)}
    seats = order_of_dealing(stacks, button)
    front = [holes[seat][lap] for lap in range(2) for seat in seats]
    board = dict(zip(BOARD_POSITIONS, scenario.board.split(), strict=True))
    burns = (card for card in DECK if card not in front and card not in board.values())
    return front + [board.get(place) or next(burns) for place in range(BOARD_POSITIONS[-1] + 1)]
