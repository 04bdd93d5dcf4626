"""Deals that a sandbox can stage. The cards are the player's two, the dealer's two, the board."""

from typing import NamedTuple


class Scenario(NamedTuple):
    description: str
    cards: str


SCENARIOS = {
    "royal-flush": Scenario(
        "The river gives you a royal flush, and the dealer qualifies.",
        "As Ks  9h 9d  Qs Js 4d 2c Ts",
    ),
    "win": Scenario("Your queens beat the dealer's nines.", "Qh Jc  9h 5d  Qs 9d 7c 3s 2h"),
    "dealer-not-qualified": Scenario(
        "The dealer has only threes. Your ante wins with a worse hand.",
        "Ah Jc  3h 8d  Qs 9d 3c 6s 2h",
    ),
    "push": Scenario("You both play the straight on the board.", "2h 2c  Kh 3d  9s 8d 7c 6s 5h"),
    "lose-on-kicker": Scenario(
        "Both pair the king, and the dealer's ace wins.", "Kh Qc  Kd Ah  Ks 9d 7c 4s 2h"
    ),
}
