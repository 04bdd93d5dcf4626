"""Play under rules that a downgraded game lacks waits for them, and holds nothing else up (V1)."""

from copy import copy
from dataclasses import replace

import pytest

from casino.server.housekeeping import run_housekeeping
from tests.support.client import STUD, refused
from tests.support.logs import void
from tests.support.scenes import fairly_started
from tests.support.tables import act_stud, deal_stud, play_stud


def with_later_rules(game):
    later, spec = copy(game), game.spec
    rulebook = {**spec.rulebook, spec.rules_version + 1: spec.rulebook[spec.rules_version]}
    later.spec = replace(spec, rulebook=rulebook)
    return later


@pytest.fixture
def install(world):
    usual = list(world.games)

    def restart(*, later):
        world.games = [with_later_rules(game) if later else game for game in usual]
        world.restart()

    restart(later=True)
    return restart


def test_a_house_hand_waits_and_is_listed_and_can_be_voided(world, install):
    (ada, bo), operator = world.players(2), world.staff("operator")
    play_stud(ada, 100, "fold")
    kept, voided = deal_stud(ada), deal_stud(bo)
    install(later=False)
    with refused("unavailable"):
        ada.get(f"{STUD}/hands/{kept['id']}")
    with refused("unavailable"):
        act_stud(ada, kept)
    assert [(hand["net"], hand["table"]) for hand in ada.every("/v1/me/hands")] == [(-100, None)]
    assert len(operator.every("/v1/operator/hands")) == 2
    assert void(operator, voided["id"])["status"] == "voided"
    assert bo.coins == (20_000, 0)
    install(later=True)
    assert act_stud(ada, kept)["status"] == "settled"


def test_a_match_waits_unplayed_and_an_operator_can_end_it(world, install):
    kept, voided = fairly_started(world, 2), fairly_started(world, 2)
    hand, operator = voided.get()["hand"], world.staff("operator")
    install(later=False)
    world.clock.advance(3600)
    run_housekeeping(world.casino)
    with refused("unavailable"):
        kept.get()
    assert kept.players[0].coins == (15_000, 5000)
    assert void(operator, hand["id"])["status"] == "voided"
    assert [player.coins for player in voided.players] == [(20_000, 0)] * 2
    assert voided.start()["status"] == "playing"
    install(later=True)
    assert kept.get()["match"]["hand_number"] == 1
    assert kept.play_out(lambda: world.clock.advance(1))["status"] == "lobby"
    assert len(operator.every("/v1/audit/hands", status="voided")) == 1
