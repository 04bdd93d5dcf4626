"""Verdicts on recorded hands."""

import os
import tomllib
from pathlib import Path

import pytest

from games.holdem.phh.reader import read_hands
from games.holdem.phh.replay import replay
from tests.games.recorded import ALL_IN, BOARD, DEALT, INF, ROYAL, UNSEEN, money, ok, verdict

CASES = tomllib.loads((Path(__file__).parents[1] / "cases" / "holdem.phhs").read_text())


@pytest.mark.parametrize("case", CASES.values(), ids=lambda case: case["_title"])
def test_the_house_rules(case):
    if "_illegal" in case:
        assert replay(case)["action"] == case["_illegal"]
        # The same words may come earlier in the hand, so check that all before the last are legal.
        assert "unfinished" in replay(case | {"actions": case["actions"][:-1]})["reason"]
    else:
        assert replay(case) == ok(*case["finishing_stacks"], compared=True)


def test_real_hands():
    if not (folder := os.environ.get("CASINO_TEST_HANDS")):
        pytest.skip("Set CASINO_TEST_HANDS to a folder of real .phhs files.")
    files = sorted(Path(folder).glob("*.phhs"))
    assert files
    for file in files:
        for name, hand in read_hands(file.read_bytes(), file.name).items():
            found = replay(hand)
            assert found.get("compared") or "rake" in found, (file.name, name, found)


@pytest.mark.parametrize(
    "actions",
    [
        f"{DEALT}, {ALL_IN}, {BOARD}",
        f"{DEALT}, {ALL_IN}, p1 sm -, p2 sm 8d8c, {BOARD}",
        f"{DEALT}, {ALL_IN}, p1 sm Ac, p2 sm ??8c, {BOARD}",
        f"{UNSEEN}, {ALL_IN}, {BOARD}, p2 sm 8c8d, p1 sm AcAd",
        f"{UNSEEN}, {ALL_IN}, p1 sm ????, p2 sm ??8d, {BOARD}, p1 sm AcAd, p2 sm 8c8d",
        f"{UNSEEN}, {ALL_IN}, {BOARD}, p1 sm AcAd, p2 sm",
        f"{UNSEEN}, {ALL_IN}, p2 sm",
        f"{UNSEEN}, {ALL_IN}, {BOARD}, p1 sm 7c2d",
        f"{UNSEEN}, {ALL_IN}, {BOARD}, p1 sm Kd??, p2 sm 8c8d",  # one card is enough
        f"{DEALT}, {ALL_IN}, {BOARD}, p1 sm ????, p2 sm ????",
        f"{DEALT}, {ALL_IN}, p1 sm AcAd, p2 sm 8c8d, {BOARD}, p1 sm ????",
        f"{DEALT}, p3 f, p1 cbr 1E+3, p2 cc, d db Ks, d db 9h5d, d db 4c, d db Js",
        f"{UNSEEN}, {ALL_IN}, {BOARD}, p2 sm, p1 sm",  # p1 had won by then
        f"d dh p1 8c8d, d dh p2 AcAd, d dh p3 ????, {ALL_IN}, {BOARD}, p1 sm -, p2 sm",
        f"d dh p1 Ac, d dh p2 8c, d dh p3 ????, d dh p1 Ad, d dh p2 8d, {ALL_IN}, {BOARD}",
        f"{DEALT}, , # a pause,   p3   f  # 1.5 seconds, p1 cbr 1000.0, p2 cc #call, {BOARD}",
    ],
)
def test_ways_to_record_one_all_in(actions):
    assert verdict(actions) == ok(2000, 0, 1000)


def test_a_winner_may_show_after_everyone_has_folded():
    assert verdict(f"{UNSEEN}, p3 f, p1 f, p2 sm 7c2d") == ok(975, 1025, 1000)


def test_a_side_pot_goes_to_the_last_of_its_players_to_muck():
    actions = f"{UNSEEN}, p3 cbr 100, p1 cbr 1000, p2 cc, {BOARD}, p3 sm AcAd, p2 sm, p1 sm"
    assert verdict(actions, starting_stacks=[1000, 1000, 100]) == ok(1800, 0, 300)


def test_a_needless_check_is_let_pass_once():
    actions, stacks = f"{DEALT}, p3 cc, p1 f, p2 cc", [1000, 1000, 40]
    assert verdict(f"{actions}, {BOARD}", starting_stacks=stacks) == ok(975, 1065, 0)
    assert verdict(f"{actions}, p2 cc", starting_stacks=stacks)["status"] == "illegal"
    raised = f"{DEALT}, p3 f, p1 cbr 500, p2 cc, p1 cc"
    assert verdict(raised, starting_stacks=[1000, 200, 1000])["action"] == "p1 cc"


def test_a_hand_with_no_small_blind():
    assert verdict(f"{DEALT}, p3 f, p1 f", blinds_or_straddles=[0, 50, 0]) == ok(1000, 1000, 1000)


@pytest.mark.parametrize(
    ("blinds", "stacks", "finishing", "expected"),
    [
        ("0.05 0.10", "10 10 10", None, [9.95, 10.03, 10.02]),
        ("0.05 0.1", "10.000000000000002 10 10", None, [9.95, 10.03, 10.02]),
        ("0.5 1", "10 10 10", None, [9.5, 10.25, 10.25]),
        ("0.001 0.002", "10 10 10", None, [9.999, 10.001, 10]),
        ("1.00 2.00", "10 10 10", None, [9, 10.5, 10.5]),
        ("1.0 2.0", "10 10 10", "9.0 11.0 10.0", [9, 11, 10]),
    ],
)
def test_decimal_amounts_split_by_the_cent(blinds, stacks, finishing, expected):
    actions = f"{DEALT}, p3 cbr 10, p1 f, p2 cc, {ROYAL}"
    assert verdict(
        actions,
        blinds_or_straddles=money(blinds),
        min_bet=money(blinds)[1],
        starting_stacks=money(stacks),
        finishing_stacks=finishing and money(finishing),
    ) == ok(*expected, compared=bool(finishing))


@pytest.mark.parametrize(
    ("recorded", "status"),
    [("975 1012.5 1012.5", "ok"), ("975 1012 1013", "mismatch"), ("975 1012.49 1012", "mismatch")],
)
def test_stacks_must_agree_within_half_a_chip(recorded, status):
    found = verdict(f"{DEALT}, p3 cbr 1000, p1 f, p2 cc, {ROYAL}", finishing_stacks=money(recorded))
    assert (found["status"], found["finishing_stacks"]) == (status, [975, 1013, 1012])


def test_in_a_cash_game_the_chip_is_a_cent():
    fields = {
        "blinds_or_straddles": money("0.5 1"),
        "finishing_stacks": money("999.5 1000.49 1000"),
    }
    assert verdict(f"{DEALT}, p3 f, p1 f", **fields)["status"] == "mismatch"


def test_unknown_stacks_stay_unknown():
    stacks = {"starting_stacks": [INF, 1000, INF], "finishing_stacks": [INF, 950, INF]}
    assert verdict(f"{DEALT}, p3 cbr 999999, p1 f, p2 f", **stacks) == ok(
        None, 950, None, compared=True
    )


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        (f"{DEALT}, p1 f # too early", "turn of p3"),
        (f"{DEALT}, p4 f", "only 3 players"),
        (f"{DEALT}, p0 f", "p1, p2"),
        (f"{DEALT}, p3 sd", "not a Hold'em action"),
        (f"{DEALT}, p3 cbr -5", "An amount"),
        (f"{DEALT}, p3 cbr 1e15", "An amount"),
        (f"{DEALT}, p3 cbr 1e-999", "An amount"),
        (f"{DEALT}, p3 cbr 50", "between 100 and 1000"),
        (f"{DEALT}, p3 cbr 99.5", "chips of 0.01"),
        (f"{DEALT}, p3 f, p1 cbr 1000, p2 cbr 1000", "whole stack"),
        (f"{DEALT}, p3 f, p1 f, p2 cc", "over"),
        (f"{DEALT}, p3 f, p1 f, d db Ks9h5d", "over"),
        (f"{DEALT}, p3 cc, d db Ks9h5d", "p1 is to act"),
        (f"{DEALT}, p3 f, p1 cc, p2 cc, p1 cc", "flop has not been dealt"),
        (f"{DEALT}, p3 f, p1 cc, p2 cc, d db Ks9h5d4c", "flop takes 3"),
        (f"{DEALT}, p3 f, p1 cc, p2 cc, d db Ks9h, p1 cc", "flop has not been dealt"),
        (f"{DEALT}, {ALL_IN}, {BOARD}, d db 2c", "over"),
        (f"{DEALT}, {ALL_IN}, d db Ks9h7s", "7s is already"),
        (f"{DEALT}, {ALL_IN}, p1 sm KcKd", "holds AcAd"),
        (f"{DEALT}, {ALL_IN}, p1 sm AcAc", "holds AcAd"),
        (f"{DEALT}, {ALL_IN}, p3 sm 7s2h", "given up"),
        (f"{DEALT}, {ALL_IN}, p1 sm, p1 sm AcAd", "given up"),
        (f"{DEALT}, p3 sm 7s2h", "not over"),
        (f"{DEALT}, d dh p1 KcKd", "two cards and no more"),
        (f"{UNSEEN}, {ALL_IN}, {BOARD}, p1 sm KsKd", "Ks is already"),
        ("d dh p1 AcAc", "Ac is already"),
        ("d dh p1 Ac1d", "rank then suit"),
        ("d dh p1 AcAd, p3 f", "Not every player"),
    ],
)
def test_the_first_illegal_action_is_named_as_written(actions, reason):
    found = verdict(f"{actions}, nonsense")
    assert (found["status"], found["action"]) == ("illegal", actions.split(", ")[-1])
    assert reason in found["reason"]


@pytest.mark.parametrize(
    ("actions", "fields", "reason"),
    [
        (DEALT, {"variant": "PO"}, "'PO'"),
        (DEALT, {"variant": None}, "variant is missing"),
        (DEALT, {"variant": 7}, "variant must be text"),
        (DEALT, {"antes": [0, -50, 0]}, "none below zero"),
        (DEALT, {"antes": [5, 5, 5], "ante_trimming_status": "no"}, "true or false"),
        (DEALT, {"blinds_or_straddles": [25, 50, 0, 100]}, "more than the 3 players"),
        (DEALT, {"blinds_or_straddles": [0, 0, 50], "min_bet": None}, "no big blind"),
        (DEALT, {"winnings": [75]}, "3 amounts"),
        (DEALT, {"winnings": [0, "75", 0]}, "list of numbers"),
        (DEALT, {"blinds_or_straddles": [0, 0, 0]}, "no big blind"),
        (DEALT, {"starting_stacks": [1000] * 11}, "not 11"),
        (DEALT, {"starting_stacks": [1000]}, "not 1"),
        (DEALT, {"starting_stacks": [1000, 0, 1000]}, "above zero"),
        (DEALT, {"starting_stacks": [1000, "1000", 1000]}, "list of numbers"),
        (DEALT, {"starting_stacks": [1000, True, 1000]}, "list of numbers"),
        (DEALT, {"starting_stacks": money("1000 nan 1e999")}, "list of numbers"),
        (DEALT, {"finishing_stacks": [1000]}, "3 stacks"),
        (DEALT, {"min_bet": "50"}, "min_bet"),
        (f"{DEALT}, p3 cbr 60", {"min_bet": 10}, "min_bet"),
        ([1], {}, "list of strings"),
        ([], {}, "unfinished"),
        (f"{DEALT}, p3 f", {}, "unfinished"),
        (f"{DEALT}, {ALL_IN}, d db Ks9h5d", {}, "unfinished"),
        (f"{UNSEEN}, {ALL_IN}, {BOARD}, p1 sm ????, p2 sm ????", {}, "p1 has unknown cards"),
        (
            f"{UNSEEN}, p3 cbr 100, p1 cbr 1000, p2 cc, {BOARD}, p3 sm AcAd",
            {"starting_stacks": [1000, 1000, 100]},
            "no other is shown for its pot",
        ),
        (f"{DEALT}, {ALL_IN}, d db Ks9h5d, d db ??, d db Js", {}, "unknown cards"),
    ],
)
def test_what_is_unsupported(actions, fields, reason):
    found = verdict(actions, **fields)
    assert found["status"] == "unsupported"
    assert reason in found["reason"]
