"""Play before the flop: ranges by position and stack, and pot odds against a raise."""

from random import Random

from games.contract import Json
from games.holdem.computer.equity import equity
from games.holdem.computer.ranges import doubt_of, starting_shares
from games.holdem.computer.spot import Spot
from games.holdem.computer.starting_hands import opening_share, percentile
from games.holdem.computer.styles import Style

PUSH_OR_FOLD = 11
"""With this many big blinds or fewer, a smaller raise would leave too little to fold."""
STEAL = 0.35
"""A raise from a wider share of hands than this is worth bluffing at."""
BEST_PAIRS = 0.01
"""Aces and kings."""


def decide(spot: Spot, style: Style, rng: Random) -> Json:
    # Blurring the hand's rank makes the hands at the edge of each range play both ways.
    rank = percentile(spot.cards) * rng.uniform(0.88, 1.12)
    if spot.raises or "all_in" not in spot.offers or spot.depth <= spot.big_blind:
        return _against_a_raise(spot, style, rank, rng)
    return _unraised(spot, style, rank, rng)


def _unraised(spot: Spot, style: Style, rank: float, rng: Random) -> Json:
    order = spot.preflop_order
    behind = len(order) - 1 - order.index(spot.seat)
    limpers = sum(wager.kind == "call" for wager in spot.history)
    share = opening_share(behind, len(order)) * style.looseness
    raising = share * 0.65**limpers
    if spot.depth <= PUSH_OR_FOLD * spot.big_blind:
        urgency = (PUSH_OR_FOLD * spot.big_blind / spot.depth) ** 0.5
        pushes = rank < 0.8 * raising * urgency
        return spot.raise_to(spot.depth) if pushes else _call_if_priced(spot, style, rank, rng)
    if rank < raising:
        blinds = 2 + rng.uniform(0.1, 0.45) * style.sizing + limpers * 1.2
        return spot.raise_to(min(blinds * spot.big_blind, spot.depth / 2))
    # It limps only behind others, or for half price from the small blind.
    limps = rank < share * (1.25 if spot.bet else 1) and (limpers or spot.bet)
    return spot.check_or_call() if limps else spot.check_or_fold()


def _against_a_raise(spot: Spot, style: Style, rank: float, rng: Random) -> Json:
    if not spot.raises or spot.room == 0:
        return _call_if_priced(spot, style, rank, rng)
    raiser = spot.raises[-1].seat
    theirs = starting_shares(spot)[raiser]
    theirs += (1 - theirs) * doubt_of(spot, raiser) ** 2
    size = rng.uniform(0.8, 1.0) if len(spot.raises) == 1 else rng.uniform(0.5, 0.7)
    size *= style.sizing * (1 if spot.in_position else 1.2)
    for_value = theirs * (0.24 if len(spot.raises) == 1 else 0.3) * style.looseness
    if spot.depth <= 25 * spot.big_blind:
        for_value *= 1.6
    if rank < max(for_value, BEST_PAIRS * 1.12):
        traps = len(spot.opponents) == 1 and rng.random() < style.trapping
        return spot.check_or_call() if traps else spot.raise_by(size)
    can_bluff = len(spot.raises) == 1 and spot.room > 6 and len(_in_the_pot(spot)) == 1
    if (
        can_bluff
        and theirs > STEAL
        and rank < theirs * 0.7
        and rng.random() < 0.14 * style.bluffing
    ):
        return spot.raise_by(size)
    return _call_if_priced(spot, style, rank, rng)


def _call_if_priced(spot: Spot, style: Style, rank: float, rng: Random) -> Json:
    if "check" in spot.offers or rank < BEST_PAIRS * 1.12:
        return spot.check_or_call()
    if rank > 0.55 and spot.price > 0.35 and spot.room > 1:
        return spot.check_or_fold()  # the commonest decision of all, and never close
    rivals = _in_the_pot(spot)
    # With betting still to come, a hand keeps only part of its equity: less out of position,
    # and less the weaker it is. Those yet to act may also wake up with something better.
    has_position = not any(seat in spot.acts_after for seat in rivals)
    lost = (0.02 if has_position else 0.12) + 0.2 * rank / style.looseness
    if len(spot.raises) > 1 and len(spot.preflop_order) > 2:
        lost += 0.1  # at a fuller table, a re-raised pot is where the second-best hand pays most
    kept = 1 - lost * min(spot.room / 3, 1)
    waiting = len(spot.opponents) - len(rivals)
    needed = spot.price + style.caution * min(4 * spot.price, 1) + 0.012 * waiting
    calls = equity(spot, rivals, rng).share * kept > needed
    return spot.check_or_call() if calls else spot.check_or_fold()


def _in_the_pot(spot: Spot) -> list[int]:
    """The opponents who have chosen to play, or else whoever has the most in."""
    acted = [wager.seat for wager in spot.history]
    seats = [p["seat"] for p in spot.opponents if p["seat"] in acted or p["all_in"]]
    return seats or [max(spot.opponents, key=lambda player: player["bet"])["seat"]]
