"""An option that is given twice is refused, unless it takes a list."""

import pytest
from click.testing import CliRunner

from casino.cli import main

QUICK = ["simulate", "holdem", "--json", "--hands=600", "--opponent=all-in", "--seats=2"]


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.mark.parametrize(
    ("option", "arguments"),
    [
        ("--stack", [*QUICK, "--stack", "100", "--stack=5"]),
        ("--json", [*QUICK, "--json"]),
        ("--royal-pays", ["odds", "--royal-pays", "100", "no-such-game", "--royal-pays", "200"]),
        ("--role", ["staff", "add", "Ada", "--role", "auditor", "--role", "operator"]),
    ],
)
def test_it_exits_2_and_does_nothing(option, arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*arguments)
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert f"Error: {option} was given 2 times. Give it once." in result.stderr


def test_an_option_that_takes_a_list_may_be_repeated():
    result = run(*QUICK, "--stack=5", "--opponent=premium")
    assert (result.stderr, len(result.stdout.splitlines())) == ("", 2)
