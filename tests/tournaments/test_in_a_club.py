"""A club's tournaments: who finds and runs them, and what they score (G2, G3)."""

import pytest

from tests.support.client import refused
from tests.support.clubs import Club, founder
from tests.support.logs import assert_sound
from tests.support.notices import notices_of
from tests.support.tournaments import Night, in_seconds

TERMS = {"buy_in": 100}


@pytest.fixture
def people(world):
    return world.players(4)


@pytest.fixture
def club(world, people):
    return Club(founder(world), *people)


def night_of(club, players, **asked):
    return Night(
        club.owner.host, players, organiser=club.owner, club_id=club.id, terms=TERMS, **asked
    )


def test_members_find_it_and_enter_with_no_invite_and_any_organiser_runs_it(world, club, people):
    ada, ben, *_ = people
    with refused("organiser_only"):
        Night(world, 0, organiser=ada, club_id=club.id)
    with refused("not_found"):
        Night(world, 0, club_id=club.id)
    night = night_of(club, [guest := world.player()])
    assert night.post("entries", player=ada)["invite_code"] == night.code
    assert night.get(guest)["invite_code"] is None
    for player, status in ((ada, "registered"), (ben, None)):
        (listed,) = player.get("/v1/lobby")["tournaments"]
        assert (listed["id"], listed["entrants"], listed["your_status"]) == (night.id, 2, status)
        assert player.every(f"{club.url}/tournaments") == [listed]
    club.appoint(ben, "organiser")
    assert night.post("start", player=ben)["you_may_watch"]
    assert night.table(night.room_ids[0], ben)["you_are_watching"]


def test_a_removal_withdraws_them_and_replaces_the_invite_but_they_play_out_what_has_begun(
    club, people
):
    ada = people[0]
    running, coming = night_of(club, people).start(), night_of(club, people)
    club.remove(ada)
    assert (ada.coins, len(notices_of(ada, "tournament_withdrawn"))) == ((19_900, 100), 1)
    with refused("not_found"):
        coming.enter(ada)
    assert coming.get()["invite_code"] != coming.code and running.get(ada)["invite_code"] is None
    assert running.play_out()["entrants"] == 4
    assert_sound(ada.host)


def test_two_weeks_add_up_in_the_season_and_one_that_is_cancelled_scores_nothing(
    world, club, people
):
    season = f"{club.url}/seasons/{club.start_season()['id']}"
    night = night_of(club, people, table_size=2, starts_at=in_seconds(world, 60), repeats=True)
    points = dict.fromkeys([each.id for each in people], 0)
    for week in range(3):
        world.clock.advance(60) if week == 0 else night.start()
        end = night.play_out() if week < 2 else night.post("cancel")
        for each in end["standings"] if week < 2 else ():
            outlasted = sum(other["place"] > each["place"] for other in end["standings"])
            points[each["player"]["id"]] += 1 + outlasted
        assert {
            e["player"]["id"]: e["points"] for e in club.owner.get(season)["standings"]
        } == points
        night.url = night.url.replace(end["id"], end["next_id"])
        for player in people:
            night.post("entries", player=player)
    assert_sound(world)
