"""A tournament's seat draw (K6), and its absent players (K5)."""

from collections import Counter
from hashlib import sha256
from itertools import permutations

import pytest
from msgspec import to_builtins

from casino.audit.verify.reader import VerificationFailure
from casino.core.shuffle import SeatDraw, commitment_to, drawn_order
from tests.support.logs import assert_sound, bodies, check, rechain
from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.older import as_release_1_1
from tests.support.tables import Room


def seated(room):
    return [(seat["player"] or {}).get("id") for seat in room["seats"] if seat["kind"] != "empty"]


def as_the_docs_say(draw):
    seeds = b"".join(bytes([e["seat"]]) + bytes.fromhex(e["seed"]) for e in draw["client_seeds"])
    mix = sha256(bytes.fromhex(draw["commitment"]) + seeds).digest()
    keys = [sha256(bytes.fromhex(draw["secret"]) + mix + bytes([n])).digest() for n in range(9)]
    return [entry for _, entry in sorted(zip(keys, draw["lobby"], strict=False))]


@pytest.mark.parametrize("computers", [False, True])
def test_a_player_can_check_the_draw_against_the_lobbys_commitment(club, computers):
    terms = TOURNAMENT | ({"computers": True, "payouts": [100]} if computers else {})
    table = Room(*club.players(5), seats=9, terms=terms)
    lobby = table.get()
    for number, player in enumerate(table.players):
        seed = {"client_seed": f"{number:032x}", "commitment": lobby["next_commitment"]}
        table.post(player, "ready", seed)
    joined, room = list(table.players), table.start()
    draw = room["match"]["seat_draw"]
    assert sha256(bytes.fromhex(draw["secret"])).hexdigest() == lobby["seat_commitment"]
    assert (draw["lobby"][:5], len(draw["client_seeds"])) == (seated(lobby), 5)
    assert seated(room) == as_the_docs_say(draw) != draw["lobby"]
    assert room["creator"] == room["you"] and room["seat_commitment"] is None
    club.clock.advance(3600)
    hand_id = room["hand"]["id"]
    for number, player in enumerate(joined):
        own = {"seat": table.players.index(player), "seed": f"{number:032x}"}
        assert own in player.get(f"/v1/me/hands/{hand_id}")["proof"]["client_seeds"]
    assert bodies(assert_sound(club), "match_started")[0]["seat_draw"] == draw


def test_every_seating_is_as_likely_as_any_other():
    secrets = (sha256(b"%d" % number).hexdigest() for number in range(4800))
    seen = Counter(
        "".join(drawn_order(SeatDraw(commitment_to(each), each, [], [*"abcd"]))) for each in secrets
    )
    chi_squared = sum((seen["".join(order)] - 200) ** 2 / 200 for order in permutations("abcd"))
    assert chi_squared < 41.6  # The 99th percentile, with 23 degrees of freedom.


def test_other_games_and_a_start_that_is_refused_move_nobody(club):
    people = club.players(4)
    table = Room(*people, terms=TOURNAMENT)
    people[2].put("/v1/sandbox/wallet", {"balance": 1})
    for player in people:
        table.post(player, "ready")
    answer = people[0].call("POST", f"{table.url}/start")
    assert (answer.json["seats"], seated(table.get())) == ([2], [each.id for each in people])
    room = Night(club, people := club.players(4), CASH).get()
    assert (seated(room), room["match"]["seat_draw"]) == ([each.id for each in people], None)


def swap(started):
    first, second = started["players"][:2]
    first["player_id"], second["player_id"] = second["player_id"], first["player_id"]


@pytest.mark.parametrize(
    ("forge", "complaint"),
    [
        (swap, "not in the seats that its seat draw gives"),
        (lambda started: started["seat_draw"].update(secret="0" * 64), "does not match"),
        (lambda started: started.pop("seat_draw"), "seats are drawn"),
    ],
)
def test_verify_finds_seats_that_were_not_drawn(club, forge, complaint):
    Night(club, 3, TOURNAMENT)
    log = assert_sound(club)
    forge(bodies(log, "match_started")[0])
    with pytest.raises(VerificationFailure, match=complaint):
        check(rechain(log), sandbox=True)


@pytest.mark.parametrize("going", ["leave", "away"])
def test_nobody_plays_an_absent_players_aces_and_they_pay_their_blinds(club, going):
    night = Night(club, 3, TOURNAMENT, first_won_by=[0])
    night.post(night.players[0], going)
    night.players[0] = None
    assert night.wait(1)["hand"]["table"]["actions"][0]["type"] == "fold"
    night.fold_round(), night.deal()
    room = night.finish("check", "call")
    theirs = [move["type"] for move in room["hand"]["table"]["actions"] if move["seat"] == 0]
    assert (theirs, room["hand"]["table"]["big_blind_seat"]) == (["check"] * 4, 0)


def test_an_older_tournament_keeps_its_cover_and_a_new_one_with_it_is_found(club):
    with as_release_1_1():
        night = Night(club, 2, TOURNAMENT, first_won_by=[0])
    night.post(night.players[0], "away")
    room = night.finish("fold")
    assert room["hand"]["table"]["actions"][0]["type"] in ("call", "raise", "all_in")
    log = assert_sound(club)
    started = next(record for record in log if record["type"] == "match_started")
    lobby = [each["player_id"] for each in started["body"]["players"]]
    draws = (SeatDraw(commitment_to(s), s, [], lobby) for s in (f"{n:064x}" for n in range(99)))
    draw = next(each for each in draws if drawn_order(each) == lobby)
    started["version"] = 3
    started["body"] |= {"house_rules": 3, "seat_draw": to_builtins(draw)}
    with pytest.raises(VerificationFailure, match="no computer plays their chips"):
        check(rechain(log), sandbox=True)
