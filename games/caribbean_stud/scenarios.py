"""Deals that a sandbox can stage: what each shows, the player's five, then the dealer's."""

from typing import NamedTuple


class Scenario(NamedTuple):
    description: str
    player: str
    dealer: str


SCENARIOS = {
    "royal-flush": Scenario(
        "You hold a royal flush, and the dealer qualifies.", "As Ks Qs Js Ts", "9h 9d 7c 4d 2c"
    ),
    "win": Scenario(
        "Your pair of queens beats the dealer's nines.", "Qh Qc 8s 5d 3c", "9h 9d 7c 4d 2c"
    ),
    "dealer-not-qualified": Scenario(
        "The dealer does not qualify.", "Jh Jc 8s 5d 3c", "Qs Td 7c 4d 2c"
    ),
    "push": Scenario("You and the dealer tie.", "Kh Kc 9s 5d 3c", "Ks Kd 9h 5c 3d"),
    "lose-on-kicker": Scenario(
        "Both hold kings, and the dealer wins on the last card.", "Kh Kc 9s 5d 3c", "Ks Kd 9h 5c 4d"
    ),
}
