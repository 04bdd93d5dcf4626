"""The working memory of a training step. A ply is one level of its recursion."""

from dataclasses import fields

import numpy as np
from numba import njit

from games.holdem.computer.buckets import BUCKETS
from games.holdem.computer.course import (
    MOST_SIZES,
    Course,
    fold,
    stay,
    total_on_menu,
)
from games.holdem.state import MAX_PLAYERS, RIVER
from tools.trainer.deals import MOST_GROUPS

PLIES, ACTIONS, WIDEST = 64, MOST_SIZES + 3, max(BUCKETS)
COURSE = np.dtype(
    [(each.name, np.int64, np.shape(getattr(Course(), each.name))) for each in fields(Course)]
)
DESK = np.dtype(
    [
        ("learner", np.int64),
        ("weight", np.float64),  # of this step
        ("recency", np.float64),  # its further weight in the average
        ("caution", np.float64),  # see `endings.worth`
        ("visit", np.float64, RIVER + 1),  # what a visit counts towards a page
        ("habits", np.float64, (MAX_PLAYERS, 3)),  # to fold, call and raise blindly, or zeros
        ("matchups", np.float32, (2, WIDEST, WIDEST)),  # see `deals.matchups`
        ("held", np.int64, (PLIES, MAX_PLAYERS)),  # the ply that has each player's range
        ("ranges", np.float32, (PLIES, MAX_PLAYERS, MOST_GROUPS)),
        ("chance", np.float64, PLIES),  # corrects for probes
        ("values", np.float32, (PLIES, MOST_GROUPS)),  # the learner's, in chips
        ("called", np.float32, (PLIES, MOST_GROUPS)),
        ("spare", np.float32, (7, MOST_GROUPS)),
        ("mix", np.float32, (PLIES, ACTIONS, WIDEST)),
        ("worth", np.float32, (PLIES, ACTIONS + 1, WIDEST)),
        ("mass", np.float32, (PLIES, WIDEST)),
        ("rates", np.float64, (PLIES, ACTIONS)),
        ("played", np.float64, (PLIES, ACTIONS)),  # the same, but 0 for an odd action
        ("is_odd", np.uint8, (PLIES, ACTIONS)),
    ],
    align=True,
)
ZERO, ONE = np.float32(0), np.float32(1)
compiled = njit(error_model="numpy", _nrt=False)  # nothing here allocates, so count no references


@compiled
def take(course: np.record, place: int, way: int, ways: int) -> None:
    """The ways before the raises are -2 to fold and -1 to call."""
    if way == -2:
        fold(course, place)
    else:
        stay(course, place, course.level if way < 0 else total_on_menu(course, place, way, ways))


@compiled
def branch(desk: np.record, courses: np.ndarray, ply: int) -> None:
    courses[ply + 1] = courses[ply]
    desk.chance[ply + 1] = desk.chance[ply]
    for place in range(MAX_PLAYERS):
        desk.held[ply + 1, place] = desk.held[ply, place]


@compiled
def narrow(
    held: np.ndarray,
    mix: np.ndarray,
    bucket: np.ndarray,
    groups: int,
    rate: float,
    least: float,
    into: np.ndarray,
) -> None:
    """The range after an action that it takes at `rate`. It still adds up to 1."""
    scale, kept = np.float32(1 / (rate + least)), np.float32(least)
    for group in range(groups):
        into[group] = max(held[group] * (mix[bucket[group]] + kept) * scale, np.float32(1e-14))


@compiled
def carry(deal: np.record, street: int, held: np.ndarray, into: np.ndarray) -> None:
    """A range, as the next street groups it."""
    for group in range(deal.groups[street + 1]):
        into[group] = ZERO
    for group in range(deal.groups[street]):
        into[deal.becomes[street, group]] += held[group]
