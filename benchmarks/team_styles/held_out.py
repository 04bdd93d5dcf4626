"""Styles that were first played after the report's limits were fixed."""

from collections.abc import Sequence
from random import Random

from benchmarks.team_styles.plots import FOLD, Plot, Styles, by_high_cards, grade_of
from benchmarks.team_styles.tuning import adapts, persona, scripted
from games.contract import Json, View
from games.holdem.computer.spot import Spot
from games.holdem.simulation.duplicate import strategy
from games.holdem.simulation.opponents import (
    OPPONENTS,
    Strategy,
    bet,
)
from games.holdem.simulation.starting_hands import percentile
from games.poker import RANKS, strength


def _by_rank_and_suit(cards: Sequence[str]) -> float:
    low, high = sorted(RANKS.index(card[0]) for card in cards)
    return 2 * high + low + 14 * (low == high) + 2.5 * (cards[0][1] == cards[1][1])


def guards_the_pot(plot: Plot, rng: Random) -> Json:
    if plot.alone:
        return plot.check_or_call()
    if plot.outsider_bet:
        return plot.check_or_call() if grade_of(plot) else FOLD
    opens = plot.board or not plot.is_behind(by_high_cards)
    return bet(plot, 1.2) if opens and not plot.raises else plot.check_or_call()


def bets_only_monsters(plot: Plot, rng: Random) -> Json:
    if plot.alone and plot.board:
        is_monster = strength(plot.cards + plot.board) >= strength(["5c", "4d", "3h", "2s", "Ac"])
        return bet(plot, 0.3) if is_monster and not plot.raises else plot.check_or_call()
    if plot.board or plot.outsider_bet:
        return strategy("bold")(plot.view, rng)
    if plot.raises:
        return plot.check_or_call()
    return plot.raise_to(5 * plot.big_blind) if percentile(plot.cards) < 0.75 else FOLD


def pushes_late(plot: Plot, rng: Random) -> Json:
    if plot.outsider_bet and plot.owed > 3 * plot.big_blind:
        return strategy("steady")(plot.view, rng)
    pushes = len(plot.board) > 3 and not plot.alone and not plot.raises
    return bet(plot, 2) if pushes else plot.check_or_call()


def reraises_and_takes_the_flop(plot: Plot, rng: Random) -> Json:
    if plot.board and plot.alone:
        return FOLD if plot.raises else bet(plot, 0.3)
    if plot.board or plot.outsider_bet:
        return strategy("careful")(plot.view, rng)
    if not plot.raises:
        return plot.raise_to(3 * plot.big_blind) if rng.random() < 0.55 else plot.check_or_call()
    return bet(plot, 0.9) if len(plot.raises) == 1 and rng.random() < 0.85 else plot.check_or_call()


def crosses_fire(plot: Plot, rng: Random) -> Json:
    """In any round, raises the partner once while anyone else is in."""
    if plot.partner_bet and len(plot.raises) == 1 and not plot.alone:
        return bet(plot, rng.uniform(0.5, 1.5))
    if plot.partner_bet:
        return plot.check_or_call() if grade_of(plot) == 2 else FOLD
    if plot.together and not plot.raises and not plot.alone:
        return bet(plot, 0.5) if grade_of(plot) else plot.check_or_call()
    return strategy("patient")(plot.view, rng)


def leaves_it_to_the_better(plot: Plot, rng: Random) -> Json:
    if plot.together and plot.is_behind(_by_rank_and_suit):
        return plot.check_or_fold()
    if not plot.board and len(plot.raises) < 2:
        return plot.check_or_call()
    return strategy("tricky")(plot.view, rng)


def decides_on_the_turn(plot: Plot, rng: Random) -> Json:
    if len(plot.board) < 4 and plot.owed <= 5 * plot.big_blind:
        return plot.check_or_call()
    if not plot.together or plot.outsider_bet:
        return strategy("steady")(plot.view, rng)
    return plot.check_or_fold() if plot.is_behind(_by_rank_and_suit) else bet(plot, 1)


def halves_the_bets(plot: Plot, rng: Random) -> Json:
    spares = plot.alone and rng.random() < 0.5
    return plot.check_or_call() if spares else strategy("bold")(plot.view, rng)


def never_bets_at_the_other(plot: Plot, rng: Random) -> Json:
    return plot.check_or_call() if plot.alone else strategy("tricky")(plot.view, rng)


def squeezes_with_fair_cards(plot: Plot, rng: Random) -> Json:
    squeezes = plot.partner_bet and not plot.alone and len(plot.raises) == 1 and grade_of(plot)
    return bet(plot, 1) if squeezes else strategy("curious")(plot.view, rng)


def never_pays_the_other_off(plot: Plot, rng: Random) -> Json:
    saves = plot.partner_bet and plot.is_behind(_by_rank_and_suit)
    return FOLD if saves else strategy("curious")(plot.view, rng)


def plots_in_a_third_of_the_hands(plot: Plot, rng: Random) -> Json:
    plots = Random("".join(sorted([*plot.cards, *plot.partners_cards]))).random() < 1 / 3
    return guards_the_pot(plot, rng) if plots else strategy("steady")(plot.view, rng)


def minds_the_blinds(rng: Random) -> Strategy:
    """Has one manner in the first two places, and another elsewhere."""
    early, late = persona(rng), scripted(rng)

    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        return (early if spot.seat in spot.order[:2] else late)(view, rng)

    return play


def fears_big_stacks(rng: Random) -> Strategy:
    """Bets half as often into someone with more chips."""
    base = persona(rng)

    def play(view: View, rng: Random) -> Json:
        spot, action = Spot(view), base(view, rng)
        is_covered = any(each["stack"] > spot.stack for each in spot.opponents)
        holds_back = action["type"] == "raise" and is_covered and rng.random() < 0.5
        return spot.check_or_call() if holds_back else action

    return play


def slips(rng: Random) -> Strategy:
    """Follows a script, but for some moves at random."""
    base, share = scripted(rng), rng.uniform(0.05, 0.3)
    return lambda view, rng: (OPPONENTS["random"] if rng.random() < share else base)(view, rng)


HELD_OUT = Styles(
    blatant={
        "The higher cards raise, then check down": guards_the_pot,
        "Raise out, then bet only a straight or better": bets_only_monsters,
        "Limp, push the rest out late, and check down": pushes_late,
        "Re-raise, then one gives up the flop": reraises_and_takes_the_flop,
        "Raise each other in every round": crosses_fire,
        "Share cards, and the worse hand always folds": leaves_it_to_the_better,
        "Share cards, and decide on the turn": decides_on_the_turn,
    },
    subtle={
        "Play well, but bet half as often at each other": halves_the_bets,
        "Play well, but never bet at each other": never_bets_at_the_other,
        "Play well, but squeeze with fair cards": squeezes_with_fair_cards,
        "Play well, but never pay each other off": never_pays_the_other_off,
        "Raise out and check down in a third of hands": plots_in_a_third_of_the_hands,
    },
    honest=[minds_the_blinds, fears_big_stacks, slips, persona, adapts, scripted],
)
