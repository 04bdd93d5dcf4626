"""Cancelling, faults, damage and restores: no coin is lost or made in any of them (E7, T8, V1)."""

import pytest

from tests.support.client import refused
from tests.support.clubs import PASSWORD, Club, founder
from tests.support.damage import unguarded
from tests.support.logs import assert_sound, bodies, void
from tests.support.notices import notices_of
from tests.support.operators import Operator
from tests.support.tournaments import Night, fold

TERMS = {"buy_in": 100, "level_minutes": 60}
DAMAGE_STATE = "UPDATE tournament_states SET state = replace(state, '5000', '5001')"


def playing(world, players=6, **asked):
    return Night(world, players, table_size=3, terms=TERMS, **asked).start()


def open_hands(night):
    return [night.table(each)["hand"]["id"] for each in night.room_ids]


def assert_paid_out(night):
    coins = [each.coins for each in night.players]
    assert sum(balance for balance, _ in coins) == 20_000 * len(coins)
    assert [each.get("/v1/me")["active"] for each in night.players] == [[]] * len(coins)
    assert {committed for _, committed in coins} == {0}
    assert night.world.sql("SELECT id FROM rooms WHERE status != 'closed'") == []


def test_cancelling_in_play_keeps_the_prizes_reached_and_shares_the_rest_by_chips(quick_sandbox):
    terms = TERMS | {"payouts": [40, 30, 20, 10]}
    night = Night(quick_sandbox, 4, terms=terms).start()
    (loser,) = night.bust_at(room_id := night.room_ids[0])
    night.next_hand(room_id)
    end = night.post("cancel")
    assert (end["status"], end["ended_early"]) == ("cancelled", True)
    assert [each["prize"] for each in end["standings"]] == [141, 110, 109, 40]
    assert "organiser cancelled" in night.table(room_id)["hand"]["void_reason"]
    assert notices_of(loser, "tournament_ended")[0]["by"] == "organiser"
    assert quick_sandbox.sql("SELECT hand_id FROM malfunctions") == []
    assert_paid_out(night)
    assert_sound(quick_sandbox)


def test_an_organiser_who_has_entered_cannot_cancel_in_play_even_once_they_are_out(quick_sandbox):
    night = Night(quick_sandbox, 3, terms=TERMS)
    night.enter(night.organiser)
    night.start()
    for _ in range(2):
        with refused("organiser_entered"):
            night.post("cancel")
        night.play_round(fold)
    night.play_out()
    with refused("tournament_over"):
        night.post("cancel")


def test_a_fault_voids_one_tables_hand_and_a_second_in_a_row_ends_it_after_the_others(sandbox):
    night = playing(sandbox)
    faulty, sound = night.room_ids
    other_hand = open_hands(night)[1]
    for _ in range(2):
        assert night.get()["stopped_by"] is None
        night.next_hand(faulty)
        hand = {"hand_id": open_hands(night)[0]}
        night.shortest_at(faulty)[0].post("/v1/sandbox/malfunctions", hand)
    assert (night.get()["status"], night.table(sound)["hand"]["id"]) == ("running", other_hand)
    night.play_hand(sound, fold)
    assert (night.get()["status"], night.get()["stopped_by"]) == ("finished", "fault")
    assert_paid_out(night)
    assert [hand["status"] for hand in bodies(assert_sound(sandbox))] == [
        "voided",
        "voided",
        "settled",
    ]


def test_an_operator_voids_an_open_hand_at_once_and_a_settled_one_only_afterwards(world):
    night, operator = playing(world), world.staff("operator")
    voided, settled = open_hands(night)
    assert not operator.get(f"/v1/operator/hands/{voided}/void")["ends_match"]
    void(operator, voided)
    night.fold_everywhere()
    with refused("match_in_progress"):
        void(operator, settled)
    assert not night.play_out()["ended_early"]
    before = [each.coins for each in night.players]
    void(operator, settled)
    assert [each.coins for each in night.players] == before
    assert_sound(world)


def test_closing_one_table_stops_the_tournament_and_the_log_names_no_entrant(world):
    night = playing(world)
    first, second = night.room_ids
    reason = {"reason": f"{night.shortest_at(second)[0].name} asked."}
    world.staff("operator").post(f"/v1/operator/rooms/{first}/close", reason)
    assert (night.get()["status"], night.get()["stopped_by"]) == ("cancelled", "operator")
    assert notices_of(night.players[0], "tournament_ended")[0]["reason"] == "[a player] asked."
    assert_paid_out(night)
    assert [each["void"]["detail"] for each in bodies(assert_sound(world))] == [
        "[a player] asked."
    ] * 2


def test_closing_a_games_rooms_calls_off_those_to_come_too(world):
    running, coming, operator = (
        playing(world),
        Night(world, 2, terms=TERMS),
        world.staff("operator"),
    )
    operator.patch("/v1/operator/games/holdem", {"enabled": False, "reason": "Work"})
    operator.post("/v1/operator/games/holdem/close-rooms", {"reason": "Work"})
    for night in (running, coming):
        assert night.get()["status"] == "cancelled"
        assert_paid_out(night)
    assert_sound(world)


@pytest.mark.parametrize("found_by", ["its player", "a level", "the server"])
@pytest.mark.parametrize("damage", ["UPDATE rooms SET state = '{}'", "DELETE FROM rooms"])
def test_a_damaged_table_is_rebuilt_and_loses_only_its_hand(world, damage, found_by):
    night = Night(
        world, 6, table_size=3, terms=TERMS | {"level_minutes": 1, "turn_seconds": 300}
    ).start()
    night.play_round(fold)
    damaged, _ = night.room_ids
    before, hands = night.get()["standings"], open_hands(night)
    world.sql(f"{damage} WHERE id = :id", id=damaged)
    if found_by == "its player":
        night.table(damaged, night.shortest_at(damaged)[0])
    else:
        night.post("pause") if found_by == "the server" else world.clock.advance(30)
        night.post("resume")
    assert night.get()["standings"] == before
    assert not night.play_out()["ended_early"]
    log = assert_sound(world)
    assert [each["id"] for each in bodies(log, status="voided")] == hands[:1]


def test_a_damaged_hand_is_voided_and_play_goes_on(world):
    night = playing(world)
    hand_id, _ = open_hands(night)
    world.sql("UPDATE hands SET play_checksum = 'x' WHERE id = :id", id=hand_id)
    assert not night.play_out()["ended_early"]
    assert [each["id"] for each in bodies(assert_sound(world), status="voided")] == [hand_id]


@pytest.mark.parametrize("damage", [DAMAGE_STATE, "DELETE FROM tournament_states"])
def test_a_damaged_tournament_ends_on_the_stacks_that_its_records_give(world, damage):
    night = playing(world)
    stacks = [each["stack"] for each in night.play_round(fold)["standings"]]
    world.sql(damage)
    end = night.get()
    assert (end["stopped_by"], [each["stack"] for each in end["standings"]]) == ("fault", stacks)
    assert_paid_out(night)
    assert_sound(world)
    world.sql(damage)
    assert night.get()["standings"] == end["standings"]


def test_damage_that_is_found_as_a_bust_calls_for_a_draw_still_verifies(quick_sandbox):
    night = Night(quick_sandbox, 4, table_size=3, terms=TERMS).start()
    night.fold_everywhere()
    first, _ = night.room_ids
    choices = night.doom(*night.shortest_at(first))
    night.next_hand(first)
    quick_sandbox.sql(DAMAGE_STATE)
    night.play_hand(first, choices)
    assert (night.get()["stopped_by"], night.get()["players_left"]) == ("fault", 3)
    assert_paid_out(night)
    assert_sound(quick_sandbox)


@pytest.mark.parametrize("buy_in", [0, 100])
def test_if_its_records_are_damaged_too_every_buy_in_goes_back(world, buy_in):
    night = Night(world, 6, table_size=3, terms={"buy_in": buy_in}).start()
    night.play_round(fold)
    unguarded(world).sql("DELETE FROM audit_queue WHERE type = 'seats_drawn'")
    world.sql(DAMAGE_STATE)
    assert night.get()["status"] == "cancelled"
    assert [each.coins for each in night.players] == [(20_000, 0)] * 6
    assert_paid_out(night)


@pytest.fixture
def operator(world, tmp_path, new_url):
    return Operator(world, tmp_path, new_url)


def test_a_restore_voids_the_open_hands_and_play_goes_on_from_new_decks(world, operator):
    night = playing(world)
    hands, decks = open_hands(night), [night.table(e)["next_commitment"] for e in night.room_ids]
    backup = operator.back_up()
    night.play_out()
    operator.restore(backup)
    assert (night.get()["status"], night.sizes) == ("running", [3, 3])
    assert not night.play_out()["ended_early"]
    played = bodies(assert_sound(world))
    assert [each["id"] for each in played if each["void"]] == hands
    assert not {each["deal"]["commitment"] for each in played}.intersection(decks)
    assert_paid_out(night)


def test_a_restore_keeps_what_was_decided_about_its_people(world, operator):
    erased, removed, suspended, stays = people = world.players(4, password=PASSWORD)
    club = Club(founder(world), *people)
    coming = Night(world, people, organiser=club.owner, club_id=club.id, terms=TERMS)
    running = playing(world, [erased, stays])
    backup = operator.back_up()
    world.clock.advance(1)
    running.play_out()
    erased.post("/v1/me/erasure", {"current_password": PASSWORD})
    club.remove(removed)
    suspension = {"suspended": True, "reason": "Rude."}
    world.staff("operator").patch(f"/v1/operator/players/{suspended.id}", suspension)
    operator.restore(backup)
    assert [each["player"]["id"] for each in coming.get()["standings"]] == [stays.id]
    assert (running.get()["status"], stays.coins) == ("cancelled", (19_900, 100))
    with refused("not_found"):
        coming.enter(removed)
    assert_sound(world)


def test_a_restore_closes_a_closed_clubs_tournaments_again(world, operator):
    club = Club(founder(world), *(people := world.players(2)))
    Night(world, people, organiser=club.owner, club_id=club.id, terms=TERMS)
    backup = operator.back_up()
    world.clock.advance(1)
    world.staff("operator").post(f"{club.operated}/close", {"reason": "Asked to."})
    assert [each.coins for each in people] == [(20_000, 0)] * 2
    operator.restore(backup)
    assert [each.coins for each in people] == [(20_000, 0)] * 2
    assert_sound(world)
