"""Stud's review is exact, and agrees with its advice."""

from random import Random

import pytest

from games.caribbean_stud import CaribbeanStud
from games.contract import DECK

STUD = CaribbeanStud()


def dealt(cards, ante=100):
    setup, front = STUD.spec.setup({"ante": ante}), cards.split()
    deck = front + [card for card in DECK if card not in front]
    return setup, STUD.deal(setup, {0: 3 * ante}, deck, None).state


def lesson(cards, kind, ante=100):
    setup, state = dealt(cards, ante)
    return STUD.coach(setup, STUD.view(state, 0), {"type": kind})


def test_the_cost_is_the_gap_in_the_advice_and_the_best_choice_has_none():
    rng = Random(1)
    for _ in range(150):
        cards, ante = " ".join(rng.sample(DECK, 10)), rng.randint(1, 1000)
        setup, state = dealt(cards, ante)
        advice = STUD.advise(setup, STUD.view(state, 0))
        for kind in ("bet", "fold"):
            told, gap = (
                lesson(cards, kind, ante),
                advice[f"{advice['best']}_ev"] - advice[f"{kind}_ev"],
            )
            assert told.cost == pytest.approx(ante * gap)
            assert (told.verdict == "good") == (kind == advice["best"])
            assert [each.action["type"] for each in told.options] == [advice["best"]]
        ended = STUD.act(state, 0, {"type": "bet"})
        summary = STUD.summarise(setup, STUD.view(ended.state, 0), ended.outcome.result)
        assert summary.all_in_net == pytest.approx(ante * advice["bet_ev"])


def test_a_blunder_is_told_its_cost_in_plain_words():
    assert lesson("8h 8s Kc 6d 3h Qd", "fold").text == (
        "Folding was a mistake: on average it costs 81.35 coins more than betting. With a pair of"
        " eights against that dealer's card, the dealer beats you 38 times in 100. A bet loses"
        " 18.65 coins on average, and a fold always loses 100 coins. Always bet with a pair or"
        " better."
    )


def test_a_close_choice_is_told_its_cost_but_is_no_mistake():
    told = lesson("Ah Ks Qc 7d 3h 9d", "bet", 1000)
    assert (told.verdict, round(told.cost, 2)) == ("unusual", 16.74)
    assert told.text.startswith("It was close, but folding was better, by 16.74 coins on average.")


@pytest.mark.parametrize(
    ("cards", "ante", "words"),
    [
        ("Ah Kh Qh Jh Th 2h", 1, "you could not lose"),
        ("9h 9s 9c 9d 3h Qd", 1, "less than 1 time in 100"),
        ("8h 8s Kc 6d 3h Qd", 1, "a fold always loses 1 coin."),
        ("8h 8s Kc 6d 3h Qd", 1000, "a fold always loses 1,000 coins."),
    ],
)
def test_figures_at_the_edges_read_well(cards, ante, words):
    assert words in lesson(cards, "bet", ante).text
