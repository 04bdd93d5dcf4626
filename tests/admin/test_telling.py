"""Whatever an operator does to a player, or a fault does to a house hand, leaves a notice (N1)."""

import shutil

import pytest

from tests.support.client import HOLDEM, STUD, Client, refused
from tests.support.commands import path_of, shut
from tests.support.logs import assert_sound, void
from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.notices import notices_of, see
from tests.support.operators import Operator
from tests.support.rows import tables_holding
from tests.support.tables import Room, deal_stud, play_stud

WINNING_HAND = "As Ad 2c 7h 9d Ks Kd 3c 8h Td"
BECAUSE = " The reason given: “A misdeal.”"


def change(operator, player, reason, **changes):
    operator.patch(f"/v1/operator/players/{player.id}", {"reason": reason, **changes})


def told(player, *fields, types=()):
    return [tuple(each[field] for field in fields) for each in notices_of(player, *types)]


def test_a_rename_a_suspension_and_its_lifting_each_give_the_reason_once(world):
    ada, operator = world.player(name="Rude"), world.staff("operator")
    for _ in range(2):
        change(operator, ada, "Not a kind name.", name="Polite")
        change(operator, ada, "Collusion.", suspended=True)
    for _ in range(2):
        change(operator, ada, "We were wrong.", suspended=False)
    assert told(ada, "type", "by", "reason", "coins") == [
        ("renamed", "operator", "Not a kind name.", None),
        ("suspended", "operator", "Collusion.", None),
        ("reinstated", "operator", "We were wrong.", None),
    ]
    first = notices_of(ada)[0]["text"]
    assert first == "An operator changed your name. The reason given: “Not a kind name.”"
    assert (tables_holding(world, "Rude"), tables_holding(world, "Polite")) == ([], ["players"])


def test_an_erased_name_leaves_the_reason_in_another_players_notice(world):
    ada, victim, operator = world.player(), world.player(name="Zebedee"), world.staff("operator")
    change(operator, ada, "Harassed Zebedee.", suspended=True)
    assert told(ada, "reason") == [("Harassed Zebedee.",)]
    victim.post("/v1/me/erasure")
    assert told(ada, "reason") == [("Harassed Former player.",)]
    assert tables_holding(world, "Zebedee") == []


def test_an_operators_code_is_told_of_but_the_players_own_is_not(world):
    ada, operator = world.player(), world.staff("operator")
    lent = operator.post(f"/v1/operator/players/{ada.id}/recovery-code", {"reason": "Lost phone."})
    assert told(ada, "type", "reason") == [("code_issued", "Lost phone.")]
    assert lent["code"] not in str(notices_of(ada))
    code = lent["code"]
    for expected in (["code_used"], []):
        session = world.visitor.post("/v1/recoveries", {"name": ada.name, "code": code})
        ada, code = Client(world, session["token"], session["player"]), session["code"]
        assert [each["type"] for each in notices_of(ada)] == expected
        for each in notices_of(ada):
            see(ada, each)


def test_a_suspension_and_a_closed_room_tell_those_at_the_table_why(world):
    ada, bo, cy = world.players(3)
    table, operator = Room(ada, bo, cy), world.staff("operator")
    change(operator, cy, "Collusion.", suspended=True)
    assert told(cy, "type", "by") == [("suspended", "operator"), ("unseated", "operator")]
    table.players.pop()
    table.start()
    change(operator, bo, "Collusion.", suspended=True)
    for _ in range(4):
        table.step()
        world.clock.advance(3)
    assert notices_of(bo, "played_for_you")[0]["text"].startswith("You were suspended")
    operator.post(f"/v1/operator/rooms/{table.id}/close", {"reason": f"{bo.name} cheated."})
    assert told(ada, "reason", types=["room_closed"]) == [("[seat 2] cheated.",)]
    assert "Collusion" not in str(notices_of(ada))


def test_m15_a_blocked_player_is_told_nothing(world):
    blocked, blocker = world.players(2)
    Room(blocked, blocker)
    blocker.put(f"/v1/me/blocks/{blocked.id}")
    assert notices_of(blocked) == []


def test_a_void_of_a_house_hand_says_what_came_back_or_was_taken(sandbox):
    ada, operator = sandbox.player(), sandbox.staff("operator")
    lost = play_stud(ada, kind="fold")
    ada.put("/v1/sandbox/next-deal", {"game": "caribbean-stud", "cards": WINNING_HAND.split()})
    won, unfinished = play_stud(ada), deal_stud(ada)
    operator.get(f"/v1/operator/hands/{lost['id']}/void")
    assert notices_of(ada) == []  # Not for a preview.
    for hand in (lost, won, unfinished):
        void(operator, hand["id"])
    finished = "An operator voided a finished hand of Caribbean Stud."
    assert told(ada, "hand_id", "coins", "text") == [
        (
            lost["id"],
            100,
            f"{finished} You got back the 100 coins that you had lost in it.{BECAUSE}",
        ),
        (
            won["id"],
            -300,
            f"{finished} That took back the 300 coins that you had won in it.{BECAUSE}",
        ),
        (
            unfinished["id"],
            300,
            "An operator voided your open hand of Caribbean Stud."
            f" You got back the 300 coins that you had on the table.{BECAUSE}",
        ),
    ]


def test_a_faults_detail_is_not_given_since_it_may_name_cards(sandbox):
    hand = deal_stud(ada := sandbox.player())
    ada.post("/v1/sandbox/malfunctions", {"hand_id": hand["id"]})
    assert ada.get(f"{STUD}/hands/{hand['id']}")["status"] == "voided"
    assert told(ada, "type", "by", "reason", "coins") == [("hand_voided", "casino", None, 300)]


def test_a_debt_is_told_of_and_then_its_repayment(sandbox):
    night = Night(sandbox, 2, CASH, first_won_by=[1])
    (loser, winner), hand = night.players, night.all_in()["hand"]
    winner.put("/v1/sandbox/wallet", {"balance": 300})
    night.post(loser, "buy-in", {"amount": 500})
    night.deal()
    void(sandbox.staff("operator"), hand["id"])
    assert told(loser, "coins", "room_id", types=["hand_voided"]) == [(1000, night.id)]
    assert "your wallet could repay 300. You owe the other 700" in notices_of(winner)[0]["text"]
    night.fold_round()
    assert told(winner, "type", "coins", "hand_id") == [
        ("hand_voided", -300, hand["id"]),
        ("debt_repaid", -700, hand["id"]),
    ]
    assert notices_of(winner)[1]["text"].endswith("You owe no more for it.")


def test_what_is_written_off_at_once_is_never_said_to_be_owed(sandbox):
    ada = sandbox.player()
    ada.put("/v1/sandbox/next-deal", {"game": "caribbean-stud", "cards": WINNING_HAND.split()})
    hand = play_stud(ada)
    ada.put("/v1/sandbox/wallet", {"balance": 299})
    void(sandbox.staff("operator"), hand["id"])
    assert told(ada, "type", "coins") == [("hand_voided", -299), ("debt_written_off", 0)]
    voided, let_go = notices_of(ada)
    assert "You owe" not in voided["text"]
    assert let_go["text"].startswith("The casino wrote off 1 coin that")


def test_a_void_of_a_tournaments_hand_says_that_no_coins_moved(sandbox):
    night = Night(sandbox, 2, TOURNAMENT, first_won_by=[1])
    hand = night.all_in()["hand"]
    night.wait(40)
    void(sandbox.staff("operator"), hand["id"])
    for player in night.players:
        (notice,) = notices_of(player, "hand_voided")
        assert (notice["coins"], "no coins moved" in notice["text"]) == (0, True)


@pytest.fixture
def keeper(world, tmp_path, new_url):
    return Operator(world, tmp_path, new_url)


def test_a_restore_tells_everyone_and_keeps_only_the_notices_that_still_hold(world, keeper):
    (ada, bo, cy), operator = world.players(3), world.staff("operator")
    change(operator, ada, "Before.", name="Seen since")
    change(operator, bo, "Before.", name="Never seen")
    voided_since = play_stud(cy, kind="fold")
    backup = keeper.back_up()
    see(ada, notices_of(ada)[0])
    ada.patch("/v1/me", {"avatar": "owl"})
    play_stud(ada, ante=40, kind="fold")
    change(operator, bo, "After.", suspended=True)
    void(operator, voided_since["id"])

    keeper.restore(backup)

    assert (told(ada, "type", "coins"), ada.get("/v1/me")["avatar"]) == ([("restored", 40)], "owl")
    assert told(bo, "type", "reason", "coins") == [
        ("renamed", "Before.", None),
        ("restored", None, 0),
        ("suspended", "After.", None),
    ]
    (restored,) = notices_of(cy)
    assert restored["text"].endswith("after that backup was undone. That cost you 100 coins.")
    assert_sound(world)


def test_someone_removed_from_a_cash_game_since_the_backup_is_removed_and_told_again(world, keeper):
    host, other, nuisance = world.players(3)
    table = Room(host, other, nuisance, terms=CASH)
    table.start()
    backup = keeper.back_up()
    host.delete(f"{table.url}/members/{nuisance.id}")
    table.act("fold"), table.act("fold")

    keeper.restore(backup)

    assert told(nuisance, "by", "coins", types=["removed"]) == [("host", 0)]
    assert nuisance.coins == (20_000, 0)
    with refused("room_unavailable"):
        nuisance.post(f"{HOLDEM}/invites/{table.get(host)['invite_code']}")


def test_an_old_database_that_turns_up_late_gives_no_figure(quick_world, tmp_path, new_url):
    ada = (world := quick_world()).player()
    keeper = Operator(world, tmp_path, new_url)
    backup = keeper.back_up()
    shut(world)
    old = shutil.copy(path_of(keeper.url), tmp_path / "old.db")
    keeper.restore(backup, old_is_lost=True)
    play_stud(ada, kind="fold")
    keeper.run(keeper.url, "--replaces", f"sqlite:///{old}")
    assert (told(ada, "coins"), ada.coins) == ([(None,), (None,)], (19_900, 0))


def test_without_the_old_database_a_restore_claims_no_figure(world, keeper):
    hand = deal_stud(ada := world.player())
    keeper.restore(keeper.back_up(), old_is_lost=True)
    assert told(ada, "type", "coins", "hand_id") == [
        ("restored", None, None),
        ("hand_voided", 300, hand["id"]),
    ]
