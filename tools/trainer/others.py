"""The turns of the players who are not learning in this step."""

import numpy as np

from games.holdem.computer.course import count, is_unopened
from games.holdem.computer.situations import menu_of
from tools.trainer.desk import (
    compiled,
    narrow,
    take,
)
from tools.trainer.regrets import ODD_WEIGHT, is_odd_action

PROBES = 0.3
"""How often, among all the players, a turn also tries an action that was not drawn."""
OPENING_PROBES = 1.2
"""The same for the first raise. Its answers depend so much on the seat that each needs its own."""
TREMBLE = 1e-4
"""How often any hand makes each raise by mistake."""


@compiled
def probes(course: np.record) -> float:
    return OPENING_PROBES if is_unopened(course) else PROBES


@compiled
def first_probe(course: np.record, place: int, ways: int) -> int:
    return -1 if is_odd_action(course, place, -1, ways) else 0


@compiled
def drawn(rates: np.ndarray, actions: int, otherwise: int) -> int:
    lot = np.random.random()
    for action in range(actions):
        lot -= rates[action]
        if lot < 0:
            return action
    return otherwise


@compiled
def blindly(habit: np.ndarray, facing: int, ways: int) -> int:
    kind = drawn(habit, 3, 1)
    if kind == 2 and ways:
        return np.random.randint(ways)
    return -2 if facing and not kind else -1


@compiled
def act(
    desk: np.record,
    deal: np.record,
    course: np.record,
    ply: int,
    into: int,
    place: int,
    way: int,
    key: int,
) -> None:
    """Another player's action, with the mix that is at `ply`. Its effects go to the ply `into`."""
    street, facing, _, ways = menu_of(key)
    action, first = way + facing + 1, first_probe(course, place, ways)
    mix, rate = desk.mix[ply, action], desk.rates[ply, action]
    if way >= first:
        met = desk.played[ply, action] + probes(course) / count(course.live) / (ways - first)
        desk.chance[into] *= (
            (rate + TREMBLE) * (ODD_WEIGHT if desk.is_odd[ply, action] else 1) / met
        )
    take(course, place, way, ways)
    if way == -2:
        return
    held, narrowed = desk.ranges[desk.held[ply, place], place], desk.ranges[into, place]
    narrow(held, mix, deal.bucket[street], deal.groups[street], rate, TREMBLE, narrowed)
    desk.held[into, place] = into
