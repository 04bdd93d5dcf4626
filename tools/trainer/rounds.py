"""Training in rounds, each from a seed of its own, at tables of every size, depth and ante."""

from typing import NamedTuple

import numpy as np
from numba import njit

from games.holdem.computer.course import begin, put_in
from games.holdem.state import PREFLOP
from tools.trainer.book import Book, page_count
from tools.trainer.deals import DEAL, Ranking, fill, matchups, ranking
from tools.trainer.desk import COURSE, DESK, PLIES
from tools.trainer.export import Tidying
from tools.trainer.walk import walk

BOARDS, STEPS = 1000, 20_000
"""In a round."""
BIG_BLIND = 1000
DEPTHS = (
    *((1, 4), (3, 8), (6, 12), (8, 16), (12, 24), (18, 32), (22, 45), (40, 70)),
    *((70, 110), (90, 110), (90, 110), (95, 105), (95, 105), (90, 145), (145, 230), (160, 320)),
)
"""In big blinds. A step takes one of these spans, and any depth within it."""
ANTES = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 100, 125, 125, 200, 700)
"""In thousandths of a big blind. A step takes one."""
# Some steps seat players who ignore their cards. They count for little, but they teach it what to
# do where sound players never lead, such as after five all-ins.
WILD_STEPS, WILD_WEIGHT = 0.06, 0.05
HABITS = ((0.0, 0.97, 0.03), (0.15, 0.65, 0.2), (0.2, 0.3, 0.5), (0.0, 0.2, 0.8))
"""How often they fold, call and raise."""


class Plan(NamedTuple):
    seats: tuple[int, ...]
    rounds: int
    visits: tuple[float, float, float, float]
    """By street, before a situation gets a page of its own. An earlier street's page is larger."""
    pages: int
    """No round that begins with so many opens more. It decides the size of the table."""
    seed: int
    tidying: Tidying = Tidying()
    depths: tuple[tuple[int, int], ...] = DEPTHS
    antes: tuple[int, ...] = ANTES
    loss_weight: float = 1
    """How many times as much a lost all-in costs as a won one gains."""


def train_round(book: Book, plan: Plan, number: int) -> None:
    """Later rounds count for more, as in linear CFR."""
    desk = np.zeros(1, DESK).view(np.recarray)
    desk.recency = number
    desk.matchups = matchups()
    desk.caution = (plan.loss_weight - 1) / (plan.loss_weight + 1)
    desk.visit = (page_count(book) < plan.pages) / np.array(plan.visits)
    deals, courses = (
        np.zeros(*each).view(np.recarray) for each in ((BOARDS, DEAL), (PLIES, COURSE))
    )
    _shuffle(deals, ranking(), plan.seed * 100_000 + number)
    seats, depths, antes = map(np.array, (plan.seats, plan.depths, plan.antes))
    _play(book, desk[0], deals, courses, seats, depths, antes, float(number), STEPS)


@njit
def _shuffle(deals: np.ndarray, ranking: Ranking, seed: int) -> None:
    np.random.seed(seed)
    for deal in deals:
        fill(deal, np.random.permutation(52)[:5], ranking)


@njit
def _play(
    book: Book,
    desk: np.record,
    deals: np.ndarray,
    courses: np.ndarray,
    seats: np.ndarray,
    depths: np.ndarray,
    antes: np.ndarray,
    weight: float,
    steps: int,
) -> None:
    for step in range(steps):
        deal, players = deals[step % len(deals)], seats[np.random.randint(len(seats))]
        least, most = depths[np.random.randint(len(depths))]
        depth = np.random.randint(least * BIG_BLIND + 1, most * BIG_BLIND)
        courses[0] = courses[-1]  # which no hand is long enough to touch
        course = courses[0]
        begin(course, players, BIG_BLIND, players * antes[np.random.randint(len(antes))], depth)
        put_in(course, course.last, BIG_BLIND)
        put_in(course, 1 - course.last, BIG_BLIND // 2)

        is_wild, habit = np.random.random() < WILD_STEPS, HABITS[np.random.randint(len(HABITS))]
        wildness = is_wild * (1.0 if players == 2 else 0.2 + np.random.random())
        desk.learner = np.random.randint(players)
        desk.weight, desk.chance[0] = weight * (WILD_WEIGHT if is_wild else 1.0), 1.0
        for place in range(players):
            is_blind = np.random.random() < wildness
            for kind in range(3):
                desk.habits[place, kind] = habit[kind] * is_blind
            desk.held[0, place] = 0
            for group in range(deal.groups[PREFLOP]):
                desk.ranges[0, place, group] = deal.share[PREFLOP, group]
        walk(book, desk, deal, courses, np.int64(0), 1.0)
