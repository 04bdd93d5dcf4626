"""A damaged hand keeps nobody from their history or their coins, and can be voided (V1)."""

import pytest

from tests.support.client import STUD
from tests.support.logs import AUDIT, check, export, void
from tests.support.tables import deal_stud, play_stud

DAMAGE = [
    "play = '{'",
    "terms = ''",
    "secret = 'x'",
    "rules_version = 99",
    "status = 'x'",
    "status = 'voided'",
    "status = CASE status WHEN 'open' THEN 'settled' ELSE 'open' END",
    "void = '{', status = 'voided'",
    "finished_at = CASE status WHEN 'open' THEN 1 END",
    "opened_at = 9000000000000000000",
    "match_id = 'x', number = 1",
    "owner_id = 'x'",
    "game = 'x'",
]
ON_SQLITE = [
    "play = x'ff'",
    "terms = CAST(x'ff' AS TEXT)",
    "version = 'x'",
    "rules_version = 'x'",
    "opened_at = 'x'",
]


@pytest.fixture
def damages(database_url):
    return DAMAGE + ON_SQLITE if "sqlite" in database_url else DAMAGE[::3]


def test_a_finished_hand_keeps_its_place_in_history_and_can_be_reversed(world, damages):
    operator = world.staff("operator")
    for damage in damages:
        ada = world.player()
        hand = play_stud(ada, 100, "fold")
        world.sql(f"UPDATE hands SET {damage} WHERE id = :id", id=hand["id"])
        (listed,) = ada.every("/v1/me/hands")
        assert (listed["status"], listed["net"]) == ("settled", -100), damage
        assert listed["result"] == hand["result"]
        assert listed["table"] == (None if "game" in damage else hand["table"])
        play_stud(ada, 1, "fold")
        assert void(operator, hand["id"])["status"] == "voided", damage
        assert ada.coins == (19_999, 0)
        assert ada.get(f"/v1/me/hands/{hand['id']}")["net"] == 0
    check(export(operator))
    assert operator.get(f"{AUDIT}/reconciliation")["discrepancies"] == []


def test_an_open_hand_can_be_voided_and_its_stake_goes_back(world, damages):
    operator = world.staff("operator")
    for damage in damages:
        ada = world.player()
        hand = deal_stud(ada)
        world.sql(f"UPDATE hands SET {damage} WHERE id = :id", id=hand["id"])
        operator.every("/v1/operator/hands"), ada.get("/v1/me")
        assert void(operator, hand["id"])["status"] == "voided", damage
        assert ada.coins == (20_000, 0), damage
        seen = ada.get(f"{STUD}/hands/{hand['id']}")
        assert seen["table"] is None or seen["table"]["dealer_cards"][1:] == [None] * 4
        assert play_stud(ada)["status"] == "settled"
    check(export(operator))
    assert operator.get(f"{AUDIT}/reconciliation")["discrepancies"] == []
