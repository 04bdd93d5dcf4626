"""What a room's creator may choose (T1 to T4)."""

import pytest
from jsonschema_rs import Draft202012Validator

from tests.plugin.last_in import LastIn
from tests.support.client import HOLDEM, refused
from tests.support.logs import assert_sound, bodies
from tests.support.nights import STAKES, Night, blinds, dealt_in, stacks
from tests.support.tables import Room

USUAL = {
    "format": "match",
    "stakes": {"small_blind": 25, "big_blind": 50, "ante": 0},
    "buy_in": 5000,
    "hands": 5,
    "turn_seconds": 45,
    "time_bank_seconds": 0,
    "computers": True,
    "watchers": False,
}
LEVELS = [{"small_blind": 10, "big_blind": 20}, {"small_blind": 25, "big_blind": 50, "ante": 5}]


def create(player, terms, seats=6):
    return player.post(f"{HOLDEM}/rooms", {"seats": seats, "terms": terms})


@pytest.mark.parametrize("terms", [{}, {"format": "match", "hands": 5, "computers": True}])
def test_the_usual_terms_are_no_terms(club, terms):
    room = Room.at(None, *club.players(1))
    room.url = f"{HOLDEM}/rooms/{create(room.players[0], terms)['id']}"
    assert room.start()["terms"] == USUAL
    room.play_out(lambda: club.clock.advance(1))
    log = assert_sound(club)
    assert "terms" not in bodies(log, "match_started")[0]
    assert all(hand["options"] == {} for hand in bodies(log))


def test_defaults_are_filled_in_and_the_invite_shows_them(club):
    ada, ben = club.players(2)
    room = create(ada, {"format": "cash", "stakes": STAKES, "buy_in": 1000})
    shared = {name: value for name, value in USUAL.items() if name != "hands"}
    own = {"format": "cash", "stakes": STAKES | {"ante": 0}, "buy_in": 1000, "min_buy_in": 200}
    assert room["terms"] == shared | own
    preview = ben.get(f"{HOLDEM}/invites/{room['invite_code']}")
    assert (preview["terms"], preview["buy_in"]) == (room["terms"], 1000)
    assert create(ben, room["terms"])["terms"] == room["terms"]


@pytest.mark.parametrize(
    ("terms", "seats", "term", "expected"),
    [
        ({"format": "cash", "buy_in": 200}, 6, "min_buy_in", 100),
        ({"format": "tournament"}, 3, "payouts", [100]),
        ({"format": "tournament"}, 6, "payouts", [65, 35]),
        ({"format": "tournament"}, 7, "payouts", None),
        ({"format": "tournament", "computers": False}, 6, "payouts", None),
        ({"format": "tournament"}, 2, "stakes", USUAL["stakes"]),
        ({"format": "tournament", "levels": LEVELS}, 2, "stakes", LEVELS[0] | {"ante": 0}),
    ],
)
def test_a_default_that_follows_from_other_terms(club, terms, seats, term, expected):
    assert create(club.player(), terms, seats)["terms"][term] == expected


def test_a_tournament_climbs_the_usual_ladder_from_any_stakes(club):
    terms = {"format": "tournament", "stakes": STAKES | {"ante": 1}}
    levels = create(club.player(), terms)["terms"]["levels"]
    assert [tuple(level.values()) for level in levels[:3]] == [(5, 10, 1), (10, 20, 2), (15, 30, 3)]


@pytest.mark.parametrize(
    ("terms", "term", "words"),
    [
        ({"stakes": {"small_blind": 11, "big_blind": 10}}, "stakes.small_blind", "1 to the big"),
        ({"stakes": {"small_blind": 0, "big_blind": 10}}, "stakes.small_blind", "from 1 to"),
        ({"stakes": STAKES | {"ante": 11}}, "stakes.ante", "0 to the big blind, 10"),
        ({"stakes": {"small_blind": 1, "big_blind": 500_001}}, "stakes", "1 to 500,000"),
        ({"buy_in": 99}, "buy_in", "from 100, which is two big blinds, to 1,000,000"),
        ({"buy_in": 1_000_001}, "buy_in", "1,000,000"),
        ({"hands": 201}, "hands", "200"),
        ({"format": "cash", "hands": 5}, "hands", '"match"'),
        ({"chips": 1000}, "chips", '"tournament"'),
        ({"format": "cash", "min_buy_in": 5001}, "min_buy_in", "to 5,000"),
        ({"format": "cash", "min_buy_in": 99}, "min_buy_in", "from 100"),
        ({"format": "tournament", "chips": 99}, "chips", "from 100"),
        ({"format": "tournament", "levels": LEVELS[::-1]}, "levels", "level 2"),
        ({"format": "tournament", "levels": []}, "levels", "1 to 50"),
        ({"format": "tournament", "levels": LEVELS, "stakes": STAKES}, "stakes", "first"),
        ({"format": "tournament", "payouts": [60, 30]}, "payouts", "100"),
        ({"format": "tournament", "payouts": [40, 60]}, "payouts", "never rise"),
        ({"format": "tournament", "payouts": [100, 0]}, "payouts.1", "from 1 to 100"),
        ({"turn_seconds": 9}, "turn_seconds", "10"),
        ({"time_bank_seconds": 301}, "time_bank_seconds", "300"),
        ({"format": "league"}, "format", "match, cash, tournament"),
    ],
)
def test_impossible_terms_name_the_term_and_its_range(evening, terms, term, words):
    with refused("invalid") as problem:
        create(evening.cy, terms)
    assert words in problem["errors"][f"terms.{term}"][0]


def test_the_lobby_describes_the_terms(club):
    game = club.player().get(HOLDEM)
    assert (game["rules"]["max_seats"], game["seats"]) == (9, {"least": 2, "most": 9})
    assert game["rules"]["quick_match_seats"] == 6
    assert game["usual_terms"][0] == USUAL
    form = Draft202012Validator(game["terms_schema"])
    assert all(form.is_valid(terms) for terms in game["usual_terms"])
    assert not form.is_valid({"hands": 201})


def test_a_match_at_its_own_stakes(club):
    terms = {"stakes": STAKES | {"ante": 1}, "buy_in": 300, "hands": 2, "computers": False}
    night = Night(club, 3, terms, seats=9)
    room = night.get()
    assert (dealt_in(room), stacks(room)[:4]) == ([0, 1, 2], [299, 294, 289, 0])
    assert (room["hand"]["table"]["ante"], room["match"]["hands"]) == (1, 2)
    night.fold_round()
    assert blinds(night.wait(45)) == (1, 2, 0)
    assert night.fold_round()["status"] == "lobby"
    assert [player.coins for player in night.players] == [(20_006, 0), (19_993, 0), (20_001, 0)]
    hand = club.staff().get("/v1/audit/hands")["items"][0]
    assert hand["options"] == terms["stakes"]


def test_nine_computers_and_people_all_have_names_of_their_own(club):
    room = Room(club.player(), seats=9).start()
    assert len({seat["name"] for seat in room["seats"]}) == len(dealt_in(room)) == 9


def test_without_computers_a_start_needs_two_people(club):
    room = Room(club.player(), seats=4, terms={"computers": False})
    ready = room.post(room.players[0], "ready")
    assert ready["people_needed"] == 1
    assert ready["start_blockers"] == [{"code": "too_few_players", "seats": []}]
    with refused("too_few_players"):
        room.start()
    assert room.players[0].coins == (20_000, 0)


def test_a_turn_that_runs_over_draws_on_the_bank_until_it_is_empty(club):
    night = Night(club, 2, {"turn_seconds": 10, "time_bank_seconds": 30})
    room = night.get()
    assert room["deadline"] == "2030-01-01T12:00:40.000Z"
    night.wait(22)
    room = night.act("call")
    assert [seat["time_bank_seconds"] for seat in room["seats"]] == [18, 30]
    assert not night.wait(39.9)["seats"][1]["covered"]
    seat = night.wait(0.1)["seats"][1]
    assert (seat["cover_reason"], seat["time_bank_seconds"]) == ("timeout", 0)


def test_a_game_without_stakes_has_only_its_own_match(quick_world):
    world, game = quick_world(games=[LastIn()]), "/v1/games/last-in"
    for terms in ({"format": "cash"}, {"buy_in": 50}, {"hands": 9}, {"stakes": {"ante": 1}}):
        with refused("invalid"):
            Room(world.player(), game=game, terms=terms)
    room = world.room(2, seats=4, game=game, terms={"computers": False})
    assert dealt_in(room.start()) == [0, 1]
    world.clock.advance(3600)
    assert room.get()["match"]["hand_number"] == 3
    assert_sound(world)
