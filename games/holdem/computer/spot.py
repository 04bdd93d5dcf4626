"""A decision as a player would describe it, worked out from their view."""

from typing import NamedTuple

from games.contract import Json, View
from games.holdem.state import STREETS


class Wager(NamedTuple):
    """An action of the public history, with what led up to it."""

    seat: int
    street: int
    kind: str
    to: int
    raises_before: int
    """In the same betting round. The blinds do not count."""
    size: float
    """The raise that it made, or the bet that it called, as a share of the pot."""
    all_in: bool


class Spot:
    def __init__(self, view: View) -> None:
        table = view.table
        self.offers = {offer["type"]: offer for offer in view.legal_actions}
        self.big_blind: int = table["big_blind"]
        self.big_blind_seat: int = table["big_blind_seat"]
        self.board: list[str] = table["board"]
        self.street = STREETS.index(table["street"])
        me = next(player for player in table["seats"] if player["seat"] == view.seat)
        self.seat: int = me["seat"]
        self.cards: list[str] = me["cards"]
        self.bet: int = me["bet"]
        self.opponents = [p for p in table["seats"] if p is not me and not p["folded"]]
        self.history = _history(table)
        self.raises = [w for w in self.history if w.street == self.street and w.kind == "raise"]

        seats = [player["seat"] for player in table["seats"]]
        self.preflop_order = sorted(seats, key=lambda seat: (seat <= self.big_blind_seat, seat))
        order = sorted(seats, key=lambda seat: (seat <= table["button"], seat))
        self.acts_after = order[order.index(self.seat) + 1 :]
        """The seats that have position on this one after the flop."""

        most: int = me["bet"] + me["stack"]
        self.depth: int = min(most, max(p["bet"] + p["stack"] for p in self.opponents))
        """The most that this round can cost, counting what is in already."""
        self.level: int = min(most, max(player["bet"] for player in table["seats"]))
        self.owed: int = self.level - self.bet
        # Chips beyond this seat's stack are not its to win, so they do not improve its odds.
        excess = sum(max(player["bet"] - most, 0) for player in table["seats"])
        self.pot: int = table["pot"] - excess

    @property
    def price(self) -> float:
        """The pot odds: the share of the pot that a call must win to break even."""
        return self.owed / (self.pot + self.owed)

    @property
    def room(self) -> float:
        """What would be left to bet after calling, in pots."""
        return max(self.depth - self.level, 0) / (self.pot + self.owed)

    @property
    def in_position(self) -> bool:
        return not any(p["seat"] in self.acts_after and p["stack"] for p in self.opponents)

    def check_or_call(self) -> Json:
        return {"type": "check" if "check" in self.offers else "call"}

    def check_or_fold(self) -> Json:
        return {"type": "check" if "check" in self.offers else "fold"}

    def raise_to(self, total: float) -> Json:
        """The legal raise nearest to `total`, or a call where raising is closed."""
        offer = self.offers.get("raise")
        if offer is None:
            return {"type": "all_in"} if "all_in" in self.offers else self.check_or_call()
        # Nobody folds after putting in half of their chips, so they may as well all go in.
        if total > self.depth / 2:
            to = self.depth
        else:
            step = max(self.big_blind // 10, 1)
            to = round(total / step) * step
        to = max(to, offer["min_to"])
        return {"type": "all_in"} if to >= offer["max_to"] else {"type": "raise", "to": to}

    def raise_by(self, share_of_pot: float) -> Json:
        return self.raise_to(self.level + share_of_pot * (self.pot + self.owed))


def _history(table: Json) -> list[Wager]:
    history = []
    pot, level = table["small_blind"] + table["big_blind"], table["big_blind"]
    street = raises = 0
    for action in table["actions"]:
        if action["street"] != STREETS[street]:
            street, level, raises = STREETS.index(action["street"]), 0, 0
        kind, amount, to = action["type"], action["amount"], action["to"]
        if kind == "raise":
            size = (to - level) / (pot + amount - (to - level))
        else:
            size = amount / max(pot - amount, 1)
        history.append(Wager(action["seat"], street, kind, to, raises, size, action["all_in"]))
        pot += amount
        if kind == "raise":
            level, raises = to, raises + 1
    return history
