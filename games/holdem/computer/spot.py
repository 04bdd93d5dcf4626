"""A decision as a player would describe it, worked out from their view."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, cast

from games.contract import Json, View
from games.holdem.betting import legal_actions
from games.holdem.computer.wars import shortened
from games.holdem.state import BOARD_SIZES, MAX_PLAYERS, PREFLOP, STREETS, Hand, order_of_dealing

ALL_BUT_CRUMBS = 0.7
"""A raise to more than this share of what is at stake takes the rest with it."""
FOLDS = -1
"""In place of the total that a move brings a seat's bet to."""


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
    """Two are equal if all that is public is the same, so a cache holds nobody's cards apart."""

    def __init__(self, view: View) -> None:
        self.view = view = shortened(view)
        table = view.table
        self.prizes = tuple(view.prizes or ())
        self.offers = {offer["type"]: offer for offer in view.legal_actions}
        self.big_blind: int = table["big_blind"]
        self.board: tuple[str, ...] = tuple(table["board"])
        self.street = STREETS.index(table["street"])
        me = next(player for player in table["seats"] if player["seat"] == view.seat)
        self.seat: int = me["seat"]
        self.cards: tuple[str, ...] = tuple(me["cards"] or ())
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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Spot) and self._public == other._public

    def __hash__(self) -> int:
        return hash(self._public)

    @cached_property
    def _public(self) -> tuple[object, ...]:
        seats = [(p["seat"], p["stack"], p["bet"]) for p in self.view.table["seats"]]
        terms = self.big_blind, self.antes, self.prizes, frozenset(self.blinds.items())
        return self.seat, *terms, *self.posters, *self.order, *seats, *self.board, *self.history

    @cached_property
    def before(self) -> "Spot":
        """The decision that led to the last of `history`, without anyone's cards."""
        *earlier, last = self.history
        table = self.view.table
        *actions, undone = table["actions"]
        bets, level = (dict(self.blinds), self.big_blind) if last.street == PREFLOP else ({}, 0)
        full_raise, matched = self.big_blind, None
        for wager, action in zip(earlier, actions, strict=True):
            if wager.street == last.street:
                bets[wager.seat] = action["to"]
                full_raise, level = max(full_raise, action["to"] - level), max(level, action["to"])
                matched = level if wager.seat == last.seat else matched
        seats = [p | {"cards": None, "bet": bets.get(p["seat"], 0)} for p in table["seats"]]
        actor = next(player for player in seats if player["seat"] == last.seat)
        actor |= {"stack": actor["stack"] + undone["amount"], "folded": False, "all_in": False}
        actor["matched"] = matched
        hand = cast(Hand, {"players": seats, "bet": level, "full_raise": full_raise})
        then = {
            "street": undone["street"],
            "board": table["board"][: BOARD_SIZES[last.street]],
            "pot": table["pot"] - undone["amount"],
            "seats": seats,
            "actions": actions,
        }
        offers = legal_actions(hand, actor)
        return Spot(replace(self.view, seat=last.seat, table=table | then, legal_actions=offers))

    @property
    def last_total(self) -> int:
        """The move that led here from `before`, as `total_of` gives it."""
        last = self.view.table["actions"][-1]
        return FOLDS if last["type"] == "fold" else int(last["to"])

    @property
    def price(self) -> float:
        """The pot odds: the share of the pot that a call must win to break even."""
        return self.owed / (self.pot + self.owed)

    @property
    def is_nearly_free(self) -> bool:
        """Less than a big blind, at nine to one or better: too little to be worth a thought."""
        return self.owed < self.big_blind and 9 * self.owed <= self.pot

    @property
    def to_call(self) -> int:
        """The total of a check or a call."""
        return self.bet + int(self.offers.get("call", {}).get("amount", 0))

    @property
    def can_raise(self) -> bool:
        return "all_in" in self.offers and self.bet + self.stack > self.to_call

    @property
    def ends_the_round(self) -> bool:
        """Whether a check or a call would leave nobody to act in it."""
        acted = {wager.seat for wager in self.history if wager.street == self.street}
        return all(
            p["all_in"] or (p["seat"] in acted and p["bet"] >= self.level) for p in self.opponents
        )

    def total_of(self, action: Json) -> int:
        """What a legal action brings the seat's bet to, or `FOLDS`."""
        if action["type"] == "raise":
            return int(action["to"])
        return {"fold": FOLDS, "all_in": self.bet + self.stack}.get(action["type"], self.to_call)

    def action_to(self, total: int) -> Json:
        if total <= self.to_call:
            return self.check_or_fold() if total == FOLDS else self.check_or_call()
        is_all = total == self.bet + self.stack
        return {"type": "all_in"} if is_all else {"type": "raise", "to": total}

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
