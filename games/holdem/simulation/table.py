"""A table for measuring: the same stacks at every deal, and all-ins paid by their chances."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import cast

import numpy as np

from games.contract import DECK, Step, View
from games.holdem.computer.cards import Floats
from games.holdem.computer.prizes import worth
from games.holdem.computer.showdown_odds import shared_out
from games.holdem.pots import pots
from games.holdem.rules import SPEC, Rules
from games.holdem.simulation.opponents import Strategy
from games.holdem.state import BOARD_SIZES, RIVER, Hand, Move, live_players
from games.poker import CARD_KEYS, strength_of_key

RUNOUTS = 100
BIG_BLIND: int = SPEC.setup().rules["big_blind"]


class Table:
    def __init__(
        self,
        seats: int,
        stack: int = 100,
        ante: float = 0,
        spread: Sequence[float] = (1,),
        prizes: Sequence[int] | None = None,
    ) -> None:
        """The stack and the ante are in big blinds.

        The stacks are that times each of `spread`, and change seats from deal to deal. With
        `prizes`, chips are counted as the share of them that they are worth.
        """
        self.rules, self.setup = Rules(), SPEC.setup({"ante": round(ante * BIG_BLIND)})
        self.stacks = {s: round(stack * BIG_BLIND * spread[s % len(spread)]) for s in range(seats)}
        self.prizes = prizes

    def deal(self, shuffler: Random) -> Step:
        deck, stacks = shuffler.sample(DECK, len(DECK)), list(self.stacks.values())
        if len(set(stacks)) > 1:
            shuffler.shuffle(stacks)
        return self.rules.deal(self.setup, dict(enumerate(stacks)), deck, None)

    def view(self, step: Step) -> View:
        """That of whoever is to act."""
        view = self.rules.view(step.state, step.to_act)
        return replace(view, prizes=self.prizes) if self.prizes else view

    def duplicate(
        self, hero: Strategy, villain: Strategy, deals: int, seed: int
    ) -> Iterator[float]:
        """For each deck, the big blinds that the hero won per hand, over all the seats."""
        # The decks have a stream of their own, so every matchup with this seed gets the same cards.
        shuffler = Random(f"decks {seed}")
        for deal in range(deals):
            dealt, ended = self.deal(shuffler), 0.0
            for seat in self.stacks:
                # The same lots too, so that players who think alike act alike.
                step, rng = dealt, Random(f"choices {seed} {deal}")
                while step.to_act is not None and not self.is_settled(step, seat):
                    action = (hero if step.to_act == seat else villain)(self.view(step), rng)
                    step = self.rules.act(step.state, step.to_act, action)
                ended += self.expected(step, seat, Random(f"boards {seed} {deal}"))
            yield (ended - sum(self.stacks.values())) / BIG_BLIND / len(self.stacks)

    def is_settled(self, step: Step, seat: int) -> bool:
        """Whether the rest of the hand is nothing to the seat."""
        return not self.prizes and self.rules.has_folded(step.state, seat)

    def expected(self, last: Step, seat: int, rng: Random) -> float:
        """What the seat ends with, over many endings of the board if the betting ended early."""
        hand = cast(Hand, last.state)
        live = {p["seat"]: _key(p["cards"]) for p in live_players(hand)}
        street = Move(*hand["actions"][-1]).street if hand["actions"] else 0
        board = hand["board"][: BOARD_SIZES[RIVER if len(live) == 1 else street]]
        seen = {*board, *(card for player in hand["players"] for card in player["cards"])}
        rest, more = [CARD_KEYS[c] for c in DECK if c not in seen], BOARD_SIZES[RIVER] - len(board)
        runouts = RUNOUTS if more and last.outcome else 1
        boards = [_key(board) + sum(rng.sample(rest, more)) for _ in range(runouts)]
        made = {each: [strength_of_key(own + b) for b in boards] for each, own in live.items()}
        return float(self.endings(last, seat, made).mean())

    def endings(self, last: Step, seat: int, made: Mapping[int, Sequence[int]]) -> Floats:
        """What the seat ends with, for each of some showdowns. `made` is the strengths, by seat."""
        players = sorted(last.state["players"], key=lambda player: player["seat"])
        if self.is_settled(last, seat):
            return np.full(len(next(iter(made.values()))), float(players[seat]["stack"]))
        stacks = shared_out(pots(last.state), {p["seat"]: p["stack"] for p in players}, made)
        return worth(stacks, self.prizes or ())[:, seat]


def _key(cards: list[str]) -> int:
    return sum(CARD_KEYS[card] for card in cards)
