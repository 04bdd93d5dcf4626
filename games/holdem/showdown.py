"""The end of a hand: who wins each pot, and the public result (H10 to H12)."""

from collections.abc import Mapping

from games.contract import Event, Json, Outcome
from games.holdem.pots import pots, split
from games.holdem.rotation import carry
from games.holdem.state import Hand, is_showdown, live_players
from games.holdem.views import stacks
from games.poker import rank_hand, strength


def settle(hand: Hand) -> tuple[Outcome, list[Event]]:
    """Pay out a hand whose betting is over, in place."""
    shown = is_showdown(hand)
    claims = {
        p["seat"]: strength(p["cards"] + hand["board"]) if shown else 0 for p in live_players(hand)
    }
    awards = award(hand, claims)
    seats = [
        {
            "seat": player["seat"],
            "net": player["won"] - player["paid"],
            "returned": player["returned"],
            "hand": (
                rank_hand(player["cards"] + hand["board"])
                if shown and not player["folded"]
                else None
            ),
        }
        for player in sorted(hand["players"], key=lambda player: player["seat"])
    ]
    outcome = Outcome({"seats": seats, "pots": awards}, stacks(hand), carry(hand))
    events = [Event("pot_awarded", {"pot": n, **pot}, None) for n, pot in enumerate(awards)]
    return outcome, events


def award(hand: Hand, claims: Mapping[int, int]) -> list[Json]:
    """Give each pot to the highest of the `claims` among the seats that covered it."""
    awards = []
    for pot in pots(hand):
        shares = split(pot, claims)
        for player in hand["players"]:
            player["won"] += shares.get(player["seat"], 0)
        winners = [{"seat": seat, "amount": amount} for seat, amount in shares.items()]
        awards.append({"amount": pot.amount, "winners": winners})
    return awards
