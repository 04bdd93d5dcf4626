"""Operators' invites: making, listing and revoking them, and what is kept of them (G4)."""

import pytest

from casino.accounts.staff import revoke_staff
from casino.core.clock import parse_timestamp, timestamp
from casino.server.housekeeping import run_housekeeping
from tests.support.client import refused
from tests.support.invites import INVITES, invited_player, make_invite, try_sign_up
from tests.support.operators import Operator
from tests.support.rows import tables_holding

DAY = 86_400


@pytest.fixture
def world(make_world):
    return make_world(sign_up="invited")


@pytest.fixture
def operator(world):
    return world.staff("operator", "Olive")


def lets_in(world, *invites):
    return [try_sign_up(world, each["code"]).status == 201 for each in invites]


def statuses(operator):
    return {each["id"]: each["status"] for each in operator.every(INVITES, limit=2)}


def test_an_invite_is_for_one_person_and_a_week_unless_it_says_otherwise(world, operator):
    invite, late = make_invite(operator, "For the new neighbour."), make_invite(operator, uses=2)
    assert (invite["uses"], invite["used"], invite["status"]) == (1, 0, "live")
    assert (invite["reason"], invite["operator"]["name"]) == ("For the new neighbour.", "Olive")
    assert parse_timestamp(invite["expires_at"]) - world.clock() == 7 * DAY * 1000
    world.clock.advance(7 * DAY - 0.001)
    assert lets_in(world, invite, invite, late) == [True, False, True]
    world.clock.advance(0.001)
    assert lets_in(world, late) == [False]
    assert statuses(operator) == {invite["id"]: "spent", late["id"]: "expired"}


@pytest.mark.parametrize(
    "wrong", [{"uses": 0}, {"uses": 501}, {"days": 0}, {"days": 91}, {"days": 1.5}, {"reason": " "}]
)
def test_a_limit_out_of_range_is_refused_by_name(quick_world, wrong):
    operator = quick_world().staff("operator")
    with refused("invalid") as problem:
        operator.post(INVITES, {"reason": "Why not.", **wrong})
    assert problem["errors"].keys() == wrong.keys()
    assert operator.get(INVITES)["items"] == []


def test_the_list_is_newest_first_and_has_only_the_readers_own_live_codes(world, operator):
    other, made = world.staff("operator"), []
    for maker in (operator, other, operator, operator, other):
        world.clock.advance(1)
        made.append(make_invite(maker))
    try_sign_up(world, made[2]["code"])
    listed = operator.every(INVITES, limit=2)[::-1]
    assert [each["id"] for each in listed] == [each["id"] for each in made]
    assert [e["code"] for e in listed] == [made[0]["code"], None, None, made[3]["code"], None]


def test_any_operator_revokes_an_invite_and_its_players_stay(world, operator):
    invite = make_invite(operator, uses=5)
    assert lets_in(world, invite) == [True]
    for _ in range(2):
        world.staff("operator").delete(f"{INVITES}/{invite['id']}")
    assert lets_in(world, invite) == [False]
    assert statuses(operator) == {invite["id"]: "revoked"}
    assert len(operator.get("/v1/audit/players")["items"]) == 1
    with refused("not_found"):
        operator.delete(f"{INVITES}/{invite['code']}")


def test_revoking_an_operator_revokes_their_invites(world, operator):
    other = world.staff("operator")
    theirs, kept = make_invite(operator), make_invite(other)
    with world.casino.write() as tx:
        revoke_staff(tx, "Olive")
    assert statuses(other) == {theirs["id"]: "revoked", kept["id"]: "live"}
    assert lets_in(world, theirs, kept) == [False, True]


def test_a_retry_gets_the_same_invite_though_its_code_is_stored_nowhere(world, operator):
    first, again = (operator.post(INVITES, {"reason": "For Quentin."}, key="k") for _ in range(2))
    assert first == again and len(operator.get(INVITES)["items"]) == 1
    assert tables_holding(world, first["code"]) == []
    assert tables_holding(world, "Quentin") == ["operator_invites"]
    assert lets_in(world, again) == [True]


def test_an_erasure_takes_the_name_out_of_invites_made_before_it_was_taken(world, operator):
    operator.post(INVITES, {"reason": "For quentin, from the choir."}, key="k")
    world.clock.advance(60)
    invited_player(operator, "Quentin").post("/v1/me/erasure")
    assert tables_holding(world, "Quentin") == []
    assert operator.get(INVITES)["items"][1]["reason"] == "For Former player, from the choir."


def test_an_invite_is_deleted_thirty_days_after_it_expires(world, operator):
    _, kept = make_invite(operator, days=1), make_invite(operator, days=2)
    world.clock.advance(31 * DAY)
    run_housekeeping(world.casino)
    assert statuses(operator) == {kept["id"]: "expired"}


def test_a_restore_brings_no_invite_back_and_keeps_the_new_ones(world, operator, tmp_path, new_url):
    keeper = Operator(world, tmp_path, new_url)
    spent, revoked, revoked_late, untouched = (make_invite(operator) for _ in range(4))
    half_spent = make_invite(operator, uses=2)
    backup = keeper.back_up()
    assert lets_in(world, spent, half_spent) == [True, True]
    operator.delete(f"{INVITES}/{revoked['id']}")
    new, theft = make_invite(operator), timestamp(world.clock())
    world.clock.advance(60)
    thiefs = make_invite(operator)
    operator.delete(f"{INVITES}/{revoked_late['id']}")

    assert "operators' invites 5" in keeper.restore(backup, "--decisions-until", theft)

    assert lets_in(world, spent, revoked, revoked_late, thiefs) == [False] * 4
    assert lets_in(world, untouched, new, half_spent, half_spent) == [True, True, True, False]


def test_a_restore_with_no_old_database_revokes_every_invite(world, operator, tmp_path, new_url):
    keeper, invite = Operator(world, tmp_path, new_url), make_invite(operator)
    keeper.restore(keeper.back_up(), old_is_lost=True)
    assert lets_in(world, invite) == [False]
