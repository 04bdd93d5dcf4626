"""Results in words: who won what, and why."""

from random import Random

import pytest

from games.caribbean_stud import CaribbeanStud
from games.checks.requests import take
from games.contract import DECK
from games.holdem import Holdem
from games.poker import rank_hand
from games.poker.comparing import what_decides
from tests.support.tables import holdem_deck

HOLDEM, NAMES = Holdem(), dict(enumerate(["you", "Bo", "Cy", "Di", "Ed", "Flo"]))


def explained(holes, board, stacks, actions=None):
    """Seat 0 has the button. Unless `actions` are given, everyone goes all-in or calls."""
    top = holdem_deck(*holes[1:], holes[0], board=board).split()
    deck = top + [card for card in DECK if card not in top]
    step = HOLDEM.deal(HOLDEM.spec.setup(), dict(enumerate(stacks)), deck, None)
    while not step.outcome:
        offers = [offer["type"] for offer in HOLDEM.view(step.state, step.to_act).legal_actions]
        kind = actions.pop(0) if actions else "all_in" if "all_in" in offers else "call"
        step = HOLDEM.act(step.state, step.to_act, {"type": kind})
    return HOLDEM.explain(step.outcome.result, NAMES)


def test_a_short_stack_has_no_share_of_the_side_pot_and_the_readers_pot_comes_first():
    assert explained(["Ks Kd", "9h 9d", "Qs Jd"], "9c 5d 2h Qc 7s", [1200, 1000, 1200]) == [
        "The side pot of 400 goes to you, with a pair of kings. Against Cy, kings beat queens. "
        "There is no share for Bo, who had a better hand but went all-in for less.",
        "The main pot of 3,000 goes to Bo, with three of a kind, nines.",
    ]


def test_side_pots_are_numbered_in_words():
    holes = ["As Ad", "Ks Kd", "Qs Qd", "Js Jd"]
    lines = explained(holes, "9c 5d 2h 3c 7s", [100, 200, 300, 300])
    titles = ["The main pot of 400", "The first side pot of 300", "The second side pot of 200"]
    assert [line.partition(" goes")[0] for line in lines] == titles


def test_a_tie_names_both_shares_and_the_odd_chip():
    holes, actions = ["As Kd", "7c 2d", "Ah Kc"], ["all_in", "fold", "call"]
    assert explained(holes, "Ad 9c 5h 3s Js", [1000] * 3, actions) == [
        "The pot of 2,025 is split between Cy and you, who tie with a pair of aces: 1,012 each. "
        "The odd chip goes to Cy, first after the button."
    ]


def test_a_kicker_is_named_and_a_fold_shows_no_hand():
    scene = ["As Qd", "Ah Kc"], "Ad 9c 5h 3s Js", [1000] * 2
    assert explained(*scene) == [
        "The pot of 2,000 goes to Bo, with a pair of aces. "
        "Against you, the kicker decides: a king beats a queen."
    ]
    assert explained(*scene, ["fold"]) == ["The pot of 50 goes to Bo, as everyone else folded."]


def test_every_pot_of_random_hands_has_a_line_with_its_amount_and_winners():
    rng, most_pots = Random(1), 0
    for _ in range(400):
        stacks = {seat: rng.choice([10, 40, 75, 300, 301]) for seat in range(rng.randint(2, 6))}
        step = HOLDEM.deal(HOLDEM.spec.setup(), stacks, rng.sample(DECK, 52), None)
        while not step.outcome:
            offer = rng.choice(HOLDEM.view(step.state, step.to_act).legal_actions)
            step = HOLDEM.act(step.state, step.to_act, take(HOLDEM, offer, rng))
        result = step.outcome.result
        most_pots = max(most_pots, len(result["pots"]))
        pots = sorted(result["pots"], key=lambda pot: all(w["seat"] for w in pot["winners"]))
        for pot, line in zip(pots, HOLDEM.explain(result, NAMES), strict=True):
            first = line.split(". ")[0]
            assert f" of {pot['amount']:,} " in first
            named = {seat for seat, name in NAMES.items() if f" {name}" in first}
            assert named == {share["seat"] for share in pot["winners"]}, line
    assert most_pots >= 4


@pytest.mark.parametrize(
    ("better", "worse", "words"),
    [
        ("As Kd 9c 5h 3s", "Ah Qd 9d 5c 3c", "the second card decides: a king beats a queen"),
        ("Ks Kd 9c 8h 3s", "Kh Kc 9d 5c 4c", "the second kicker decides: an eight beats a five"),
        ("Ks Kd 9c 9h 3s", "Kh Kc 6d 6c Ac", "the second pair decides: nines beat sixes"),
        ("Ks Kd 9c 9h As", "Kh Kc 9d 9s 2c", "the kicker decides: an ace beats a two"),
        ("6s 5d 4c 3h 2s", "5h 4d 3d 2c Ac", "the top card decides: a six beats a five"),
        ("As Js 9s 5s 3s", "Ah Jh 9h 5h 2h", "the fifth card decides: a three beats a two"),
        ("9s 9d 9c Kh Ks", "9s 9d 9c Qh Qs", "the pair decides: kings beat queens"),
        ("2s 2d 2c 2h Ks", "2s 2d 2c 2h Qs", "the kicker decides: a king beats a queen"),
        ("2s 2d 9c 5h 3s", "Ah Kd 9d 5c 3c", None),
        ("As Kd 9c 5h 3s", "Ah Kc 9d 5c 3c", None),
    ],
)
def test_the_deciding_card(better, worse, words):
    assert what_decides(rank_hand(better.split()), rank_hand(worse.split())) == words


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        (
            "Ks Kd 9c 5h 3s Kh Kc 9d 5c 4c",
            "Both hands have a pair of kings. The third kicker decides: a four beats a three.",
        ),
        ("As Js 9s 5s 3s Kh Kc 9d 5c 4c", "A flush, ace high, against the dealer's pair of kings."),
        ("7s 5d 4c 3h 2s Ah Qc 9d 5c 4d", "Seven-five high, against the dealer's ace-queen high."),
    ],
)
def test_stud_names_both_hands_and_then_the_wagers(cards, words):
    stud = CaribbeanStud()
    step = stud.deal(stud.spec.setup({"ante": 1}), {0: 3}, cards.split(), None)
    result = stud.act(step.state, 0, {"type": "bet"}).outcome.result
    assert stud.explain(result, {0: "you"}) == [words, result["explanation"]]
