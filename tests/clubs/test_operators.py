"""Operators find, rename and close clubs (G1, A7, N1)."""

import pytest

from casino.admin import rooms
from casino.core.problems import Problem
from tests.support.client import refused
from tests.support.clubs import Club, founder
from tests.support.logs import assert_sound, bodies
from tests.support.nights import CASH
from tests.support.notices import notices_of
from tests.support.rows import tables_holding

CLUBS = "/v1/operator/clubs"


@pytest.fixture
def operator(world):
    return world.staff("operator", "Olive")


def test_clubs_are_listed_newest_first_and_found_by_name_or_id(world, operator):
    ada, clubs = founder(world), []
    for name in ("Friday Aces", "100% ACES", "Kings"):
        clubs.append(Club(ada, name=name))
        world.clock.advance(1)
    clubs[0].leave(ada), clubs[2].table(ada)

    def found(search=None):
        return [each["name"] for each in operator.every(CLUBS, search=search, limit=1)]

    assert found() == ["Kings", "100% ACES", "Friday Aces"]
    assert (found("aces"), found("%"), found("zz")) == (found()[1:], ["100% ACES"], [])
    assert found(f" {clubs[2].id} ") == ["Kings"]
    kings, _, closed = listed = operator.every(CLUBS)
    assert (kings["owner"]["id"], kings["members"], kings["open_tables"]) == (ada.id, 1, 1)
    assert (closed["owner"], closed["members"], bool(closed["closed_at"])) == (None, 0, True)
    assert "invite" not in str(listed) and kings == operator.get(clubs[2].operated)


def test_a_rename_is_told_noted_and_logged_once_and_frees_the_old_name(world, operator):
    ada, ben = founder(world), world.player()
    club, _ = Club(ada, ben, name="Rude Word"), Club(ada, name="Willa")
    with refused("name_taken"):
        operator.post(f"{club.operated}/rename", {"name": "Wi11a", "reason": "Rude."})
    for key in ("first", "first", "second"):
        renamed = operator.post(
            f"{club.operated}/rename", {"name": "Zebras", "reason": "Offensive."}, key=key
        )
    (note,) = renamed["notes"]
    assert (note["action"], note["reason"]) == ("renamed", "Offensive.")
    assert renamed["name"] == ben.get(club.url)["name"] == "Zebras"
    (notice,) = notices_of(ben)
    assert (notice["type"], notice["club_id"]) == ("club_renamed", club.id)
    assert notice["text"] == (
        "An operator renamed a club of yours. It is now “Zebras”. The reason given: “Offensive.”"
    )
    (record,) = (each for each in assert_sound(world) if each["type"] == "club_changed")
    by = {"operator_id": note["operator"]["id"], "at": note["at"]}
    assert (record["version"], record["body"]) == (
        3,
        {"club_id": club.id, "action": "renamed", **by},
    )
    assert tables_holding(world, "Rude Word") == []
    assert tables_holding(world, "Zebras") == ["clubs"]
    assert tables_holding(world, "Offensive") == ["player_notes"]


def test_closing_ends_its_invite_members_and_tables_and_gives_every_coin_back(world, operator):
    ada, ben, cy, guest = founder(world), *world.players(3)
    club, other = Club(ada, ben, cy, name="Zebras"), Club(founder(world), cy)
    playing, elsewhere = club.table(ada, ben, terms=CASH), other.table(cy)
    playing.start()
    waiting = ada.post(
        playing.url.rpartition("/")[0], {"seats": 2, "club_id": club.id, "sit": False}
    )
    guest.post(f"/v1/games/holdem/invites/{waiting['invite_code']}")
    reason = f"Zebras is a front for {cy.name}."

    for _ in range(2):
        closed = operator.post(f"{club.operated}/close", {"reason": reason})

    assert (closed["members"], closed["open_tables"], len(closed["notes"])) == (0, 0, 1)
    assert not any(map(club.has, (ada, ben, cy)))
    with refused("not_found"):
        guest.post(club.first_invite)
    assert ada.coins == ben.coins == (20_000, 0) and elsewhere.get()["status"] == "lobby"
    for member in (ada, ben, cy):
        (notice,) = notices_of(member, "club_closed")
        assert (
            notice["text"] == f"An operator closed the club “Zebras”. The reason given: “{reason}”"
        )
    assert [each["reason"] for each in notices_of(guest)] == ["Its club was closed."]
    log = assert_sound(world)
    assert [each["action"] for each in bodies(log, "club_changed")] == ["closed"]
    assert len(bodies(log, "room_closed")) == 2
    assert "Zebras" not in str(log) and cy.name not in str(log)
    assert Club(ada, name="Zebras").has(ada)


def test_a_closing_that_failed_midway_is_finished_by_sending_it_again(world, operator, monkeypatch):
    ada, ben = founder(world), world.player()
    club = Club(ada, ben)
    _, last = sorted(club.table(each).id for each in (ada, ben))
    close_room = rooms.close_room

    def failing(tx, operator_id, room_id, reason):
        if room_id == last:
            raise Problem("unavailable", "The database is out of reach.")
        return close_room(tx, operator_id, room_id, reason)

    request = ("POST", f"{club.operated}/close", {"reason": "Spam."})
    with monkeypatch.context() as patch:
        patch.setattr(rooms, "close_room", failing)
        assert operator.call(*request, key="close").status == 503
    assert operator.get(club.operated)["open_tables"] == 1 and not club.has(ada)
    assert operator.call(*request, key="close").json["open_tables"] == 0
    assert (
        len(notices_of(ben, "club_closed")) == len(bodies(assert_sound(world), "club_changed")) == 1
    )


def test_it_takes_an_operator_a_reason_and_a_club(world, operator):
    club = Club(founder(world))
    for path, body in (("rename", {"name": "Other"}), ("close", {})):
        for caller, url, reason, code in (
            (club.owner, club.operated, "Mine.", "forbidden"),
            (world.staff("auditor"), club.operated, "Spam.", "forbidden"),
            (operator, club.operated, " ", "invalid"),
            (operator, f"{CLUBS}/none", "Spam.", "not_found"),
        ):
            with refused(code):
                caller.post(f"{url}/{path}", body | {"reason": reason})
    assert club.owner.get(club.url)["name"] == club.name
