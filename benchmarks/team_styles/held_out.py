"""Styles that were first played after the report's limits were fixed."""

from itertools import count
from random import Random

from benchmarks.team_styles.plots import (
    COMPUTERS,
    FOLD,
    Plot,
    Styles,
    by_high_cards,
    by_percentile,
    grade_of,
    is_last,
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
from games.holdem.starting_hands import percentile


def later_one_raises(plot: Plot, rng: Random) -> Json:
    is_later = plot.order.index(plot.seat) > plot.order.index(plot.partner)
    if plot.outsider_bet or not plot.together:
        return strategy("careful")(plot.view, rng)
    return bet(plot, 1.3) if is_later and not plot.alone else plot.check_or_call()


def raise_twice_each(plot: Plot, rng: Random) -> Json:
    own = sum(each.seat == plot.seat for each in plot.raises)
    if plot.outsider_bet and plot.owed > 15 * plot.big_blind:
        return tight_aggressive(plot.view, rng)
    return plot.check_or_call() if plot.alone or own > 1 else min_raise(plot.view, rng)


def either_has_something(plot: Plot, rng: Random) -> Json:
    if plot.alone or plot.partner_bet:
        return plot.check_or_call()
    if plot.board or plot.outsider_bet:
        return strategy("tricky")(plot.view, rng)
    best = min(percentile(plot.cards), percentile(plot.partners_cards))
    return plot.raise_to(5 * plot.big_blind) if best < 0.55 else plot.check_or_fold()


def first_to_act_gives_up(plot: Plot, rng: Random) -> Json:
    if plot.alone and plot.board:
        return FOLD if plot.raises else bet(plot, 0.4) if is_last(plot) else plot.check_or_call()
    if plot.outsider_bet:
        return by_the_book(Random(plot.partner))(plot.view, rng)
    return plot.check_or_call() if plot.raises else bet(plot, 1.1)


def squeezes_and_plays_on(plot: Plot, rng: Random) -> Json:
    if not plot.board and plot.partner_bet and len(plot.raises) == 1 and not plot.alone:
        return plot.raise_to(4 * plot.level)
    if not plot.board and not plot.raises and percentile(plot.cards) < 0.65:
        return plot.raise_to(2.5 * plot.big_blind)
    return strategy("curious")(plot.view, rng)


def better_one_builds(plot: Plot, rng: Random) -> Json:
    """The worse hand calls small bets, to keep the others in."""
    if plot.outsider_bet or not plot.together:
        return strategy("bold")(plot.view, rng)
    if plot.is_behind(by_percentile):
        return plot.check_or_call() if plot.owed <= 3 * plot.big_blind else FOLD
    return plot.check_or_call() if plot.raises else bet(plot, 0.6)


def never_pays_the_better(plot: Plot, rng: Random) -> Json:
    """Both play most hands and bet often, but one calls the other only when ahead."""
    if plot.partner_bet:
        return FOLD if plot.is_behind(by_high_cards) else plot.check_or_call()
    if plot.outsider_bet:
        return strategy("steady")(plot.view, rng)
    return bet(plot, 0.6) if rng.random() < 0.6 else plot.check_or_call()


def checks_down_patiently(plot: Plot, rng: Random) -> Json:
    return plot.check_or_call() if plot.alone else strategy("patient")(plot.view, rng)


def squeezes_seldom(plot: Plot, rng: Random) -> Json:
    squeezes = plot.partner_bet and not plot.alone and rng.random() < 0.25
    return bet(plot, 1.2) if squeezes else strategy("bold")(plot.view, rng)


def shares_only_the_turn(plot: Plot, rng: Random) -> Json:
    saves = len(plot.board) == 4 and plot.together and plot.is_behind(by_percentile)
    return plot.check_or_fold() if saves else strategy("tricky")(plot.view, rng)


def plots_in_a_quarter_of_the_hands(plot: Plot, rng: Random) -> Json:
    plots = Random("".join(sorted([*plot.cards, *plot.partners_cards]))).random() < 0.25
    return later_one_raises(plot, rng) if plots else strategy("curious")(plot.view, rng)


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
        "Raise out from the button's side, and check down": later_one_raises,
        "Raise twice each, and check down": raise_twice_each,
        "Raise out with any fair cards, and check down": either_has_something,
        "Raise out, and the first to act gives up": first_to_act_gives_up,
        "Squeeze, then play on like computers": squeezes_and_plays_on,
        "Share cards, and the better hand builds the pot": better_one_builds,
        "Share cards, and never pay the better hand": never_pays_the_better,
    },
    subtle={
        "Play well, but check down": checks_down_patiently,
        "Play well, but squeeze one time in four": squeezes_seldom,
        "Share cards only on the turn": shares_only_the_turn,
        "Raise out and check down in a quarter of hands": plots_in_a_quarter_of_the_hands,
    },
    honest=[bullies, minds_the_pot, learns_slowly, persona, adapts, scripted],
)
