"""A tournament in play: its seats, its moves, who may see what, and its places (E4 to E6)."""

from hashlib import sha256

import pytest

from tests.matches.test_any_game import GAME, LastInAtAnyStakes
from tests.support.client import HOLDEM, refused
from tests.support.logs import assert_sound, bodies
from tests.support.nights import CASH
from tests.support.notices import notices_of
from tests.support.scenes import cards_in
from tests.support.streams import Stream
from tests.support.tables import Room
from tests.support.tournaments import Night, fold

PAID = {"buy_in": 100, "level_minutes": 60}


@pytest.fixture
def box(quick_sandbox):
    return quick_sandbox


def places(night, *players):
    return [(e["place"], e["prize"]) for e in (night.get(each)["you"] for each in players)]


def test_twenty_five_play_to_one_winner_and_about_one_in_six_is_paid(world):
    night = Night(world, 25, terms=PAID).start()
    assert (sorted(night.sizes), night.get()["prizes"]) == ([8, 8, 9], [1109, 604, 435, 352])
    assert_sound(world)
    end = night.play_out()
    assert (end["status"], end["tables"], end["standings"][0]["stack"]) == ("finished", [], 125_000)
    for each in end["standings"]:
        player = night.player(each["player"]["id"])
        assert player.coins == (19_900 + each["prize"], 0)
        (listed,), (told,) = (
            player.every("/v1/me/tournaments"),
            notices_of(player, "tournament_ended"),
        )
        assert (listed["your_place"], listed["your_prize"]) == (each["place"], each["prize"])
        assert (told["coins"], player.get("/v1/me")["active"]) == (each["prize"] - 100, [])
    (settled,) = bodies(assert_sound(world), "tournament_settled")
    assert [(e["player_id"], e["place"], e["prize"]) for e in settled["players"]] == [
        (e["player"]["id"], e["place"], e["prize"]) for e in end["standings"]
    ]


def test_any_entrant_can_check_each_draw_against_the_commitment_that_came_before(world):
    night = Night(world, 12, table_size=4, terms=PAID)
    commitment = night.get()["seat_commitment"]
    night.start().play_out()
    draws = night.players[0].get(f"{night.url}/draws")["items"]
    assert (draws[0]["occasion"], draws[-1]["occasion"]) == ("start", "final")
    for draw in draws:
        secret, free = bytes.fromhex(draw["secret"]), draw["free_seats"]
        assert sha256(secret).hexdigest() == commitment
        lot = lambda label, secret=secret: sha256(secret + label.encode()).digest()  # noqa: E731
        assert draw["seats"] == sorted(draw["seats"], key=lambda each: lot(each["player_id"]))
        for each in draw["seats"]:
            most = max(map(len, free.values()))
            open_seats = [f"{e}:{seat}" for e in free if len(free[e]) == most for seat in free[e]]
            assert f"{each['room_id']}:{each['seat']}" == min(open_seats, key=lot)
            free[each["room_id"]].remove(each["seat"])
        commitment = draw["next_commitment"]


def test_a_move_waits_for_their_hand_and_takes_their_chips_but_no_card(box):
    night = Night(box, 12, table_size=6, terms=PAID).start()
    short, full = night.room_ids
    night.bust_at(short, 2)
    assert night.sizes == [4, 6]
    night.next_hand(short)
    before, hand = night.seated_at(full), night.table(full)["hand"]
    big = hand["table"]["big_blind_seat"]
    mover = before[(big + 1) % 6]
    theirs = cards_in(night.table(full, mover))
    night.play_hand(full, fold)
    assert night.sizes == [5, 5]
    old, new = night.table(full, mover), night.table(short, mover)
    assert (old["you"], old["tournament"]["your_room_id"], cards_in(old)) == (None, short, theirs)
    assert (new["status"], new["seats"][new["you"]]["stack"]) == ("playing", 5000)
    assert not cards_in(mover.get(night.room_url(short), after=0))
    (told,) = notices_of(mover)
    assert (told["type"], told["room_id"]) == ("tournament_moved", short)
    night.next_hand(full)
    with refused("not_found"):  # They are still in, so they may not watch.
        night.table(full, mover)
    assert_sound(box)


def test_someone_absent_stays_so_through_a_move_and_keeps_their_bank(box):
    night = Night(box, 4, table_size=3, terms=PAID | {"time_bank_seconds": 30}).start()
    one, other = night.room_ids
    slow = night.seated_at(other)[night.table(other)["hand"]["to_act"]]
    box.clock.advance(55)
    night.fold_everywhere()
    slow.post(f"{night.room_url(other)}/leave")
    night.bust_at(one)
    (final,) = night.room_ids
    room = night.table(final, slow)
    own = room["seats"][room["you"]]
    assert (own["cover_reason"], own["time_bank_seconds"]) == ("left", 20)
    assert not slow.post(f"{night.room_url(final)}/reclaim")["seats"][room["you"]]["covered"]


def test_a_table_with_three_fewer_waits_and_says_why(box):
    night = Night(box, 16, table_size=8, terms=PAID).start()
    short, full = night.room_ids
    night.bust_at(short, 3)
    night.next_hand(short)
    room = night.table(short)
    assert (room["status"], room["tournament"]["waiting_for"], room["deadline"]) == (
        "review",
        "players",
        None,
    )
    assert [each["waiting_for"] for each in night.get()["tables"]] == ["players", None]
    night.play_hand(full, fold)
    box.clock.advance(30)
    assert (night.sizes, night.table(short)["status"]) == ([6, 7], "playing")


def test_those_who_are_out_may_watch_any_table_and_see_no_hidden_card(box):
    night = Night(box, 8, table_size=4, terms=PAID).start()
    own, other = night.room_ids
    (loser,) = night.bust_at(own)
    assert (places(night, loser), night.get(loser)["you_may_watch"]) == ([(8, 0)], True)
    assert "You came 8th, and won no prize." in notices_of(loser, "tournament_out")[0]["text"]
    night.next_hand(own)
    for room_id in (own, other):
        assert loser.post(f"{night.room_url(room_id)}/watch")["you_are_watching"]
        assert not cards_in(
            loser.get(night.room_url(room_id), after=night.table(room_id)["cursor"] - 3)
        )
        assert not cards_in(night.table(room_id))
    with refused("not_found"):
        night.table(other, night.shortest_at(own)[0])
    with refused("not_found"):
        loser.post(f"{night.room_url(own)}/next-hand")
    assert loser.call("POST", f"{night.room_url(own)}/leave").status == 204


def test_no_player_has_a_hosts_powers_at_a_table(world):
    night = Night(world, 2).start()
    url = night.room_url(night.room_ids[0])
    for player in (night.players[0], night.organiser):
        assert not player.get(url)["you_are_host"]
        for command in ("pause", "resume", "end", "start", "close"):
            assert player.call("POST", f"{url}/{command}").status in (403, 404)
        assert player.call("DELETE", f"{url}/members/{night.players[1].id}").status in (403, 404)


@pytest.mark.parametrize("request_to_it", ["GET ", "POST /next-hand"])
def test_someone_at_another_table_is_absent_until_any_request_to_theirs(world, request_to_it):
    ada, ben, cy = world.players(3)
    (cash := Room(ada, world.player(), terms=CASH)).start()
    night = Night(world, [ada, ben, cy]).start()
    (room_id,) = night.room_ids

    def absent():
        return [e["player"]["id"] for e in night.table(room_id)["seats"] if e["covered"]]

    ada.get("/v1/wallet"), night.get(ada), cash.get(ada)
    assert absent() == [ada.id]
    assert "You are at another table" in notices_of(ada, "tournament_started")[0]["text"]
    method, command = request_to_it.split(" ")
    ada.call(method, night.room_url(room_id) + command)
    assert (absent(), cash.get(ada)["you"]) == ([], 0)


def test_a_tournaments_seat_does_not_count_as_a_game_that_was_left(world):
    ada = world.player()
    for _ in range(3):
        Night(world, [ada, world.player()]).start()
    assert ada.post(f"{HOLDEM}/rooms", {"seats": 2})["you"] == 0


def test_on_the_bubble_tables_play_hand_for_hand_and_equal_ranks_tie(box):
    night = Night(box, 7, table_size=4, terms=PAID | {"payouts": [30, 25, 20, 15, 10]}).start()
    small, large = sorted(night.room_ids, key=lambda each: len(night.seated_at(each)))
    night.bust_at(large)
    night.next_hand(large)
    assert (night.get()["hand_for_hand"], night.table(large)["tournament"]["waiting_for"]) == (
        True,
        "hand_for_hand",
    )
    night.play_hand(small, fold)
    two, (one,) = night.shortest_at(large, 2), night.shortest_at(small)
    stacks = [night.get(each)["you"]["stack"] for each in two]
    assert stacks[0] > stacks[1]
    choices = night.doom(*two) | night.doom(one)
    night.next_hand(small)
    assert [night.table(each)["status"] for each in (small, large)] == ["playing"] * 2
    night.play_hand(small, choices)
    night.play_hand(large, choices)
    assert places(night, one, *two) == [(4, 87), (4, 87), (6, 0)]
    assert not night.get()["hand_for_hand"]
    assert sum(each["prize"] for each in night.play_out()["standings"]) == 700
    assert_sound(box)


def test_a_latecomer_gets_a_full_stack_and_a_new_table_if_all_are_full(world):
    night = Night(world, 4, table_size=4, terms=PAID | {"late_levels": 1}).start()
    entered = night.enter(late := world.player())
    room = night.table(entered["your_room_id"], late)
    assert (entered["you"]["stack"], entered["pool"], entered["prizes_fixed"]) == (5000, 500, False)
    assert (room["hand"], room["tournament"]["waiting_for"]) == (None, "players")
    night.play_hand(night.room_ids[0], fold)
    assert (night.sizes, night.table(room["id"], late)["status"]) == ([3, 2], "playing")
    assert_sound(world)


def test_entering_again_is_limited_and_places_them_by_their_last_entry(box):
    night = Night(box, 4, terms=PAID | {"late_levels": 1, "re_entries": 1}).start()
    (room_id,) = night.room_ids
    (ada,) = night.bust_at(room_id)
    assert "You can enter again." in notices_of(ada, "tournament_out")[0]["text"]
    assert (night.enter(ada)["you"]["entries"], ada.coins) == (2, (19_800, 200))
    (ben,) = night.bust_at(room_id)
    assert ben is not ada
    while night.get(ada)["your_room_id"]:
        night.play_hand(room_id, fold)
        choices = night.doom(ada)
        night.next_hand(room_id)
        night.play_hand(room_id, choices)
    with refused("no_re_entries"):
        night.enter(ada)
    assert places(night, ada, ben) == [(3, 0), (4, 0)]
    assert sum(each["prize"] for each in night.play_out()["standings"]) == 500
    assert_sound(box)


@pytest.mark.parametrize("comes_back", [True, False])
def test_the_last_player_left_waits_a_minute_for_a_re_entry(box, comes_back):
    night = Night(box, 2, terms=PAID | {"re_entries": 1}).start()
    (loser,) = night.bust_at(night.room_ids[0])
    box.clock.advance(59)
    assert (
        night.enter(loser)["players_left"] == 2 if comes_back else night.get(loser)["you_may_enter"]
    )
    box.clock.advance(1)
    assert night.get()["status"] == ("running" if comes_back else "finished")
    assert_sound(box)


def test_both_subjects_of_the_stream_say_what_their_get_does(quick_world):
    night = Night(quick_world(), 3, terms=PAID)
    ada = night.players[0]
    with Stream(ada, f"tournament:{night.id}", f"entry:{night.id}") as stream:
        for change in (lambda: None, night.start):
            change()
            got = {message.event: message.data for message in (next(stream), next(stream))}
            assert got == {
                "tournament": night.get(ada),
                "entry": ada.get(f"{night.url}/entries/mine"),
            }
    assert got["entry"].items() < got["tournament"].items()


def test_any_room_game_that_offers_stakes_can_be_played(quick_world):
    world = quick_world(games=[LastInAtAnyStakes()])
    terms = {"buy_in": 10, "chips": 60, "level_minutes": 1}
    night = Night(world, 9, game=GAME, table_size=3, terms=terms).start()
    end = night.play_out(lambda offers: offers["stay"])
    assert (end["ended_early"], end["standings"][0]["stack"]) == (False, 540)
    assert {name for hand in bodies(assert_sound(world)) for name in hand["options"]} == {"ante"}


@pytest.mark.parametrize(("late_levels", "told"), [(0, "the final table"), (1, "has closed")])
def test_one_table_is_called_the_final_only_once_entry_has_closed(box, late_levels, told):
    night = Night(box, 4, table_size=3, terms=PAID | {"late_levels": late_levels}).start()
    night.fold_everywhere()
    night.bust_at(night.room_ids[0])
    (final,) = night.room_ids
    assert told in notices_of(night.shortest_at(final)[0], "tournament_moved")[0]["text"]
