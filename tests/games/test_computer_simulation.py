"""`casino simulate holdem`. The full results, too slow for a test, are in the manual."""

import json
from random import Random

import pytest
from click.testing import CliRunner

from casino.cli import main
from games.contract import DECK
from games.holdem.computer import COVER_STYLE
from games.holdem.simulation.duplicate import Matchup, play_deals, win_rate
from games.holdem.simulation.table import Table


def simulate(options):
    return CliRunner().invoke(main, ["simulate", "holdem", *options.split()])


@pytest.mark.parametrize("seats", [2, 6])
def test_duplicate_deals_cancel_the_cards(seats):
    results = play_deals(Matchup("always-call", "always-call", seats), 30, seed=1)
    assert list(results) == [0] * 30


def test_an_all_in_is_paid_by_its_chances():
    table, deck = Table(2), ["Ks", "As", "Kh", "Ah", "2c", "Kd", "Kc"]
    step = table.rules.deal(table.setup, table.stacks, deck + sorted({*DECK} - {*deck}), None)
    for kind in ("all_in", "call"):
        step = table.rules.act(step.state, step.to_act, {"type": kind})
    assert step.outcome.stacks[0] == 0
    gains = [table.expected(step, 0, Random(seed)) for seed in range(20)]
    assert sum(gains) / 20 == pytest.approx(0.826 * 10_000, abs=250)


def test_antes_are_played_for():
    plain, line = (
        json.loads(simulate(f"--opponent premium --seats 2 --hands 4000 --json {ante}").stdout)
        for ante in ("", "--ante 1")
    )
    assert line["ante"] == 1
    assert min(line["interval"]) > max(plain["interval"])
    assert min(plain["interval"]) > 0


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
    results = list(play_deals(Matchup(COVER_STYLE, opponent, 2), 800, seed=1))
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


def test_nine_seats_get_enough_decks_for_the_interval():
    line = json.loads(simulate("--opponent premium --seats 9 --hands 600 --json").stdout)
    assert (line["seats"], line["hands"]) == (9, 900)


@pytest.mark.parametrize(
    "option", ["--hands 10", "--seats 10", "--style wild", "--stack 0", "--ante 2", "--ante nan"]
)
def test_bad_options_are_named(option):
    result = simulate(option)
    assert result.exit_code == 2
    assert option.split()[0] in result.stderr
