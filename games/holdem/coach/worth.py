"""What a move is worth, in chips more than a fold, on one guess at the opponents' cards.

It looks one step ahead: the others fold or one of them calls, and then the cards are shown. The
betting that would follow is allowed for only by giving a low figure and a high one.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from games.holdem.coach.holdings import Guess, staying
from games.holdem.coach.moves import size_in_pots
from games.holdem.computer.all_ins import pots_after_calling, pots_with
from games.holdem.computer.cards import index_of, standings
from games.holdem.computer.ranges import scaled
from games.holdem.computer.showdown_odds import Odds, odds_against, share_of_pot
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.pots import Pot
from games.holdem.state import RIVER

BULLIED = 1.5
"""With more betting to come, a hand may be bet off its share. The low figure takes this power."""
TOO_GOOD_TO_BULLY = 0.015
"""The best of all hands, as a share. Before the flop: aces, kings and queens."""
NEARLY_SURE = 0.9
IMPLIED = 1.0
"""In pots: what the high figure adds for the times that the hand ends up `NEARLY_SURE` to win."""


class Worth(NamedTuple):
    low: float = 0
    high: float = 0
    at_risk: float = 0
    """The chips that the move puts in, times the chance of losing them."""


def chances(spot: Spot, guess: Guess) -> float:
    """The hand's share of the pots that a check or a call plays for, if nobody else came in."""
    odds = odds_against(spot.cards, spot.board, {s: guess.ranges[s] for s in rivals_in(spot)})
    theirs = (Pot(p.amount, [s for s in p.seats if s in odds]) for p in pots_after_calling(spot))
    contested = [pot for pot in theirs if pot.seats]
    return min(_takings(contested, odds) / sum(pot.amount for pot in contested), 1.0)


def rivals_in(spot: Spot) -> list[int]:
    """Those who would not have to pay more after a check or a call."""
    return sorted({seat for pot in pots_after_calling(spot) for seat in pot.seats} - {spot.seat})


def is_last_word(spot: Spot) -> bool:
    """Whether a check or a call leads straight to the showdown."""
    return spot.street == RIVER and spot.ends_the_round


def worth(spot: Spot, total: int, guess: Guess) -> Worth:
    if total == FOLDS:
        return Worth()
    is_raise = total > spot.to_call
    already = [p["seat"] for p in spot.opponents if p["all_in"]] if is_raise else rivals_in(spot)
    asked = [seat for seat in guess.ranges if seat not in already]
    # Between them, they call just often enough that a bluff with no chances would gain nothing.
    bluff = min(total, spot.depth) - spot.bet
    share = 1 - (bluff / (bluff + spot.pot)) ** (1 / len(asked)) if is_raise and asked else 0
    size = size_in_pots(spot, total)
    calls = {seat: staying(guess, seat, spot.board, share, size) for seat in asked}
    calls = {seat: held for seat, held in calls.items() if held.any()}
    ranges = {s: guess.ranges[s] for s in already} | {s: scaled(calls[s]) for s in calls}
    odds = odds_against(spot.cards, spot.board, ranges) if ranges else {}

    found, unanswered = np.zeros(len(Worth._fields)), 1.0
    for caller, held in calls.items():
        chance = unanswered * float(held.sum())
        found += chance * np.array(_shown(spot, total, {s: odds[s] for s in (*already, caller)}))
        unanswered -= chance
    found += unanswered * np.array(_shown(spot, total, {seat: odds[seat] for seat in already}))
    return Worth(*found.tolist())


def _shown(spot: Spot, total: int, odds: Mapping[int, Odds]) -> Worth:
    """If just the seats in `odds` stay."""
    found = _pots(spot, total, odds)
    contested = [pot for pot in found if pot.seats]
    paid = total - spot.bet - sum(pot.amount for pot in found if not pot.seats)
    if not contested:
        return Worth(-paid, -paid)
    whole, taken = sum(pot.amount for pot in contested), _takings(contested, odds)
    share = min(taken / whole, 1)
    at_risk = (1 - share) * max(paid, 0)
    theirs = max(p["bet"] + p["stack"] for p in spot.opponents if p["seat"] in odds)
    behind = min(theirs, spot.bet + spot.stack) - total
    if behind <= 0 or (spot.street == RIVER and (total > spot.to_call or is_last_word(spot))):
        return Worth(taken - paid, taken - paid, at_risk)
    made = float(np.mean(np.prod([each.wins for each in odds.values()], axis=0) >= NEARLY_SURE))
    later = made * min(behind, IMPLIED * whole)
    is_firm = standings(spot.board)[index_of(spot.cards)] <= TOO_GOOD_TO_BULLY
    return Worth(whole * share ** (1 if is_firm else BULLIED) - paid, taken + later - paid, at_risk)


def _takings(contested: Collection[Pot], odds: Mapping[int, Odds]) -> float:
    return sum(pot.amount * share_of_pot([odds[s] for s in pot.seats]) for pot in contested)


def _pots(spot: Spot, total: int, stayers: Collection[int]) -> list[Pot]:
    """As `pots_after_calling`, but for any `total` that `stayers` match, and without the seat."""
    live = [spot.seat, *stayers]
    bets = {
        p["seat"]: min(p["bet"] + p["stack"] * (p["seat"] in live), total)
        for p in spot.view.table["seats"]
    }
    return [
        Pot(pot.amount, [seat for seat in pot.seats if seat != spot.seat])
        for pot in pots_with(spot, bets, live)
    ]
