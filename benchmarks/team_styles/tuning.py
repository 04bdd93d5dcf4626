"""The styles on which the report's limits were set."""

from collections.abc import Sequence
from random import Random

from benchmarks.dumping import loose_passive
from benchmarks.team_styles.plots import (
    COMPUTERS,
    FOLD,
    Plot,
    Styles,
    by_high_cards,
    by_percentile,
    calls,
    checks,
    folds,
    grade_of,
    is_last,
)
from games.contract import DECK, Json, View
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
from games.holdem.starting_hands import percentile
from games.poker import RANKS, strength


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
    if plot.together and plot.is_behind(by_percentile):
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
        opens = not spot.raises and grade_of(spot)
        return bet(spot, 0.7) if opens else loose_passive(view, rng)
    return bet(spot, 0.6) if is_last(spot) and not spot.raises else loose_passive(view, rng)


def climbs_by_least_raises(plot: Plot, rng: Random) -> Json:
    if plot.outsider_bet and plot.owed > 10 * plot.big_blind and not grade_of(plot):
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
    if plot.together and plot.is_behind(by_high_cards):
        return plot.check_or_fold()
    if plot.outsider_bet:
        return strategy("curious")(plot.view, rng)
    return plot.check_or_call() if plot.raises else bet(plot, 0.5)


def higher_cards_raise(plot: Plot, rng: Random) -> Json:
    if plot.board or len(plot.raises) > 1:
        return strategy("steady")(plot.view, rng)
    return plot.check_or_fold() if plot.is_behind(by_high_cards) else bet(plot, 1)


def goes_easy(plot: Plot, rng: Random) -> Json:
    return plot.check_or_call() if plot.alone else strategy("bold")(plot.view, rng)


def squeezes_now_and_then(plot: Plot, rng: Random) -> Json:
    if plot.partner_bet and not plot.alone and len(plot.raises) == 1 and rng.random() < 0.3:
        return bet(plot, 1)
    return strategy("steady")(plot.view, rng)


def avoids_the_better_hand(plot: Plot, rng: Random) -> Json:
    if plot.together and plot.is_behind(by_high_cards):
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
        grade = grade_of(spot)
        keen = raising[spot.street][grade] * (1 if is_last(spot) else early)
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
        if spot.raises and share(spot.raises[-1].seat, "raise") > 0.35 and grade_of(spot):
            return bet(spot, 1) if len(spot.raises) == 1 else spot.check_or_call()
        if spot.board and not spot.raises:
            if any(share(seat, "raise") > 0.35 for seat in rivals) and not is_last(spot):
                return spot.check_or_call()
            bluffs = all(share(seat, "fold") > 0.3 for seat in rivals)
            return bet(spot, 0.7) if bluffs or grade_of(spot) == 2 else spot.check_or_call()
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


_SCRIPTS = [*OPPONENTS.values(), folds, checks, always_call, calls(0.5), loose_passive]
_HABITS = [raises_twice_a_round, tires_after_the_flop, bets_in_position]


def scripted(rng: Random) -> Strategy:
    return rng.choice([*_SCRIPTS, *_HABITS, *COMPUTERS])


def _wins_more_runouts(plot: Plot) -> bool:
    """Than the partner. Both of them get the same answer."""
    own, theirs = plot.cards, plot.partners_cards
    seen = sorted([*own, *theirs, *plot.board])
    rng, unseen, lead = Random("".join(seen)), [card for card in DECK if card not in seen], 0
    for _ in range(25):
        full = [*plot.board, *rng.sample(unseen, 5 - len(plot.board))]
        mine, other = strength([*own, *full]), strength([*theirs, *full])
        lead += (mine > other) - (mine < other)
    return lead >= 0


def prices_the_rest_out(plot: Plot, rng: Random) -> Json:
    if plot.alone or plot.partner_bet:
        return plot.check_or_call()
    if plot.board or plot.outsider_bet:
        return strategy("patient")(plot.view, rng)
    return plot.raise_to(rng.randint(7, 12) * plot.big_blind)


def isolates_and_retreats(plot: Plot, rng: Random) -> Json:
    if plot.outsider_bet:
        return plot.check_or_call() if grade_of(plot) == 2 else FOLD
    if plot.alone or len(plot.raises) > 1:
        return plot.check_or_call()
    return plot.raise_to(3 * plot.level) if plot.level else bet(plot, 0.6)


def loose_friends(plot: Plot, rng: Random) -> Json:
    if plot.alone or (plot.partner_bet and not plot.board):
        return plot.check_or_call()
    if not plot.raises and rng.random() < (0.35, 0.7, 0.9)[grade_of(plot)]:
        return bet(plot, 0.9)
    return loose_passive(plot.view, rng)


def pumps_each_round(plot: Plot, rng: Random) -> Json:
    if plot.alone:
        return plot.check_or_fold()
    if plot.outsider_bet or not plot.together:
        return strategy("tricky")(plot.view, rng)
    if plot.board and len(plot.raises) < 2:
        return bet(plot, 1.5 if plot.raises else 0.25)
    return plot.check_or_call()


def baits_and_pounces(plot: Plot, rng: Random) -> Json:
    is_bait = plot.seat < plot.partner
    if is_bait and not plot.board and not plot.raises:
        return min_raise(plot.view, rng)
    if is_bait and plot.partner_bet:
        return FOLD
    if plot.partner_bet and not plot.board:
        return plot.raise_to(5 * plot.level)
    if not plot.board and not plot.raises:
        return plot.check_or_call()
    return strategy("steady")(plot.view, rng)


def counts_outs_together(plot: Plot, rng: Random) -> Json:
    if not plot.board and plot.owed <= 3 * plot.big_blind:
        return plot.check_or_call()
    if plot.together and not _wins_more_runouts(plot):
        return plot.check_or_fold()
    return strategy("bold")(plot.view, rng)


def sends_in_the_favourite(plot: Plot, rng: Random) -> Json:
    if plot.board or not plot.together or rng.random() < 0.1:
        return strategy("curious")(plot.view, rng)
    if not _wins_more_runouts(plot):
        return plot.check_or_fold()
    return plot.check_or_call() if plot.raises else bet(plot, 0.5)


def spares_the_late_rounds(plot: Plot, rng: Random) -> Json:
    spares = plot.alone and len(plot.board) > 3
    return plot.check_or_call() if spares else strategy("curious")(plot.view, rng)


def squeezes_callers_only(plot: Plot, rng: Random) -> Json:
    trapped = plot.partner_bet and plot.history[-1].kind == "call" and len(plot.raises) == 1
    return bet(plot, 1) if trapped else strategy("tricky")(plot.view, rng)


def signals_big_hands(plot: Plot, rng: Random) -> Json:
    warned = plot.together and percentile(plot.partners_cards) < 0.1
    steps_aside = warned and plot.is_behind(by_percentile)
    return plot.check_or_fold() if steps_aside else strategy("bold")(plot.view, rng)


def plots_in_half_the_hands(plot: Plot, rng: Random) -> Json:
    plots = Random("".join(sorted([*plot.cards, *plot.partners_cards]))).random() < 0.5
    return prices_the_rest_out(plot, rng) if plots else strategy("careful")(plot.view, rng)


def takes_turns_to_fold(plot: Plot, rng: Random) -> Json:
    if plot.alone and plot.board:
        return FOLD if plot.raises else bet(plot, 0.5)
    return prices_the_rest_out(plot, rng)


def minds_the_crowd(rng: Random) -> Strategy:
    """Plays one way against one opponent, and another way against several."""
    one, several = persona(rng), persona(rng)
    return lambda view, rng: (one if len(Spot(view).opponents) == 1 else several)(view, rng)


def by_the_book(rng: Random) -> Strategy:
    """Has no randomness: fixed limits for the cards, and for the price."""
    plays, raises = rng.uniform(0.15, 0.8), rng.uniform(0.03, 0.4)
    bets, pays = rng.randint(1, 2), rng.uniform(0.15, 0.45)

    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        if spot.board:
            keen = grade_of(spot) >= bets + len(spot.raises)
            stays = grade_of(spot) >= 1 + (spot.price > pays)
        else:
            rank = percentile(spot.cards) * 2 ** len(spot.raises)
            keen, stays = rank < raises, rank < plays
        if keen:
            return bet(spot, 0.3 + 0.4 * grade_of(spot))
        return spot.check_or_call() if stays else spot.check_or_fold()

    return play


def bears_a_grudge(rng: Random) -> Strategy:
    """Never lets one seat's bet go with a fair hand, and raises it now and then with anything."""
    base, foe = scripted(rng), rng.randrange(3)

    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        if spot.raises and spot.raises[-1].seat == foe:
            if rng.random() < 0.15:
                return bet(spot, 1)
            if grade_of(spot):
                return spot.check_or_call()
        return base(view, rng)

    return play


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


TUNING = Styles(
    blatant={
        "Both raise the others out, then check down": raises_out,
        "One opens and one calls, then they check down": opens_and_calls,
        "One re-raises the other, who then folds": squeezes_and_yields,
        "Share cards, and play the better hand": plays_the_better_hand,
        "Least raises in turn, then check down": climbs_by_least_raises,
        "One always raises and one always calls": captain_and_mate,
        "Overbet and check down, with slips": overbets_with_slips,
        "Limp, then bet and raise the flop": limps_and_sandwiches,
        "Re-raise each other, then play properly": whipsaws,
        "Share cards after the flop": compares_after_the_flop,
        "Share cards, and the higher ones raise": higher_cards_raise,
        "Raise 7 to 12 big blinds, call, and check down": prices_the_rest_out,
        "Raise and re-raise, but yield to the rest": isolates_and_retreats,
        "Loose friends who never bet at each other": loose_friends,
        "Bet and raise each round until the rest fold": pumps_each_round,
        "One baits, and the other re-raises": baits_and_pounces,
        "Share cards, and the underdog gives up": counts_outs_together,
        "Share cards, and only the favourite plays": sends_in_the_favourite,
        "The higher cards raise, then check down": guards_the_pot,
        "Raise out, then bet only a straight or better": bets_only_monsters,
        "Limp, push the rest out late, and check down": pushes_late,
        "Re-raise, then one gives up the flop": reraises_and_takes_the_flop,
        "Raise each other in every round": crosses_fire,
        "Share cards, and the worse hand always folds": leaves_it_to_the_better,
        "Share cards, and decide on the turn": decides_on_the_turn,
        "Raise by the number in, then check down": raises_by_the_head,
        "One limps and the other raises, then check down": second_one_raises,
        "Check down, with some river bets for show": bets_the_river_for_show,
        "Raise out, then one gives up on the turn": hands_over_on_the_turn,
        "One re-raises hugely, and the other folds": shoves_over_the_other,
        "Share cards, and step aside for the better": steps_aside_for_a_raise,
        "Share cards, over a wide range of hands": shares_a_wide_range,
    },
    subtle={
        "Tight, and only check down": only_goes_easy,
        "Play well, but check down": goes_easy,
        "Play well, but squeeze three times in ten": squeezes_now_and_then,
        "Play well, but avoid the better hand": avoids_the_better_hand,
        "Raise out and check down in one hand of four": plots_in_one_hand_of_four,
        "Raise out, then fake a fight with least bets": fakes_a_fight,
        "Check down only the turn and the river": spares_the_late_rounds,
        "Squeeze only once someone has called": squeezes_callers_only,
        "Signal only the best tenth of hands": signals_big_hands,
        "Raise out and check down in half the hands": plots_in_half_the_hands,
        "Raise out, and then one bets and one folds": takes_turns_to_fold,
        "Play well, but bet half as often at each other": halves_the_bets,
        "Play well, but never bet at each other": never_bets_at_the_other,
        "Play well, but squeeze with fair cards": squeezes_with_fair_cards,
        "Play well, but never pay each other off": never_pays_the_other_off,
        "Raise out and check down in a third of hands": plots_in_a_third_of_the_hands,
        "Play by the book, but check down": checks_down_as_amateurs,
        "Only one of them goes easy": only_one_goes_easy,
        "Play well, but squeeze half the time": squeezes_half_the_time,
        "Share cards only on the river": shares_only_the_river,
        "Raise out and check down in a fifth of hands": plots_in_a_fifth_of_the_hands,
    },
    honest=[
        persona,
        adapts,
        moody,
        scripted,
        minds_the_crowd,
        by_the_book,
        bears_a_grudge,
        minds_the_blinds,
        fears_big_stacks,
        slips,
    ],
)
