"""How many clubs a player can own, be in and found, and how many can be in one. Also in races."""

from collections import Counter
from functools import partial

import pytest

from tests.support.client import HOLDEM, refused
from tests.support.clubs import PASSWORD, Club, founder, pack
from tests.support.logs import assert_sound
from tests.support.nights import CASH
from tests.support.server import together

on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)


def owning(world, count):
    player = founder(world)
    return player, [Club(player) for _ in range(count)]


def open_clubs(world, count):
    return [
        club for first in range(0, count, 5) for club in owning(world, min(5, count - first))[1]
    ]


def outcomes(*requests):
    """Of (player, method, path, body), sent at the same instant: how many got each code."""
    answers = together(*(partial(player.call, *request) for player, *request in requests))
    return Counter(each.json["code"] if each.status >= 300 else "done" for each in answers)


def owned_by(player):
    return sum(each["role"] == "owner" for each in player.every("/v1/me/clubs"))


def test_a_sixth_can_be_neither_founded_nor_handed_to_them(world):
    ada, (first, *_) = owning(world, 5)
    other = Club(founder(world), ada)
    with refused("too_many_clubs"):
        Club(ada)
    with refused("too_many_clubs"):
        other.appoint(ada, "owner")
    assert other.owner.get(other.url)["role"] == "owner"
    first.leave(ada)
    other.appoint(ada, "owner")
    assert owned_by(ada) == 5


def test_succession_passes_over_someone_with_five_unless_nobody_else_is_left(world):
    (ada, _), ben = owning(world, 5), world.player()
    club = Club(founder(world), ada, ben)
    club.appoint(ada, "organiser")
    club.leave(club.owner)
    assert club.roles(ada) == [(ben.id, "owner"), (ada.id, "organiser")]
    club.leave(ben)
    assert club.roles(ada) == [(ada.id, "owner")]


def test_a_player_in_twenty_can_neither_join_nor_found_another(world):
    ada, (*clubs, last) = founder(world), open_clubs(world, 21)
    for club in clubs:
        ada.post(club.first_invite)
    for attempt in (lambda: ada.post(last.first_invite), lambda: Club(ada)):
        with refused("too_many_clubs"):
            attempt()
    assert ada.post(clubs[0].first_invite)["id"] == clubs[0].id
    clubs[0].leave(ada)
    assert ada.post(last.first_invite)["id"] == last.id


def test_founding_and_leaving_stops_at_ten_a_day(world):
    ada = founder(world)
    for _ in range(10):
        Club(ada).leave(ada)
        world.clock.advance(3600)
    answer = ada.call("POST", "/v1/clubs", {"name": "Eleventh"})
    assert (answer.json["code"], answer.headers["Retry-After"]) == ("rate_limited", str(14 * 3600))
    world.clock.advance(14 * 3600)
    assert Club(ada).has(ada)


def test_the_five_hundredth_member_is_the_last(world):
    club, (ben, cy) = Club(founder(world)), world.players(2)
    pack(world, club, 498)
    assert ben.post(club.first_invite)["members"] == 500
    assert world.visitor.get(club.first_invite)["full"]
    with refused("club_full"):
        cy.post(club.first_invite)
    assert ben.post(club.first_invite)["members"] == len(club.roles()) == 500
    club.leave(ben)
    assert cy.post(club.first_invite)["members"] == 500


@on_postgres
def test_a_race_for_the_last_place_admits_one(world):
    club = Club(founder(world))
    pack(world, club, 498)
    joins = [(player, "POST", club.first_invite) for player in world.players(6)]
    assert outcomes(*joins) == {"done": 1, "club_full": 5}


@on_postgres
def test_a_race_for_a_twentieth_club_gets_one(world):
    ada, clubs = founder(world), open_clubs(world, 23)
    for club in clubs[:19]:
        ada.post(club.first_invite)
    joins = [(ada, "POST", club.first_invite) for club in clubs[19:]]
    founding = (ada, "POST", "/v1/clubs", {"name": "Mine"})
    assert outcomes(*joins, founding) == {"done": 1, "too_many_clubs": 4}


@on_postgres
def test_founding_handing_on_and_succession_together_give_one_fifth_club(world):
    (ada, _), spare = owning(world, 4), world.player()
    clubs = [Club(founder(world), ada, spare) for _ in range(4)]
    handing = f"/members/{ada.id}/role"
    found = outcomes(
        *((club.owner, "PUT", club.url + handing, {"role": "owner"}) for club in clubs[:2]),
        *((club.owner, "POST", f"{club.url}/leave") for club in clubs[2:]),
        *((ada, "POST", "/v1/clubs", {"name": name}) for name in ("Mine", "Also mine")),
    )
    assert found.keys() == {"done", "too_many_clubs"} and owned_by(ada) == 5
    assert all(club.roles(ada)[0][1] == "owner" for club in clubs)


@on_postgres
def test_a_race_for_names_that_look_alike_founds_one_club(world):
    names = ("Willa", "Wi11a") * 2
    foundings = [(founder(world), "POST", "/v1/clubs", {"name": name}) for name in names]
    assert outcomes(*foundings) == {"done": 1, "name_taken": 3}


@on_postgres
def test_owners_who_inherit_from_each_other_can_all_be_erased_at_once(world):
    owners, stayer = [founder(world) for _ in range(4)], world.player()
    clubs = [Club(owner, *(each for each in owners if each != owner), stayer) for owner in owners]
    proof = {"current_password": PASSWORD}
    assert outcomes(*((each, "POST", "/v1/me/erasure", proof) for each in owners)) == {"done": 4}
    assert [club.roles(stayer) for club in clubs] == [[(stayer.id, "owner")]] * 4


@on_postgres
def test_removals_erasures_seats_and_a_closing_together_end_cleanly(world):
    operator = world.staff("operator")
    for _ in range(4):
        ada, (ben, cy, di, ed, flo, new) = founder(world), world.players(6)
        club = Club(ada, ben, cy, di, ed, flo)
        playing, waiting = club.table(ben, cy, terms=CASH), club.table(di)
        playing.start()
        found = outcomes(
            *((ada, "DELETE", f"{club.url}/members/{each.id}") for each in (ben, di, ed)),
            *((each, "POST", "/v1/me/erasure") for each in (di, new)),
            (new, "POST", club.first_invite),
            (ed, "POST", f"{waiting.url}/join"),
            (flo, "POST", f"{HOLDEM}/rooms", {"seats": 2, "club_id": club.id}),
            (operator, "POST", f"{club.operated}/close", {"reason": "Closing time."}),
        )
        assert found.keys() <= {"done", "not_found", "unauthenticated", "room_unavailable"}
        closed = operator.get(club.operated)
        assert (closed["members"], closed["open_tables"]) == (0, 0)
        assert ben.coins[0] + cy.coins[0] == 40_000
    assert_sound(world)
