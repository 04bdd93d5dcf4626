"""A restore keeps what has been decided in clubs since the backup (D4), and a move carries them."""

from contextlib import closing

import pytest

from casino.accounts.models import NoteRow
from casino.core.clock import timestamp
from tests.support.client import refused
from tests.support.clubs import PASSWORD, Club, founder
from tests.support.commands import command, shut
from tests.support.logs import assert_sound, bodies
from tests.support.nights import CASH
from tests.support.notices import notices_of
from tests.support.operators import Operator
from tests.support.scenes import active
from tests.support.world import World

WHY = {"reason": "Asked to."}


@pytest.fixture
def operator(world, tmp_path, new_url):
    return Operator(world, tmp_path, new_url)


def erase(player):
    player.post("/v1/me/erasure", {"current_password": PASSWORD})


def as_seen(club, reader):
    return reader.get(club.url), reader.every(f"{club.url}/members")


def club_notices(player):
    return [each for each in notices_of(player) if each["club_id"]]


def assert_shut_out(club, player):
    assert not club.has(player)
    with refused("not_found"):
        player.post(club.first_invite)


def cut_off(world):
    world.clock.advance(60)
    option = ("--decisions-until", timestamp(world.clock.now))
    world.clock.advance(60)
    return option


def test_members_roles_the_invite_the_name_and_their_notices_carry_over(world, operator):
    ada, staff = founder(world), world.staff("operator")
    removed, leaver, returner, raised, lowered, heir = people = world.players(6)
    club = Club(ada, removed, leaver, returner, raised, lowered)
    club.appoint(lowered, "organiser")
    backup = operator.back_up()
    world.clock.advance(60)
    club.remove(removed), club.remove(returner), club.leave(leaver)
    for player in (returner, heir):
        player.post(club.invite())
    club.appoint(raised, "organiser"), club.appoint(lowered, "member"), club.appoint(heir, "owner")
    staff.post(f"{club.operated}/rename", WHY | {"name": "Zebras"})
    before, told = as_seen(club, ada), [club_notices(each) for each in people]

    for file in (backup, None):  # The second time, to a backup of the restored casino.
        output = operator.restore(file or operator.back_up())
        assert ("invites 1, places in clubs 7, renames 1." in output) == bool(file)
        assert as_seen(club, ada) == before
        assert [club_notices(each) for each in people] == told
        assert_shut_out(club, removed)
        assert len(bodies(assert_sound(world), "club_changed")) == 1
        assert len(staff.get(club.operated)["notes"]) == 1


def test_a_closed_club_stays_closed_and_its_tables_close_again(world, operator):
    ada, ben, staff = founder(world), world.player(), world.staff("operator")
    club, emptied = Club(ada, ben, name="Zebras"), Club(ada)
    club.table(ada, ben, terms=CASH).start()
    backup = operator.back_up()
    staff.post(f"{club.operated}/close", WHY), emptied.leave(ada)

    assert "closed clubs 2" in operator.restore(backup)

    assert_shut_out(club, ben), assert_shut_out(emptied, ada)
    assert staff.get(club.operated)["open_tables"] == 0
    assert ada.coins == ben.coins == (20_000, 0)
    assert [each["reason"] for each in notices_of(ben, "club_closed")] == [WHY["reason"]]
    assert Club(ada, name="Zebras").has(ada)
    assert_sound(world)


@pytest.mark.parametrize("table_closed_first", [False, True])
def test_someone_removed_has_no_seat_at_its_tables_nor_a_way_in(
    world, operator, table_closed_first
):
    ada, ben = founder(world), world.player()
    club = Club(ada, ben)
    table = club.table(ada, ben)
    backup = operator.back_up()
    for player in (ben, ada) if table_closed_first else ():
        table.post(player, "leave")
    club.remove(ben)

    operator.restore(backup)

    assert table.get(ada)["status"] == "lobby" and not active(ben)
    for path in (table.invite, f"{table.url}/join"):
        with refused("not_found"):
            ben.post(path)


def test_an_owner_who_was_erased_or_never_was_is_succeeded(world, operator):
    erased, ada, ben, cy = founder(world), founder(world), *world.players(2)
    inherited, handed_on = Club(erased, ben, cy), Club(ada, ben)
    alone = Club(erased, name="Zebedee's Own")
    backup = operator.back_up()
    inherited.appoint(cy, "organiser"), erase(erased)
    (newcomer := world.player()).post(handed_on.invite())
    handed_on.appoint(newcomer, "owner"), handed_on.leave(ada)
    later = Club(ada)

    operator.restore(backup)

    assert inherited.roles(ben) == [(cy.id, "owner"), (ben.id, "member")]
    assert handed_on.roles(ben) == [(ben.id, "owner")]
    assert world.staff("operator").get(alone.operated)["name"] == "Former club"
    assert not later.has(ada)
    assert_sound(world)


@pytest.mark.parametrize("thief", ["owner", "operator"])
def test_a_thiefs_changes_are_left_out_and_those_before_them_stand(world, operator, thief):
    ada, staff = founder(world), world.staff("operator")
    removed, raised, stayer, joiner = world.players(4)
    club = Club(ada, removed, raised, stayer)
    backup = operator.back_up()
    world.clock.advance(60)
    club.remove(removed), club.appoint(raised, "organiser"), joiner.post(club.invite())
    before, until = as_seen(club, ada)[1], cut_off(world)
    if thief == "owner":
        club.remove(raised), club.remove(joiner), club.appoint(stayer, "owner")
        removed.post(stolen := club.invite())
    else:
        stolen = club.invite()
        staff.post(f"{club.operated}/rename", WHY | {"name": "Rude"})
        staff.post(f"{club.operated}/close", WHY)

    operator.restore(backup, *until)

    shown, members = as_seen(club, ada)
    assert (shown["name"], members) == (club.name, before)
    assert_shut_out(club, removed)
    assert club.invite() != stolen and club_notices(stayer) == []


def test_a_name_that_an_operator_took_away_does_not_come_back(world, operator):
    club, staff = Club(founder(world), name="Rude"), world.staff("operator")
    backup = operator.back_up()
    staff.post(f"{club.operated}/rename", WHY | {"name": "Polite"})
    until = cut_off(world)
    staff.post(f"{club.operated}/rename", WHY | {"name": "Ruder"})
    operator.restore(backup, *until)
    assert club.owner.get(club.url)["name"] == f"Club {club.id[-8:]}"


def test_an_erasure_that_is_left_out_brings_no_removed_member_back_in(world, operator):
    ben = world.player()
    club, untouched = Club(founder(world), ben), Club(founder(world), ben)
    backup = operator.back_up()
    club.remove(ben)
    until = cut_off(world)
    erase(ben)
    assert f"may have been removed from it: {ben.id}." in operator.restore(backup, *until)
    assert_shut_out(club, ben)
    assert untouched.has(ben)


@pytest.mark.parametrize(
    ("table", "lost"),
    [
        ("club_members", "clubs' members and their roles"),
        ("clubs", "clubs' replaced invites, renames and closings"),
        ("decisions", "the dates of decisions"),
    ],
)
def test_a_removal_outlasts_damage_to_any_one_table(world, operator, table, lost):
    ben, cy = world.players(2)
    club = Club(founder(world), ben, cy)
    backup = operator.back_up()
    club.remove(ben), club.appoint(cy, "owner")
    world.sql(f"ALTER TABLE {table} RENAME COLUMN id TO lost")
    assert f"from after the backup: {lost}." in operator.restore(backup)
    assert_shut_out(club, ben)
    assert club.roles(cy) == [(cy.id, "owner"), (club.owner.id, "organiser")]


def test_with_its_notes_lost_a_club_stays_closed_and_a_repeat_closes_its_tables(world, operator):
    ada, ben, staff = founder(world), world.player(), world.staff("operator")
    club = Club(ada, ben)
    club.table(ada, ben, terms=CASH).start()
    backup = operator.back_up()
    staff.post(f"{club.operated}/close", WHY)
    world.sql(f"ALTER TABLE {NoteRow.__tablename__} RENAME COLUMN id TO lost")
    assert "the closing of a closed club's tables" in operator.restore(backup)
    assert_shut_out(club, ben)
    staff = world.staff("operator")
    assert staff.get(club.operated)["open_tables"] == 1
    assert staff.post(f"{club.operated}/close", WHY)["open_tables"] == 0
    assert ada.coins == ben.coins == (20_000, 0)
    assert_sound(world)


def test_without_the_old_database_the_command_says_that_a_removal_is_lost(world, operator):
    ben = world.player()
    club = Club(founder(world), ben)
    before, backup = as_seen(club, ben), operator.back_up()
    club.remove(ben)
    output = operator.restore(backup, old_is_lost=True)
    assert "a club's removed members and old invite may be back" in output
    assert as_seen(club, ben) == before


def test_a_move_carries_clubs(world, database_url, new_url):
    ada, ben, cy = founder(world), *world.players(2)
    club, target = Club(ada, ben), new_url("postgres")
    before = as_seen(club, ben)
    shut(world)
    code, output = command(database_url, "move", target)
    assert code == 0, output
    with closing(World(target)) as moved:
        assert as_seen(club, ben.on(moved)) == before
        cy.on(moved).post(club.first_invite)
        assert [each for each, _ in club.roles(ben.on(moved))] == [ada.id, ben.id, cy.id]
