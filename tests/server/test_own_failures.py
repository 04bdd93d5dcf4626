"""The server's own failure is a 500, wherever it happens, and never blamed on the client."""

import pytest
from flask import abort, request
from gunicorn.http.errors import ConfigurationProblem

from casino.core.logs import JsonLines
from casino.core.problems import Problem
from casino.server.metrics import Metrics
from casino.server.worker import _problem_for
from tests.support.tables import play_stud


def fail(*_):
    raise OSError("The disk is gone.")


def refuse_with_what_is_not_json():
    raise Problem("invalid", "Correct the request.", errors=object())


FAULTS = {
    "before": lambda app: app.before_request(fail),
    "after": lambda app: app.after_request(fail),
    "in a refusal": lambda app: app.before_request(refuse_with_what_is_not_json),
    "abort": lambda app: app.before_request(lambda: abort(501)),
    "a missing key": lambda app: app.before_request(lambda: request.args["absent"]),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failure_anywhere_in_the_app_is_a_500_and_is_logged_without_the_path(
    quick_world, caplog, fault
):
    caplog.handler.setFormatter(JsonLines())
    world = quick_world()
    FAULTS[fault](world.app)
    answer = world.send("GET", "/v1/games/holdem/invites/SECRETCODE", {}, None)
    assert (answer.status, answer.json["code"]) == (500, "internal_error")
    assert "request failed" in caplog.text
    assert "SECRETCODE" not in caplog.text


def test_a_fault_in_gunicorns_configuration_is_a_500():
    assert _problem_for(ConfigurationProblem("SCRIPT_NAME")).status == 500


def test_play_goes_on_when_counting_fails(quick_world, monkeypatch, caplog):
    monkeypatch.setattr(Metrics, "count", fail)
    assert play_stud(quick_world().player())["status"] == "settled"
    assert "request not recorded" in caplog.text
