"""What `casino check-game` cannot know: that the payouts and the secrets are the ones meant."""

import pytest

from casino_holdem import CasinoHoldem
from games.contract import IllegalAction

GAME = CasinoHoldem()
SETUP = GAME.spec.setup({"ante": 10})


def deal(cards):
    return GAME.deal(SETUP, {0: 30}, cards.split(), None).state


def staged(scenario):
    return deal(" ".join(GAME.stage(scenario, 0, SETUP, {0: 30}, None)))


def play(state, action="call"):
    step = GAME.act(state, 0, {"type": action})
    return GAME.view(step.state, 0), step.outcome.result


@pytest.mark.parametrize(
    ("cards", "outcome", "on_ante", "on_call"),
    [
        ("As Ks  9h 9d  Qs Js Ts 4d 2c", "win", 1000, 20),
        ("9s 8s  9h 9d  Qs Js Ts 4d 2c", "win", 200, 20),
        ("Qh Qd  9h 9d  Qs Qc Ts 4d 2c", "win", 100, 20),
        ("Th Td  9h 9d  Qs Qc Ts 4d 2c", "win", 30, 20),
        ("3s 2s  9h 9d  Qs Js Ts 4d 2c", "win", 20, 20),
        ("Ah Kd  9h 9d  Qs Js Ts 4d 2c", "win", 10, 20),
        ("5h 5d  4h 7d  Qs Js 9c 4d 2c", "win", 10, 20),
        # Fours qualify, even on the board. Threes do not, whatever is beside them.
        ("Ah Kd  4h 7d  Qs Js 9c 4d 2c", "lose", -10, -20),
        ("Ah 7c  8h 7d  Qs Js 4c 4d 2c", "win", 10, 20),
        ("8h 5d  3h Ad  Ks Qs 9c 3d 2c", "dealer_not_qualified", 10, 0),
        ("As Ks  7h 3d  Qs Js Ts 4d 2c", "dealer_not_qualified", 1000, 0),
        ("7c 3c  7h 3d  Ks Qs 9c 4d 2h", "dealer_not_qualified", 10, 0),
        # The pay table is only for an ante that wins.
        ("2h 3d  7h 8d  As Ks Qs Js Ts", "push", 0, 0),
        ("3s 2s  As 7s  Qs Js 9s 4d 2c", "lose", -10, -20),
    ],
)
def test_a_call_is_paid_by_the_rules(cards, outcome, on_ante, on_call):
    view, result = play(deal(cards))
    nets = [wager["net"] for wager in result["wagers"]]
    assert (result["outcome"], nets) == (outcome, [on_ante, on_call])
    assert view.stacks == {0: 30 + on_ante + on_call}
    assert GAME.wagered(result) == (10, 30)


def test_a_fold_loses_the_ante_and_turns_nothing_up():
    state = deal("Qh Jc  9h 5d  Qs 9d 7c 3s 2h")
    view, result = play(state, "fold")
    assert view.cards == GAME.view(state, 0).cards == ["Qh", "Jc", "Qs", "9d", "7c"]
    assert GAME.view(state, None).cards == ["Qs", "9d", "7c"]
    assert (view.stacks, GAME.wagered(result)) == ({0: 20}, (10, 10))


def test_the_call_is_exactly_twice_the_ante():
    with pytest.raises(IllegalAction, match="exactly 20 coins"):
        GAME.act(staged("win"), 0, {"type": "call", "amount": 10})


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ("royal-flush", "A royal flush, and the dealer has a pair of nines. The ante pays 100 to"),
        ("win", "Queens beat nines. The ante pays 1 to 1, and the call 1 to 1."),
        ("dealer-not-qualified", "has a pair of threes. The dealer does not qualify."),
        ("push", "Both hands have a straight, nine high. The hands tie"),
        ("lose-on-kicker", "The kicker decides: an ace beats a queen. The ante and the call lose."),
    ],
)
def test_each_scenario_ends_as_it_says(scenario, words):
    _, result = play(staged(scenario))
    assert words in " ".join(GAME.explain(result, {0: "you"}))


def test_the_layout_picks_out_the_winning_five_and_the_row_that_paid():
    view, result = play(staged("royal-flush"))
    layout = GAME.arrange(view.table, result)
    assert [row.counting for row in layout.rows] == [[], ["Qs", "Js", "Ts"], ["As", "Ks"]]
    assert [line.label for line in layout.pay_table if line.won] == ["Royal flush"]


@pytest.mark.parametrize(
    ("cards", "best"),
    [("Ah Ad  2c 2d  As 9d 7c 3s 2h", "call"), ("2h 7d  2c 2d  Ks Qs 9s 3s 3h", "fold")],
)
def test_the_advice_calls_a_strong_hand_and_folds_a_weak_one(cards, best):
    assert GAME.advise(SETUP, GAME.view(deal(cards), 0))["best"] == best
