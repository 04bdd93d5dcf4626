"""Who lost how much to whom in a room game: in one hand, or by a tournament's prizes."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import get_args

from casino.audit.played import played
from casino.core.logs import describe
from casino.core.registry import HostedGame
from casino.matches.format import Format, paid_to
from games.contract import Json, Lapse, Review

log = logging.getLogger(__name__)

COMPUTERS = ""
"""The `other_id` of all the computers together, whose coins are the house's."""

_Pairs = Counter[tuple[int, int]]
"""What the first seat won from the second. Each pair is there both ways round."""


def rows_of(game: HostedGame, hand: Json, format: Format | None = None) -> list[Json]:
    """A hand's `FlowRow`s. One for chips moves no coins, and its format says what they weigh."""
    if hand["status"] != "settled":
        return []
    players = hand["players"]
    alone = sum(each["player_id"] is not None for each in players) < 2
    pots, lapses = Review([_nets(hand)], {}) if alone else _review(game, hand)
    won = _between(pots)
    if not hand.get("for_chips"):
        return _rows(players, won, won, lapses)
    worth = Fraction(format.buy_in, format.starting_stack) if format else Fraction(0)
    before = {each["seat"]: each["stack_before"] for each in players}
    for seat, other in [pair for pair in won if pair[0] < pair[1]]:
        # Rounding the stack and not the gain, so that errors do not add up over the hands.
        coins = round((before[seat] + won[seat, other]) * worth) - round(before[seat] * worth)
        won[seat, other], won[other, seat] = coins, -coins
    return _rows(players, Counter(), won, lapses)


def rows_of_prizes(settled: Json, format: Format | None) -> list[Json]:
    """A `match_settled`'s rows. Where chips are coins it has none, since its hands have them."""
    if format is None or format.chips_are_coins:
        return []
    nets = {each["seat"]: paid_to(each) - format.buy_in for each in settled["players"]}
    return _rows(settled["players"], _between([nets]), Counter(), {})


def _between(pots: Iterable[Mapping[int, int]]) -> _Pairs:
    won: _Pairs = Counter()
    for pot in pots:
        for loser, winner, coins in shared_out(pot):
            won[winner, loser] += coins
            won[loser, winner] -= coins
    return won


def _rows(players: list[Json], won: _Pairs, pot: _Pairs, lapses: Mapping[int, Lapse]) -> list[Json]:
    people = {each["seat"]: each["player_id"] for each in players if each["player_id"]}
    rows = []
    for seat, person in people.items():
        own = {"player_id": person, "lapse": lapses.get(seat)}
        for other, other_id in people.items():
            theirs = {"other_id": other_id, "others_lapse": lapses.get(other)}
            rows.append({**own, **theirs, "won": won[seat, other], "pot": pot[seat, other]})
        rest = sum(won[seat, each["seat"]] for each in players if not each["player_id"])
        rows.append({**own, "other_id": COMPUTERS, "others_lapse": None, "won": rest, "pot": 0})
    return [row for row in rows if row["won"] or row["pot"]]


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


def _nets(hand: Json) -> dict[int, int]:
    return {each["seat"]: each["stack_after"] - each["stack_before"] for each in hand["players"]}


def _review(game: HostedGame, hand: Json) -> Review:
    """The game's own, if it has one that agrees with the stacks. Otherwise the hand is one pot."""
    nets = _nets(hand)
    if game.reviewing:
        try:
            review: Review = game.reviewing.review(played(hand))
            _check(review, nets)
            return review
        except Exception as fault:  # One hand must not stop every report for good.
            fields = {"hand_id": hand["id"], **describe(fault)}
            log.warning("hand not reviewed", extra={"fields": fields})
    return Review([nets], {})


def _check(review: Review, nets: Mapping[int, int]) -> None:
    traced = {seat: sum(pot.get(seat, 0) for pot in review.pots) for seat in nets}
    if traced != nets or any(sum(pot.values()) for pot in review.pots):
        raise ValueError("The pots do not add up to the stacks.")
    if not set(review.lapses.values()) <= set(get_args(Lapse)):
        raise ValueError("A lapse is of no known kind.")
