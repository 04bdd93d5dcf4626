"""Watching a room (T5)."""

import re

import pytest

from casino.rooms import entering
from tests.support.client import refused
from tests.support.nights import CASH, Night
from tests.support.tables import Room

CARD = re.compile(r'"[2-9TJQKA][cdhs]"')


@pytest.fixture
def night(club):
    return Night(club, 3, CASH | {"watchers": True})


def watch(night, player=None):
    player = player or night.world.player()
    player.post(f"{night.invite}/watch")
    return player


def test_a_watcher_sees_what_is_public_and_no_invite(club, night):
    watcher = club.player()
    preview = watcher.get(night.invite)
    assert (preview["can_join"], preview["can_watch"]) == (False, True)
    watch(night, watcher)
    night.fold_round()
    night.deal()
    answer = watcher.call("GET", night.url, after=0)
    room = answer.json
    assert (room["you"], room["invite_code"], room["watchers"]) == (None, None, 1)
    assert "hand_started" in answer.text and not CARD.search(answer.text)
    assert night.get()["watching"] == [{"id": watcher.id, "name": watcher.name}]
    night.all_in()
    assert all(seat["cards"] for seat in night.get(watcher)["hand"]["table"]["seats"])


def test_someone_who_left_a_hand_watches_it_without_their_cards(night):
    night.act("fold")
    ada = watch(night, night.leave(0))
    assert not CARD.search(ada.call("GET", night.url, after=0).text)


def test_a_watcher_can_do_nothing_but_leave_or_sit_down(night):
    watcher = watch(night)
    for command in ("ready", "next-hand", "away", "reclaim", "end"):
        with refused("not_found"):
            night.post(watcher, command)
    night.post(watcher, "leave")
    with refused("not_found"):
        night.get(watcher)
    watch(night, watcher)
    night.fold_round()
    night.leave(2)
    room = watcher.post(night.invite)
    assert (room["you"], room["watchers"], room["you_are_watching"]) == (2, 0, False)


def test_a_watcher_stays_while_they_look_and_drops_out_when_silent(club, night):
    watcher = watch(night)
    for _ in range(3):
        night.wait(59)
        assert night.get(watcher)["watchers"] == 1
    assert night.wait(60)["watchers"] == 0
    with refused("not_found"):
        night.get(watcher)


def test_the_creator_removes_a_watcher_and_the_invite_changes(night):
    watcher = watch(night)
    path = f"{night.url}/members/{watcher.id}"
    with refused("creator_only"):
        night.players[1].delete(path)
    night.players[0].delete(path)
    for ask in (night.get, lambda player: watch(night, player)):
        with refused("not_found"):
            ask(watcher)


@pytest.mark.parametrize("by_the_watcher", [True, False])
def test_a_block_keeps_a_watcher_out(night, by_the_watcher):
    pair = [watch(night), night.players[1]]
    blocker, blocked = pair if by_the_watcher else pair[::-1]
    blocker.put(f"/v1/me/blocks/{blocked.id}")
    assert (night.get()["watchers"], night.get()["seats"][1]["kind"]) == (0, "human")
    with refused("not_found"):
        night.get(pair[0])
    with refused("room_unavailable") as problem:
        watch(night, pair[0])
    assert problem["reason"] == "full"


def test_there_is_a_limit_and_a_room_may_allow_none(club, night, monkeypatch):
    monkeypatch.setattr(entering, "MOST_WATCHERS", 1)
    watch(night, watch(night))
    for room, reason in ((night, "full"), (Room(club.player()), "no_watchers")):
        with refused("room_unavailable") as problem:
            watch(room, club.player())
        assert problem["reason"] == reason


def test_watchers_on_either_database(world):
    room, watcher = Room(world.player(), terms={"watchers": True}), world.player()
    watch(room, watcher)
    world.clock.advance(50)
    room.get(watcher)
    world.clock.advance(50)
    assert room.start()["watchers"] == 1


def test_a_retry_tells_a_watcher_of_their_last_hand_as_the_first_answer_did(club):
    night = Night(club, 3, CASH | {"watchers": True})
    night.fold_round()
    leaver = night.leave(2)
    first, again = (leaver.call("POST", f"{night.invite}/watch", key="once") for _ in range(2))
    assert first.json["hand"]["explanation"]["net"] is None
    assert again.text == first.text
