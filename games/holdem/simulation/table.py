"""A table for measuring: equal stacks at every deal, and all-ins paid by their chances."""

from collections.abc import Iterator
from random import Random
from typing import cast

from games.contract import DECK, Step
from games.holdem.rules import SPEC, Rules
from games.holdem.simulation.opponents import Strategy
from games.holdem.state import BOARD_SIZES, RIVER, Hand, Move, live_players
from games.poker import CARD_KEYS, strength_of_key

RUNOUTS = 100
BIG_BLIND: int = SPEC.setup().rules["big_blind"]


class Table:
    def __init__(self, seats: int, stack: int = 100, ante: float = 0) -> None:
        """The stack and the ante are in big blinds."""
        self.rules, self.setup = Rules(), SPEC.setup({"ante": round(ante * BIG_BLIND)})
        self.stacks = dict.fromkeys(range(seats), stack * BIG_BLIND)

    def deal(self, shuffler: Random) -> Step:
        return self.rules.deal(self.setup, self.stacks, shuffler.sample(DECK, len(DECK)), None)

    def duplicate(
        self, hero: Strategy, villain: Strategy, deals: int, seed: int
    ) -> Iterator[float]:
        """For each deck, the big blinds that the hero won per hand, over all the seats."""
        # The decks have a stream of their own, so every matchup with this seed gets the same cards.
        shuffler = Random(f"decks {seed}")
        for deal in range(deals):
            dealt, won = self.deal(shuffler), 0.0
            for seat in self.stacks:
                # The same lots too, so that players who think alike act alike.
                step, rng = dealt, Random(f"choices {seed} {deal}")
                while step.to_act is not None:
                    player = hero if step.to_act == seat else villain
                    action = player(self.rules.view(step.state, step.to_act), rng)
                    step = self.rules.act(step.state, step.to_act, action)
                won += self.expected(step, seat, Random(f"boards {seed} {deal}"))
            yield won / BIG_BLIND / len(self.stacks)

    def expected(self, last: Step, seat: int, rng: Random) -> float:
        """The seat's gain in chips, over many endings of the board if the betting ended early."""
        hand = cast(Hand, last.state)
        live = {p["seat"]: _key(p["cards"]) for p in live_players(hand)}
        street = Move(*hand["actions"][-1]).street if hand["actions"] else 0
        if street == RIVER or len(live) == 1 or seat not in live:
            return self.rules.view(last.state, seat).stacks[seat] - self.stacks[seat]
        board = hand["board"][: BOARD_SIZES[street]]
        seen = {*board, *(card for player in hand["players"] for card in player["cards"])}
        rest, share = [CARD_KEYS[card] for card in DECK if card not in seen], 0.0
        for _ in range(RUNOUTS):
            shared = _key(board) + sum(rng.sample(rest, BOARD_SIZES[RIVER] - len(board)))
            made = [strength_of_key(shared + own) for own in live.values()]
            if strength_of_key(shared + live[seat]) == (best := max(made)):
                share += 1 / made.count(best)
        # Equal stacks make no side pots.
        return share / RUNOUTS * sum(p["paid"] for p in hand["players"]) - self.stacks[seat]


def _key(cards: list[str]) -> int:
    return sum(CARD_KEYS[card] for card in cards)
