"""Scheduling a tournament, entering it and withdrawing, up to its start (E1, E2)."""

from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar

from casino.matches.tournaments import state
from casino.server.housekeeping import step_tournaments
from casino.tournaments import commands
from tests.support.client import HOLDEM, refused
from tests.support.clubs import PASSWORD
from tests.support.logs import assert_sound, bodies
from tests.support.notices import notices_of
from tests.support.tournaments import Night, in_seconds

TOURNAMENTS = f"{HOLDEM}/tournaments"
PAID = {"buy_in": 100}
DAY, WEEK = 86_400, 7 * 86_400
LEVEL = {"small_blind": 50, "big_blind": 100}


def entries_of(player):
    return [(e["reason"], e["amount"], e["net"]) for e in player.every("/v1/wallet/entries")][:-1]


def test_entering_commits_the_buy_in_and_withdrawing_gives_it_back(world):
    night = Night(world, 2, terms=PAID)
    ada = night.players[0]
    assert (ada.coins, night.get(ada)["pool"], night.get(ada)["you_may_enter"]) == (
        (19_900, 100),
        200,
        False,
    )
    with refused("already_entered"):
        night.enter(ada)
    assert_sound(world)
    for _ in range(2):
        ada.delete(f"{night.url}/entries/mine")
    assert (ada.coins, night.get(ada)["entrants"], night.get(ada)["you"]) == ((20_000, 0), 1, None)
    assert entries_of(ada) == [("refund", 100, 0), ("buy_in", -100, None)]
    night.post("entries", player=ada)  # They need the invite only once.
    night.start()
    with refused("not_registering"):
        ada.delete(f"{night.url}/entries/mine")
    assert_sound(world)


def test_a_retried_entry_is_charged_once(world):
    night, ada = Night(world, 0, terms=PAID), world.player()
    for _ in range(2):
        shown = ada.post(f"{night.url}/entries", {"invite_code": night.code}, key="once")
    assert (shown["entries"], ada.coins) == (1, (19_900, 100))


def test_someone_who_cannot_pay_is_not_entered(world):
    night = Night(world, 0, terms={"buy_in": 20_001})
    with refused("insufficient_coins"):
        night.enter(ada := world.player())
    assert (night.get()["entrants"], ada.get("/v1/me")["active"]) == (0, [])


def test_a_free_one_moves_no_coins(world):
    night = Night(world, 3, terms={"buy_in": 0}).start()
    end = night.play_out()
    assert [each["prize"] for each in end["standings"]] == [0, 0, 0]
    assert end["standings"][0]["place"] == 1
    assert [entries_of(each) for each in night.players] == [[], [], []]
    assert_sound(world)


def test_to_a_stranger_it_does_not_exist(world):
    night, stranger = Night(world, 2).start(), world.player()
    table = night.room_url(night.room_ids[0])
    paths = [night.url, f"{night.url}/entries/mine", f"{night.url}/draws", table]
    asked = [("GET", each) for each in (*paths, f"/v1/stream?follow=tournament:{night.id}")]
    asked += [("POST", f"{night.url}/{e}") for e in ("entries", "start", "pause", "cancel")]
    asked += [("POST", f"{table}/{each}") for each in ("watch", "join", "leave")]
    assert {stranger.call(*each).status for each in asked} == {404}
    with refused("not_found"):
        night.post("entries", {"invite_code": "0" * 24}, stranger)
    assert stranger.get("/v1/lobby")["tournaments"] == []
    assert stranger.get(f"{HOLDEM}/tournament-invites/{night.code}")["id"] == night.id
    with refused("not_found"):
        night.organiser.post(f"{TOURNAMENTS}/{night.room_ids[0]}/pause")


def test_only_its_organiser_runs_it(world):
    night = Night(world, 1)
    for command in ("start", "pause", "resume", "cancel"):
        with refused("organiser_only"):
            night.post(command, player=night.players[0])
    with refused("too_few_players"):
        night.post("start")
    with refused("cannot_pause"):
        night.post("pause")


@pytest.mark.parametrize(
    ("asked", "named"),
    [
        ({"table_size": 1}, "table_size"),
        ({"table_size": 10}, "table_size"),
        ({"name": " "}, "name"),
        ({"name": "a\nb"}, "name"),
        ({"starts_at": "2029-12-31T12:00:00Z"}, "starts_at"),
        ({"starts_at": "2032-01-01T12:00:00Z"}, "starts_at"),
        ({"starts_at": "Friday"}, "starts_at"),
        ({"starts_at": 7}, "starts_at"),
        ({"repeats": True}, "repeats"),
        ({"tz": "London"}, "tz"),
        ({"terms": {"buy_in": -1}}, "terms.buy_in"),
        ({"terms": {"chips": 99}}, "terms.chips"),
        ({"terms": {"level_minutes": 0}}, "terms.level_minutes"),
        ({"terms": {"late_levels": 0, "re_entries": 1}}, "terms.re_entries"),
        ({"terms": {"payouts": [60, 30]}}, "terms.payouts"),
        ({"terms": {"payouts": [40, 60]}}, "terms.payouts"),
        ({"terms": {"levels": [LEVEL, {"small_blind": 5, "big_blind": 10}]}}, "terms.levels"),
        ({"terms": {"computers": True}}, "terms.computers"),
        ({"terms": {"hands_per_level": 5}}, "terms.hands_per_level"),
        ({"terms": {"format": "cash"}}, "terms.format"),
    ],
)
def test_impossible_terms_are_refused_by_name(quick_world, asked, named):
    ada = quick_world().player()
    with refused("invalid") as problem:
        ada.post(TOURNAMENTS, {"name": "Friday night", **asked})
    assert list(problem["errors"]) == [named]
    assert ada.every("/v1/me/tournaments") == []


def test_it_starts_on_time_with_nobody_looking(world):
    night = Night(world, 5, table_size=3, starts_at=(due := in_seconds(world, 600)))
    world.clock.advance(599.5)
    assert step_tournaments(world.casino) == 0.5
    world.clock.advance(3)
    step_tournaments(world.casino)
    assert world.sql("SELECT status FROM rooms") == [("playing",)] * 2
    assert {night.table(each)["hand"]["opened_at"] for each in night.room_ids} == {due}
    for player in night.players:
        (notice,), (active,) = notices_of(player), player.get("/v1/wallet")["active"]
        assert notice["room_id"] == active["id"] == night.get(player)["your_room_id"]
        assert notice["text"].startswith("“Friday night” has started. You have seat ")
        assert notice["tournament_id"] == active["tournament_id"] == night.id


def test_with_one_entrant_it_is_called_off_and_their_wallet_alone_finds_that_out(world):
    night = Night(world, 1, terms=PAID, starts_at=in_seconds(world, 60))
    world.clock.advance(60)
    assert night.players[0].coins == (20_000, 0)
    assert (night.get()["status"], night.get()["stopped_by"]) == ("cancelled", "too_few")
    assert "You got back your buy-in of 100." in notices_of(night.players[0])[0]["text"]
    assert [each["type"] for each in notices_of(night.organiser)] == ["tournament_cancelled"]
    with refused("entry_closed"):
        night.enter(world.player())
    assert_sound(world)


def test_one_that_nobody_starts_gives_its_buy_ins_back_after_a_week(world):
    night = Night(world, 2, terms=PAID)
    world.clock.advance(WEEK - 1)
    assert night.get()["status"] == "registering"
    world.clock.advance(1)
    assert night.get()["stopped_by"] == "not_started"
    assert [each.coins for each in night.players] == [(20_000, 0)] * 2


def test_it_does_not_start_in_a_game_that_is_switched_off(world):
    night = Night(world, 2, terms=PAID, starts_at=in_seconds(world, 60))
    world.staff("operator").patch("/v1/operator/games/holdem", {"enabled": False, "reason": "Work"})
    for attempt in (night.start, lambda: night.enter(world.player()), lambda: Night(world, 0)):
        with refused("game_disabled"):
            attempt()
    world.clock.advance(60)
    assert (night.get()["status"], night.players[0].coins) == ("cancelled", (20_000, 0))


def test_cancelling_before_the_start_gives_every_buy_in_back_even_if_the_organiser_entered(world):
    night = Night(world, 2, terms=PAID)
    night.enter(night.organiser)
    for _ in range(2):
        assert night.post("cancel")["status"] == "cancelled"
    assert [each.coins for each in night.players] == [(20_000, 0)] * 3
    assert {each["place"] for each in night.get()["standings"]} == {None}
    assert_sound(world)


def weekly(world, players, starts_at="2030-03-24T20:00:00"):
    return Night(world, players, starts_at=starts_at, tz="Europe/London", repeats=True, terms=PAID)


def next_week(night, player=None):
    return (player or night.organiser).get(f"{TOURNAMENTS}/{night.get()['next_id']}")


def move_to(world, moment):
    world.clock.now = round(datetime.fromisoformat(moment).timestamp() * 1000)


def test_a_weekly_one_keeps_its_local_time_its_invite_and_its_players(world):
    night = weekly(world, 2)
    assert night.get()["starts_at"] == "2030-03-24T20:00:00.000Z"
    move_to(world, "2030-03-24T20:00:01Z")
    coming, ada = next_week(night), night.players[0]
    assert coming["starts_at"] == "2030-03-31T19:00:00.000Z"
    assert (coming["entrants"], coming["terms"]) == (0, night.get()["terms"])
    invite = f"{HOLDEM}/tournament-invites/{night.code}"
    assert [each.get(invite)["id"] for each in (ada, world.player())] == [night.id, coming["id"]]
    assert [each["id"] for each in ada.get("/v1/lobby")["tournaments"]] == [night.id, coming["id"]]
    assert ada.post(f"{TOURNAMENTS}/{coming['id']}/entries")["entrants"] == 1
    assert_sound(world)


def test_a_time_that_the_clocks_skip_does_not_shift_the_weeks_after(quick_world):
    world = quick_world()
    night, times = weekly(world, 0, "2030-03-24T01:30:00"), []
    for _ in range(2):
        night.post("cancel", {"keep_repeating": True})
        times.append((coming := next_week(night))["starts_at"][5:16])
        night.url = f"{TOURNAMENTS}/{coming['id']}"
    assert times == ["03-31T01:30", "04-07T00:30"]


def test_it_stops_repeating_when_it_is_cancelled_or_nobody_has_come_for_four_weeks(world):
    cancelled = weekly(world, 0)
    assert cancelled.post("cancel")["next_id"] is None
    unplayed = weekly(world, 0)
    move_to(world, "2030-03-24T20:00:00Z")
    for _ in range(6):
        step_tournaments(world.casino)
        world.clock.advance(WEEK)
    assert [each["status"] for each in unplayed.organiser.every("/v1/me/tournaments")] == [
        "cancelled"
    ] * 4


def test_the_calendar_file_has_its_name_as_text_and_its_likely_length(quick_world):
    world, name = quick_world(), "Zoë's; night, \\ END:VEVENT"
    night = Night(world, 2, name=name, starts_at="2030-01-04T20:00:00+01:00")
    answer = night.players[0].call("GET", f"{night.url}/calendar")
    (event,) = Calendar.from_ical(answer.text).walk("VEVENT")
    plan = night.organiser.post(f"{HOLDEM}/tournament-plans", {"entrants": 9})
    assert (event["summary"], event.start) == (name, datetime(2030, 1, 4, 19, tzinfo=UTC))
    assert event.end - event.start == timedelta(minutes=plan["minutes"])
    assert event["url"].endswith(f"/#/tournament/holdem/{night.id}")
    assert answer.headers["Content-Disposition"].endswith('.ics"')
    by_hand = Night(world, 0)
    with refused("no_start_time"):
        by_hand.organiser.get(f"{by_hand.url}/calendar")


def test_only_the_blocker_is_told_that_both_have_entered_and_they_are_seated_as_any_others(world):
    ada, ben, cy = world.players(3)
    ada.put(f"/v1/me/blocks/{ben.id}"), cy.put(f"/v1/me/blocks/{ben.id}")
    night = Night(world, [ada, ben, cy]).start()
    assert [len(notices_of(each, "tournament_blocked")) for each in (ada, ben, cy)] == [1, 0, 1]
    assert night.play_out()["status"] == "finished"


@pytest.mark.parametrize("how", ["break", "suspension", "erasure"])
def test_someone_who_may_no_longer_play_is_withdrawn(world, how):
    ada = world.player(password=PASSWORD)
    night = Night(world, [ada, world.player()], terms=PAID, name=f"In honour of {ada.name}")
    proof = {"current_password": PASSWORD}
    if how == "break":
        ada.post("/v1/me/break", proof | {"until": in_seconds(world, DAY)})
    elif how == "suspension":
        asked = {"suspended": True, "reason": "Rude."}
        world.staff("operator").patch(f"/v1/operator/players/{ada.id}", asked)
    else:
        ada.post("/v1/me/erasure", proof)
    assert night.get()["entrants"] == 1
    if how == "erasure":
        assert night.get()["name"] == "In honour of Former player"
    else:
        assert (ada.coins, len(notices_of(ada, "tournament_withdrawn"))) == ((20_000, 0), 1)
        with refused("on_break" if how == "break" else "suspended"):
            night.enter(ada)
    assert len(bodies(assert_sound(world), "tournament_withdrawn")) == 1


def test_its_invite_opens_a_closed_casino_until_it_is_over(make_world):
    world = make_world()
    night = Night(world, 0)
    world.environ["CASINO_SIGN_UP"] = "invited"
    world.restart()
    assert world.visitor.get(f"/v1/sign-up-invites/{night.code}") == {
        "kind": "tournament",
        "game": "holdem",
    }
    world.visitor.post("/v1/players", {"name": "First guest", "invite": night.code})
    night.post("cancel")
    with refused("invite_required"):
        world.visitor.post("/v1/players", {"name": "Second guest", "invite": night.code})


def test_each_limit_holds(quick_world, monkeypatch):
    world = quick_world()
    ada, ben = world.players(2)
    nights = [Night(world, 0, organiser=ada) for _ in range(commands.MOST_ORGANISED)]
    with refused("too_many_tournaments"):
        Night(world, 0, organiser=ada)
    monkeypatch.setattr(commands, "MOST_ENTERED", 2)
    monkeypatch.setattr(state, "MOST_ENTRANTS", 1)
    nights[0].enter(ben), nights[1].enter(ben)
    with refused("too_many_tournaments"):
        nights[2].enter(ben)
    with refused("tournament_full"):
        nights[0].enter(ada)
    for _ in range(commands.MOST_SCHEDULED_A_DAY):
        Night(world, 0, organiser=ben).post("cancel")
    with refused("rate_limited"):
        Night(world, 0, organiser=ben)
    world.clock.advance(DAY)
    assert Night(world, 0, organiser=ben).get()["status"] == "registering"


def test_someone_who_withdrew_can_read_how_it_ended_but_was_no_part_of_it(world):
    night = Night(world, 3, terms=PAID)
    (ada := night.players[0]).delete(f"{night.url}/entries/mine")
    (room_id,) = night.start().room_ids
    night.post("cancel")
    assert (night.get(ada)["status"], night.get(ada)["you"]) == ("cancelled", None)
    assert ada.every("/v1/me/tournaments") == ada.get("/v1/lobby")["tournaments"] == []
    with refused("not_found"):
        night.table(room_id, ada)


@pytest.mark.parametrize("week", [1, 2])
def test_an_entrant_cannot_blot_a_word_out_of_its_name_by_taking_it_and_leaving(world, week):
    night, proof = weekly(world, 0), {"current_password": PASSWORD}
    world.clock.advance(60)
    mallory = world.player(password=PASSWORD)
    mallory.patch("/v1/me", {"name": "Friday", **proof})
    if week == 2:  # It opens after they took the word, but its name is as old as the first week's.
        world.clock.advance(60)
        night.post("cancel", {"keep_repeating": True})
        night.url = f"{TOURNAMENTS}/{next_week(night)['id']}"
    night.enter(mallory)
    mallory.post("/v1/me/erasure", proof)
    assert night.get()["name"] == "Friday night"


def test_an_organisers_name_goes_from_its_name_though_they_took_it_later(world):
    organiser, proof = world.player(password=PASSWORD), {"current_password": PASSWORD}
    night = Night(world, 1, organiser=organiser, name="Zelda's cup")
    world.clock.advance(60)
    organiser.patch("/v1/me", {"name": "Zelda", **proof})
    organiser.post("/v1/me/erasure", proof)
    assert night.get(night.players[0])["name"] == "Former player's cup"
