"""The count and the advice use shortcuts, so hold both to hands that are played one by one."""

from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random
from statistics import fmean, pstdev

import numpy as np
import pytest

from casino_holdem.advice import call_value
from casino_holdem.arrays import strengths
from casino_holdem.counting import count
from casino_holdem.odds import COUNTED, ODDS, Totals, odds_from
from casino_holdem.rules import CURRENT, RULEBOOK, settle_call
from games.contract import DECK
from games.poker import strength


def without(deck, *cards):
    return [card for card in deck if card not in cards]


def small_deck(ranks):
    return [card for card in DECK if card[0] in ranks]


def nets_of_calling(player, flop, deck):
    unseen = without(deck, *player, *flop)
    return [
        settle_call(CURRENT, 1, (*player, *flop, *rest), (*dealer, *flop, *rest))["net"]
        for rest in combinations(unseen, 2)
        for dealer in combinations(without(unseen, *rest), 2)
    ]


def starts(deck):
    """One of each deal up to the decision that differs by more than suits, and how many do not."""
    patterns = {}
    for flop in combinations(deck, 3):
        for player in combinations(without(deck, *flop), 2):
            by_suit = [
                tuple(tuple(rank for rank, its in cards if its == suit) for cards in (flop, player))
                for suit in "cdhs"
            ]
            patterns.setdefault(tuple(sorted(by_suit)), []).append((player, flop))
    return [(*alike[0], len(alike)) for alike in patterns.values()]


def test_the_arrays_rank_hands_as_the_evaluator_does():
    rng = Random(1)
    for deck in (DECK, small_deck("A2345TJQK")[::2]):  # The second has two suits.
        hands = [rng.sample(deck, 7) for _ in range(3000)]
        draws = np.array([[DECK.index(card) for card in hand] for hand in hands]).T
        assert strengths([], draws).tolist() == [strength(hand) for hand in hands]


@pytest.mark.parametrize(
    ("player", "flop"), [("As Ks", "Qs Js 3d"), ("2c 3d", "Ks Qs 4s"), ("3c 3d", "3h 4c Kd")]
)
def test_the_advice_is_the_mean_of_every_way_to_go_on(player, flop):
    player, flop = player.split(), flop.split()
    deck = {*player, *flop, *["Ts", "9s", "5s", "2s", "Ah", "4h", "4d", "3s", "7c", "8d", "Kh"]}
    nets = nets_of_calling(player, flop, sorted(deck))
    assert call_value(CURRENT, player, flop, sorted(deck)) == Fraction(sum(nets), len(nets))


def test_the_count_agrees_with_every_deal_of_three_ranks_played_out():
    deck, deals, calls, nets = small_deck("34A"), 0, 0, []
    for player, flop, alike in starts(deck):
        these = nets_of_calling(player, flop, deck)
        deals += alike * len(these)
        if fmean(these) > -1:
            calls += alike * len(these)
            nets += these * alike
    assert 0 < calls < deals
    assert count(CURRENT, "34A") == (deals, calls, sum(nets), sum(net * net for net in nets))


def test_the_count_agrees_with_the_advice_where_there_are_flushes():
    # In so small a deck every hand has two pair or a straight, so make the dealer need more.
    rules, deck = {**CURRENT, "weakest_qualifier": "QQQJT"}, small_deck("TJQKA")
    values = [(call_value(rules, *start, deck), alike) for *start, alike in starts(deck)]
    totals, endings = count(rules, "TJQKA"), comb(15, 2) * comb(13, 2)
    assert totals.calls == endings * sum(alike for value, alike in values if value > -1)
    assert totals.call_net == endings * sum(value * alike for value, alike in values if value > -1)


def test_the_odds_follow_from_the_totals():
    wagered, nets = [1, 1, 3, 3, 3, 3], [-1, -1, 3, -3, -3, 4]
    odds = odds_from(CURRENT, Totals(deals=6, calls=4, call_net=1, call_squares=43))
    assert (odds.house_edge, odds.mean_wagered) == pytest.approx((-fmean(nets), fmean(wagered)))
    gaps = [w + net - odds.theoretical_return * w for w, net in zip(wagered, nets, strict=True)]
    assert odds.deviation == pytest.approx(pstdev(gaps))


def test_the_written_count_is_of_every_deal_and_gives_the_games_known_figures():
    totals = COUNTED[max(RULEBOOK)]
    assert totals.deals == comb(52, 2) * comb(50, 3) * comb(47, 2) * comb(45, 2)
    assert (round(ODDS.house_edge, 4), round(totals.calls / totals.deals, 2)) == (0.0216, 0.82)
