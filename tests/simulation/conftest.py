"""Prints what the simulations reached. It travels in their reports, so xdist brings it too."""

from collections import Counter, defaultdict

import pytest

_CHECKS = (
    *("cards", "checker", "crowd", "race", "told"),
    *("club_checks", "house_checks", "lobby_checks", "tournament_checks", "moves"),
)
pytest.register_assert_rewrite(*(f"tests.simulation.{name}" for name in _CHECKS))


@pytest.fixture
def tally(request):
    """Whatever a test counts here is printed after the run, also if the test fails."""
    counted = Counter()
    yield counted
    request.node.user_properties.append(("reached", dict(counted)))


def pytest_terminal_summary(terminalreporter):
    by_test = defaultdict(Counter)
    for report in terminalreporter.getreports(""):
        if report.when == "teardown":
            reached = dict(report.user_properties).get("reached", {})
            by_test[report.nodeid.partition("[")[0]].update(reached)
    for test, reached in sorted(by_test.items()):
        if reached:
            terminalreporter.section(f"Reached by {test.rpartition('::')[2]}", "-")
            for name, number in sorted(reached.items()):
                terminalreporter.line(f"{number:7} {name}")
