"""Erasing an account (A6), and what a later void owes it (V4)."""

import pytest

from tests.support.client import STUD, refused
from tests.support.logs import AUDIT, as_file, assert_sound, bodies, export, rechain, void
from tests.support.rows import tables_holding
from tests.support.scenes import QUICK_MATCH, by_seat
from tests.support.server import together
from tests.support.tables import Room, act_stud, deal_stud, play_stud
from tests.support.verifying import grant, run

NAME = "Zebedee"


def erase(player):
    player.post("/v1/me/erasure")


def one_hand_lost(loser, winner):
    """A match in which `loser` is down in the first hand. Gives the room and that hand."""
    loser.host.shuffler.button_first = True
    table = Room(loser, winner)
    table.start()
    hand = table.act("fold")["hand"]
    table.play_out()
    return table, hand


def test_the_name_leaves_every_row_and_the_coins_go_to_the_house(world):
    ada, ben, cy = world.player(name=NAME, password="a long secret"), *world.players(2)
    operator = world.staff("operator")
    play_stud(ada)
    table, _ = one_hand_lost(ada, ben)
    ben.post(f"{table.url}/ready", key="kept", after=0)
    ada.put(f"/v1/me/blocks/{cy.id}"), cy.put(f"/v1/me/blocks/{ada.id}")
    for about in (ada, cy):
        change = {"suspended": True, "reason": f"{NAME.upper()} and a quarrel."}
        operator.patch(f"/v1/operator/players/{about.id}", change)
    balance, before = ada.coins[0], export(operator)

    ada.post("/v1/me/erasure", {"current_password": "a long secret"})

    assert tables_holding(world, NAME) == []
    assert world.sql("SELECT * FROM blocks") == []
    assert "argon2" not in str(world.sql("SELECT * FROM players WHERE id = :id", id=ada.id))
    with refused("unauthenticated"):
        ada.get("/v1/me")
    for name in (NAME, "Former player"):
        with refused("wrong_credentials"):
            world.visitor.post("/v1/tokens", {"name": name, "password": "a long secret"})
    with refused("not_found"):
        ben.put(f"/v1/me/blocks/{ada.id}")
    assert cy.get("/v1/me")["suspension_reason"] == "Former player and a quarrel."
    assert ben.every("/v1/me/hands")[0]["players"][0]["name"] == "Former player"
    assert by_seat(table.get(ben), "name") == [None, ben.name]
    (closing,) = assert_sound(world)[len(before) :]
    assert (closing["type"], closing["body"]["balance"]) == ("account_closed", balance)
    (found,) = operator.every(f"{AUDIT}/players", q=ada.id)
    assert (found["name"], found["balance"], found["erased"]) == ("Former player", 0, True)
    assert operator.every(f"{AUDIT}/players/{ada.id}/entries")[0]["reason"] == "erasure"
    newcomer = world.player(name=NAME)
    assert (newcomer.id != ada.id, newcomer.every("/v1/me/hands")) == (True, [])


def test_with_coins_committed_nothing_is_erased(world):
    ada, ben = world.players(2, adult=True)
    hand, table = deal_stud(ada), Room(ada, ben)
    with refused("coins_committed"):
        erase(ada)
    act_stud(ada, hand)
    table.start()
    table.post(ada, "leave")
    with refused("coins_committed"):
        erase(ada)
    world.clock.advance(3600)
    erase(ada)
    table.post(ben, "leave")
    ben.post(QUICK_MATCH)
    erase(ben)
    world.clock.advance(20)
    assert world.sql("SELECT * FROM places") == world.sql("SELECT * FROM tickets") == []
    assert_sound(world)


def test_a_name_that_others_notes_had_before_it_was_taken_stays_in_them(quick_world):
    world = quick_world()
    spammer, older = world.players(2)
    change = {"suspended": True, "reason": "Spam, spam."}
    world.staff("operator").patch(f"/v1/operator/players/{spammer.id}", change)
    world.clock.advance(1)
    erase(world.player(name="Spam"))
    older.patch("/v1/me", {"name": "Spam"})
    erase(older)
    assert spammer.get("/v1/me")["suspension_reason"] == "Spam, spam."


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë Zebedee", "zoe\u0308 \n Zebedee"),
        ("Strauß", "STRAUSS"),
        ("Ada \u2764\ufe0f", "Ada \u2764"),
        ("Ada \u2764", "Ada \u2764\ufe0f"),
        ("A.(b)+", "a.(B)+"),
    ],
)
def test_a_name_leaves_others_notes_however_it_was_typed(quick_world, name, typed):
    world = quick_world()
    ada, ben = world.player(name=name), world.player()
    change = {"suspended": True, "reason": f"Rude to {typed}, twice."}
    world.staff("operator").patch(f"/v1/operator/players/{ben.id}", change)
    world.clock.advance(1)
    ada.patch("/v1/me", {"name": name.swapcase()})
    erase(ada)
    assert ben.get("/v1/me")["suspension_reason"] == "Rude to Former player, twice."


def test_an_operator_erases_with_a_reason_that_keeps_no_name(world):
    ada, operator = world.player(name=NAME), world.staff("operator")
    path = f"/v1/operator/players/{ada.id}"
    for _ in range(2):
        operator.post(f"{path}/erasure", {"reason": f"{NAME} asked."}, key="once")
    assert tables_holding(world, NAME) == []
    assert [note["reason"] for note in operator.get(path)["notes"]] == ["Former player asked."]
    assert bodies(assert_sound(world), "account_closed")[0]["operator_id"]
    for method, end, more in (
        ("POST", "/erasure", {}),
        ("POST", "/recovery-code", {}),
        ("PATCH", "", {"name": "Back"}),
    ):
        assert operator.call(method, path + end, {"reason": "Again.", **more}).status == 404


@pytest.mark.parametrize("erased", ["loser", "winner"])
def test_a_later_void_gives_an_erased_player_nothing_and_takes_nothing(world, erased):
    people = dict(zip(("loser", "winner"), world.players(2), strict=True))
    _, hand = one_hand_lost(*people.values())
    erase(gone := people.pop(erased))
    (other,), operator = people.values(), world.staff("operator")
    before, preview = other.coins[0], operator.get(f"/v1/operator/hands/{hand['id']}/void")
    void(operator, hand["id"])
    change = -25 if erased == "loser" else 25
    assert (other.coins[0] - before, preview["house"]) == (change, -change)
    assert operator.get(f"{AUDIT}/players/{gone.id}")["balance"] == 0
    record = assert_sound(world)[-1]
    assert (record["version"], record["body"].get("kept")) == (
        (2, [0]) if change < 0 else (3, None)
    )


def test_nothing_that_races_an_erasure_leaves_coins_behind(world):
    operator = world.staff("operator")
    for _ in range(6):
        ada = world.player()
        lost = play_stud(ada, kind="fold")
        erasure, *_ = together(
            lambda p=ada: p.call("POST", "/v1/me/erasure"),
            lambda p=ada: p.call("POST", "/v1/wallet/gifts"),
            lambda p=ada: p.call("POST", f"{STUD}/hands", {"ante": 1}),
            lambda hand=lost: void(operator, hand["id"]),
        )
        shown = operator.get(f"{AUDIT}/players/{ada.id}")
        assert erasure.status in (204, 409)
        assert (shown["balance"] + shown["committed"] == 0) == (erasure.status == 204)
    assert_sound(world)


def test_verify_catches_a_forged_closing(quick_world):
    world = quick_world()
    ada, operator = world.player(), world.staff("operator")
    lost = play_stud(ada, kind="fold")
    erase(ada)
    void(operator, lost["id"])
    welcome, hand, closing, later = export(operator)
    code, said = run(as_file([welcome, hand, closing, later]))
    assert code == 0 and "-19,900 gone back to the house from erased accounts" in said
    gift = grant(ada.id, closing["body"]["at"])
    for records, fault in (
        ([welcome, hand, later], "who is not erased"),
        ([welcome, closing], "leaves 100 coins in it"),
        ([welcome, hand, closing, closing], "erased in record 3"),
        ([welcome, hand, closing, gift], "erased in record 3"),
    ):
        code, said = run(as_file(rechain([dict(each) for each in records])))
        assert code == 1 and fault in said
