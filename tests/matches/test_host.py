"""The host's powers in a running game: removing a player, and pausing (C9)."""

import pytest

from casino.core.clock import parse_timestamp
from tests.support.client import HOLDEM, refused
from tests.support.nights import CASH, TOURNAMENT, Night, dealt_in
from tests.support.notices import notices_of
from tests.support.serving import restart_after, run_for, serve

in_both = pytest.mark.parametrize("terms", [CASH, TOURNAMENT], ids=["cash", "tournament"])


def remove(night, player, by=None):
    (by or night.host).delete(f"{night.url}/members/{player.id}")


def seconds_left(room):
    return (parse_timestamp(room["deadline"]) - parse_timestamp(room["server_time"])) / 1000


def test_someone_removed_plays_out_the_hand_and_keeps_what_they_win(club):
    night = Night(club, 3, CASH, first_won_by=[1])
    ben = night.players[1]
    night.act("all_in")
    remove(night, ben)
    room = night.post(ben, "reclaim")
    assert (room["seats"][1]["removed"], room["you_may_buy"]) == (True, None)
    night.act("call"), night.act("fold")
    assert (ben.coins, night.get()["seats"][1]["kind"]) == ((21_010, 0), "empty")
    (notice,) = notices_of(ben)
    assert (notice["type"], notice["by"], notice["coins"]) == ("removed", "host", 1010)


def test_they_cannot_come_back_or_watch_until_that_game_is_over(club):
    night = Night(club, 3, CASH | {"watchers": True})
    ben = night.players[1]
    night.fold_round()
    remove(night, ben)
    assert ben.coins == (19_995, 0)
    with refused("not_found"):
        ben.post(night.invite)
    invite = f"{HOLDEM}/invites/{night.get()['invite_code']}"
    for path in (invite, f"{invite}/watch"):
        with refused("room_unavailable") as problem:
            ben.post(path)
        assert problem["reason"] == "removed"
    night.post(night.host, "end")
    assert ben.post(invite)["you"] == 1


def test_a_host_who_removes_and_then_blocks_keeps_their_seat(club):
    night = Night(club, 3, CASH)
    ada, ben, _ = night.players
    remove(night, ben)
    ada.put(f"/v1/me/blocks/{ben.id}")
    night.fold_round()
    night.players[1] = None
    assert dealt_in(night.deal()) == [0, 2]


def test_someone_removed_does_not_become_the_host(club):
    night = Night(club, 3, CASH)
    remove(night, night.players[1])
    night.leave(0)
    assert night.get()["creator"] == 2


def test_only_the_host_removes_even_while_silent_and_not_in_a_tournament(club):
    night = Night(club, 3, CASH | {"turn_seconds": 300})
    _, ben, cy = night.players
    club.clock.advance(61)
    with refused("creator_only"):
        remove(night, cy, by=ben)
    night = Night(club, 2, TOURNAMENT)
    with refused("not_in_lobby"):
        remove(night, next(each for each in night.players if each is not night.host))


@in_both
def test_a_pause_begins_after_the_hand_and_ends_with_a_minutes_notice(club, terms):
    night = Night(club, 3, terms)
    room = night.post(night.host, "pause")
    assert (room["paused"], room["status"]) == (True, "playing")
    night.fold_round()
    for player in night.players:
        night.post(player, "next-hand")
    club.clock.advance(1800)
    room = night.get(night.host)
    assert (room["status"], room["pause_seconds_left"], seconds_left(room)) == (
        "review",
        1800,
        1860,
    )
    room = night.post(night.host, "resume")
    assert (room["paused"], room["resuming"], seconds_left(room)) == (False, True, 60)
    club.clock.advance(59)
    assert night.get(night.host)["status"] == "review"
    club.clock.advance(1)
    room = night.get(night.host)
    assert (dealt_in(room), room["resuming"], room["pause_seconds_left"]) == (
        [0, 1, 2],
        False,
        1740,
    )
    assert room["match"]["hand_number"] == 2


@in_both
def test_next_hand_from_everyone_cuts_the_notice_short(club, terms):
    night = Night(club, 2, terms)
    night.fold_round()
    night.post(night.host, "pause"), night.post(night.host, "resume")
    assert night.post(night.players[0], "next-hand")["status"] == "review"
    assert night.post(night.players[1], "next-hand")["status"] == "playing"


def test_resuming_before_the_hand_ends_needs_no_notice(club):
    night = Night(club, 2, CASH)
    night.post(night.host, "pause")
    room = night.post(night.host, "resume")
    assert (room["paused"], room["resuming"]) == (False, False)
    night.fold_round()
    assert night.wait(8)["status"] == "playing"


def test_no_clock_runs_and_a_player_may_still_leave(club):
    night = Night(club, 4, CASH)
    night.fold_round()
    night.post(night.players[3], "away")
    night.wait(5)
    night.post(night.host, "pause")
    club.clock.advance(3000)
    assert night.leave(2).coins == (20_005, 0)
    room = night.get()
    assert [seat["sitting_out"] for seat in room["seats"]] == [False, False, False, True]
    assert room["seats"][3]["kept_until"] is None
    night.post(night.host, "resume")
    room = night.wait(60)
    kept = parse_timestamp(room["seats"][3]["kept_until"]) - club.clock.now
    assert (dealt_in(room), kept) == ([0, 1], 595_000)


def test_a_tournament_is_not_abandoned_by_its_pause(club):
    night = Night(club, 2, TOURNAMENT)
    night.fold_round()
    night.post(night.host, "pause")
    club.clock.advance(3660)
    assert night.get()["status"] == "playing"


def test_pauses_last_an_hour_in_all_with_their_notices(club):
    night = Night(club, 2, CASH)
    night.fold_round()
    night.post(night.host, "pause")
    club.clock.advance(3000)
    night.post(night.host, "resume")
    club.clock.advance(50)
    assert night.post(night.host, "pause")["pause_seconds_left"] == 550
    club.clock.advance(550)
    assert night.get()["resuming"]
    with refused("cannot_pause"):
        night.post(night.host, "pause")
    assert night.wait(60)["status"] == "playing"


def test_an_outage_uses_none_of_the_hour(club):
    night = Night(serve(club), 2, CASH)
    night.fold_round()
    night.post(night.host, "pause")
    run_for(10, club)
    restart_after(club, 7200)
    room = night.get()
    assert (room["paused"], room["pause_seconds_left"]) == (True, 3590)


def test_a_paused_cash_game_can_be_ended_and_the_next_is_not_paused(club):
    night = Night(club, 2, CASH)
    night.fold_round()
    night.post(night.host, "pause")
    assert not night.post(night.host, "end")["paused"]
    assert night.start()["pause_seconds_left"] == 3600


def test_only_the_host_pauses_and_never_a_match(club):
    night = Night(club, 2, CASH)
    for command in ("pause", "resume"):
        with refused("creator_only"):
            night.post(night.players[1], command)
    night = Night(club, 2, {"format": "match"})
    assert night.get()["pause_seconds_left"] == 0
    with refused("cannot_pause"):
        night.post(night.host, "pause")
