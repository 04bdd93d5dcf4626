"""Who lost how much to whom in one hand of a room game."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import get_args

from casino.core.logs import describe
from casino.formats.recorded import format_in
from games.contract import Game, Json, Lapse, Played, Review, Setup

log = logging.getLogger(__name__)


def chip_worth(started: Json | None) -> Fraction:
    """In coins: its share of the pool, in the match that has this `match_started`."""
    if started is None:
        return Fraction(0)
    played_as = format_in(started)
    return Fraction(played_as.buy_in, played_as.starting_stack)


def rows_of(game: Game, hand: Json, worth: Fraction = Fraction(1)) -> list[Json]:
    """A `FlowRow` for each side of each pair of people that coins moved between."""
    people = {each["seat"]: each["player_id"] for each in hand["players"] if each["player_id"]}
    if hand["status"] != "settled" or len(people) < 2:
        return []
    review = _review(game, hand)
    lost: Counter[tuple[int, int]] = Counter()
    for pot in review.pots:
        for loser, winner, coins in shared_out(pot):
            lost[loser, winner] += coins
            lost[winner, loser] -= coins
    before = {each["seat"]: each["stack_before"] for each in hand["players"]}
    for seat, other in [pair for pair in lost if pair[0] < pair[1]]:
        # Rounding the stack and not the loss, so that errors do not add up over the hands.
        coins = round(before[seat] * worth) - round((before[seat] - lost[seat, other]) * worth)
        lost[seat, other], lost[other, seat] = coins, -coins
    return [
        {
            "player_id": people[seat],
            "other_id": people[other],
            "won": -coins,
            "lapse": review.lapses.get(seat),
            "others_lapse": review.lapses.get(other),
        }
        for (seat, other), coins in lost.items()
        if coins and seat in people and other in people
    ]


def shared_out(nets: Mapping[int, int]) -> Iterator[tuple[int, int, int]]:
    """Loser, winner and coins: each loss goes to the winners in proportion to their gains.

    Each share is of what is still owed, so that rounding never makes or loses a coin.
    """
    owed = {seat: net for seat, net in nets.items() if net > 0}
    for loser, net in nets.items():
        left, claims = -net, sum(owed.values())
        for winner, claim in owed.items():
            if left > 0 and claim:
                coins = left * claim // claims
                owed[winner], left, claims = claim - coins, left - coins, claims - claim
                yield loser, winner, coins


def _review(game: Game, hand: Json) -> Review:
    """The game's own, if it has one that agrees with the stacks. Otherwise the hand is one pot."""
    nets = {each["seat"]: each["stack_after"] - each["stack_before"] for each in hand["players"]}
    if hasattr(game, "review"):  # As `isinstance(game, Reviewing)`, which is slow.
        try:
            review: Review = game.review(_played(hand))
            _check(review, nets)
            return review
        except Exception as fault:  # One hand must not stop every report for good.
            fields = {"hand_id": hand["id"], **describe(fault)}
            log.warning("hand not reviewed", extra={"fields": fields})
    return Review([nets], {})


def _played(hand: Json) -> Played:
    setup = Setup(hand["rules_version"], hand["rules"], hand["options"], hand["deal"]["lot"])
    stacks = {each["seat"]: each["stack_before"] for each in hand["players"]}
    actions = [(each["seat"], each["action"]) for each in hand["actions"]]
    return Played(setup, stacks, hand["deal"]["deck"], hand["carried_in"], actions)


def _check(review: Review, nets: Mapping[int, int]) -> None:
    traced = {seat: sum(pot.get(seat, 0) for pot in review.pots) for seat in nets}
    if traced != nets or any(sum(pot.values()) for pot in review.pots):
        raise ValueError("The pots do not add up to the stacks.")
    if not set(review.lapses.values()) <= set(get_args(Lapse)):
        raise ValueError("A lapse is of no known kind.")
