"""Every line of an opponent's menu, played out once on each training deal, and kept as a tree.

The computers' moves do not depend on the opponent's cards, so a tree scores any thresholds with any
hand, without asking them again.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random

import numpy as np

from benchmarks.strength.lineup import seated, style_at
from games.contract import DECK, Json, Step
from games.holdem.computer import STYLES
from games.holdem.computer.buckets import BACKDOOR
from games.holdem.computer.cards import (
    Board,
    draws,
    index_of,
    possible,
    standings,
    strengths,
)
from games.holdem.computer.prizes import worth
from games.holdem.computer.ranges import ANY_HAND, likelihood
from games.holdem.computer.spot import Spot
from games.holdem.computer.strategy import mix_for
from games.holdem.computer.trained_play import Mix
from games.holdem.simulation.opponents import bet
from games.holdem.simulation.table import BIG_BLIND, Table
from games.holdem.starting_hands import percentile
from games.holdem.state import BOARD_SIZES, PREFLOP, live_players

ALL_IN = 10**6
"""In pots."""
KINDS = 5
"""Of decision, on each street."""
HANDS_A_DEAL = 32
_ACES = percentile(["As", "Ah"])
Ranges = Mapping[int, np.ndarray]
"""The computers' true ones, by seat."""
Plan = Callable[[int, float, float], int]
"""From a kind of decision and what `judged` gives, to an index into `menu`."""


class Forest:
    def __init__(
        self, table: Table, style: str, sizes: Sequence[float], plan: Plan | None = None
    ) -> None:
        """With a `plan`, it grows only the lines that the plan takes with one of the hands."""
        self.table, self.style, self.sizes, self.plan = table, style, sizes, plan
        self.nodes: list[Sequence[int]] = []
        """A kind of decision and the node after each of five choices. Or an ending: -1 and a row
        of `endings`."""
        self.roots: list[int] = []
        self.judged: list[list[list[tuple[float, float]]]] = []
        """By deal and street."""
        self.endings: list[np.ndarray] = []
        """The big blinds that the seat gains, for each of a deal's hands."""

    def grow(self, rng: Random) -> None:
        dealt = self.table.deal(rng)
        self.shift, self.seat = divmod(len(self.roots), len(self.table.stacks))
        board = tuple(dealt.state["board"])
        theirs = {p["seat"]: p["cards"] for p in dealt.state["players"] if p["seat"] != self.seat}
        seen = {*board, *(card for cards in theirs.values() for card in cards)}
        rest = [card for card in DECK if card not in seen]
        hands = [rng.sample(rest, 2) for _ in range(HANDS_A_DEAL)]
        self.judged.append([judged(hands, board[:size]) for size in BOARD_SIZES])
        holdings = {seat: [cards] * len(hands) for seat, cards in theirs.items()}
        self.made = {
            seat: strengths(board)[[index_of(cards) for cards in held]]
            for seat, held in (holdings | {self.seat: hands}).items()
        }
        self.can_meet = np.array([possible([*board, *cards]) for cards in hands], float)
        self.wins = (
            self.can_meet * (1 + np.sign(self.made[self.seat][:, None] - strengths(board))) / 2
        )
        anything = dict.fromkeys(theirs, ANY_HAND)
        began = [p["stack"] + p["bet"] + p["paid"] for p in dealt.state["players"]]
        place = [p["seat"] for p in dealt.state["players"]].index(self.seat)
        self.began = worth(np.array([began], float), self.table.prizes or ())[0, place]
        self.roots.append(self._node(dealt, range(HANDS_A_DEAL), anything, rng))

    def arrays(self) -> tuple[np.ndarray, ...]:
        return tuple(map(np.array, (self.nodes, self.endings, self.roots, self.judged)))

    def _node(self, step: Step, hands: Sequence[int], held: Ranges, rng: Random) -> int:
        table, seat, computers = self.table, self.seat, seated(self.style, self.shift)
        while step.to_act not in (None, seat) and not table.is_settled(step, seat):
            view = table.view(step)
            action, spot = computers(view, rng), Spot(view)
            chances = likelihood(self._mix(spot), spot.total_of(action)) + 1e-9
            held = {**held, spot.seat: held[spot.seat] * chances}
            step = table.rules.act(step.state, step.to_act, action)
        if step.to_act != seat:
            return self._ending(self._at_the_end(step, held))
        spot, after = Spot(table.view(step)), {}
        actions, kind, seen = menu(spot, self.sizes), kind_of(spot), self.judged[-1][spot.street]
        for action in actions:
            takers = hands
            if self.plan:
                takers = [h for h in hands if actions[self.plan(kind, *seen[h])] == action]
            if takers and str(action) not in after:
                then = table.rules.act(step.state, seat, action)
                is_huge = spot.total_of(action) - spot.level > 8 * (spot.pot + spot.owed)
                is_plain = not table.prizes and not any(p["all_in"] for p in spot.opponents)
                if action == actions[-1] and is_huge and is_plain:
                    after[str(action)] = self._ending(self._after_all_in(then, held))
                else:
                    after[str(action)] = self._node(then, takers, held, rng)
        self.nodes.append((kind, *(after.get(str(action), -1) for action in actions)))
        return len(self.nodes) - 1

    def _ending(self, stacks: np.ndarray) -> int:
        self.nodes.append((-1, len(self.endings), 0, 0, 0, 0))
        self.endings.append((stacks - self.began) / BIG_BLIND)
        return len(self.nodes) - 1

    def _mix(self, spot: Spot) -> Mix:
        return mix_for(spot, STYLES[style_at(self.style, spot.seat, self.shift)])

    def _at_the_end(self, step: Step, held: Ranges) -> np.ndarray:
        """A showdown with one computer is against its whole range, which leaves out much luck."""
        live = {player["seat"]: player for player in live_players(step.state)}
        if self.table.prizes or len(live) != 2 or (own := live.pop(self.seat, None)) is None:
            return self.table.endings(step, self.seat, self.made)
        (rival,), pot = live, sum(player["paid"] for player in step.state["players"])
        return own["stack"] + pot * _over(self.wins, held[rival]) / _over(
            self.can_meet, held[rival]
        )

    def _after_all_in(self, step: Step, held: Ranges) -> np.ndarray:
        """Against each computer's whole range, with one caller at most.

        A call of a huge bet is so rare that a few thousand deals would show it as a free steal.
        """
        table, ended, uncalled = self.table, np.zeros(HANDS_A_DEAL), np.ones(HANDS_A_DEAL)
        while step.to_act is not None:
            spot = Spot(table.view(step))
            calling = held[spot.seat] * (1 - self._mix(spot).chances[0])
            met = _over(self.can_meet, held[spot.seat])
            calls, wins = (_over(each, calling) / met for each in (self.can_meet, self.wins))
            (own,) = (p for p in live_players(step.state) if p["seat"] == self.seat)
            won = calls * (own["bet"] - spot.level) + wins * (spot.pot + spot.owed)
            ended, uncalled = ended + uncalled * won, uncalled * (1 - calls)
            step = table.rules.act(step.state, spot.seat, {"type": "fold"})
        return ended + uncalled * step.outcome.stacks[self.seat]


def menu(spot: Spot, sizes: Sequence[float]) -> list[Json]:
    """After two raises in a round, its only raise is all-in."""
    pots = sizes if len(spot.raises) < 2 else (ALL_IN, ALL_IN)
    return [spot.check_or_fold(), spot.check_or_call(), *(bet(spot, n) for n in (*pots, ALL_IN))]


def kind_of(spot: Spot) -> int:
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


def judged(hands: Sequence[Sequence[str]], board: Board) -> list[tuple[float, float]]:
    """The share of hands that are better than each, and 1 if it has a draw."""
    if not board:
        return [(percentile(each) - _ACES, float(each[0][1] == each[1][1])) for each in hands]
    which = [index_of(cards) for cards in hands]
    has_draw = draws(board)[which] > BACKDOOR if len(board) < 5 else np.zeros(len(hands))
    return list(zip(standings(board)[which], has_draw.astype(float), strict=True))


def _over(by_hand: np.ndarray, held: np.ndarray) -> np.ndarray:
    """Not `@`, whose threads would fight the search's other processes."""
    return np.einsum("ho,o->h", by_hand, held)
