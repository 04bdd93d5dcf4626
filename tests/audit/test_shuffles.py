"""The tests of the shuffle. benchmarks/shuffles.py measures them in full."""

from math import comb

import numpy as np
import pytest

from benchmarks import shuffles as simulated
from casino.audit.reports import selection
from casino.audit.reports.randomness import FLAG_BELOW, DeckCounts, binomial_tail, chi_square_tail
from games.contract import DECK
from tests.support.logs import AUDIT, void
from tests.support.tables import Room, deal_stud, play_stud
from tests.support.world import SeededShuffler

SHUFFLES = f"{AUDIT}/shuffles"
CHI_SQUARES = ("card_by_position", "neighbours", "top_rank", "first_ten_cards")


@pytest.mark.parametrize(
    ("statistic", "degrees", "tail"),
    [(3.841, 1, 0.05), (21.026, 12, 0.05), (87.968, 51, 0.001), (149.449, 100, 0.001)],
)
def test_the_chi_square_tail_agrees_with_the_tables(statistic, degrees, tail):
    assert chi_square_tail(statistic, degrees) == pytest.approx(tail, rel=1e-3)


def test_the_binomial_tail_is_exact():
    exact = sum(comb(200, hits) * 51 ** (200 - hits) for hits in range(15, 201)) / 52**200
    assert binomial_tail(15, 200, 1 / 52) == pytest.approx(exact)


def test_fair_decks_give_uniform_p_values():
    count = 300
    found = simulated.trials(simulated.fair, 130, count)
    for name in CHI_SQUARES:
        gap = np.abs(np.sort(found[name]) - (np.arange(count) + 0.5) / count).max()
        assert gap < 1.95 / count**0.5, name  # Kolmogorov's limit at 0.001
    assert (found["favourite_place"] < 0.05).mean() <= 0.05


def test_the_casinos_own_shuffle_passes():
    shuffler, counts = SeededShuffler(), DeckCounts()
    decks = [shuffler.deal(shuffler.draw(), []).deck for _ in range(1000)]
    counts.add(np.array([[DECK.index(card) for card in deck] for deck in decks], np.uint8))
    assert simulated.p_values(counts)["overall"] > 0.05


@pytest.mark.parametrize(
    ("bias", "hands", "test"),
    [
        ("The naive swap shuffle", 1000, "card_by_position"),
        ("An ace on top of 3% of decks", 10_000, "top_rank"),
        ("An ace on top of 10% of decks", 10_000, "first_ten_cards"),
        ("An ace on top of 10% of decks", 5000, "favourite_place"),
        ("10% of decks only cut", 300, "neighbours"),
    ],
)
def test_a_planted_bias_is_caught(bias, hands, test):
    assert simulated.trials(simulated.BIASED[bias], hands, 3)[test].max() < FLAG_BELOW / 10


def test_a_card_planted_in_the_recorded_decks_is_flagged(world, monkeypatch):
    monkeypatch.setattr(selection, "STRETCH", 4)
    (honest, cheat), auditor = world.players(2), world.staff()
    empty = auditor.get(SHUFFLES)
    assert (empty["hands"], empty["tests"], empty["p_value"]) == (0, [], None)
    for _ in range(2):
        play_stud(honest, 5)
    for seed in range(6):
        world.shuffler.stack(" ".join(["As", *np.random.default_rng(seed).permutation(DECK[:-1])]))
        play_stud(cheat, 5)

    theirs, fair = (auditor.get(SHUFFLES, player=each.name) for each in (cheat, honest))
    assert (theirs["hands"], theirs["flagged"], fair["hands"], fair["flagged"]) == (
        6,
        True,
        2,
        False,
    )
    assert theirs["top_ranks"][-1] == {"rank": "A", "hands": 6}
    assert [each["name"] for each in theirs["untested"]] == list(CHI_SQUARES)
    assert auditor.get(SHUFFLES)["hands"] == 8
    voided = auditor.get(SHUFFLES, status="voided")
    assert (voided["hands"], len(voided["warnings"])) == (0, 1)


def test_a_deck_that_comes_again_is_found_even_in_another_game_and_a_voided_hand(world):
    (ada, bob), operator = world.players(2), world.staff("operator")
    world.shuffler.stack("As Kd")
    void(operator, deal_stud(ada)["id"])
    assert not operator.get(SHUFFLES)["flagged"]
    world.shuffler.stack("As Kd")
    room = Room(ada, bob)
    room.start()
    room.act("fold")
    report = operator.get(SHUFFLES)
    repeats = report["tests"][-1]
    assert (report["hands"], repeats["name"], repeats["statistic"]) == (2, "repeated_decks", 1)
    assert report["flagged"]
    assert operator.get(SHUFFLES, game="holdem")["hands"] == 1
