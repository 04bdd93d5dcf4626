"""An opponent that tunes its thresholds against the computers by the cross-entropy method.

The computers are a black box to it. On each training deal it plays out every line of its menu once
and keeps the tree. Their moves do not depend on its cards, so the tree then scores any thresholds,
with any hand, without asking them again.
"""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np
from numba import njit

from games.contract import DECK, Json, Step, View
from games.holdem.computer.buckets import BACKDOOR, draw
from games.holdem.computer.cards import NUMBERS
from games.holdem.computer.spot import Spot
from games.holdem.computer.starting_hands import percentile
from games.holdem.simulation.opponents import Strategy, bet
from games.holdem.simulation.table import Table
from games.holdem.state import BOARD_SIZES, PREFLOP, STREETS, live_players
from games.poker import strength
from tools.trainer.deals import HANDS, bits_of, ranking, standings, strengths

OPENING_SIZES, RAISING_SIZES = (0.25, 1, 6), (0.25, 1, 1000)
"""In pots. After two raises in a round, its only raise is all-in."""
KINDS = 5
"""Of decision, on each street."""
RAISE_WITH, STAY_WITH, BLUFF_FROM, VALUE_SIZE, BLUFF_SIZE, DRAW_BONUS = range(6)
FIRST_GUESS, FIRST_SPREAD = (0.15, 0.45, 0.85, 0.5, 0.4, 0.1), (0.15, 0.3, 0.4, 0.35, 0.35, 0.15)
HANDS_A_DEAL, POPULATION, ELITE, GENERATIONS = 8, 160, 24, 60
_PAIRS = {(first, second): hand for hand, (first, second) in enumerate(HANDS.tolist())}


def tune(table: Table, computers: Callable[[int], Strategy], deals: int, seed: int) -> Strategy:
    """`computers` gives those of a deal, by its number."""
    forest, shuffler = Forest(table), Random(f"training {seed}")
    for deal in range(deals):
        forest.grow(table.deal(shuffler), deal % len(table.stacks), computers(deal), shuffler)
    trees = tuple(map(np.array, (forest.nodes, forest.roots, forest.hands, forest.shares)))
    rng = np.random.default_rng(seed)
    mean, spread = (np.tile(row, (len(STREETS) * KINDS, 1)) for row in (FIRST_GUESS, FIRST_SPREAD))
    for generation in range(GENERATIONS):
        tried = rng.normal(mean, spread, (POPULATION, *mean.shape))
        best = tried[np.argsort(-_scores(tried, *trees))[:ELITE]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.03 * (1 - generation / GENERATIONS)

    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        ((stands, draws),) = _judged([spot.cards], spot.board)
        return _menu(spot)[_choice(mean[_kind(spot)], stands, draws)]

    return play


class Forest:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.nodes: list[Sequence[int]] = []
        """A kind of decision and the node after each of five choices. Or an ending: -1, the
        chips paid, the pot, and a row of `shares`."""
        self.roots: list[int] = []
        self.hands: list[list[list[tuple[float, float]]]] = []
        """What `_judged` gives, by deal and street."""
        self.shares = [[1.0] * HANDS_A_DEAL]
        """What each of a deal's hands wins of a pot. The first row is for no contest."""

    def grow(self, dealt: Step, seat: int, computers: Strategy, rng: Random) -> None:
        state, self.endings = dealt.state, {(): 0}
        self.roots.append(self._node(dealt, seat, computers, rng))
        board = state["board"]
        theirs = {p["seat"]: p["cards"] for p in state["players"] if p["seat"] != seat}
        seen = {*board, *(card for cards in theirs.values() for card in cards)}
        rest = rng.sample([card for card in DECK if card not in seen], 2 * HANDS_A_DEAL)
        hands = [rest[at : at + 2] for at in range(0, len(rest), 2)]
        self.hands.append([_judged(hands, board[:size]) for size in BOARD_SIZES])
        made = [strength(cards + board) for cards in hands]
        for rivals, row in self.endings.items():
            others = [strength(theirs[rival] + board) for rival in rivals]
            if row:
                self.shares[row] = [(own >= max(others)) / (1 + others.count(own)) for own in made]

    def _node(self, step: Step, seat: int, computers: Strategy, rng: Random) -> int:
        rules = self.table.rules
        while step.to_act not in (None, seat) and not rules.has_folded(step.state, seat):
            action = computers(rules.view(step.state, step.to_act), rng)
            step = rules.act(step.state, step.to_act, action)
        if step.to_act == seat:
            spot, after = Spot(rules.view(step.state, seat)), {}
            menu = _menu(spot)
            for action in menu:
                if str(action) not in after:
                    then = rules.act(step.state, seat, action)
                    after[str(action)] = self._node(then, seat, computers, rng)
            self.nodes.append((_kind(spot), *(after[str(action)] for action in menu)))
        else:
            self.nodes.append((-1, *self._ending(step, seat), 0, 0))
        return len(self.nodes) - 1

    def _ending(self, step: Step, seat: int) -> tuple[int, int, int]:
        players = step.state["players"]
        paid = next(p["paid"] + p["bet"] for p in players if p["seat"] == seat)
        if self.table.rules.has_folded(step.state, seat):
            return paid, 0, 0
        rivals = tuple(p["seat"] for p in live_players(step.state) if p["seat"] != seat)
        if rivals not in self.endings:
            self.endings[rivals] = len(self.shares)
            self.shares.append([])
        return paid, sum(p["paid"] for p in players), self.endings[rivals]


def _menu(spot: Spot) -> list[Json]:
    raises = len(spot.raises)
    sizes = OPENING_SIZES if not raises else RAISING_SIZES if raises < 2 else RAISING_SIZES[-1:] * 3
    return [spot.check_or_fold(), spot.check_or_call(), *(bet(spot, pots) for pots in sizes)]


def _kind(spot: Spot) -> int:
    if len(spot.raises) > 1:
        kind = 4
    elif spot.street == PREFLOP:
        is_late = spot.bet or spot.seat in spot.order[-2:]
        kind = 2 + (spot.bet > 0) if spot.raises else int(bool(is_late and spot.owed))
    elif spot.raises:
        kind = 2 + (spot.price > 0.27)
    else:
        last = [wager for wager in spot.history if wager.kind == "raise"][-1:]
        kind = int(
            any(wager.seat != spot.seat and wager.street + 1 == spot.street for wager in last)
        )
    return KINDS * spot.street + kind


def _judged(hands: Sequence[Sequence[str]], board: Sequence[str]) -> list[tuple[float, float]]:
    """The share of hands that are better than each, and 1 if it has a draw."""
    if not board:
        return [(percentile(cards), float(cards[0][1] == cards[1][1])) for cards in hands]
    shared = np.array([NUMBERS[card] for card in board])
    stands, found = standings(strengths(shared, ranking())), []
    for cards in hands:
        first, second = sorted(NUMBERS[card] for card in cards)
        kind = draw(len(board) - 2, 1 << first | 1 << second, bits_of(shared))
        found.append((stands[_PAIRS[first, second]], float(len(board) < 5 and kind > BACKDOOR)))
    return found


@njit(inline="always")
def _choice(dials: np.ndarray, stands: float, draws: float) -> int:
    """An index into `_menu`."""
    stands -= draws * dials[DRAW_BONUS]
    if stands <= dials[RAISE_WITH] * abs(dials[RAISE_WITH]) * 2:  # finer among the best hands
        size = dials[VALUE_SIZE]
    elif stands > dials[BLUFF_FROM]:
        size = dials[BLUFF_SIZE]
    else:
        return int(stands <= dials[STAY_WITH])
    return 2 + (size > 1 / 3) + (size > 2 / 3)


@njit
def _scores(
    tried: np.ndarray, nodes: np.ndarray, roots: np.ndarray, hands: np.ndarray, shares: np.ndarray
) -> np.ndarray:
    scores = np.zeros(len(tried))
    for deal in range(len(roots)):
        for hand in range(HANDS_A_DEAL):
            for each in range(len(tried)):
                at = roots[deal]
                while nodes[at, 0] >= 0:
                    kind = nodes[at, 0]
                    stands = hands[deal, kind // KINDS, hand, 0]
                    draws = hands[deal, kind // KINDS, hand, 1]
                    at = nodes[at, 1 + _choice(tried[each, kind], stands, draws)]
                scores[each] += nodes[at, 2] * shares[nodes[at, 3], hand] - nodes[at, 1]
    return scores
