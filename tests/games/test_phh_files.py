"""`casino replay` on files as they are really saved, and on files that are not histories at all."""

import json
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from casino.cli import main
from games.holdem.phh.limits import MAX_BYTES, Unreadable
from games.holdem.phh.reader import read_hands
from games.holdem.phh.replay import STATUSES, replay

CASES_FILE = Path(__file__).parents[1] / "cases" / "holdem.phhs"
CASES = list(tomllib.loads(CASES_FILE.read_text()).values())
HAND = """variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.50, 1]
min_bet = 1
starting_stacks = [82.40, 197]
actions = [
  'd dh p1 ????', 'd dh p2 ????',  # nobody showed
  'p2 f',
]
players = ['Zoë', 'Ana María']
time = 00:01:12
"""
OK = {"status": "ok", "finishing_stacks": [82.9, 196.5], "compared": False}
THOROUGH = settings(max_examples=300, deadline=None, derandomize=True, database=None)


@pytest.fixture
def run(tmp_path):
    def run(content, *options, name="hands.phhs"):
        file = tmp_path / name
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(main, ["replay", str(file), *options], catch_exceptions=False)

    return run


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_line_of_json_for_each_hand_in_order(run):
    result = run(f"_note = 'mine'\n[b]\n{HAND}[_about]\nx = 1\n[a]\n{HAND}", "--json")
    assert lines(result) == [{"hand": "b", **OK}, {"hand": "a", **OK}]
    assert result.exit_code == 0


def test_a_single_hand_is_named_after_its_file(run):
    assert lines(run(HAND, "--json", name="one.phh")) == [{"hand": "one.phh", **OK}]


def test_standard_input():
    result = CliRunner().invoke(main, ["replay", "-"], input=HAND)
    assert (result.exit_code, result.stdout) == (0, "1 hand: 1 with no result to compare\n")


def test_only_a_hand_that_matched_a_result_is_counted_as_ok(run):
    endings = ["", "winnings = [0, 0]", "finishing_stacks = [82.9, 196.5]"]
    result = run("".join(f"[{n}]\n{HAND}{ending}\n" for n, ending in enumerate(endings)))
    assert (result.exit_code, result.stdout) == (0, "3 hands: 1 ok, 2 with no result to compare\n")


def test_the_plain_report_lists_what_is_not_ok(run):
    result = run(CASES_FILE.read_text() + f'["\\u001b[2J"]\n{HAND}finishing_stacks = [1, 2]\n')
    assert result.exit_code == 1
    assert "[2] illegal at 'p1 cbr 9': Raise to between 10 and 100" in result.stdout
    assert (
        r"[\x1b[2J] mismatch: the rules give [82.9, 196.5], the file says [1, 2]" in result.stdout
    )
    assert result.stdout.endswith("31 hands: 21 ok, 1 mismatch, 9 illegal\n")


def test_the_plain_report_names_a_rake_and_wrong_winnings(run):
    report = run(CASES_FILE.with_name("replay-forms.phhs").read_text()).stdout
    assert "the file says [285, 313.5], as after a rake of 1.5\n" in report
    assert "the rules give winnings of [0, 12], the file says [12, 0]\n" in report
    assert report.endswith("9 hands: 7 ok, 2 mismatch\n")


def test_a_damaged_hand_does_not_stop_the_others(run):
    result = run(f"[1]\nvenue = 'Home'\n[2]\n{HAND}", "--json")
    assert [line["status"] for line in lines(result)] == ["unsupported", "ok"]
    assert result.exit_code == 1


def test_an_unreadable_file_does_not_stop_the_others(run, tmp_path):
    result = run(HAND, str(tmp_path / "missing.phh"), str(tmp_path), str(CASES_FILE), "--json")
    assert (result.exit_code, len(lines(result))) == (2, 31)
    assert result.stderr.count("Error: cannot read") == 2


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_endings(run, encoding, newline):
    content = f"[1]\n{HAND}".replace("\n", newline).encode(encoding)
    assert lines(run(content, "--json")) == [{"hand": "1", **OK}]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "no hands"),
        ("[project]\nname = 'other'", "no hands"),
        ("PokerStars Hand #1: Hold'em No Limit", "line 1"),
        (f"[1]\n{HAND}[1]\n{HAND}", "line 13"),
        (bytes(range(256)), "not valid TOML"),
        ("actions = " + "[" * 100_000, "nested too deeply"),
        ("actions = " + "{a = " * 100_000, "nested too deeply"),
        ("a" + ".a" * 100_000 + " = 1", "nested too deeply"),
        ("[a" + ' . "b.\\"" . \'c\'' * 100_000 + "]", "nested too deeply"),
        ("min_bet = " + "9" * 5000, "too long"),
        ("min_bet = 1e" + "9" * 30, "too long"),
    ],
    ids=range(11),
)
def test_an_unreadable_file_is_refused_with_the_cause(run, content, reason):
    result = run(content)
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


def test_a_file_over_the_limit_is_refused_unparsed(run):
    result = run(bytes(MAX_BYTES + 1))
    assert result.exit_code == 2
    assert "limit of 32 MiB" in result.stderr


def check(hand):
    verdict = replay(hand)
    json.dumps(verdict, allow_nan=False)
    assert verdict["status"] in STATUSES
    if verdict["status"] == "illegal":
        assert verdict["action"] in hand["actions"]
    if stacks := verdict.get("finishing_stacks"):
        if None not in stacks:
            assert min(stacks) >= 0
            total = float(sum(hand["starting_stacks"]))
            assert sum(stacks) == pytest.approx(total, rel=1e-12, abs=1e-6)
    else:
        assert verdict["reason"]


@THOROUGH
@given(
    st.integers(0, len(HAND)),
    st.integers(0, 12),
    st.binary(max_size=8) | st.text("0.9e-[]',").map(str.encode),
)
def test_any_damage_to_a_file_gets_a_verdict_or_a_refusal(start, length, junk):
    data = HAND.encode()
    try:
        hands = read_hands(data[:start] + junk + data[start + length :], "damaged")
    except Unreadable:
        return
    for hand in hands.values():
        check(hand)


NUMBERS = st.integers() | st.integers(0, 300) | st.decimals().filter(lambda n: not n.is_snan())
VALUES = st.recursive(NUMBERS | st.booleans() | st.text() | st.dates(), st.lists, max_leaves=8)


@THOROUGH
@given(st.sampled_from(CASES), st.data())
@pytest.mark.slow
def test_any_value_in_any_field_gets_a_verdict(case, data):
    count = len(case["starting_stacks"])
    value = data.draw(VALUES | st.lists(NUMBERS, min_size=count, max_size=count))
    field = data.draw(st.sampled_from([*case, "winnings", "ante_trimming_status"]))
    hand = {name: each for name, each in case.items() if name != "finishing_stacks"}
    check((hand if field == "winnings" else case) | {field: value})


ENTRIES = st.text() | st.builds(
    "p{} {}".format,
    st.integers(1, 4),
    st.sampled_from(["f", "cc", "sm", "sm -", "sm ????", "sm AcAd", "cbr 100", "cbr 100.005"]),
)


@THOROUGH
@given(st.sampled_from(CASES), st.data())
def test_any_change_to_the_actions_gets_a_verdict(case, data):
    actions = list(case["actions"])
    at = data.draw(st.integers(0, len(actions)))
    spliced = data.draw(st.lists(ENTRIES | st.sampled_from(actions), max_size=3))
    actions[at : at + data.draw(st.integers(0, 2))] = spliced
    check(case | {"actions": actions})


@THOROUGH
@given(st.sampled_from([case for case in CASES if "_illegal" not in case]), st.text())
def test_commentary_changes_nothing(case, remark):
    noisy = [entry for action in case["actions"] for entry in (f" {action} # {remark}", "")]
    assert replay(case | {"actions": noisy}) == replay(case)
