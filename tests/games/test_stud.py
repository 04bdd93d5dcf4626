"""Caribbean Stud's rules, one hand at a time."""

from dataclasses import replace

import pytest
from marshmallow import ValidationError

from games import contract
from games.caribbean_stud import CaribbeanStud
from games.caribbean_stud.rules import CURRENT, with_payout
from games.contract import DECK, IllegalAction

GAME = CaribbeanStud()
SETUP = GAME.spec.setup({"ante": 10})
BET, FOLD = {"type": "bet"}, {"type": "fold"}
ROYAL = "As Ks Qs Js Ts"
WEAKEST_QUALIFIER = "Ad Kc 4h 3d 2c"
BEST_NON_QUALIFIER = "Ad Qc Jh Td 9c"


def deal(player, dealer, setup=SETUP):
    cards = f"{player} {dealer}".split()
    deck = cards + [card for card in DECK if card not in cards]
    return GAME.deal(setup, {0: GAME.stakes(setup).commit}, deck, None).state


def bet(player, dealer, setup=SETUP):
    return GAME.act(deal(player, dealer, setup), 0, BET).outcome


def nets(outcome):
    return {wager["name"]: wager["net"] for wager in outcome.result["wagers"]}


@pytest.mark.parametrize("extra", ["Game", "Budgeting", "Advising", "KnownOdds", "Revealing"])
def test_it_meets_the_protocol(extra):
    assert isinstance(GAME, getattr(contract, extra))


def test_the_player_sees_five_cards_and_the_up_card():
    view = GAME.view(deal("9c As 2s Ah 5h", WEAKEST_QUALIFIER), 0)
    assert view.table["player_cards"] == ["9c", "As", "2s", "Ah", "5h"]
    assert view.table["player_hand"]["description"] == "Pair of aces"
    assert view.table["dealer_cards"] == ["Ad", None, None, None, None]
    assert view.legal_actions == [{"type": "bet", "amount": 20}, {"type": "fold"}]
    assert view.stacks == {0: 20}


def test_an_onlooker_sees_only_the_up_card():
    view = GAME.view(deal(ROYAL, WEAKEST_QUALIFIER), None)
    assert (view.cards, view.legal_actions) == (["Ad"], [])


@pytest.mark.parametrize(
    ("player", "row", "pays"),
    [
        (ROYAL, "royal_flush", 500),
        ("Ks Qs Js Ts 9s", "straight_flush", 50),
        ("As 2s 3s 4s 5s", "straight_flush", 50),
        ("9c 9d 9h 9s 5c", "four_of_a_kind", 20),
        ("9c 9d 9h 5s 5c", "full_house", 7),
        ("2s 5s 7s 9s Js", "flush", 5),
        ("As 2h 3s 4s 5c", "straight", 4),
        ("9c 9d 9h 5s 6c", "three_of_a_kind", 3),
        ("9c 9d 5h 5s 6c", "two_pair", 2),
        ("2h 2s 5h 7s 6c", "other", 1),
        ("As Kh 5h 3s 2s", "other", 1),
    ],
)
def test_a_win_pays_the_ante_evenly_and_the_bet_by_the_table(player, row, pays):
    outcome = bet(player, WEAKEST_QUALIFIER)
    result = outcome.result
    assert (result["outcome"], result["pay_row"]["hand"]) == ("win", row)
    assert nets(outcome) == {"ante": 10, "bet": 20 * pays}
    assert result["net"] == 10 + 20 * pays
    assert outcome.stacks == {0: 40 + 20 * pays}
    assert f"bet pays {pays} to 1" in result["explanation"]


@pytest.mark.parametrize("player", [ROYAL, "7s 5h 4s 3s 2s"])
def test_an_unqualified_dealer_pays_only_the_ante(player):
    outcome = bet(player, BEST_NON_QUALIFIER)
    assert outcome.result["outcome"] == "dealer_not_qualified"
    assert outcome.result["explanation"] == "Dealer does not qualify: ante wins, bet returned."
    assert outcome.result["pay_row"] is None
    assert (nets(outcome), outcome.stacks) == ({"ante": 10, "bet": 0}, {0: 40})


@pytest.mark.parametrize(
    ("player", "dealer"),
    [
        ("As Qh Js Ts 9s", WEAKEST_QUALIFIER),
        ("As Kh Qs Js 9s", "2c 2d 3c 4d 5h"),
        ("8s 8h As Qs 2s", "8c 8d Ad Qd 3d"),
    ],
)
def test_a_qualified_better_hand_takes_ante_and_bet(player, dealer):
    outcome = bet(player, dealer)
    assert (outcome.result["outcome"], outcome.result["pay_row"]) == ("lose", None)
    assert (nets(outcome), outcome.stacks) == ({"ante": -10, "bet": -20}, {0: 0})


@pytest.mark.parametrize(
    ("player", "dealer"), [("As Kh 4s 3s 2s", WEAKEST_QUALIFIER), (ROYAL, "Ah Kh Qh Jh Th")]
)
def test_a_tie_returns_both(player, dealer):
    outcome = bet(player, dealer)
    assert outcome.result["outcome"] == "push"
    assert (nets(outcome), outcome.stacks) == ({"ante": 0, "bet": 0}, {0: 30})


def test_a_bet_shows_the_dealers_cards():
    step = GAME.act(deal(ROYAL, WEAKEST_QUALIFIER), 0, BET)
    assert GAME.view(step.state, 0).table["dealer_cards"] == WEAKEST_QUALIFIER.split()
    assert step.outcome.result["dealer_hand"]["description"] == "High card, ace-king"
    assert GAME.wagered(step.outcome.result) == (10, 30)


def test_a_fold_returns_the_reserve_and_only_an_auditor_sees_the_dealers_cards():
    step = GAME.act(deal(ROYAL, BEST_NON_QUALIFIER), 0, FOLD)
    result = step.outcome.result
    assert (result["outcome"], result["net"], step.outcome.stacks) == ("fold", -10, {0: 20})
    assert result["wagers"] == [{"name": "ante", "amount": 10, "net": -10}]
    assert result["dealer_hand"] is None
    assert GAME.wagered(result) == (10, 10)
    assert GAME.view(step.state, 0).table["dealer_cards"] == ["Ad", None, None, None, None]
    assert GAME.reveal(step.state)["dealer_cards"] == BEST_NON_QUALIFIER.split()


def test_the_largest_win_is_not_capped_and_is_what_the_stakes_say():
    setup = GAME.spec.setup({"ante": 1000})
    assert GAME.stakes(setup) == (3000, 1_001_000)
    assert bet(ROYAL, WEAKEST_QUALIFIER, setup).result["net"] == 1_001_000


def test_a_hand_pays_by_the_rules_that_it_was_dealt_under():
    setup = replace(SETUP, rules=with_payout(CURRENT, "royal_flush", 100))
    assert bet(ROYAL, WEAKEST_QUALIFIER, setup).result["net"] == 2010
    assert GAME.stakes(setup).max_win == 2010
    assert bet(ROYAL, WEAKEST_QUALIFIER).result["net"] == 10_010


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (0, {"type": "bet", "amount": 10}, "exactly 20 coins"),
        (0, {"type": "bet", "amount": 0}, "exactly 20 coins"),
        (0, {"type": "raise"}, "bet or fold"),
        (1, BET, "not your hand"),
    ],
)
def test_a_refusal_says_why(seat, action, reason):
    with pytest.raises(IllegalAction, match=reason):
        GAME.act(deal(ROYAL, WEAKEST_QUALIFIER), seat, action)


@pytest.mark.parametrize(
    ("balance", "ante"), [(0, 0), (2, 0), (3, 1), (1000, 333), (2999, 999), (20_000, 1000)]
)
def test_the_largest_affordable_ante_allows_for_the_reserve(balance, ante):
    assert GAME.largest_affordable(SETUP, balance) == {"ante": ante}


@pytest.mark.parametrize("ante", [0, -5, 1001, 1.5, "10", True, None])
def test_a_bad_ante_is_refused_by_the_schema_and_by_the_rules(ante):
    with pytest.raises(ValidationError, match="ante"):
        GAME.spec.schemas.options().load({"ante": ante})
    with pytest.raises(ValueError, match="from 1 to 1,000"):
        GAME.stakes(GAME.spec.setup({"ante": ante}))


@pytest.mark.parametrize("stacks", [{0: 29}, {1: 30}, {0: 30, 1: 30}, {}])
def test_a_deal_needs_one_player_with_three_antes(stacks):
    with pytest.raises(ValueError, match="seat 0, with 30 chips"):
        GAME.deal(SETUP, stacks, DECK, None)
