"""A player's export and erasure cover their clubs (A6)."""

import json

import pytest

from tests.support.client import refused
from tests.support.clubs import PASSWORD, Club, founder
from tests.support.lobbies import sit_with_the_house
from tests.support.nights import CASH
from tests.support.notices import notices_of
from tests.support.rows import tables_holding


def erase(player):
    player.post("/v1/me/erasure", {"current_password": PASSWORD})


def exported(player, kind):
    lines = map(json.loads, player.call("GET", "/v1/me/export").text.splitlines())
    return [line["body"] for line in lines if line["type"] == kind]


def test_the_export_has_their_clubs_but_no_invite_nor_other_member(world):
    ada = founder(world)
    own, joined = Club(ada), Club(founder(world), ada)
    text = ada.call("GET", "/v1/me/export").text
    clubs = exported(ada, "club")
    assert [(each["id"], each["name"], each["role"]) for each in clubs] == [
        (joined.id, joined.name, "member"),
        (own.id, own.name, "owner"),
    ]
    assert own.invite().rpartition("/")[2] not in text and joined.owner.id not in text


@pytest.mark.parametrize("by", ["themselves", "an operator"])
def test_erasure_passes_their_clubs_on_and_leaves_no_trace_of_them_there(world, by):
    ada, ben, cy = world.player(name="Zebedee", password=PASSWORD), *world.players(2)
    operator = world.staff("operator")
    shared, joined = Club(ada, ben, cy), Club(founder(world), ada)
    alone, left = Club(ada, name="Zebedee's Own"), Club(ada, name="Zebedee's Old")
    shared.appoint(cy, "organiser"), left.leave(ada)
    operator.post(f"{shared.operated}/rename", {"name": "Aces", "reason": "Zebedee asked."})

    if by == "themselves":
        erase(ada)
    else:
        operator.post(f"/v1/operator/players/{ada.id}/erasure", {"reason": "They asked."})

    assert shared.roles(ben) == [(cy.id, "owner"), (ben.id, "member")]
    assert "you own it now" in notices_of(cy, "club_role")[0]["text"]
    assert notices_of(ben)[0]["reason"] == "Former player asked."
    assert joined.roles() == [(joined.owner.id, "owner")]
    with refused("not_found"):
        ben.post(alone.first_invite)
    assert tables_holding(world, "Zebedee") == []
    assert not {"clubs", "club_members"} & {*tables_holding(world, ada.id)}
    assert world.sql("SELECT * FROM decisions WHERE about = :id", id=ada.id) == []


def test_a_club_that_an_operator_closed_keeps_its_name_for_those_who_were_told(world):
    ada, ben = founder(world), world.player()
    club = Club(ada, ben, name="Aces")
    world.staff("operator").post(f"{club.operated}/close", {"reason": "Spam."})
    erase(ada)
    assert "“Aces”" in notices_of(ben)[0]["text"]


def test_an_erasure_that_is_refused_leaves_their_clubs_alone(world):
    ada, ben = founder(world), world.player()
    club = Club(ada, ben)
    club.table(ada, ben, terms=CASH).start()
    with refused("coins_committed"):
        erase(ada)
    assert club.roles() == [(ada.id, "owner"), (ben.id, "member")]


@pytest.mark.parametrize("how", ["erased", "renamed"])
def test_a_name_that_has_gone_is_in_none_of_the_databases_files(quick_world, tmp_path, how):
    world = quick_world()
    club = Club(founder(world), name="Zebulon Quixote")

    def is_there():
        files = (path for path in tmp_path.rglob("*") if path.is_file())
        return any(b"zebulon quixote" in path.read_bytes().lower() for path in files)

    assert is_there()
    if how == "erased":
        erase(club.owner)
    else:
        world.staff("operator").post(f"{club.operated}/rename", {"name": "Aces", "reason": "Rude."})
    assert not is_there()


def test_what_they_left_a_house_table_with_is_exported_and_erased_too(world):
    ada = world.player(adult=True)
    sit_with_the_house(ada).post(ada, "leave")
    world.clock.advance(300)
    (left,) = exported(ada, "left_house_table")
    assert (left["house_table"], left["left_with"]) == ("5-10", ada.coins[0] - 19_000)
    erase(ada)
    assert world.sql("SELECT * FROM house_returns") == []
