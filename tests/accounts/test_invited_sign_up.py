"""A casino that is closed to strangers (G4)."""

import logging
import re
from functools import partial
from uuid import uuid4

import pytest

from casino.accounts import players
from casino.accounts.attempts import invite_limits
from casino.core.problems import SetupError
from casino.core.settings import Settings
from tests.api.staging import operations
from tests.support.client import HOLDEM, Client, refused
from tests.support.invites import INVITES, invited_player, make_invite, try_sign_up
from tests.support.logs import assert_sound
from tests.support.server import together
from tests.support.tables import Room

DAY = 86_400
WRONG = "0123456789abcdef01234567"


@pytest.fixture
def world(make_world):
    return make_world(sign_up="invited")


@pytest.fixture
def operator(world):
    return world.staff("operator")


def code_of(room):
    return room.invite.rpartition("/")[2]


def look_up(world, code, **options):
    return world.visitor.call("GET", f"/v1/sign-up-invites/{code}", **options)


def count_players(world):
    return world.sql("SELECT count(*) FROM players")[0][0]


def test_the_setting_is_open_unless_given_and_a_wrong_one_stops_the_start():
    assert Settings.read({}).sign_up == "open"
    assert Settings.read({"CASINO_SIGN_UP": "invited"}).sign_up == "invited"
    with pytest.raises(SetupError, match="CASINO_SIGN_UP must be open or invited, not 'closed'"):
        Settings.read({"CASINO_SIGN_UP": "closed"})
    with pytest.raises(SetupError, match="Rename it to CASINO_SIGN_UP"):
        Settings.read({"CASINO_SIGNUP": "invited"})


def test_an_open_casino_ignores_an_invite_and_spends_none(quick_world):
    world = quick_world()
    operator = world.staff("operator")
    for invite in (None, "", "nonsense", WRONG, make_invite(operator)["code"]):
        assert try_sign_up(world, invite).status == 201
    assert operator.get(INVITES)["items"][0]["used"] == 0
    assert world.visitor.get("/v1/games")["sign_up"] == "open"


def test_every_dead_invite_gets_one_answer_which_says_nothing_of_the_name(world, operator):
    assert world.visitor.get("/v1/games")["sign_up"] == "invited"
    ada = invited_player(operator, "Ada")
    spent, expired, revoked = (make_invite(operator, days=days) for days in (7, 1, 7))
    try_sign_up(world, spent["code"])
    operator.delete(f"{INVITES}/{revoked['id']}")
    world.clock.advance(DAY)
    closed = Room(ada)
    closed.post(ada, "leave")
    replaced = Room(ada, invited_player(operator), invited_player(operator))
    ada.delete(f"{replaced.url}/members/{replaced.players[1].id}")
    dead = [each["code"] for each in (spent, expired, revoked)]
    dead += [WRONG, code_of(closed), code_of(replaced)]
    before = count_players(world)

    expected = world.visitor.call("POST", "/v1/players", {"name": "Nobody"})
    assert (expected.status, expected.json["code"]) == (403, "invite_required")
    for invite in (None, "", "\0", replaced.id, "x" * 5000, *dead):
        for name in ("Nobody", "Ada", "АDА", "Dealer"):
            answer = try_sign_up(world, invite, name, key=str(uuid4()))
            assert (answer.status, answer.text) == (403, expected.text)
    assert {look_up(world, code).text for code in dead} == {look_up(world, "x").text}
    assert look_up(world, WRONG).status == 404
    assert count_players(world) == before
    assert_sound(world)


def test_a_rooms_invite_lets_anyone_in_while_it_is_open_and_seats_nobody(world, operator):
    room = Room(invited_player(operator))
    assert look_up(world, code_of(room)).json == {"kind": "room", "game": "holdem"}
    assert [try_sign_up(world, code_of(room)).status for _ in range(3)] == [201] * 3
    assert [seat["kind"] for seat in room.get()["seats"]] == ["human", "empty"]


def test_a_room_whose_closing_is_overdue_lets_nobody_in(world, operator):
    room = Room(invited_player(operator))
    world.clock.advance(2 * DAY)
    assert world.sql("SELECT status FROM rooms") == [("lobby",)]
    assert try_sign_up(world, code_of(room)).status == 403


def test_a_clubs_invite_lets_anyone_in_until_it_is_replaced_or_the_club_closes(world, operator):
    owner = invited_player(operator)
    owner.patch("/v1/me", {"password": "a long passphrase"})
    club = owner.post("/v1/clubs", {"name": "Friday Night"})
    first = club["invite_code"]
    world.clock.advance(60 * DAY)
    assert look_up(world, first).json == {"kind": "club", "game": None}
    assert [try_sign_up(world, first).status for _ in range(2)] == [201, 201]
    second = owner.post(f"/v1/clubs/{club['id']}/invite")["invite_code"]
    assert [try_sign_up(world, code).status for code in (first, second)] == [403, 201]
    operator.post(f"/v1/operator/clubs/{club['id']}/close", {"reason": "Spam."})
    assert try_sign_up(world, second).status == 403


def test_a_code_works_however_it_is_pasted(world, operator):
    code = make_invite(operator, uses=20)["code"]
    forms = [
        f"  {code}\r\n",
        code.upper(),
        " ".join(re.findall("....", code)),
        "-".join(re.findall("....", code)),
        f"\ufeff{code[:9]}\u200b{code[9:]}\u00a0",
        "".join(chr(ord(each) + 0xFEE0) for each in code),
        f"https://casino.example/#/invite/{code}",
        f"<https://casino.example/#/invite/{code[:9]}\n{code[9:]}>",
        f"Come and play: https://casino.example/#/join/holdem/{code}. Be quick!",
        f"https://casino.example/?from=chat#/club-invite/{code}/",
    ]
    assert [form for form in forms if try_sign_up(world, form).status != 201] == []
    assert [try_sign_up(world, form).status for form in (code[:-1], f"{code}0")] == [403, 403]


def test_a_retry_works_after_its_invite_is_spent_and_only_with_its_key(world, operator):
    code, key = make_invite(operator)["code"], str(uuid4())
    first, again = (try_sign_up(world, code, "Ada", key=key) for _ in range(2))
    assert again.status == 201 and again.json["player"] == first.json["player"]
    assert Client(world, again.json["token"]).get("/v1/me")["name"] == "Ada"
    assert try_sign_up(world, code, "Ben", key=key).status == 403
    assert try_sign_up(world, code, "Ada", key=str(uuid4())).status == 403
    assert (count_players(world), operator.get(INVITES)["items"][0]["used"]) == (1, 1)


def test_a_sign_up_that_fails_spends_nothing(world, operator):
    invited_player(operator, "Ada")
    code = make_invite(operator)["code"]
    names = ("ADA", "Dealer", "x", "Ben", "Cy")
    assert [try_sign_up(world, code, name).status for name in names] == [409, 409, 422, 201, 403]


@pytest.mark.parametrize("uses", [1, 3])
def test_those_who_race_for_an_invite_get_only_its_uses(world, operator, uses):
    code = make_invite(operator, uses=uses)["code"]
    answers = together(*[partial(try_sign_up, world, code, f"Racer {n}") for n in range(6)])
    assert sorted(each.status for each in answers) == [201] * uses + [403] * (6 - uses)
    assert count_players(world) == operator.get(INVITES)["items"][0]["used"] == uses
    assert_sound(world)


def test_a_retry_that_races_its_first_try_gets_the_same_player(world, operator):
    code, key = make_invite(operator)["code"], str(uuid4())
    answers = together(*[partial(try_sign_up, world, code, "Ada", key=key)] * 4)
    assert [each.status for each in answers] == [201] * 4
    assert count_players(world) == 1


@pytest.mark.parametrize("kind", ["operator", "room"])
def test_an_invite_that_dies_while_a_password_is_hashed_lets_nobody_in(
    world, operator, monkeypatch, kind
):
    room, invite = Room(invited_player(operator)), make_invite(operator)

    def hash_slowly(password):
        operator.delete(f"{INVITES}/{invite['id']}")
        room.post(room.host, "leave")
        return "a hash"

    monkeypatch.setattr(players, "hash_password", hash_slowly)
    code = code_of(room) if kind == "room" else invite["code"]
    with refused("invite_required"):
        world.visitor.post(
            "/v1/players", {"name": "Ada", "password": "long enough", "invite": code}
        )
    assert count_players(world) == 1
    assert_sound(world)


def test_wrong_invites_are_limited_by_address_and_live_ones_are_not_counted(quick_world):
    world = quick_world(sign_up="invited", rate_limits="on", trusted_proxies=1)
    code, most = make_invite(world.staff("operator"), uses=9)["code"], invite_limits("")[0].most
    here, there = ({"headers": {"X-Forwarded-For": f"192.0.2.{n}"}} for n in (1, 2))
    assert try_sign_up(world, code, **here).status == 201
    assert look_up(world, code, **here).status == 200
    for _ in range(most // 2):
        assert try_sign_up(world, WRONG, **here).status == 403
        assert look_up(world, WRONG, **here).status == 404
        world.clock.advance(1)
    for guess in (WRONG, code):
        assert try_sign_up(world, guess, **here).status == 429
        assert look_up(world, guess, **here).status == 429
    assert try_sign_up(world, code, **there).status == 201
    world.clock.advance(15 * 60)
    assert try_sign_up(world, code, **here).status == 201


def test_signing_in_and_recovery_need_no_invite_and_tell_of_no_name(world, operator):
    ada, password = invited_player(operator, "Ada"), "a long passphrase"
    code = ada.post("/v1/me/recovery-code")["code"]
    ada.patch("/v1/me", {"password": password})
    for path, field, secret in (("tokens", "password", password), ("recoveries", "code", code)):
        ask = partial(world.visitor.call, "POST", f"/v1/{path}")
        assert (
            ask({"name": "Ada", field: "wrong"}).text == ask({"name": "Zed", field: "wrong"}).text
        )
        assert ask({"name": "Ada", field: secret}).status == 201


def test_no_route_shows_a_stranger_a_name_or_an_invite(world, operator):
    ada = invited_player(operator, "Zuleika")
    ada.patch("/v1/me", {"adult": True, "password": "a long passphrase"})
    club = ada.post("/v1/clubs", {"name": "Friday Night"})
    room = ada.post(f"{HOLDEM}/rooms", {"seats": 3, "listed": True})
    ben = invited_player(operator, "Zebedee")
    ben.patch("/v1/me", {"adult": True})
    ben.post(f"{HOLDEM}/house-tables/5-10/seat", {"amount": 1000})
    secrets = ("Zuleika", "Zebedee", ada.id, ben.id, club["invite_code"], room["invite_code"])
    answered = set()
    for method, path, _ in operations(world.spec.document):
        for known in (room["id"], club["id"], "holdem") if method == "GET" else ():
            answer = world.visitor.call("GET", re.sub(r"\{\w+\}", known, path))
            assert not [each for each in secrets if each in answer.text], path
            answered |= {path} if answer.status == 200 else set()
    assert answered >= {"/v1/lobby", "/v1/lobby/tables", "/v1/games"}


def test_no_code_reaches_the_servers_log(world, operator, caplog):
    caplog.set_level(logging.INFO, "casino")
    code = make_invite(operator)["code"]
    look_up(world, code), try_sign_up(world, code), look_up(world, f"{code}/nowhere")
    lines = [str(vars(record)) for record in caplog.records]
    assert any("/v1/sign-up-invites/<id:code>" in line for line in lines)
    assert not any(code in line for line in lines)
