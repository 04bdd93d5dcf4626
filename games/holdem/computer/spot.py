"""A decision as a player would describe it, worked out from their view."""

from typing import NamedTuple

from games.contract import Json, View
from games.holdem.state import MAX_PLAYERS, PREFLOP, STREETS, order_of_dealing

ALL_BUT_CRUMBS = 0.7
"""A raise to more than this share of what is at stake takes the rest with it."""


class Wager(NamedTuple):
    """An action of the public history, with what led up to it."""

    seat: int
    street: int
    kind: str
    paid: int
    """The seat's chips in the hand by now, without the ante."""
    size: float
    """Of a raise, in pots."""
    all_in: bool


class Spot:
    def __init__(self, view: View) -> None:
        table = view.table
        self.offers = {offer["type"]: offer for offer in view.legal_actions}
        self.big_blind: int = table["big_blind"]
        self.board: list[str] = table["board"]
        self.street = STREETS.index(table["street"])
        me = next(player for player in table["seats"] if player["seat"] == view.seat)
        self.seat: int = me["seat"]
        self.cards: list[str] = me["cards"]
        self.bet: int = me["bet"]
        self.stack: int = me["stack"]
        self.opponents = [p for p in table["seats"] if p is not me and not p["folded"]]
        seats: list[int] = [player["seat"] for player in table["seats"]]
        small, big = table["small_blind_seat"], table["big_blind_seat"]
        self.dead = [small] if small not in seats and len(seats) < MAX_PLAYERS else []
        """The seat of a small blind that is not dealt in. It keeps the others in their places."""
        self.order = order_of_dealing(seats + self.dead, table["button"])
        """From the seat after the button."""

        self.blinds = _blinds(table)
        self.posters = self.blinds.keys() - {small, big}
        self.paid = dict.fromkeys(seats, 0) | self.blinds
        """Each seat's chips in the hand, without the ante."""
        played = sum(action["amount"] for action in table["actions"])
        self.antes: int = table["pot"] - played - sum(self.blinds.values())
        self.history = self._follow(table["actions"])
        self.raises = [w for w in self.history if w.street == self.street and w.kind == "raise"]

        most = self.bet + self.stack
        self.depth: int = min(most, max(p["bet"] + p["stack"] for p in self.opponents))
        """The most that this round can cost, counting what is in already."""
        # A short big blind leaves more to call than anyone has bet (H4).
        called = min(self.bet + self.offers.get("call", {}).get("amount", 0), self.depth)
        self.level: int = min(most, max(called, *(player["bet"] for player in table["seats"])))
        self.owed: int = self.level - self.bet
        # Chips beyond this seat's stack are not its to win, so they do not improve its odds.
        excess = sum(max(player["bet"] - most, 0) for player in table["seats"])
        self.pot: int = table["pot"] - excess

    @property
    def price(self) -> float:
        """The pot odds: the share of the pot that a call must win to break even."""
        return self.owed / (self.pot + self.owed)

    @property
    def is_nearly_free(self) -> bool:
        """Less than a big blind, at nine to one or better: too little to be worth a thought."""
        return self.owed < self.big_blind and 9 * self.owed <= self.pot

    def check_or_call(self) -> Json:
        return {"type": "check" if "check" in self.offers else "call"}

    def check_or_fold(self) -> Json:
        return {"type": "check" if "check" in self.offers else "fold"}

    def raise_to(self, total: float) -> Json:
        """The legal raise nearest to `total`, or a call where raising is closed."""
        offer = self.offers.get("raise")
        if offer is None:
            return {"type": "all_in"} if "all_in" in self.offers else self.check_or_call()
        step = max(self.big_blind // 10, 1)
        to = max(round(total / step) * step, offer["min_to"])
        if to > ALL_BUT_CRUMBS * self.depth:
            to = max(self.depth, offer["min_to"])
        return {"type": "all_in"} if to >= offer["max_to"] else {"type": "raise", "to": to}

    def raise_by(self, share_of_pot: float) -> Json:
        return self.raise_to(self.level + share_of_pot * (self.pot + self.owed))

    def _follow(self, actions: list[Json]) -> list[Wager]:
        history = []
        pot, level = self.antes + sum(self.blinds.values()), self.big_blind
        for action in actions:
            seat, street = action["seat"], STREETS.index(action["street"])
            self.paid[seat] = paid = self.paid[seat] + action["amount"]
            pot += action["amount"]
            growth = paid - level if action["type"] == "raise" else 0
            size, level = growth / (pot - growth), level + growth
            history.append(Wager(seat, street, action["type"], paid, size, action["all_in"]))
        return history


def _blinds(table: Json) -> dict[int, int]:
    """What each blind or post was. After the flop, one that never had a turn passes for an ante."""
    is_early = table["street"] == STREETS[PREFLOP]
    posted = {player["seat"]: player["bet"] * is_early for player in table["seats"]}
    for action in reversed(table["actions"]):
        posted[action["seat"]] = action["to"] - action["amount"]
    return {seat: chips for seat, chips in posted.items() if chips}
