"""Local best response (Lisý and Bowling, 2017), heads-up.

It knows the computer's strategy and style, and so its exact range. At each turn it takes the action
that would win most if the hand were then checked down.
"""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from numba import njit

from benchmarks.strength.lineup import style_at
from games.contract import Json, Step, View
from games.holdem import computer
from games.holdem.computer.cards import HOLDS, NUMBERS
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.computer.strategy import mix_for
from games.holdem.simulation.table import BIG_BLIND, Table
from games.holdem.state import BOARD_SIZES, RIVER, live_players
from tools.trainer.deals import HANDS, Ranking, ranking, strengths

SIZES = (0.05, 0.25, 0.5, 0.75, 1, 1.5, 2.5, 6, 1000)
"""The bets that it weighs, in pots."""
RUNOUTS = (150, 60, 46, 1)
"""By street. The last two are all that there are."""


def play(table: Table, style: str, start: int, hands: int, seed: int) -> Iterator[float]:
    """For each deck, its big blinds a hand. Before the street `start` it only checks and calls."""
    shuffler, rng = Random(f"decks {seed}"), Random(f"choices {seed}")
    for deal in range(hands // 2):
        dealt, chosen = table.deal(shuffler), computer.STYLES[style_at(style, 0, deal)]
        won = [Responder(table, seat, chosen, rng).play(dealt, start) for seat in table.stacks]
        yield sum(won) / 2 / BIG_BLIND


class Responder:
    """For one hand."""

    def __init__(self, table: Table, seat: int, style: computer.Style, rng: Random) -> None:
        self.rules, self.seat, self.style, self.rng = table.rules, seat, style, rng
        self.stack = table.stacks[seat]
        self.range = np.ones(len(HANDS))
        self.wins: np.ndarray | None = None
        self.luck = 0.0
        """What the computer's moves and the river did for it. It averages 0, and is taken off."""

    def play(self, step: Step, start: int) -> float:
        self.own, street = _numbers(Spot(self.rules.view(step.state, self.seat)).cards), None
        while step.to_act is not None:
            view = self.rules.view(step.state, step.to_act)
            if (spot := Spot(view)).street != street:
                street = spot.street
                self._see(spot, is_playing=street >= start)
            if step.to_act != self.seat:
                action = self._watch(view, spot)
            else:
                action = self._best(step, spot) if street >= start else spot.check_or_call()
            step = self.rules.act(step.state, step.to_act, action)
        if len(live_players(step.state)) == 1:
            won = self.rules.view(step.state, self.seat).stacks[self.seat] - self.stack
        else:
            # Against the whole range, and on boards other than those that it decided by.
            won = self._edge(self._wins()) * step.state["players"][0]["paid"]
        return won - self.luck

    def _see(self, spot: Spot, *, is_playing: bool) -> None:
        before = self._edge(self.wins) if self.wins is not None and spot.street == RIVER else None
        self.board = _numbers(spot.board)
        self.range[HOLDS[[*self.own, *self.board]].any(axis=0)] = 0
        self.wins = self._wins() if is_playing else None
        if before is not None:
            self.luck += (self._edge(self.wins) - before) * spot.pot / 2

    def _watch(self, view: View, spot: Spot) -> Json:
        chosen, mix = computer.choose(view, self.style, self.rng), mix_for(spot, self.style)
        held, self.range = self.range / self.range.sum(), self.range * 1e-12
        for total, hands in zip(mix.totals, held * mix.chances, strict=True):
            is_chosen = total == spot.total_of(chosen)
            if is_chosen:
                self.range += hands
            if self.wins is not None and hands.any():
                self.luck += (is_chosen - hands.sum()) * self._worth(spot, total, hands)
        return chosen

    def _worth(self, spot: Spot, total: int, hands: np.ndarray) -> float:
        """Roughly, to this player, once the computer has made that move with one of those hands."""
        paid = spot.paid[spot.seat] + spot.antes / 2
        if total == FOLDS:
            return paid
        edge = 2 * self.wins @ hands / hands.sum() - 1
        return max(edge * (paid + total - spot.bet), -paid - spot.owed)

    def _best(self, step: Step, spot: Spot) -> Json:
        held = self.range / self.range.sum()
        best, most = spot.check_or_call(), self.wins @ held * (spot.pot + spot.owed) - spot.owed
        if most < 0:
            best, most = spot.check_or_fold(), 0
        for action, to in _raises(spot):
            after = self.rules.act(step.state, self.seat, action)
            answers = mix_for(Spot(self.rules.view(after.state, after.to_act)), self.style)
            calling = held * (1 - answers.chances[0])
            cost, pot = to - spot.bet, spot.pot + spot.owed + 2 * (to - spot.level)
            worth = spot.pot + calling @ (self.wins * pot - cost - spot.pot)
            if worth > most:
                best, most = action, worth
        return best

    def _edge(self, wins: np.ndarray) -> float:
        """What it gains at a showdown, for each chip that it has put in."""
        return 2 * wins @ self.range / self.range.sum() - 1

    def _wins(self) -> np.ndarray:
        runouts = RUNOUTS[BOARD_SIZES.index(len(self.board))]
        return wins_against(self.own, self.board, runouts, self.rng.getrandbits(32), ranking())


def _raises(spot: Spot) -> Iterator[tuple[Json, int]]:
    if offer := spot.offers.get("raise"):
        totals = (spot.level + round(pots * (spot.pot + spot.owed)) for pots in SIZES)
        for to in sorted({min(max(to, offer["min_to"]), offer["max_to"]) for to in totals}):
            yield {"type": "raise", "to": to}, to
    elif spot.depth > spot.level:
        yield {"type": "all_in"}, spot.depth


def _numbers(cards: Sequence[str]) -> np.ndarray:
    return np.array([NUMBERS[card] for card in cards], np.int64)


@njit
def wins_against(
    own: np.ndarray, board: np.ndarray, runouts: int, seed: int, ranking: Ranking
) -> np.ndarray:
    """The share of the pot that `own` takes from each of `HANDS`."""
    np.random.seed(seed)
    rest = np.array([card for card in range(52) if card not in own and card not in board])
    mine = np.argmax((HANDS[:, 0] == own.min()) & (HANDS[:, 1] == own.max()))
    won, met = np.zeros(len(HANDS)), np.full(len(HANDS), 1e-9)
    for runout in range(runouts):
        if len(board) == 4:
            more = rest[runout : runout + 1]
        else:
            more = np.random.permutation(rest)[: 5 - len(board)]
        made = strengths(np.concatenate((board, more)), ranking)
        for hand in range(len(HANDS)):
            if made[hand]:
                won[hand] += (made[mine] > made[hand]) + (made[mine] == made[hand]) / 2
                met[hand] += 1
    return won / met
