"""Names that look alike (A1), renaming, and each name being stored once (A2)."""

import json

import pytest

from casino.accounts.names import skeleton
from tests.support.client import refused
from tests.support.logs import AUDIT, assert_sound, download, void
from tests.support.rows import tables_holding
from tests.support.server import together
from tests.support.tables import Room, deal_stud

DAY = 86_400
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def sign_up(world, name):
    return world.visitor.call("POST", "/v1/players", {"name": name})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("WiIIa", "Willa"),
        ("m0", "rnO"),
        ("N\u043era", "Nora"),
        ("\u05d5", "l"),
        ("\u00e9\u200d", "e\u0301"),
        ("\u01c6", "dz\u030c"),
    ],
)
def test_a_skeleton_is_unicodes(text, expected):
    assert skeleton(text) == expected


def test_look_alikes_are_taken_and_different_names_are_not(quick_world):
    world = quick_world()
    for name in ("Nora", "Willa", "Emma", "Zoë", "李雷"):
        world.player(name=name)
    taken = ["N\u043era", "N\u041eRA", "N0ra", "WiIIa", "Wi11a", "Ernrna", "\u0396\u03bf\u00eb"]
    taken += ["Operator", "0perator", "AUDlTOR", "De\u0430ler", "former  player", "Metronome Bot"]
    taken += ["METRONOME B0T", "Metronorne Bot"]
    assert {name: sign_up(world, name).json["code"] for name in taken} == dict.fromkeys(
        taken, "name_taken"
    )
    free = ["Norah", "Wilma", "Zoe", "李蕾", "Dealer Dan", "Metronome"]
    assert [sign_up(world, name).status for name in free] == [201] * len(free)


@pytest.mark.parametrize("blank", "\u2800\u3164\uffa0\U0001d159")
def test_a_blank_character_disguises_no_name(quick_world, blank):
    world = quick_world()
    world.player(name="Nora"), world.player(name="Ann Lee")
    for name in ("N0ra_", "N0_ra", "Ann_Lee", "_0perator", "Former_player", "Metronome_Bot"):
        assert sign_up(world, name.replace("_", blank)).json["code"] == "name_taken", name
    assert sign_up(world, f"Nora{blank}Lee").status == 201


def test_emoji_are_allowed_even_new_ones_but_not_stray_tags(quick_world):
    world = quick_world()
    for name in ("\U0001fa77\U0001fa77", f"Rhys {WALES}", WALES, "Ada \U0001faff", "👩‍👩‍👧 1️⃣"):
        assert sign_up(world, name).json["player"]["name"] == name
    for name in ("Ada\U000e0067", WALES[:-1], "Ada\u202e", "Ada\U000e0fff", "Ada\U0003ffff"):
        assert sign_up(world, name).status == 422


def test_of_racing_look_alikes_one_gets_in(world):
    names = ["Nolla", "NoIIa", "N0lla", "No11a"]
    answers = together(*(lambda name=name: sign_up(world, name) for name in names))
    assert sorted(answer.status for answer in answers) == [201, 409, 409, 409]


MIXED = [
    "A\u04cfice",
    "Al\u0456ce Lee",
    "Dr \u0391lice",
    "A\u200d\u04cfice",
    "A_\u04cf",
    "A1\u04cf",
]
MIXED += ["A.\u04cf", "A\u2800\u04cf", "\U0001d400\u04cf", "\uff21\u04cf", "A\u0301\u04cf"]


def test_no_word_of_a_new_name_mixes_latin_with_cyrillic_or_greek(quick_world):
    world = quick_world()
    ada, operator = world.player(name="Alice"), world.staff("operator")
    for name in MIXED:
        ben = world.player()
        for answer in (
            sign_up(world, name),
            ben.call("PATCH", "/v1/me", {"name": name}),
            operator.call("PATCH", f"/v1/operator/players/{ben.id}", {"name": name, "reason": "x"}),
        ):
            assert answer.status in (409, 422), ascii(name)
    with refused("invalid") as problem:
        ada.patch("/v1/me", {"name": "A\u04cfison"})
    assert list(problem["errors"]) == ["name"]
    for name in ("Anna Мария", "Ivan-Иван", "Иван№1", "Ζωή 7", "李Lee", "Ab🎲Юг"):
        assert sign_up(world, name).status == 201, name


def test_a_name_wholly_in_cyrillic_cannot_pass_for_a_latin_one(quick_world):
    world = quick_world()
    world.player(name="Alice")
    assert sign_up(world, "\u0410\u04cf\u0456\u0441\u0435").json["code"] == "name_taken"


def test_names_from_before_the_rules_stay(world):
    world.player(name="Alice")
    other, name = world.player(password="other secret"), "A\u04cfice"
    world.sql(
        "UPDATE players SET name = :name, name_key = :key WHERE id = :id",
        name=name,
        key=name.lower(),
        id=other.id,
    )
    session = world.visitor.post("/v1/tokens", {"name": name, "password": "other secret"})
    assert session["player"] == {"id": other.id, "name": name}
    assert other.patch("/v1/me", {"name": name, "adult": True})["name"] == name


def test_a_player_renames_themselves_once_a_day(world):
    ada = world.player(name="Ada")
    world.player(name="Nora")
    for wrong, code in (("N0ra", "name_taken"), ("Dealer", "name_taken"), ("x", "invalid")):
        with refused(code):
            ada.patch("/v1/me", {"name": wrong, "adult": True})
    assert not ada.get("/v1/me")["adult"]
    renamed = ada.patch("/v1/me", {"name": "ADA L"})
    assert ada.patch("/v1/me", {"name": "ADA L"}) == renamed
    world.clock.advance(DAY - 1)
    with refused("rename_too_soon") as problem:
        ada.patch("/v1/me", {"name": "Ada L"})
    assert problem["next_rename_at"] == renamed["next_rename_at"]
    world.clock.advance(1)
    assert ada.patch("/v1/me", {"name": "Ada L"})["name"] == "Ada L"
    ada.patch("/v1/me", {"password": "a long secret"})
    world.visitor.post("/v1/tokens", {"name": "ada l", "password": "a long secret"})
    assert sign_up(world, "Ada").status == 201


@pytest.mark.parametrize("new", ["Quillon", 'A "q" \\1 \\', '{"id":"","name":"x"}'])
def test_a_name_is_in_one_row_and_all_of_the_past_shows_the_present_one(world, new):
    old = "Zebedee"
    ada, ben, late = world.player(name=old), world.player(), world.player()
    operator, table = world.staff("operator"), Room(ada, ben, seats=3)
    posts = []

    def remembered(player, path, body=None):
        posts.append((player, path, body, f"key {len(posts)}"))
        return player.post(path, body, key=posts[-1][3], after=0 if "/rooms/" in path else None)

    void(operator, deal_stud(ada)["id"])
    remembered(ada, "/v1/games/caribbean-stud/hands", {"ante": 5})
    table.start()
    while (room := table.step())["status"] != "lobby":
        remembered(ben, f"{table.url}/reactions", {"reaction": "wow"})
        world.clock.advance(1)
    remembered(late, table.invite)
    remembered(operator, f"/v1/operator/hands/{room['hand']['id']}/void", {"reason": "A misdeal."})
    ben.put(f"/v1/me/blocks/{late.id}")
    late.put(f"/v1/me/blocks/{ada.id}")
    first = ada.every("/v1/me/hands", game="holdem")[-1]["id"]

    def everything():
        seen = [who.call("POST", path, body, key=key).text for who, path, body, key in posts]
        for who, paths in (
            (ada, [f"{table.url}?after=0", "/v1/me/hands", "/v1/me/matches"]),
            (ben, ["/v1/me/hands", "/v1/me/matches"]),
            (late, ["/v1/me/blocks"]),
            (operator, [f"{AUDIT}/hands", f"{AUDIT}/hands/{first}", "/v1/operator/hands"]),
            (operator, ["/v1/operator/rooms", "/v1/operator/overview"]),
        ):
            seen += [who.call("GET", path).text for path in paths]
        return seen

    before = everything()
    assert all(old in text for text in before)
    assert tables_holding(world, old) == ["players"]
    ada.patch("/v1/me", {"name": new})
    escaped = json.dumps(new)[1:-1]
    assert everything() == [text.replace(old, escaped) for text in before]
    assert old not in download(operator, format="csv") + download(operator, format="phhs")
    assert tables_holding(world, old) == []
    assert_sound(world)


def test_a_retry_tells_a_hand_as_it_was_told_even_after_a_void(world):
    ada, ben = world.players(2)
    table = Room(ada, ben)
    hand = table.start()["hand"]
    folder, fold = table.players[hand["to_act"]], {"turn": hand["turn"], "type": "fold"}
    first = folder.call("POST", f"{table.url}/actions", fold, key="fold")
    assert table.players[1 - hand["to_act"]].name in first.json["hand"]["explanation"]["lines"][0]
    table.play_out()
    void(world.staff("operator"), hand["id"])
    assert folder.call("POST", f"{table.url}/actions", fold, key="fold").text == first.text


def test_a_retry_gets_an_answer_that_the_first_release_remembered(world):
    table = world.room(2)
    hand = table.start()["hand"]
    folder, fold = table.players[hand["to_act"]], {"turn": hand["turn"], "type": "fold"}
    first = folder.call("POST", f"{table.url}/actions", fold, key="fold").json
    ((kept,),) = world.sql("SELECT answer FROM idempotency_keys WHERE key = 'fold'")
    older = kept.replace('"you_are_watching":false,', "")
    assert older != kept
    world.sql(
        "UPDATE idempotency_keys SET answer = :older WHERE key = 'fold' RETURNING 1", older=older
    )
    headers = {"Authorization": f"Bearer {folder.token}", "Idempotency-Key": "fold"}
    again = world.send("POST", f"{table.url}/actions", headers, json.dumps(fold))
    assert (again.status, again.json["hand"]) == (200, first["hand"])
