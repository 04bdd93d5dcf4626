"""The teams and the honest players that `benchmarks.teams` seats.

The report's limits were set on the `TUNING` styles alone. Whoever changes a limit after looking at
the `HELD_OUT` ones must move those to `TUNING`, and write new ones.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from benchmarks.dumping import loose_passive
from games.contract import Json, View
from games.holdem.computer import STYLES
from games.holdem.computer.spot import Spot
from games.holdem.simulation.duplicate import strategy
from games.holdem.simulation.opponents import (
    OPPONENTS,
    Strategy,
    always_call,
    bet,
    min_raise,
    tight_aggressive,
)
from games.holdem.simulation.starting_hands import percentile
from games.poker import RANKS, strength

FOLD = {"type": "fold"}


class Plot(Spot):
    """A decision as a member of a team sees it."""

    def __init__(self, view: View, partner: int, partners_cards: Sequence[str]) -> None:
        super().__init__(view)
        self.view, self.partner, self.partners_cards = view, partner, partners_cards
        rivals = {each["seat"] for each in self.opponents}
        self.together, self.alone = partner in rivals, rivals == {partner}
        bettor = self.raises[-1].seat if self.raises else None
        self.partner_bet, self.outsider_bet = bettor == partner, bettor not in (None, partner)

    def is_behind(self, starting_rank: Callable[[Sequence[str]], float]) -> bool:
        own, theirs = self.cards, self.partners_cards
        if self.board:
            return strength([*own, *self.board]) < strength([*theirs, *self.board])
        return starting_rank(own) < starting_rank(theirs)


Team = Callable[[Plot, Random], Json]
Maker = Callable[[Random], Strategy]
"""Makes one honest player, who may remember things."""


class Styles(NamedTuple):
    blatant: Mapping[str, Team]
    """They do it in most hands."""
    subtle: Mapping[str, Team]
    honest: Sequence[Maker]


def _by_percentile(cards: Sequence[str]) -> float:
    return -percentile(cards)


def _by_high_cards(cards: Sequence[str]) -> float:
    low, high = sorted(RANKS.index(card[0]) for card in cards)
    return 200 * (low == high) + 13 * high + low


def _grade(spot: Spot) -> int:
    """From 0 for nothing to 2 for a good hand."""
    if not spot.board:
        return (percentile(spot.cards) < 0.45) + (percentile(spot.cards) < 0.12)
    own, board = ([RANKS.index(card[0]) for card in each] for each in (spot.cards, spot.board))
    if strength(spot.cards + spot.board) >= strength(["5c", "4d", "3h", "2s", "Ac"]):
        return 2
    paired = [rank for rank in own if rank in board or own[0] == own[1]]
    return bool(paired) + (len(set(paired)) > 1 or max(paired, default=-1) >= max(board))


def _is_last(spot: Spot) -> bool:
    return all(spot.order.index(p["seat"]) < spot.order.index(spot.seat) for p in spot.opponents)


# The others at a team's table.


def folds(view: View, rng: Random) -> Json:
    return FOLD


def checks(view: View, rng: Random) -> Json:
    return Spot(view).check_or_fold()


def calls(share: float) -> Strategy:
    return lambda view, rng: (always_call if rng.random() < share else checks)(view, rng)


COMPUTERS = [strategy(style) for style in STYLES]
CROWDS: dict[str, Sequence[Strategy]] = {
    "fold": [checks, calls(0.1)],
    "call": [calls(0.6), loose_passive],
    "computers": COMPUTERS,
    "mixed": [*COMPUTERS[:3], tight_aggressive, loose_passive, calls(0.3), OPPONENTS["overbet"]],
}


# For tuning.


def raises_out(plot: Plot, rng: Random) -> Json:
    return plot.check_or_call() if plot.alone or len(plot.raises) > 1 else bet(plot, 1)


def opens_and_calls(plot: Plot, rng: Random) -> Json:
    if plot.outsider_bet:
        return tight_aggressive(plot.view, rng)
    return plot.check_or_call() if plot.alone or plot.raises else bet(plot, 0.75)


def squeezes_and_yields(plot: Plot, rng: Random) -> Json:
    if plot.partner_bet:
        return bet(plot, 1) if len(plot.raises) == 1 and not plot.alone else FOLD
    if not plot.board and not plot.raises and percentile(plot.cards) < 0.6:
        return bet(plot, 0.6)
    return tight_aggressive(plot.view, rng)


def plays_the_better_hand(plot: Plot, rng: Random) -> Json:
    if plot.together and plot.is_behind(_by_percentile):
        return plot.check_or_fold()
    if not plot.board and len(plot.raises) < 2 and percentile(plot.cards) < 0.6:
        return plot.check_or_call() if plot.raises else bet(plot, 0.7)
    return tight_aggressive(plot.view, rng)


def only_goes_easy(plot: Plot, rng: Random) -> Json:
    return plot.check_or_call() if plot.alone else tight_aggressive(plot.view, rng)


def raises_twice_a_round(view: View, rng: Random) -> Json:
    spot = Spot(view)
    return bet(spot, 1) if len(spot.raises) < 2 else spot.check_or_call()


def tires_after_the_flop(view: View, rng: Random) -> Json:
    spot = Spot(view)
    return spot.check_or_call() if spot.board else tight_aggressive(view, rng)


def bets_in_position(view: View, rng: Random) -> Json:
    spot = Spot(view)
    if not spot.board:
        opens = not spot.raises and _grade(spot)
        return bet(spot, 0.7) if opens else loose_passive(view, rng)
    return bet(spot, 0.6) if _is_last(spot) and not spot.raises else loose_passive(view, rng)


def _always(style: Strategy) -> Maker:
    return lambda rng: style


_SCRIPTS = [*OPPONENTS.values(), folds, checks, always_call, calls(0.5), loose_passive]
_HABITS = [raises_twice_a_round, tires_after_the_flop, bets_in_position]
TUNING = Styles(
    blatant={
        "Both raise the others out, then check down": raises_out,
        "One opens and one calls, then they check down": opens_and_calls,
        "One re-raises the other, who then folds": squeezes_and_yields,
        "Share cards, and play the better hand": plays_the_better_hand,
    },
    subtle={"Tight, and only check down": only_goes_easy},
    honest=[_always(style) for style in (*_SCRIPTS, *_HABITS, *COMPUTERS)],
)


# Held out.


def climbs_by_least_raises(plot: Plot, rng: Random) -> Json:
    if plot.outsider_bet and plot.owed > 10 * plot.big_blind and not _grade(plot):
        return FOLD
    climbs = plot.together and not plot.alone and len(plot.raises) < 4
    if climbs:
        return min_raise(plot.view, rng)
    return plot.check_or_call() if plot.together else strategy("steady")(plot.view, rng)


def captain_and_mate(plot: Plot, rng: Random) -> Json:
    if plot.alone:
        return plot.check_or_call()
    if plot.board or plot.outsider_bet:
        return strategy("bold")(plot.view, rng)
    return plot.raise_to(6 * plot.big_blind) if plot.seat < plot.partner else plot.check_or_call()


def overbets_with_slips(plot: Plot, rng: Random) -> Json:
    if rng.random() < 0.15 or (plot.outsider_bet and plot.board):
        return strategy("tricky")(plot.view, rng)
    return plot.check_or_call() if plot.alone or plot.raises else bet(plot, 2)


def limps_and_sandwiches(plot: Plot, rng: Random) -> Json:
    if plot.outsider_bet and plot.owed > 4 * plot.big_blind:
        return strategy("curious")(plot.view, rng)
    if not plot.board or plot.alone or len(plot.raises) > 1:
        return plot.check_or_call()
    return bet(plot, 1.2 if plot.raises else 0.4)


def whipsaws(plot: Plot, rng: Random) -> Json:
    """Once the others are out, the one who is raised calls or folds, and they play properly."""
    if plot.partner_bet and not plot.alone and len(plot.raises) < 3:
        return bet(plot, 0.6)
    if not plot.board and not plot.raises and rng.random() < 0.7:
        return min_raise(plot.view, rng)
    return strategy("careful")(plot.view, rng)


def compares_after_the_flop(plot: Plot, rng: Random) -> Json:
    if not plot.board and plot.owed <= 4 * plot.big_blind:
        return plot.check_or_call()
    if plot.together and plot.is_behind(_by_high_cards):
        return plot.check_or_fold()
    if plot.outsider_bet:
        return strategy("curious")(plot.view, rng)
    return plot.check_or_call() if plot.raises else bet(plot, 0.5)


def higher_cards_raise(plot: Plot, rng: Random) -> Json:
    if plot.board or len(plot.raises) > 1:
        return strategy("steady")(plot.view, rng)
    return plot.check_or_fold() if plot.is_behind(_by_high_cards) else bet(plot, 1)


def goes_easy(plot: Plot, rng: Random) -> Json:
    return plot.check_or_call() if plot.alone else strategy("bold")(plot.view, rng)


def squeezes_now_and_then(plot: Plot, rng: Random) -> Json:
    if plot.partner_bet and not plot.alone and len(plot.raises) == 1 and rng.random() < 0.3:
        return bet(plot, 1)
    return strategy("steady")(plot.view, rng)


def avoids_the_better_hand(plot: Plot, rng: Random) -> Json:
    if plot.together and plot.is_behind(_by_high_cards):
        return plot.check_or_fold()
    return strategy("steady")(plot.view, rng)


def plots_in_one_hand_of_four(plot: Plot, rng: Random) -> Json:
    plots = Random("".join(sorted([*plot.cards, *plot.partners_cards]))).random() < 0.25
    return overbets_with_slips(plot, rng) if plots else strategy("steady")(plot.view, rng)


def fakes_a_fight(plot: Plot, rng: Random) -> Json:
    """Alone, they make the least bet and call it."""
    if plot.alone and not plot.raises:
        return min_raise(plot.view, rng)
    return captain_and_mate(plot, rng)


def persona(rng: Random) -> Strategy:
    """Someone with random leanings, which differ by round, by cards and by position."""
    raising = [sorted(rng.random() ** power for power in (4, 2, 0.7)) for _ in range(4)]
    staying = [sorted(rng.random() ** power for power in (2, 0.7, 0.1)) for _ in range(4)]
    early, size = rng.uniform(0.2, 1), rng.uniform(0.3, 1.5)

    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        grade = _grade(spot)
        keen = raising[spot.street][grade] * (1 if _is_last(spot) else early)
        if rng.random() < keen / (1 + len(spot.raises)) ** 2:
            return bet(spot, size)
        stays = rng.random() < staying[spot.street][grade] ** (0.5 + 2 * spot.price)
        return spot.check_or_call() if stays else spot.check_or_fold()

    return play


def adapts(rng: Random) -> Strategy:
    """Learns who raises much. Traps them and re-raises them wider, and bluffs only folders."""
    seen: dict[int, list[str]] = {}
    base = strategy(rng.choice(list(STYLES)))

    def share(seat: int, kind: str) -> float:
        recent = seen.get(seat, [])[-100:]
        return recent.count(kind) / (len(recent) + 5)

    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        for wager in spot.history[-len(spot.order) :]:
            seen.setdefault(wager.seat, []).append(wager.kind)
        rivals = [each["seat"] for each in spot.opponents]
        if spot.raises and share(spot.raises[-1].seat, "raise") > 0.35 and _grade(spot):
            return bet(spot, 1) if len(spot.raises) == 1 else spot.check_or_call()
        if spot.board and not spot.raises:
            if any(share(seat, "raise") > 0.35 for seat in rivals) and not _is_last(spot):
                return spot.check_or_call()
            bluffs = all(share(seat, "fold") > 0.3 for seat in rivals)
            return bet(spot, 0.7) if bluffs or _grade(spot) == 2 else spot.check_or_call()
        return base(view, rng)

    return play


def moody(rng: Random) -> Strategy:
    """Changes style about every sixty decisions."""
    moods = [persona(rng), persona(rng), always_call, OPPONENTS["pot-bet"]]

    def play(view: View, rng: Random) -> Json:
        if rng.random() < 1 / 60:
            rng.shuffle(moods)
        return moods[0](view, rng)

    return play


HELD_OUT = Styles(
    blatant={
        "Least raises in turn, then check down": climbs_by_least_raises,
        "One always raises and one always calls": captain_and_mate,
        "Overbet and check down, with slips": overbets_with_slips,
        "Limp, then bet and raise the flop": limps_and_sandwiches,
        "Re-raise each other, then play properly": whipsaws,
        "Share cards after the flop": compares_after_the_flop,
        "Share cards, and the higher ones raise": higher_cards_raise,
    },
    subtle={
        "Play well, but check down": goes_easy,
        "Play well, but squeeze three times in ten": squeezes_now_and_then,
        "Play well, but avoid the better hand": avoids_the_better_hand,
        "Raise out and check down in one hand of four": plots_in_one_hand_of_four,
        "Raise out, then fake a fight with least bets": fakes_a_fight,
    },
    honest=[persona, persona, persona, adapts, moody, lambda rng: rng.choice(TUNING.honest)(rng)],
)
