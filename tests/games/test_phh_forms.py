"""Recorded hands that no table here deals: any antes and blinds, rakes, and `winnings`."""

from pathlib import Path

import pytest

from games.holdem.phh.reader import read_hands
from games.holdem.phh.replay import replay
from tests.games.recorded import BOARD, DEALT, INF, ROYAL, money, ok, verdict

FILE = Path(__file__).parents[1] / "cases" / "replay-forms.phhs"
FORMS = read_hands(FILE.read_bytes(), FILE.name)
STEAL = f"{DEALT}, p3 cbr 400, p1 f, p2 f"
"""p3 wins a pot of 125, and 350 comes back uncalled."""
SPLIT = f"{DEALT}, p3 cbr 1000, p1 f, p2 cc, {ROYAL}"


@pytest.mark.parametrize("name", sorted(FORMS.keys() - {"raked", "winnings-pay-the-folder"}))
def test_each_form(name):
    stacks = map(float, FORMS[name]["finishing_stacks"])
    assert replay(FORMS[name]) == ok(*stacks, compared=True)


def test_a_raked_hand():
    assert replay(FORMS["raked"]) == {
        "status": "mismatch",
        "finishing_stacks": [285, 315],
        "recorded_stacks": [285, 313.5],
        "rake": 1.5,
    }


def test_winnings_that_pay_the_player_who_folded():
    assert replay(FORMS["winnings-pay-the-folder"]) == {
        "status": "mismatch",
        "finishing_stacks": [294, 306],
        "recorded_stacks": [306, 294],
        "winnings": [0, 12],
        "recorded_winnings": [12, 0],
    }


@pytest.mark.parametrize(
    ("blinds", "first"),
    [
        ([25, 50, 100, 0], 4),
        ([25, 50, 100, 200], 1),
        ([25, 50, 0, 100], 1),
        ([25, 50, -50, 0], 3),
        ([25, 50, 0, -75], 3),
        ([50, 50, 0, 0], 3),
        ([50, 0, 0, 0], 2),
        ([0, 50, 0, 0], 3),
        ([0, 0, 0, 0], 1),
        ([25, 50], 2),
        ([50, 50], 2),
        ([50, 0], 1),
        ([0, 0], 1),
    ],
)
def test_the_player_after_the_largest_blind_or_straddle_opens(blinds, first):
    count = len(blinds)
    dealt = [f"d dh p{n + 1} ????" for n in range(count)]
    fields = {"antes": [5] * count, "starting_stacks": [1000] * count}
    found = verdict([*dealt, "d db 2c3c4c"], blinds_or_straddles=blinds, **fields)
    assert found["reason"].endswith(f"p{first} is to act.")


def test_a_raise_over_a_straddle_adds_at_least_the_big_blind():
    found = verdict(f"{DEALT}, p1 cbr 149", blinds_or_straddles=[25, 50, 100])
    assert "between 150 and 1000" in found["reason"]


@pytest.mark.parametrize(
    ("trimming", "expected"), [(True, (12, 950, 1042)), (False, (24, 950, 1030))]
)
def test_a_stack_short_of_the_ante_wins_all_the_antes_unless_they_are_trimmed(trimming, expected):
    actions = f"{DEALT}, p3 cbr 100, p2 f, {BOARD}"
    fields = {"antes": [10, 10, 10], "starting_stacks": [4, 1010, 990]}
    found = verdict(actions, ante_trimming_status=trimming, **fields)
    assert found == ok(*expected)


def test_a_short_all_in_wins_the_whole_of_a_big_blinds_ante():
    fields = {"antes": [0, 50, 0], "starting_stacks": [20, 1000, 1000]}
    assert verdict(f"{DEALT}, p3 f, {BOARD}", **fields) == ok(90, 930, 1000)


def test_heads_up_the_second_ante_is_the_big_blinds():
    fields = {"antes": [0, 50], "blinds_or_straddles": [25, 50], "starting_stacks": [1000, 1000]}
    assert verdict("d dh p1 ????, d dh p2 ????, p2 cbr 100, p1 f", **fields) == ok(900, 1100)


def test_trimmed_antes_of_players_who_folded_are_still_won():
    assert verdict(STEAL, antes=[9, 9, 0], ante_trimming_status=True) == ok(966, 941, 1093)


@pytest.mark.parametrize(
    ("actions", "winnings", "status", "rake"),
    [
        (STEAL, "0 0 125", "ok", None),
        (STEAL, "0 0 475", "ok", None),
        (STEAL, "0 0 119", "mismatch", 6),
        (STEAL, "0 0 469", "mismatch", 6),
        (STEAL, "0 0 124.75", "mismatch", 0.25),
        (STEAL, "0 0 126", "mismatch", None),
        (STEAL, "0 0 60", "mismatch", None),
        (STEAL, "0 1 119", "mismatch", None),
        (SPLIT, "0 1012.5 1012.5", "ok", None),
        (SPLIT, "0 1000 1000", "mismatch", 25),
        (SPLIT, "0 2000 0", "mismatch", None),
    ],
)
def test_winnings(actions, winnings, status, rake):
    found = verdict(actions, winnings=money(winnings))
    assert (found["status"], found.get("rake")) == (status, rake)
    assert found.get("compared") is (True if status == "ok" else None)


@pytest.mark.parametrize(
    ("stacks", "rake"), [("975 950 1070", 5), ("970 950 1075", None), ("975 950 1080", None)]
)
def test_a_rake_comes_only_out_of_what_was_won(stacks, rake):
    found = verdict(STEAL, finishing_stacks=money(stacks))
    assert (found["status"], found.get("rake")) == ("mismatch", rake)


@pytest.mark.parametrize("zeros", ["0 0 0", "0.00 0.00 0.00"])
def test_winnings_of_all_zeros_are_no_result(zeros):
    assert verdict(STEAL, winnings=money(zeros)) == ok(975, 950, 1075, compared=False)


def test_winnings_count_only_where_no_finishing_stack_is_known():
    wrong = {"winnings": [125, 0, 0]}
    assert verdict(STEAL, finishing_stacks=[975, 950, 1075], **wrong)["compared"]
    unknown = {"starting_stacks": [INF] * 3, "finishing_stacks": [INF] * 3}
    assert verdict(STEAL, **unknown, **wrong)["status"] == "mismatch"
    assert verdict(STEAL, **unknown) == ok(None, None, None, compared=False)
