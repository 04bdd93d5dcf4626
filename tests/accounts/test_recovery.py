"""Recovery codes (A3, A7) and what needs the password (A4)."""

import logging
import re

import pytest

from casino.accounts import players, recovery
from casino.core.clock import timestamp
from tests.support.client import Client, refused
from tests.support.logs import assert_sound, bodies
from tests.support.rows import tables_holding
from tests.support.server import together
from tests.support.tables import Room, deal_stud

DAY = 86_400
KEY, OTHER_KEY = "k" * 32, "o" * 32
PASSWORD = "a long secret"


def make_code(player, **body):
    return player.post("/v1/me/recovery-code", body)["code"]


def recover(player, code, key=None, **body):
    """The player on a new device, and their next code."""
    answer = player.host.visitor.post(
        "/v1/recoveries", {"name": player.name, "code": code, **body}, key=key
    )
    return Client(player.host, answer["token"], answer["player"]), answer["code"]


def sign_in(player, password):
    body = {"name": player.name, "password": password}
    return player.host.visitor.call("POST", "/v1/tokens", body).status


def lend_code(player):
    path = f"/v1/operator/players/{player.id}/recovery-code"
    return player.host.staff("operator").post(path, {"reason": "Forgot."}, key=KEY)["code"]


def test_a_code_carries_a_guest_to_another_device_once(world):
    guest = world.player()
    hand = deal_stud(guest)
    replaced, code = make_code(guest), make_code(guest)
    assert re.fullmatch("[0-9A-Z]{4}(-[0-9A-Z]{4}){4}", code)
    for who, wrong in ((guest, replaced), (guest, ""), (world.player(), code)):
        with refused("wrong_credentials"):
            recover(who, wrong)
    as_typed = " " + code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    moved, next_code = recover(guest, as_typed)
    me = moved.get("/v1/me")
    assert (me["id"], me["guest"], me["active"][0]["id"]) == (guest.id, True, hand["id"])
    with refused("unauthenticated"):
        guest.get("/v1/me")
    with refused("wrong_credentials"):
        recover(guest, code)
    assert recover(guest, next_code)[0].id == guest.id


def test_a_recovery_may_set_a_password_and_ends_the_sign_ups_retries(world):
    account = {"name": "Ada", "password": PASSWORD}
    session = world.visitor.post("/v1/players", account, key=KEY)
    ada = Client(world, session["token"], session["player"])
    ada, code = recover(ada, make_code(ada, current_password=PASSWORD))
    assert sign_in(ada, PASSWORD) == 201
    with refused("name_taken"):
        world.visitor.post("/v1/players", account, key=KEY)
    with refused("invalid"):
        recover(ada, code, password="short")
    recover(ada, code, password="another secret")
    assert (sign_in(ada, PASSWORD), sign_in(ada, "another secret")) == (401, 201)


def test_a_recovery_whose_answer_was_lost_can_be_retried(world):
    ada = world.player()
    code = make_code(ada)
    first, next_code = recover(ada, code, KEY, password=PASSWORD)
    world.clock.advance(3599)
    again, same_code = recover(ada, code, KEY, password=PASSWORD)
    assert same_code == next_code and first.get("/v1/me") == again.get("/v1/me")
    for key, password in ((OTHER_KEY, PASSWORD), (None, PASSWORD), (KEY, "another secret")):
        with refused("wrong_credentials"):
            recover(ada, code, key, password=password)
    world.clock.advance(1)
    with refused("wrong_credentials"):
        recover(ada, code, KEY, password=PASSWORD)


@pytest.mark.parametrize("since", ["a short key", "a new password", "a new code"])
def test_but_not_after(quick_world, since):
    ada = quick_world().player()
    code, key = make_code(ada), "short" if since == "a short key" else KEY
    ada, _ = recover(ada, code, key)
    if since == "a new password":
        ada.patch("/v1/me", {"password": PASSWORD})
    elif since == "a new code":
        make_code(ada)
    with refused("wrong_credentials"):
        recover(ada, code, key)


def test_of_racing_recoveries_one_wins(world):
    ada = world.player()
    body = {"name": ada.name, "code": make_code(ada)}
    answers = together(*[lambda: world.visitor.call("POST", "/v1/recoveries", body)] * 4)
    assert sorted(answer.status for answer in answers) == [201, 401, 401, 401]


def test_making_a_code_can_be_retried_by_its_key_but_not_with_a_wrong_password(world):
    ada, path = world.player(password=PASSWORD), "/v1/me/recovery-code"
    first = ada.post(path, {"current_password": PASSWORD}, key=KEY)
    assert first == ada.post(path, key=KEY)
    assert first == ada.post(path, {"current_password": PASSWORD}, key=KEY)
    for body, key in (({}, OTHER_KEY), ({"current_password": "a guess"}, KEY)):
        with refused("password_required"):
            ada.post(path, body, key=key)
    recover(ada, first["code"])


def test_no_code_and_no_password_is_stored_or_logged(world, caplog):
    caplog.set_level(logging.DEBUG, "casino")
    ada = world.player(password=PASSWORD)
    own = ada.post("/v1/me/recovery-code", {"current_password": PASSWORD}, key=KEY)["code"]
    lent = lend_code(ada)
    secrets = [own, lent, recover(ada, own, KEY, password=PASSWORD)[1], PASSWORD, KEY]
    for secret in (*secrets, *(each.replace("-", "") for each in secrets)):
        assert tables_holding(world, secret) == [] and secret not in caplog.text
    assert world.sql("SELECT * FROM idempotency_keys") == []


def test_guesses_at_codes_and_passwords_count_together_and_block_no_right_code(make_world):
    workers = [make_world(rate_limits="on") for _ in range(2)]
    ada = workers[0].player()
    code = make_code(ada)
    for number in range(5):
        assert sign_in(ada.on(workers[number % 2]), "a guess") == 401
        with refused("wrong_credentials"):
            recover(ada.on(workers[number % 2]), "0000")
    with refused("rate_limited"):
        recover(ada, "0000")
    assert sign_in(ada, "a guess") == 429
    workers[0].sql("UPDATE attempts SET attempts = 100000")
    recover(recover(ada, code)[0], lend_code(ada))


def changes(world):
    until = timestamp(world.clock.now + 1000)
    return [
        ("PATCH", "/v1/me", {"name": "Another name"}),
        ("POST", "/v1/me/break", {"until": until}),
        ("POST", "/v1/me/recovery-code", {}),
        ("PATCH", "/v1/me", {"password": PASSWORD}),
        ("POST", "/v1/me/erasure", {}),
    ]


@pytest.mark.parametrize("has_a_code", [False, True])
def test_an_account_with_a_password_changes_only_with_it(world, has_a_code):
    ada = world.player(password=PASSWORD)
    if has_a_code:
        make_code(ada, current_password=PASSWORD)
    before = ada.patch("/v1/me", {"adult": True})
    assert before["protected"]
    for method, path, body in changes(world):
        for given in ({}, {"current_password": "a wrong guess"}, {"current_password": ""}):
            assert ada.call(method, path, body | given).json["code"] == "password_required"
    assert ada.get("/v1/me") == before
    for method, path, body in changes(world):
        assert ada.call(method, path, {**body, "current_password": PASSWORD}).status < 300
    assert_sound(world)


@pytest.mark.parametrize("given", [{}, {"current_password": PASSWORD}])
def test_a_guest_needs_no_password(quick_world, given):
    world = quick_world()
    for method, path, body in changes(world):
        guest = world.player()
        make_code(guest)
        assert not guest.get("/v1/me")["protected"]
        assert guest.call(method, path, body | given).status < 300


def test_a_wrong_password_is_refused_even_where_none_is_needed(quick_world):
    world = quick_world()
    ada = world.player(password=PASSWORD)
    before = ada.get("/v1/me")
    needless = [("PATCH", "/v1/me", body) for body in ({}, {"adult": True}, {"name": ada.name})]
    for method, path, body in needless + changes(world):
        answer = ada.call(method, path, {**body, "current_password": "a guess"})
        assert answer.json["code"] == "password_required"
    assert ada.get("/v1/me") == before


def test_guesses_at_the_current_password_are_limited(make_world):
    workers = [make_world(rate_limits="on") for _ in range(2)]
    ada = workers[0].player(password=PASSWORD)
    for _ in range(12):
        make_code(ada, current_password=PASSWORD)
    for number in range(10):
        with refused("password_required"):
            make_code(ada.on(workers[number % 2]), current_password="a guess")
    with refused("rate_limited"):
        make_code(ada, current_password=PASSWORD)


def test_an_operators_code_lasts_a_day_beside_the_players_own(world):
    ada = world.player(password=PASSWORD)
    replaced, lent = lend_code(ada), lend_code(ada)
    with refused("wrong_credentials"):
        recover(ada, replaced)
    world.clock.advance(DAY - 1)
    ada, own = recover(ada, lent, password="another secret")
    with refused("wrong_credentials"):
        recover(ada, lent)
    expired = lend_code(ada)
    world.clock.advance(DAY)
    with refused("wrong_credentials"):
        recover(ada, expired)
    recover(ada, own)


def test_an_operator_whose_answer_was_lost_gets_the_same_code_and_one_record(world):
    (ada, ben), operator = world.players(2), world.staff("operator")

    def lend(player, key):
        path = f"/v1/operator/players/{player.id}/recovery-code"
        return operator.post(path, {"reason": "Forgot."}, key=key)

    first = lend(ada, KEY)
    assert lend(ben, KEY)["code"] != first["code"]
    assert lend(ada, KEY) == first
    assert len(bodies(assert_sound(world), "account_changed", player_id=ada.id)) == 1
    recover(ada, first["code"])
    codes = [first, *(lend(ada, key) for key in (KEY, "short", "short", None))]
    assert len({each["code"] for each in codes}) == 5


def test_an_operators_code_waits_until_the_players_hand_in_a_room_is_over(world):
    ada, ben = world.players(2)
    table = Room(ada, ben)
    table.start()
    lent = lend_code(ada)
    table.players[1], _ = recover(ben, make_code(ben))
    with refused("wrong_credentials") as problem:
        recover(ada, lent)
    assert problem["reason"] == "in_a_hand"
    table.act("fold")
    world.clock.advance(45)  # The next hand is due, though nobody has looked.
    with refused("wrong_credentials"):
        recover(ada, lent)
    table.act("fold")
    recover(ada, lent)


def after(monkeypatch, module, name, meanwhile):
    """Runs `meanwhile` just after the next call of that function."""
    real = getattr(module, name)

    def once(*arguments):
        monkeypatch.setattr(module, name, real)
        result = real(*arguments)
        meanwhile()
        return result

    monkeypatch.setattr(module, name, once)


def test_an_operators_code_leaves_whoever_had_the_account_no_way_in(world):
    ada = world.player(password=PASSWORD)
    ada, own = recover(ada, used := make_code(ada, current_password=PASSWORD), KEY)
    taker, takers_code = recover(ada, lent := lend_code(ada), OTHER_KEY)
    assert taker.get("/v1/me")["guest"]
    assert sign_in(ada, PASSWORD) == ada.call("GET", "/v1/me").status == 401
    for code, key in ((own, None), (used, KEY)):
        with refused("wrong_credentials"):
            recover(ada, code, key)

    taker.patch("/v1/me", {"password": "the taker's"})
    ada, _ = recover(ada, lend_code(ada))
    assert sign_in(ada, "the taker's") == taker.call("GET", "/v1/me").status == 401
    for code, key in ((takers_code, None), (lent, OTHER_KEY)):
        with refused("wrong_credentials"):
            recover(ada, code, key)


def test_a_sign_in_that_an_operators_code_overtakes_gets_no_token(world, monkeypatch):
    ada = world.player(password=PASSWORD)
    lent = lend_code(ada)
    after(monkeypatch, players, "password_matches", lambda: recover(ada, lent))
    assert sign_in(ada, PASSWORD) == 401


def test_an_operators_code_that_a_deal_overtakes_is_refused(world, monkeypatch):
    ada, ben = world.players(2)
    table, lent = Room(ada, ben), lend_code(ada)
    after(monkeypatch, recovery, "hash_password", table.start)
    with refused("wrong_credentials") as problem:
        recover(ada, lent, password=PASSWORD)
    assert problem["reason"] == "in_a_hand"
    assert table.get(ada)["hand"]["status"] == "open"


def test_an_operator_who_passes_the_next_code_on_keeps_no_way_in(world):
    ada = world.player()
    taker, code = recover(ada, lend_code(ada))
    taker, code = recover(ada, code, password="the taker's")
    assert sign_in(ada, "the taker's") == 201
    recover(ada, code)
    assert sign_in(ada, "the taker's") == taker.call("GET", "/v1/me").status == 401
