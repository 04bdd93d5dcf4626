"""What operators did to a player, as an auditor reads it."""

from contextlib import closing

import pytest

from casino.audit import action_index
from casino.server.housekeeping import run_housekeeping
from tests.releases.frozen import VERSIONS
from tests.support.client import refused
from tests.support.clubs import Club, founder
from tests.support.logs import AUDIT, bodies, export, void
from tests.support.operators import Operator
from tests.support.tables import Room, all_in_match, deal_stud, play_stud
from tests.support.world import World

PLAYERS, MONTH = "/v1/operator/players", 31 * 86_400


def actions(staff, player_id, **query):
    """Oldest first."""
    return staff.every(f"{AUDIT}/players/{player_id}/operator-actions", **query)[::-1]


def told(staff, player, **query):
    return [(each["action"], each["reason"]) for each in actions(staff, player.id, **query)]


def test_each_act_shows_with_who_when_and_why(world, monkeypatch):
    monkeypatch.setattr(action_index, "STRETCH", 4)
    monkeypatch.setattr(action_index, "BATCH", 2)
    (ada, bob, cy), operator = world.players(3), world.staff("operator", "Olive")
    auditor, account = world.staff(), f"{PLAYERS}/{ada.id}"
    operator.patch(account, {"name": "First", "reason": "Rude"})
    operator.patch(account, {"name": "Second", "reason": "Still rude"})  # In the same instant.
    operator.patch(account, {"suspended": True, "reason": "Abuse"})
    operator.patch(account, {"suspended": False, "reason": "Sorry"})
    operator.post(f"{account}/recovery-code", {"reason": "Lost"})
    world.clock.advance(86_400)
    operator.post(f"{account}/grants", {"amount": 7, "reason": "Prize"})
    void(operator, stopped := deal_stud(ada)["id"], "Stuck")
    void(operator, shared := all_in_match(world, ada, bob)["hand"]["id"], "Misdeal")
    play_stud(cy)

    found = actions(auditor, ada.id, limit=3)
    assert [(each["action"], each["reason"]) for each in found] == [
        *[("renamed", "Rude"), ("renamed", "Still rude"), ("suspended", "Abuse")],
        *[("reinstated", "Sorry"), ("code_issued", "Lost"), ("granted", "Prize")],
        *[("hand_voided", "Stuck"), ("hand_voided", "Misdeal")],
    ]
    assert [(each["coins"], each["hand_id"]) for each in found[5:]] == [
        *[(7, None), (None, stopped), (None, shared)]
    ]
    log = export(auditor)
    for each in found:
        assert each["operator"]["name"] == "Olive"
        assert log[each["sequence"] - 1]["body"]["at"] == each["at"]
    assert actions(auditor, ada.id, day="2030-01-02") == found[5:]
    assert actions(auditor, ada.id, to="2030-01-02T00:00:00Z") == found[:5]
    assert (told(auditor, bob), told(auditor, cy)) == ([("hand_voided", "Misdeal")], [])
    with refused("not_found"):
        actions(auditor, "nobody")
    with refused("forbidden"):
        actions(ada, ada.id)


def test_a_closed_room_shows_for_those_who_were_in_it(world):
    (ada, bob, cy, gone), operator = world.players(4), world.staff("operator")
    (waiting := Room(ada, gone, seats=3)).post(gone, "leave")
    operator.post(f"/v1/operator/rooms/{waiting.id}/close", {"reason": "Idle"})
    (playing := Room(ada, bob, cy)).start()
    playing.post(cy, "leave")  # Their chips stay in the match.
    world.clock.advance(1)
    operator.post(f"/v1/operator/rooms/{playing.id}/close", {"reason": "Cheating"})
    world.clock.advance(MONTH)

    cut_short = [("hand_voided", "Cheating"), ("room_closed", "Cheating")]
    assert told(operator, ada) == [("room_closed", "Idle"), *cut_short]
    assert (told(operator, bob), told(operator, cy), told(operator, gone)) == (
        cut_short,
        cut_short,
        [],
    )
    assert actions(operator, bob.id)[-1]["room_id"] == playing.id


def test_a_clubs_changes_show_for_its_members_of_the_time_after_their_notices_are_gone(world):
    owner, (early, late), operator = founder(world), world.players(2), world.staff("operator")
    club = Club(owner, early)
    operator.post(f"{club.operated}/rename", {"name": "Polite", "reason": "Rude"})
    world.clock.advance(1)
    late.post(club.invite())
    operator.post(f"{club.operated}/close", {"reason": "Ruder"})
    run_housekeeping(world.casino)
    world.sql("DELETE FROM notices")
    assert told(operator, early) == [("club_renamed", "Rude"), ("club_closed", "Ruder")]
    assert told(operator, late) == [("club_closed", "Ruder")]


def test_an_erasure_keeps_the_acts_and_takes_the_words_that_could_name_them(world):
    ada, operator = world.player(name="Adelaide"), world.staff("operator")
    operator.patch(f"{PLAYERS}/{ada.id}", {"suspended": True, "reason": "Adelaide swore"})
    assert told(operator, ada) == [("suspended", "Adelaide swore")]
    operator.post(f"{PLAYERS}/{ada.id}/erasure", {"reason": "Adelaide asked"})
    assert told(operator, ada) == [("suspended", None), ("erased", "Former player asked")]
    assert actions(operator, ada.id)[-1]["coins"] == -20_000
    (bob := world.player()).post("/v1/me/erasure")
    assert told(operator, bob) == []


def test_a_restore_keeps_decisions_and_loses_play(world, tmp_path, new_url):
    ada, operator, restorer = (
        world.player(),
        world.staff("operator"),
        Operator(world, tmp_path, new_url),
    )
    operator.patch(f"{PLAYERS}/{ada.id}", {"name": "Kept", "reason": "Before"})
    told(operator, ada)
    backup = restorer.back_up()
    world.clock.advance(5)
    void(operator, play_stud(ada)["id"])
    operator.patch(f"{PLAYERS}/{ada.id}", {"suspended": True, "reason": "After"})
    assert len(told(operator, ada)) == 3
    restorer.restore(backup)
    assert told(operator, ada) == [("renamed", "Before"), ("suspended", "After")]


@pytest.mark.parametrize("release", VERSIONS)
def test_what_was_done_under_an_earlier_release_shows(first_release, release):
    url, frozen = first_release("sqlite", release)
    with closing(World(url)) as world:
        world.clock.now = frozen["now"]
        log = export(auditor := world.staff())
        expected = {
            (each["player_id"], body["hand_id"], body["reason"])
            for body in bodies(log, "void")
            for each in body["players"]
        }
        found = {
            (player["id"], each["hand_id"], each["reason"])
            for player in frozen["players"]
            for each in actions(auditor, player["id"])
        }
    assert expected and expected <= found
