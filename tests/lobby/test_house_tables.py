"""The house's cash tables (O1), which count as one game for each stakes (C8)."""

from copy import deepcopy
from random import Random

import pytest
from marshmallow import validate

from casino.audit.verify.reader import VerificationFailure
from casino.core.registry import register
from casino.lobby.house_tables import house_tables_of
from casino.rooms import members
from casino.rooms import room as rooms
from casino.server.housekeeping import run_housekeeping
from games.fields import Request, whole
from games.holdem import Holdem
from tests.matches.test_any_game import GAME, LastInAtAnyStakes
from tests.plugin.last_in import LastIn
from tests.support.client import HOLDEM, refused
from tests.support.commands import connected
from tests.support.house import between_hands, is_dealt_in, play_until, sit, url_of
from tests.support.logs import assert_sound, bodies, check, rechain
from tests.support.notices import notices_of
from tests.support.scenes import active, on_both_databases


@pytest.fixture(autouse=True)
def sound_afterwards(request):
    world = request.getfixturevalue("world") if "world" in request.fixturenames else None
    yield
    if world:
        assert_sound(world)


def adults(world, count):
    return world.players(count, adult=True)


def leave(player, room):
    player.post(f"{url_of(room)}/leave")


def cash_out(world, room, player, *others):
    """Between hands. Gives what they left with."""
    seen = play_until(world, room, [player, *others], between_hands)
    leave(player, room)
    return seen["seats"][seen["you"]]["stack"]


def test_a_newcomer_to_an_empty_casino_is_dealt_in_at_once_in_the_big_blind(world):
    (ada,) = adults(world, 1)
    room = sit(ada, 400)
    assert is_dealt_in(room) and room["hand"]["table"]["big_blind_seat"] == room["you"]
    assert [seat["kind"] for seat in room["seats"]] == ["human", *["computer"] * 5]
    assert (room["visibility"], room["house_table"]) == ("public", "5-10")
    assert (room["creator"], room["invite_code"], room["you_are_host"]) == (None, None, False)
    assert ada.coins == (19_600, 400)
    assert room["match"]["ledger"][0]["bought_in"] == 400


@pytest.mark.parametrize(("small", "big"), [(5, 10), (25, 50), (100, 200)])
def test_each_stakes_takes_twenty_to_a_hundred_big_blinds(world, small, big):
    ada, ben = adults(world, 2)
    for player, amount in ((ada, 20 * big), (ben, 100 * big)):  # One opens it, and one joins.
        for wrong in (20 * big - 1, 100 * big + 1):
            with refused("buy_in_out_of_range") as problem:
                sit(player, wrong, f"{small}-{big}")
            assert (problem["least"], problem["most"]) == (20 * big, 100 * big)
            assert (player.coins, active(player)) == ((20_000, 0), [])
        room = sit(player, amount, f"{small}-{big}")
        assert room["terms"]["stakes"] == {"small_blind": small, "big_blind": big, "ante": 0}
        assert player.coins == (20_000 - amount, amount)


@on_both_databases
def test_the_next_arrival_sits_with_them_and_plays_the_next_hand(world):
    ada, ben = adults(world, 2)
    first, second = sit(ada), sit(ben, 300)
    assert second["id"] == first["id"] and second["seats"][second["you"]]["waits_for_blind"]
    room = play_until(world, first, [ben, ada], is_dealt_in)
    assert room["match"]["hand_number"] == 2
    assert room["hand"]["table"]["big_blind_seat"] == room["you"]
    assert [seat["kind"] for seat in room["seats"]].count("computer") == 4


@on_both_databases
def test_the_table_with_the_most_people_a_seat_and_no_block_is_taken(world):
    six, (seventh, eighth, ninth, tenth) = adults(world, 6), adults(world, 4)
    (full,) = {sit(player)["id"] for player in six}
    other = sit(seventh)
    assert other["id"] != full
    leave(six[5], {"game": "holdem", "id": full})
    six[2].put(f"/v1/me/blocks/{eighth.id}")
    ninth.put(f"/v1/me/blocks/{six[3].id}")
    assert sit(eighth)["id"] == sit(ninth)["id"] == other["id"]
    assert sit(tenth)["id"] == full


def test_stakes_do_not_share_a_table(world):
    ada, ben = adults(world, 2)
    assert sit(ada)["id"] != sit(ben, 1000, "25-50")["id"]


def test_a_table_whose_people_have_gone_unseen_is_passed_over(world):
    ada, ben = adults(world, 2)
    gone = sit(ada)
    world.clock.advance(3600)
    room = sit(ben)
    assert room["id"] != gone["id"] and is_dealt_in(room)
    assert ada.coins[1] == 0 and ben.coins == (19_000, 1000)


def test_a_table_that_has_had_its_most_people_takes_no_more(world, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_PEOPLE_OF_THE_HOUSE", 2)
    first, second, third = (sit(player)["id"] for player in adults(world, 3))
    assert first == second != third


def test_who_cannot_sit_is_not_charged(world):
    child, (resting, poor, seated) = world.player(), adults(world, 3)
    with refused("adults_only"):
        sit(child)
    resting.post("/v1/me/break", {"until": "2030-01-02T12:00:00Z"})
    with refused("on_break"):
        sit(resting)
    with refused("not_found"):
        sit(poor, stakes="1-2")
    room = sit(seated)
    with refused("already_seated") as problem:
        sit(seated)
    assert problem["room_id"] == room["id"] and seated.coins == (19_000, 1000)
    off = {"enabled": False, "reason": "Repairs."}
    world.staff("operator").patch("/v1/operator/games/holdem", off)
    with refused("game_disabled"):
        sit(poor)
    assert [each.coins for each in (child, resting, poor)] == [(20_000, 0)] * 3


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("INSERT INTO switched_off (game) VALUES ('holdem')", "game_disabled"),
        ("UPDATE players SET adult_at = NULL WHERE name = 'Ben'", "adults_only"),
    ],
)
def test_a_change_that_commits_as_they_sit_down_costs_nothing(
    world, database_url, monkeypatch, change, code
):
    ada, ben = world.player(adult=True), world.player(name="Ben", adult=True)
    play_until(world, sit(ada), [ada], between_hands)
    seat = members.seat

    def seat_after_the_change(*arguments):
        with connected(database_url) as connection:
            connection.execute(change)
        return seat(*arguments)

    monkeypatch.setattr(members, "seat", seat_after_the_change)
    with refused(code):
        sit(ben)
    assert (ben.coins, active(ben)) == ((20_000, 0), [])


@pytest.mark.parametrize("others", [0, 1])
def test_someone_short_of_coins_takes_no_seat(quick_world, others):
    world = quick_world(welcome_coins=500)
    ada, *rest = adults(world, 1 + others)
    for each in rest:
        sit(each, 500)
    with refused("insufficient_coins") as problem:
        sit(ada, 501)
    assert problem["detail"] == "That takes 501 coins, and you have 500."
    assert (ada.coins, active(ada)) == ((500, 0), [])


def test_a_retry_is_charged_once(world):
    (ada,) = adults(world, 1)
    assert sit(ada, key="once")["id"] == sit(ada, key="once")["id"]
    assert ada.coins == (19_000, 1000)


def test_it_has_no_host_and_no_reactions_and_cannot_be_picked(world):
    ada, ben = adults(world, 2)
    url = url_of(sit(ada))
    for command in ("end", "pause"):
        with refused("creator_only"):
            ada.post(f"{url}/{command}")
    with refused("no_reactions"):
        ada.post(f"{url}/reactions", {"reaction": "hello"})
    for command in ("join", "watch"):
        with refused("not_found"):
            ben.post(f"{url}/{command}")


def test_it_closes_with_its_last_person_who_is_told_how_they_did(world):
    (ada,) = adults(world, 1)
    room = sit(ada, 400)
    left_with = cash_out(world, room, ada)
    assert ada.get(url_of(room))["status"] == "closed"
    (notice,), (match,) = notices_of(ada, "cashed_out"), ada.every("/v1/me/matches")
    assert notice["coins"] == match["net"] == left_with - 400 == ada.coins[0] - 20_000
    assert (match["house_table"], match["listed"]) == ("5-10", False)
    assert world.sql("SELECT * FROM open_tables") == []


def test_whoever_stops_saying_that_they_are_an_adult_goes_after_the_hand(world):
    ada, ben = adults(world, 2)
    room = sit(ada)
    sit(ben)
    ben.patch("/v1/me", {"adult": False})
    play_until(world, room, [ada], between_hands)
    assert (ben.coins, active(ben)) == ((20_000, 0), [])
    assert "adult" in notices_of(ben, "unseated")[0]["text"]


def with_a_win(world, ada, *others):
    """She leaves with more than the most. Gives how much."""
    for _ in range(40):
        room = sit(ada, 1000)
        seen = play_until(world, room, [ada, *others], between_hands, ("all_in", "call", "check"))
        leave(ada, room)
        if (stack := seen["seats"][seen["you"]]["stack"]) > 1000:
            return stack
        world.clock.advance(3600)
    raise AssertionError("She never won.")


@on_both_databases
@pytest.mark.parametrize("others", [0, 1])
def test_winnings_come_back_to_any_table_of_those_stakes(world, others):
    ada, *rest = adults(world, 1 + others)
    stack = with_a_win(world, ada)
    for each in rest:
        sit(each)
    with refused("buy_in_out_of_range") as problem:
        sit(ada, 1000)
    assert (problem["least"], problem["most"]) == (stack, stack) and "left" in problem["detail"]
    room = sit(ada, stack)
    assert ada.coins[1] == stack and room["you_may_buy"] is None


def test_it_is_the_latest_table_that_counts(world):
    ada, ben, cy = adults(world, 3)
    first = sit(ben)
    sit(ada, 900)
    leave(ada, first)
    ada.put(f"/v1/me/blocks/{ben.id}")
    second = sit(ada, 900)
    left_with = cash_out(world, second, ada)
    assert left_with != 900
    ada.delete(f"/v1/me/blocks/{ben.id}")
    with refused("buy_in_out_of_range") as problem:
        sit(ada, 200)
    assert problem["least"] == left_with
    assert sit(ada, left_with)["id"] == first["id"]
    assert sit(cy, 200)["id"] == first["id"]


def test_other_stakes_and_a_later_hour_start_afresh(world):
    (ada,) = adults(world, 1)
    cash_out(world, sit(ada, 5000, "25-50"), ada)
    cash_out(world, sit(ada, 200), ada)
    with refused("buy_in_out_of_range"):
        sit(ada, 1000, "25-50")
    world.clock.advance(3600)
    room = sit(ada, 1000, "25-50")
    assert len(world.sql("SELECT * FROM house_returns")) == 1
    cash_out(world, room, ada)
    world.clock.advance(24 * 3600)
    run_housekeeping(world.casino)
    assert world.sql("SELECT * FROM house_returns") == []


def test_nobody_sits_again_until_the_hand_that_they_left_has_paid_them(world):
    (ada,) = adults(world, 1)
    room = sit(ada, 1000)
    leave(ada, room)
    with refused("room_unavailable") as problem:
        sit(ada, 200)
    assert (problem["reason"], problem["room_id"]) == ("finishing", room["id"])
    world.clock.advance(120)
    with refused("buy_in_out_of_range") as problem:
        sit(ada, 200)
    assert problem["least"] == ada.coins[0] - 19_000


class WithNoDeadBlinds(Holdem):
    deals_dead_blinds = False


@pytest.mark.parametrize("company", [0, 2])
@pytest.mark.parametrize("game", [Holdem, WithNoDeadBlinds])
def test_hopping_gets_no_more_free_hands_than_staying(quick_world, game, company):
    """The hopper leaves whenever the big blind is next, and now and then besides."""
    world, chance = quick_world(games=[game()]), Random(company)
    hopper, *others = adults(world, 1 + company)
    for each in others:
        sit(each)
    room, amount, hops = None, 1000, 0
    while hops < 5:
        room = room or sit(hopper, amount, post_blind=chance.random() < 0.5)
        play_until(world, room, [hopper, *others], is_dealt_in)
        seen = play_until(world, room, [hopper, *others], between_hands)
        is_next = (seen["hand"]["table"]["big_blind_seat"] + 1) % 6 == seen["you"]
        if is_next or chance.random() < 0.25:
            leave(hopper, room)
            room, amount, hops = None, seen["seats"][seen["you"]]["stack"], hops + 1
    free, checked = None, 0
    for record in assert_sound(world):
        body = record["body"]
        seat = next(
            (e["seat"] for e in body.get("players", ()) if e["player_id"] == hopper.id), None
        )
        if record["type"] == "cashed_out" and body["player_id"] == hopper.id:
            free = None
        elif record["type"] == "hand" and seat is not None and "big_blind_seat" in body["options"]:
            options = body["options"]
            pays = seat in (options["big_blind_seat"], *options.get("posting_seats", ()))
            if not pays and free is None and game is WithNoDeadBlinds:
                # The lot gave them a new table's first big blind.
                assert body["hand_number"] == 2 and (options["big_blind_seat"] - seat) % 6 == 1
                pays = True
            assert pays or free is not None, "They came in without paying."
            free, checked = 0 if pays else free + 1, checked + 1
            assert free < 6
    assert checked >= 5


def test_any_game_that_offers_stakes_has_house_tables(quick_world):
    world = quick_world(games=[LastInAtAnyStakes()])
    ada, ben = adults(world, 2)
    room = sit(ada, 1000, "50", GAME)
    assert sit(ben, 1000, "50", GAME)["id"] == room["id"]
    play_until(world, room, [ben, ada], is_dealt_in, ("stay",))
    play_until(world, room, [ben, ada], between_hands, ("stay",))
    assert bodies(assert_sound(world))[-1]["options"] == {"ante": 50}


def test_a_game_that_refuses_the_houses_stakes_is_offered_at_its_own():
    class OddStakes(Request):
        ante = whole(least=1, most=1000)
        ante.validators.append(validate.NoneOf([10, 50, 200]))

    class Odd(LastInAtAnyStakes):
        stakes_schema, ladder = OddStakes, ({"ante": 7},)

    (odd,), (without_stakes,) = register([Odd()]).values(), register([LastIn()]).values()
    assert [(name, terms.buy_in) for name, terms in house_tables_of(odd).items()] == [("7", 100)]
    assert house_tables_of(without_stakes) == {}


@pytest.mark.parametrize("damage", ["UPDATE rooms SET state = '{'", "DELETE FROM rooms"])
def test_a_damaged_table_pays_what_each_brought_and_another_opens(world, damage):
    ada, ben, cy = adults(world, 3)
    room = sit(ada, 300)
    sit(ben, 700)
    world.sql(damage)
    assert sit(cy)["id"] != room["id"]
    assert ada.coins == ben.coins == (20_000, 0)
    assert (ada.get(url_of(room))["status"], active(ada)) == ("closed", [])


def test_an_operator_can_close_one(world):
    ada, ben = adults(world, 2)
    room = sit(ada, 300)
    sit(ben), leave(ada, room)
    world.staff("operator").post(f"/v1/operator/rooms/{room['id']}/close", {"reason": "Late."})
    assert ada.coins == ben.coins == (20_000, 0)
    assert all(len(notices_of(each, "cashed_out")) == 1 for each in (ada, ben))


@pytest.mark.parametrize(
    ("kind", "change", "complaint"),
    [
        ("match_started", {"left_with": 401}, "terms do not allow"),
        ("match_started", {"visibility": "private"}, "public cash game"),
        ("chips_bought", {"left_with": 301}, "terms do not allow"),
    ],
)
def test_verify_holds_a_buy_in_to_what_was_left_with(world, kind, change, complaint):
    ada, ben = adults(world, 2)
    sit(ada, 400), sit(ben, 300)
    log = deepcopy(assert_sound(world))
    record = next(each for each in log if each["type"] == kind)
    record["version"] = 3
    record["body"] |= change
    with pytest.raises(VerificationFailure, match=complaint):
        check(rechain(log))


@pytest.mark.parametrize("others", [0, 1])
def test_verify_holds_that_to_their_last_cash_out_at_those_stakes(world, others):
    ada, *rest = adults(world, 1 + others)
    left_with = cash_out(world, sit(ada, 500), ada)
    for each in rest:
        sit(each)
    sit(ada, left_with)
    log = assert_sound(world)
    for stated in (0, left_with - 1):
        forged = deepcopy(log)
        (body,) = bodies(forged, "chips_bought" if others else "match_started", left_with=left_with)
        body["left_with"] = stated
        if not stated:
            del body["left_with"]
            forged[-1]["version"] = 2 if others else 3
        with pytest.raises(VerificationFailure, match=f"they left with {left_with}"):
            check(rechain(forged))


def test_only_a_house_table_is_told_what_someone_left_with(world):
    (ada,) = adults(world, 1)
    url = url_of(ada.post(f"{HOLDEM}/rooms", {"seats": 2, "terms": {"format": "cash"}}))
    ada.post(f"{url}/ready")
    world.player().post(f"{HOLDEM}/invites/{ada.post(f'{url}/start')['invite_code']}")
    play_until(world, ada.get(url), [ada], between_hands)
    ada.post(f"{url}/buy-in", {"amount": 1})
    log = deepcopy(assert_sound(world))
    log[-1]["version"], log[-1]["body"]["left_with"] = 3, 1
    with pytest.raises(VerificationFailure, match="at a house table"):
        check(rechain(log))
