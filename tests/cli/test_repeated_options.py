"""An option that takes one value, given twice: the last still counts, and the user is told."""

import json

from click.testing import CliRunner

from casino.cli import main

QUICK = ["simulate", "holdem", "--json", "--hands=600", "--opponent=all-in", "--seats=2"]


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_a_dropped_value_is_warned_of_and_the_answer_stays():
    result = run(*QUICK, "--stack", "100", "--stack=5")
    assert result.stderr == "Warning: --stack takes one value. Using the last, '5'.\n"
    assert (result.exit_code, json.loads(result.stdout)["stack"]) == (0, 5)


def test_every_command_warns():
    result = run("odds", "--royal-pays", "100", "no-such-game", "--royal-pays", "200")
    assert "--royal-pays takes one value. Using the last, '200'." in result.stderr


def test_flags_and_options_that_may_be_repeated_get_no_warning():
    result = run(*QUICK, "--stack=5", "--json", "--opponent=premium")
    assert (result.stderr, len(result.stdout.splitlines())) == ("", 2)
