"""Short stacks before the flop, where prizes matter: all-in or fold, solved as it stands.

Near the money a call risks more than it can win. So calls are rarer than the tables have them,
and whoever can make that threat goes all-in more often. It allows for one caller at most.
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.holdem.computer.cards import Floats, buckets_on
from games.holdem.computer.prizes import prizes_matter, worth
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.computer.tables import MATCHUPS
from games.holdem.computer.trained_play import Mix

SHORT, SHORT_OVER_A_RAISE = 15, 20
"""In big blinds: the stacks with which any raise is all-in. With more, that starts so many fights
that whoever folds every hand would gain."""
ITERATIONS = 28
RangeReader = Callable[[Spot], Mapping[int, Floats]]


class Solution(NamedTuple):
    seats: list[int]
    """In the order that they act."""
    pushes: Floats
    """By place and starting bucket: how often it goes all-in, if nobody has."""
    calls: Floats
    """By the place that went all-in, the caller's place and their bucket."""


def for_prizes(spot: Spot, trained: Mix, read: RangeReader) -> Mix | None:
    """None where this game is not the one being played. `read` gives each player's range."""
    if spot.board or not prizes_matter(spot.prizes, len(spot.paid)):
        return None
    pusher = spot
    while pusher.history and pusher.history[-1].kind == "fold":
        pusher = pusher.before
    is_a_raise = bool(pusher.history) and pusher.history[-1].kind == "raise"
    faces_a_push = is_a_raise and pusher.last_total >= pusher.before.depth
    pusher = pusher.before if faces_a_push else spot
    start = _start_of_game(pusher)
    most = SHORT_OVER_A_RAISE if spot.raises else SHORT
    if start is None or spot.depth > most * spot.big_blind:
        return None
    seats, pushes, calls = _solved(start, read)
    if faces_a_push:
        stays = calls[seats.index(pusher.seat), seats.index(spot.seat)][buckets_on(())]
        return Mix((FOLDS, spot.to_call), np.array([1 - stays, stays]), knows_prizes=True)
    if not (spot.owed and spot.can_raise):
        return None
    pushed = pushes[seats.index(spot.seat)][buckets_on(())]
    # Of the hands that are left, those that are cheap to play from the big blind still call.
    called = (1 - pushed) * (1 - trained.chances[0]) * (spot.bet >= spot.big_blind)
    totals = FOLDS, spot.to_call, spot.total_of(spot.raise_to(spot.depth))
    return Mix(totals, np.array([1 - pushed - called, called, pushed]), knows_prizes=True)


def _start_of_game(spot: Spot) -> Spot | None:
    """This decision if it faces one raise, or the hand's first if all have folded so far."""
    kinds = [wager.kind for wager in spot.history if wager.kind != "fold"]
    if kinds not in ([], ["raise"]) or spot.posters or any(p["all_in"] for p in spot.opponents):
        return None
    while spot.history and not kinds:
        spot = spot.before
    return spot


@lru_cache(maxsize=64)
def _solved(spot: Spot, read: RangeReader) -> Solution:
    """By fictitious play. Arrays go by the pusher's place, then the caller's."""
    at = spot.order.index(spot.seat)
    live = {spot.seat, *(player["seat"] for player in spot.opponents)}
    seats = [seat for seat in spot.order[at:] + spot.order[:at] if seat in live]
    count, known, anything = len(seats), read(spot), np.ones(len(buckets_on(())))
    held = np.array([np.bincount(buckets_on(()), known.get(seat, anything)) for seat in seats])
    held = held / held.sum(axis=1, keepdims=True)
    won, lost, stolen, walked = _outcomes(spot, seats)
    places = np.arange(count)
    may_call = (places[:, None] < places)[:, :, None]
    may_push = (places < (1 if spot.raises else count - 1))[:, None]
    pushers, callers = places[:, None], places[None, :]
    swing, wins = won - lost, _matchups()
    # The one caller is the larger stack, or a short one's call would shield the pusher from it.
    chips = {p["seat"]: p["stack"] + p["bet"] for p in spot.view.table["seats"]}
    order = np.argsort([-int(chips[seat]).bit_length() for seat in seats], kind="stable")
    undo = np.argsort(order)

    pushes, calls = 0.5 * may_push * np.ones_like(held), 0.2 * may_call * np.ones_like(held)
    for step in range(ITERATIONS):
        pushing, calling = pushes * held + 1e-12, calls * held + 1e-12
        push_rate, call_rate = pushing.sum(axis=1), calling.sum(axis=2)
        against_pusher = (pushing / push_rate[:, None]).astype(np.float32) @ wins
        against_caller = (calling / call_rate[:, :, None]).astype(np.float32) @ wins
        pusher_wins = (against_caller * pushing[:, None]).sum(axis=2) / push_rate[:, None]
        clashes = lost + pusher_wins[:, :, None] * swing
        first, after_push, after_refusal = _in_turn(call_rate[:, order], clashes[:, order], stolen)
        first, after_refusal = first[:, undo], after_refusal[:, undo]
        _, _, after_fold = _in_turn(push_rate[None], after_push[None], walked[None])

        lead = first * swing[pushers, callers, pushers]
        by_pushing = (lead[:, :, None] * (against_caller - pusher_wins[:, :, None])).sum(axis=1)
        by_pushing += (after_push - after_fold[0])[places, places, None]
        by_calling = (won - after_refusal)[pushers, callers, callers, None]
        by_calling = by_calling - against_pusher[:, None] * swing[pushers, callers, callers, None]
        pushes += ((by_pushing > 0) * may_push - pushes) * 2 / (step + 2)
        calls += ((by_calling > 0) * may_call - calls) * 2 / (step + 2)
    # What is rare is left over from the first guesses.
    pushes, calls = (np.clip((each - 0.1) / 0.8, 0, 1) for each in (pushes, calls))
    return Solution(seats, pushes, calls)


def _in_turn(rates: Floats, taken: Floats, otherwise: Floats) -> tuple[Floats, Floats, Floats]:
    """Along each row, players in turn take a chance at their rate, until one does.

    Gives how often each is that one, the row's average outcome, and that once each has passed.
    """
    passed = np.cumprod(1.000001 - rates, axis=1)
    first = passed / (1.000001 - rates) * rates
    shares = first[:, :, None] * taken
    whole = shares.sum(axis=1) + passed[:, -1:] * otherwise
    return first, whole, (whole[:, None] - np.cumsum(shares, axis=1)) / passed[:, :, None]


def _outcomes(spot: Spot, seats: list[int]) -> tuple[Floats, Floats, Floats, Floats]:
    """Each place's worth after a push wins, loses, is not called, or is not made."""
    players = sorted(spot.view.table["seats"], key=lambda p: [*seats, p["seat"]].index(p["seat"]))
    behind, bets = (np.array([p[name] for p in players], float) for name in ("stack", "bet"))
    count, pot, each = len(seats), spot.view.table["pot"], np.eye(len(players))[: len(seats)]
    chips = (behind + bets)[:count]
    staked = np.minimum.outer(chips, chips)
    added = [(staked - bets[:count, None])[:, :, None], (staked - bets[:count])[:, :, None]]
    both_in = behind - added[0] * each[:, None] - added[1] * each
    whole = pot + added[0] + added[1]
    rows = [both_in + whole * each[:, None], both_in + whole * each, behind + pot * each]
    stacks = np.maximum(np.concatenate([row.reshape(-1, len(players)) for row in rows]), 0)
    won, lost, stolen = np.split(worth(stacks, spot.prizes)[:, :count], [count**2, 2 * count**2])
    leader = count - 1 - int(bets[:count][::-1].argmax())
    return won.reshape(count, count, -1), lost.reshape(count, count, -1), stolen, stolen[leader]


@cache
def _matchups() -> NDArray[np.float32]:
    """By a rival's starting bucket and one's own: the share of an all-in pot that one takes."""
    return np.array(np.load(MATCHUPS).T, np.float32, order="C")
