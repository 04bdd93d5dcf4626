"""The computer player. It decides from one seat's view and nothing else (M11)."""

from random import Random
from typing import NamedTuple

from games.contract import DECK, Json, View
from games.poker import strength

TRIALS = 40


class Style(NamedTuple):
    name: str
    raises_above: float


STYLES = {
    "careful": Style("Abacus", 0.80),
    "steady": Style("Metronome", 0.75),
    "bold": Style("Dynamo", 0.68),
    "tricky": Style("Gizmo", 0.72),
    "curious": Style("Periscope", 0.78),
    "patient": Style("Sundial", 0.79),
}


def choose(view: View, style: Style, rng: Random) -> Json:
    """Raise strong hands, and call when the chance of winning beats the price."""
    offers = {offer["type"]: offer for offer in view.legal_actions}
    board, pot = view.table["board"], view.table["pot"]
    unseen = [card for card in DECK if card not in view.cards]
    own = [card for card in view.cards if card not in board]
    wins = 0
    for _ in range(TRIALS):
        first, second, *rest = rng.sample(unseen, 7 - len(board))
        wins += strength(own + board + rest) >= strength([first, second, *board, *rest])
    chance = wins / TRIALS
    if chance > style.raises_above and (offer := offers.get("raise")):
        return {"type": "raise", "to": min(offer["min_to"] + pot // 2, offer["max_to"])}
    if "check" in offers:
        return {"type": "check"}
    owed = offers["call"]["amount"]
    return {"type": "call" if chance**2 > owed / (pot + owed) else "fold"}
