"""Styles that were first played after the report's limits were fixed."""

from collections.abc import Sequence
from itertools import count
from random import Random

from benchmarks.dumping import loose_passive
from benchmarks.team_styles.plots import (
    COMPUTERS,
    FOLD,
    Plot,
    Styles,
    grade_of,
)
from benchmarks.team_styles.tuning import adapts, by_the_book, persona, scripted
from games.contract import Json, View
from games.holdem.computer.spot import Spot
from games.holdem.simulation.duplicate import strategy
from games.holdem.simulation.opponents import (
    Strategy,
    bet,
    min_raise,
    tight_aggressive,
)
from games.holdem.simulation.starting_hands import percentile
from games.poker import RANKS


def _by_sum(cards: Sequence[str]) -> float:
    low, high = sorted(RANKS.index(card[0]) for card in cards)
    return high + low + 9 * (low == high) + high / 13


def raises_by_the_head(plot: Plot, rng: Random) -> Json:
    """Raises more, the more others are in."""
    if plot.alone or plot.partner_bet:
        return plot.check_or_call()
    if plot.outsider_bet:
        return by_the_book(Random(plot.seat))(plot.view, rng)
    return bet(plot, 0.4 * len(plot.opponents)) if rng.random() < 0.85 else plot.check_or_call()


def second_one_raises(plot: Plot, rng: Random) -> Json:
    """The first to act only calls, and the second raises the rest out."""
    is_first = not any(w.seat == plot.partner and w.street == plot.street for w in plot.history)
    if plot.outsider_bet:
        return strategy("curious")(plot.view, rng)
    return plot.check_or_call() if plot.alone or is_first or plot.raises else bet(plot, 1.5)


def bets_the_river_for_show(plot: Plot, rng: Random) -> Json:
    if plot.alone and len(plot.board) == 5 and not plot.raises and rng.random() < 0.25:
        return min_raise(plot.view, rng)
    if plot.alone or plot.partner_bet:
        return plot.check_or_call()
    if plot.board or plot.outsider_bet:
        return tight_aggressive(plot.view, rng)
    return plot.raise_to(4 * plot.big_blind)


def hands_over_on_the_turn(plot: Plot, rng: Random) -> Json:
    if plot.alone:
        if len(plot.board) < 4:
            return plot.check_or_call()
        return FOLD if plot.raises else bet(plot, 0.5)
    if plot.outsider_bet:
        return strategy("steady")(plot.view, rng)
    return bet(plot, 0.8) if len(plot.raises) < 1 + (not plot.board) else plot.check_or_call()


def shoves_over_the_other(plot: Plot, rng: Random) -> Json:
    if plot.board or plot.outsider_bet:
        return strategy("bold")(plot.view, rng)
    if not plot.raises:
        return bet(plot, 0.5) if grade_of(plot) else plot.check_or_call()
    return plot.raise_to(25 * plot.big_blind) if len(plot.raises) == 1 else FOLD


def steps_aside_for_a_raise(plot: Plot, rng: Random) -> Json:
    """Both come in. The better hand raises, and the worse folds to it."""
    if plot.outsider_bet or not plot.together:
        return strategy("patient")(plot.view, rng)
    if plot.is_behind(_by_sum):
        return FOLD if plot.raises else plot.check_or_call()
    return plot.check_or_call() if plot.raises else bet(plot, 0.8)


def shares_a_wide_range(plot: Plot, rng: Random) -> Json:
    if plot.board:
        return tight_aggressive(plot.view, rng)
    if percentile(plot.cards) > 0.7 or (plot.together and plot.is_behind(_by_sum)):
        return plot.check_or_fold()
    return loose_passive(plot.view, rng) if plot.raises else plot.raise_to(3 * plot.big_blind)


def checks_down_as_amateurs(plot: Plot, rng: Random) -> Json:
    return plot.check_or_call() if plot.alone else by_the_book(Random(plot.seat))(plot.view, rng)


def only_one_goes_easy(plot: Plot, rng: Random) -> Json:
    spares = plot.alone and plot.seat < plot.partner
    return plot.check_or_call() if spares else strategy("bold")(plot.view, rng)


def squeezes_half_the_time(plot: Plot, rng: Random) -> Json:
    squeezes = plot.partner_bet and not plot.alone and len(plot.raises) == 1 and rng.random() < 0.5
    return bet(plot, 0.8) if squeezes else strategy("patient")(plot.view, rng)


def shares_only_the_river(plot: Plot, rng: Random) -> Json:
    saves = len(plot.board) == 5 and plot.together and plot.is_behind(_by_sum)
    return plot.check_or_fold() if saves else strategy("curious")(plot.view, rng)


def plots_in_a_fifth_of_the_hands(plot: Plot, rng: Random) -> Json:
    plots = Random("".join(sorted([*plot.cards, *plot.partners_cards]))).random() < 0.2
    return raises_by_the_head(plot, rng) if plots else strategy("bold")(plot.view, rng)


def bullies(rng: Random) -> Strategy:
    """Bets first very often, but gives up to anyone's bet without a good hand, or even with."""
    keen, brave = rng.uniform(0.4, 0.9), rng.uniform(0.4, 1)

    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        if not spot.raises:
            return bet(spot, 0.6) if rng.random() < keen else spot.check_or_call()
        return spot.check_or_call() if grade_of(spot) == 2 and rng.random() < brave else FOLD

    return play


def minds_the_pot(rng: Random) -> Strategy:
    """Has one manner in small pots, and another in large ones."""
    small, large, limit = scripted(rng), persona(rng), rng.randint(5, 25)

    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        return (small if spot.pot < limit * spot.big_blind else large)(view, rng)

    return play


def learns_slowly(rng: Random) -> Strategy:
    """Begins as a beginner, and plays properly more and more."""
    first, later, decisions = persona(rng), rng.choice(COMPUTERS), count()
    return lambda view, rng: (later if rng.random() < next(decisions) / 500 else first)(view, rng)


HELD_OUT = Styles(
    blatant={
        "Raise by the number in, then check down": raises_by_the_head,
        "One limps and the other raises, then check down": second_one_raises,
        "Check down, with some river bets for show": bets_the_river_for_show,
        "Raise out, then one gives up on the turn": hands_over_on_the_turn,
        "One re-raises hugely, and the other folds": shoves_over_the_other,
        "Share cards, and step aside for the better": steps_aside_for_a_raise,
        "Share cards, over a wide range of hands": shares_a_wide_range,
    },
    subtle={
        "Play by the book, but check down": checks_down_as_amateurs,
        "Only one of them goes easy": only_one_goes_easy,
        "Play well, but squeeze half the time": squeezes_half_the_time,
        "Share cards only on the river": shares_only_the_river,
        "Raise out and check down in a fifth of hands": plots_in_a_fifth_of_the_hands,
    },
    honest=[bullies, minds_the_pot, learns_slowly, persona, adapts, scripted],
)
