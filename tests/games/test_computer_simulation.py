"""`casino simulate holdem`. The full results take too long for a test: see docs/computers.md."""

import json

import pytest
from click.testing import CliRunner

from casino.cli import main
from games.holdem.computer import COVER_STYLE
from games.holdem.simulation.duplicate import Matchup, play_deals, win_rate


def simulate(options):
    return CliRunner().invoke(main, ["simulate", "holdem", *options.split()])


@pytest.mark.parametrize("seats", [2, 6])
def test_duplicate_deals_cancel_the_cards(seats):
    results = play_deals(Matchup("always-call", "always-call", seats), 30, seed=1)
    assert list(results) == [0] * 30


def test_winnings_are_counted_in_big_blinds_a_hand():
    # Against a player who folds, going all-in wins one blind and then the other: 0.75 a hand.
    results = list(play_deals(Matchup("all-in", "premium", 2), 50, seed=1))
    assert results.count(0.75) > 35


def test_the_interval():
    mean, low, high = win_rate([1, 3] * 50)
    assert mean == 200
    assert (mean - low, high - mean) == pytest.approx((19.7, 19.7), abs=0.01)


@pytest.mark.parametrize("opponent", ["always-call", "premium", "pot-bet"])
def test_cover_wins_heads_up(opponent):
    results = list(play_deals(Matchup(COVER_STYLE, opponent, 2), 400, seed=1))
    assert win_rate(results).low > 0


def test_the_command_reports_each_matchup_and_repeats_with_the_seed():
    options = "--style bold --opponent premium --opponent all-in --seats 2 --hands 601"
    first, again, other = (simulate(f"{options} --json --seed {seed}") for seed in (7, 7, 8))
    lines = [json.loads(line) for line in first.stdout.splitlines()]
    assert [(line["opponent"], line["hands"]) for line in lines] == [
        ("premium", 602),
        ("all-in", 602),
    ]
    assert all(line["interval"][0] < line["bb_per_100"] < line["interval"][1] for line in lines)
    assert first.stdout == again.stdout
    assert json.loads(other.stdout.splitlines()[0])["interval"] != lines[0]["interval"]
    assert f"{lines[0]['bb_per_100']:+.1f}" in simulate(f"{options} --seed 7").stdout


@pytest.mark.parametrize("option", ["--hands 10", "--seats 7", "--style wild", "--stack 0"])
def test_bad_options_are_named(option):
    result = simulate(option)
    assert result.exit_code == 2
    assert option.split()[0] in result.stderr
