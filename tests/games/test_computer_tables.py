"""The trained tables, and how a real decision is looked up in them."""

import numpy as np
import pytest

from games.contract import DECK
from games.holdem import Holdem
from games.holdem.computer import STEADY, buckets
from games.holdem.computer.cards import NUMBERS, bucket_of, texture_of
from games.holdem.computer.reading import read, share_of_smaller
from games.holdem.computer.showdown_odds import dealt_out, runouts
from games.holdem.computer.situations import shortened
from games.holdem.computer.spot import Spot
from games.holdem.computer.tables import ALL_IN, CALL, FOLDER, MATCHUPS, STEPS, Table, mixes, pack
from games.holdem.computer.trained_play import trained_mix

GAME = Holdem()


def spot_after(stacks, actions):
    step = GAME.deal(GAME.spec.setup(), dict(enumerate(stacks)), DECK, None)
    for word in actions.split():
        action = {"type": "raise", "to": int(word)} if word.isdigit() else {"type": word}
        step = GAME.act(step.state, step.to_act, action)
    return Spot(GAME.view(step.state, step.to_act))


def reading(stacks, actions):
    return read(spot_after(stacks, actions))


def test_the_tables_are_within_eight_megabytes():
    sizes = [path.stat().st_size for path in FOLDER.iterdir()]
    assert len(sizes) == 5
    assert sum(sizes) <= 8_000_000


def test_the_all_in_shares_are_the_known_ones():
    shares = np.load(MATCHUPS).astype(float)
    aces, kings, suited, queens = (
        bucket_of(cards.split(), []) for cards in ("As Ah", "Ks Kh", "As Ks", "Qs Qh")
    )
    assert (shares[aces, kings], shares[suited, queens]) == pytest.approx((0.82, 0.46), abs=0.015)
    np.testing.assert_allclose(shares + shares.T, 1, atol=0.002)


def test_the_saved_runouts_are_what_the_evaluator_gives():
    np.testing.assert_array_equal(runouts(()), dealt_out(()))


def test_every_mix_has_a_byte_and_adds_up():
    for actions in STEPS:
        assert len(mixes(actions)) <= 256
        assert all(sum(mix) == pytest.approx(1) for mix in mixes(actions))


def test_a_situation_without_an_entry_shares_the_nearest_shorter_one():
    key = 3 << 58 | 5 << 45 | int("000000011" * 5, 2)
    keys = [shortened(key, 5), shortened(key, 3), shortened(key, 2) + (1 << 18)]
    table = Table(pack([(each, bytes([n] * 36)) for n, each in enumerate(keys)]))
    found = [table.entry(each).codes[0] for each in (key, keys[2] + 1, key + (1 << 27))]
    assert found == [1, 2, 0]
    assert table.entry(key + (1 << 45)).codes[0] == table.entry(key - (1 << 45)).codes[0] == 0


def test_calling_a_short_all_in_is_near_the_known_equilibrium():
    # With ten big blinds and only all-in or fold to choose from, the big blind calls with 37%.
    calls = trained_mix(spot_after([500, 500], "all_in"), STEADY).chances[1].mean()
    assert calls == pytest.approx(0.37, abs=0.06)


def test_a_bet_between_two_sizes_is_answered_as_a_mix_of_both():
    assert share_of_smaller(0.5, 0.75, 1) == pytest.approx(3 / 7)
    small, between, large = (
        reading([5000, 5000], f"250 call {bet}").entries for bet in (180, 250, 375)
    )
    assert [entry for _, entry in between] == [small[0][1], large[0][1]]
    assert between[0][0] == pytest.approx(share_of_smaller(0.36, 0.5, 0.75))


def test_a_war_of_least_raises_is_not_taken_for_an_all_in():
    facing = reading([5000, 5000], "100 150 200 250 300 350 400")
    assert facing.cheapness > 0.5
    assert all(entry.actions[-1] != CALL for _, entry in facing.entries)


def test_a_short_raiser_is_played_at_their_depth():
    short, equal = (reading(stacks, "120") for stacks in ([600, 9000, 9000], [600] * 3))
    assert short == equal
    assert (short.most, short.entries[0][1].actions[-1]) == (600, ALL_IN)


def bits(cards):
    return sum(1 << NUMBERS[card] for card in cards.split())


@pytest.mark.parametrize(
    ("cards", "board", "expected"),
    [
        ("9c 8d", "7h 6s 2c", buckets.OPEN_ENDED),
        ("Ac 2d", "3h 4s Kd", buckets.WEAK_DRAW),
        ("Qh Jh", "7h 2h 3c", buckets.FLUSH_DRAW),
        ("Ah Jh", "7h 2h 8c", buckets.BIG_DRAW),
        ("3h Kc", "Jh 7h 2h", buckets.WEAK_DRAW),
        ("Qh 9h", "7h 2d 3c", buckets.BACKDOOR),
        ("Qh 9h", "7h 2d 3c Ks", buckets.NO_DRAW),
        ("Kc 2d", "9h 8h 7h 6h", buckets.NO_DRAW),  # the draws are the board's
    ],
)
def test_draws(cards, board, expected):
    assert buckets.draw(len(board.split()) - 2, bits(cards), bits(board)) == expected


def test_a_better_hand_has_an_earlier_bucket():
    board = ["Ks", "9h", "5d", "3c", "Jd"]
    hands = ["Qc Tc", "Kc Jc", "Kc 7d", "9c 8c", "Ac 7c", "4c 2d"]
    found = [bucket_of(cards.split(), board) for cards in hands]
    assert found == sorted(set(found))
    assert (found[0], found[-1]) == (0, buckets.BUCKETS[-1] - 1)


def test_it_matters_when_the_third_of_a_suit_came():
    boards = ["Ks 9s 5d 2c Js", "Ks 9s Js 5d 2c", "Ks 9s 5d Jd 2c"]
    assert len({texture_of(tuple(board.split())) for board in boards}) == 3
