"""Signing up, in and out, and names."""

from functools import partial

import pytest

from casino.accounts.names import clean_name, name_key
from tests.support.client import Client, refused
from tests.support.server import together

PASSWORD = "correct horse battery"


def sign_in(world, name, password=PASSWORD):
    session = world.visitor.post("/v1/tokens", {"name": name, "password": password})
    return Client(world, session["token"], session["player"])


def test_a_guest_starts_with_nothing_to_resume(world):
    guest = world.player(name="Zoë")
    assert guest.get("/v1/me") == {
        "now": "2030-01-01T12:00:00.000Z",
        "id": guest.id,
        "name": "Zoë",
        "avatar": None,
        "adult": False,
        "guest": True,
        "has_recovery_code": False,
        "protected": False,
        "next_rename_at": None,
        "break_until": None,
        "suspended": False,
        "suspension_reason": None,
        "active": [],
    }


def test_names_in_any_script_come_back_as_given(world):
    names = ["Zoë", "李雷", "O'Neil", "Ana María", "x" * 24, "می\u200cخواهم", "=1+1", "<b>hi</b>"]
    for name in names:
        assert world.player(name=name).get("/v1/me")["name"] == name


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Zoë", "ZOË"),
        ("Zoë", "Zoe\u0308"),
        ("Straße", "STRASSE"),
        ("abc", "ａｂｃ"),
        ("Ana María", " ana \u00a0maría "),
        ("ΟΔΟΣ", "οδος"),
        ("abc", "a\u200db\ufe0fc"),
    ],
)
def test_names_are_the_same_whatever_their_case_or_form(name, twin):
    assert name_key(clean_name(name)) == name_key(clean_name(twin))


def test_accents_tell_names_apart():
    assert name_key("Zoë") != name_key("Zoe")


def test_a_taken_name_is_refused_and_grants_nothing(world):
    world.player(name="Zoë")
    with refused("name_taken"):
        world.player(name="ZOE\u0308")
    assert world.sql("SELECT count(*) FROM wallets") == [(1,)]


def test_bad_names_are_refused_by_field(world):
    invisible = ["   ", "\u3164\u3164", "\u200d\u200d", "\u0301\u0301"]
    controls = ["a\x00b", "a\nb", "ab\n", "a\tb", "a\x7fb", "a\u202eb", "a\u200bb", "a\u2028b"]
    for name in ["", "x", " x ", "x" * 25, 12, None, ["ab"], *invisible, *controls]:
        with refused("invalid") as problem:
            world.visitor.post("/v1/players", {"name": name})
        assert list(problem["errors"]) == ["name"], name


def test_a_password_signs_in_on_another_device(world):
    player = world.player(name="Zoë", password=PASSWORD)
    other_device = sign_in(world, "zoe\u0308")
    assert (other_device.id, other_device.name) == (player.id, "Zoë")

    other_device.delete("/v1/tokens/current")

    with refused("unauthenticated"):
        other_device.get("/v1/me")
    assert player.get("/v1/me")["guest"] is False


def test_every_failed_sign_in_gets_one_answer(world):
    world.player(name="Member", password=PASSWORD)
    world.player(name="Guest")
    answers = [
        world.visitor.call("POST", "/v1/tokens", {"name": name, "password": password})
        for name, password in [
            ("Member", "wrong"),
            ("Guest", ""),
            ("Nobody", PASSWORD),
            ("\0", "\0"),
        ]
    ]
    assert {(answer.status, answer.text) for answer in answers} == {(401, answers[0].text)}


def test_a_guest_sets_a_password_and_a_change_signs_other_devices_out(world):
    player = world.player()
    with refused("invalid"):
        player.patch("/v1/me", {"password": "short"})
    assert player.patch("/v1/me", {"password": PASSWORD})["guest"] is False
    other_device = sign_in(world, player.name)

    player.patch("/v1/me", {"password": "a new passphrase", "current_password": PASSWORD})

    with refused("unauthenticated"):
        other_device.get("/v1/me")
    with refused("wrong_credentials"):
        sign_in(world, player.name)
    assert sign_in(world, player.name, "a new passphrase").id == player.get("/v1/me")["id"]


def test_tokens_and_passwords_are_stored_only_as_hashes(world):
    player = world.player(password=PASSWORD)
    stored = repr(world.sql("SELECT * FROM players") + world.sql("SELECT * FROM tokens"))
    assert "$argon2id$" in stored
    assert player.token not in stored
    assert PASSWORD not in stored


def test_a_missing_or_unknown_token_is_refused(world):
    token = world.player().token
    for header in [None, "Bearer", "Bearer nonsense", f"Basic {token}", token, "Bearer \xff"]:
        answer = world.visitor.call("GET", "/v1/me", headers=header and {"Authorization": header})
        assert (answer.status, answer.headers["WWW-Authenticate"]) == (401, "Bearer")


KEY = "0123456789abcdef" * 2


@pytest.mark.parametrize("password", [{}, {"password": "a long passphrase"}])
def test_a_sign_up_whose_answer_was_lost_can_be_retried_for_an_hour(world, password):
    body = {"name": "Ada", **password}
    first = world.visitor.post("/v1/players", body, key=KEY)
    world.restart()
    world.clock.advance(3599)
    again = world.visitor.post("/v1/players", body, key=KEY)
    assert again["player"] == first["player"]
    for session in (first, again):
        assert Client(world, session["token"]).coins == (20_000, 0)
    tables = ("players", "tokens", "idempotency_keys")
    stored = str([world.sql(f"SELECT * FROM {table}") for table in tables])
    assert not any(secret in stored for secret in (KEY, first["token"], again["token"]))
    world.clock.advance(1)
    with refused("name_taken"):
        world.visitor.post("/v1/players", body, key=KEY)


def test_only_the_same_key_and_body_get_back_in_until_the_password_changes(world):
    body = {"name": "Ada", "password": "a long passphrase"}
    token = world.visitor.post("/v1/players", body, key=KEY)["token"]
    world.visitor.post("/v1/players", {"name": "Bo"})
    world.visitor.post("/v1/players", {"name": "Cy"}, key=KEY)
    for key, other in [
        (None, body),
        (KEY[::-1], body),
        (KEY, {**body, "name": "ADA"}),
        (KEY, {**body, "password": "another passphrase"}),
        (KEY, {"name": "Ada"}),
        (KEY, {**body, "name": "Cy"}),
        (None, {"name": "Bo"}),
    ]:
        with refused("name_taken"):
            world.visitor.post("/v1/players", other, key=key)
    same = dict.fromkeys(("password", "current_password"), body["password"])
    Client(world, token).patch("/v1/me", same)
    with refused("name_taken"):
        world.visitor.post("/v1/players", body, key=KEY)


def test_a_retry_that_races_its_sign_up_gets_the_same_player(make_world):
    worlds = [make_world() for _ in range(3)]
    tries = [partial(each.visitor.post, "/v1/players", {"name": "Ada"}, key=KEY) for each in worlds]
    assert len({session["player"]["id"] for session in together(*tries)}) == 1
    assert worlds[0].sql("SELECT balance FROM wallets") == [(20_000,)]


@pytest.mark.parametrize(
    "key",
    [
        "1b4e28ba-2fa1-41d2-883f-0016d3cca427",
        "01JGFJJZ00XW5M8Q2T7RBN4KCE",
        "01jgfjjz00xw5m8q2t7rbn4kce",
        "9f86d081884c7d659a2feaa0c55ad0",
        "q3Zr8LmW0xTb5YhN2cVd",
        "7" * 32,
    ],
)
def test_a_key_that_can_hold_120_bits_gets_its_sign_up_again(quick_world, key):
    sign_up = partial(quick_world().visitor.post, "/v1/players", {"name": "Ada"}, key=key)
    assert sign_up()["player"] == sign_up()["player"]


def test_a_smaller_key_is_refused_and_signs_nobody_up(quick_world):
    world = quick_world()
    for key in (
        "",
        "retry-1",
        "7" * 31,
        KEY[:29],
        "01JGFJJZ00XW5M8Q2T7RBN4",
        "q3Zr8LmW0xTb5YhN2cV",
    ):
        with refused("invalid") as problem:
            world.visitor.post("/v1/players", {"name": "Ada"}, key=key)
        assert list(problem["errors"]) == ["Idempotency-Key"]
    assert world.sql("SELECT * FROM players") == []
