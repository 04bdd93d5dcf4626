"""One clock for all tables: levels, breaks, pauses and outages (E3, C9, D5, T8)."""

import pytest

from casino.server.housekeeping import step_tournaments
from tests.support.client import refused
from tests.support.logs import assert_sound, bodies
from tests.support.notices import notices_of
from tests.support.scenes import seconds
from tests.support.serving import restart_after, run_for, serve
from tests.support.tournaments import Night, fold, in_seconds
from tests.support.world import World

TERMS = {"buy_in": 100, "level_minutes": 1, "turn_seconds": 300}


def playing(world, **terms):
    return Night(world, 6, table_size=3, terms=TERMS | terms).start()


def tables(night):
    rooms = [night.table(each) for each in night.room_ids]
    assert all(room["match"]["level"] == night.get()["level"] for room in rooms)
    return [(room["status"], room["tournament"]["waiting_for"]) for room in rooms]


def big_blinds(night):
    hands = (night.table(each)["hand"] for each in night.room_ids)
    return [hand["table"]["big_blind"] for hand in hands if hand]


def test_a_level_applies_from_each_tables_next_hand_and_ends_late_entry(world):
    night = playing(world, late_levels=1)
    first, _ = night.room_ids
    world.clock.advance(59.999)
    night.enter(world.player())
    world.clock.advance(0.001)
    assert night.table(first)["match"]["level"]["number"] == 2
    with refused("entry_closed"):
        night.enter(world.player())
    assert (night.get()["prizes_fixed"], seconds(world, night.get()["level"]["ends_at"])) == (
        True,
        60,
    )
    night.play_hand(first, fold)
    night.next_hand(first)
    assert big_blinds(night)[:2] == [100, 50]
    assert bodies(assert_sound(world), "entry_closed")[0]["prizes"] == [350, 210, 140]


def test_a_break_lets_hands_finish_and_nobody_falls_silent_in_it(world):
    night = playing(world, break_every=1, break_minutes=5)
    world.clock.advance(60)
    assert tables(night) == [("playing", "break")] * 2
    night.fold_everywhere()
    for player in night.players:
        night.table(night.get(player)["your_room_id"], player)
    world.clock.advance(299)
    assert tables(night) == [("review", "break")] * 2
    assert seconds(world, night.table(night.room_ids[0])["deadline"]) == 1
    world.clock.advance(1)
    assert (tables(night), big_blinds(night)) == ([("playing", None)] * 2, [100, 100])
    assert not any(e["silent"] or e["covered"] for e in night.table(night.room_ids[0])["seats"])
    assert_sound(world)


@pytest.mark.parametrize("all_are_ready", [False, True])
def test_a_pause_stops_the_clock_until_a_minutes_notice_is_over(world, all_are_ready):
    night = playing(world)
    world.clock.advance(20)
    paused = night.post("pause")
    assert (paused["status"], paused["level"]["paused_with"]) == ("paused", 40)
    night.fold_everywhere()
    world.clock.advance(600)
    assert tables(night) == [("review", "paused")] * 2
    assert night.table(night.room_ids[0])["paused"]
    assert seconds(world, night.post("resume")["resumes_at"]) == 60
    night.next_hand(night.room_ids[0])
    assert tables(night) == [("review", "resuming")] * 2
    night.next_hand(night.room_ids[1]) if all_are_ready else world.clock.advance(60)
    assert (tables(night), big_blinds(night)) == ([("playing", None)] * 2, [50, 50])
    shown = night.get()
    assert seconds(world, shown["level"]["ends_at"]) == 40
    assert shown["pause_seconds_left"] == (3000 if all_are_ready else 2940)
    assert len(notices_of(night.players[0], "tournament_paused", "tournament_resumed")) == 1
    assert_sound(world)


def test_a_pause_that_is_taken_back_during_the_hand_needs_no_notice(world):
    night = playing(world)
    night.post("pause")
    assert (night.post("resume")["resumes_at"], tables(night)) == (None, [("playing", None)] * 2)


def test_it_goes_on_by_itself_once_the_hour_of_pauses_is_used_up(world):
    night = playing(world)
    night.post("pause")
    night.fold_everywhere()
    world.clock.advance(3600)
    assert tables(night) == [("review", "resuming")] * 2
    with refused("cannot_pause"):
        night.post("pause")
    world.clock.advance(60)
    assert tables(night) == [("playing", None)] * 2
    assert_sound(world)


def test_with_nobody_present_it_ends_early_after_ten_minutes_and_pays_by_chips(world):
    night = playing(world, turn_seconds=10, level_minutes=60)
    world.clock.advance(599)
    assert night.get()["status"] == "running"
    world.clock.advance(120)
    step_tournaments(world.casino)
    assert world.sql("SELECT status FROM tournaments") == [("finished",)]
    end = night.get()
    assert (end["stopped_by"], end["ended_early"]) == ("abandoned", True)
    assert all(90 <= each["prize"] <= 110 for each in end["standings"])
    assert {hand["status"] for hand in bodies(assert_sound(world))} == {"settled"}


def test_one_person_present_keeps_it_going_until_the_absent_are_blinded_out(quick_world):
    world = quick_world()
    night = playing(world, turn_seconds=60, chips=1000)
    ada = night.players[0]
    while room_id := night.get(ada)["your_room_id"]:
        if offers := (hand := night.table(room_id, ada)["hand"])["legal_actions"]:
            ada.post(f"{night.room_url(room_id)}/actions", offers[-1] | {"turn": hand["turn"]})
        world.clock.advance(10)
    world.clock.advance(3600)
    assert night.get()["status"] == "finished" and night.get()["level"]["number"] > 3
    assert_sound(world)


def test_the_outcome_is_the_same_whoever_looked_and_when(new_url):
    def hands(world, step):
        night = playing(world, turn_seconds=10)
        for _ in range(300 // step):
            world.clock.advance(step)
            night.get()
        dealt = bodies(assert_sound(world), "table_dealt", tournament_id=night.id)
        world.close()
        return sorted((each["at"], each["room_id"][-1], each["hand_number"]) for each in dealt)

    often, once = (hands(World(new_url("sqlite")), step) for step in (3, 300))
    assert often == once and len(once) > 20


def test_an_outage_counts_against_no_level_and_no_turn(world):
    run_for(0, serve(world))
    night = playing(world)
    run_for(10, world)
    restart_after(world, 7200)
    assert seconds(world, night.get()["level"]["ends_at"]) == 50
    assert [seconds(world, night.table(each)["deadline"]) for each in night.room_ids] == [290] * 2
    assert tables(night) == [("playing", None)] * 2
    run_for(50, world)
    assert night.get()["level"]["number"] == 2
    assert_sound(world)


@pytest.mark.parametrize(("outage", "status"), [(600, "running"), (7200, "cancelled")])
def test_a_start_that_fell_in_an_outage_comes_after_it_unless_that_is_far_too_late(
    world, outage, status
):
    run_for(0, serve(world))
    night = Night(world, 2, terms=TERMS, starts_at=in_seconds(world, 30), repeats=True)
    restart_after(world, outage)
    shown = night.get()
    assert shown["status"] == status and shown["next_id"]
    assert status == "cancelled" or seconds(world, shown["level"]["ends_at"]) == 60
    assert_sound(world)


@pytest.mark.parametrize("asked_first", ["tournament", "table"])
def test_a_clock_that_goes_back_stalls_nothing(world, asked_first):
    night = playing(world)
    room_id = night.room_ids[0]
    world.clock.advance(-86_400)
    night.get() if asked_first == "tournament" else night.table(room_id)
    assert seconds(world, night.get()["level"]["ends_at"]) == 60
    assert night.play_out()["status"] == "finished"
    assert_sound(world)
