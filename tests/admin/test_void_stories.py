"""A void's whole story, and a computer's one name, in the audit's answers and its exports."""

import csv
import io
import tomllib

import pytest

from casino.accounts.staff import revoke_staff
from games.caribbean_stud import CaribbeanStud
from tests.support.evening import CallingHoldem
from tests.support.faults import FaultyHoldem, FaultyStud
from tests.support.logs import AUDIT, download, void
from tests.support.tables import Room, act_stud, deal_stud, play_stud


def rows_of(auditor, hand_id=None):
    rows = csv.DictReader(io.StringIO(download(auditor, format="csv"), newline=""))
    return [row for row in rows if hand_id in (None, row["hand_id"])]


def story_in(row):
    return [value for name, value in row.items() if name.startswith("void")]


def test_a_later_void_names_its_operator_and_what_is_owed(make_world):
    world = make_world(welcome_coins=300)
    ada, operator, auditor = world.player(), world.staff("operator", "=Öp"), world.staff()
    while (won := play_stud(ada, 10))["result"]["net"] <= 0:
        pass
    deal_stud(ada, (ada.coins[0] - 1) // 3)
    net, left, reason = won["result"]["net"], ada.coins[0], '@SUM(A1), "twice"\r\n<b>'
    world.clock.advance(90)
    void(operator, won["id"], reason)
    with world.casino.write() as tx:
        assert revoke_staff(tx, "=Öp")
    ((operator_id,),) = world.sql("SELECT id FROM staff WHERE role = 'operator'")

    hand, at = auditor.get(f"{AUDIT}/hands/{won['id']}"), "2030-01-01T12:01:30.000Z"
    assert 0 < left < net
    missing = {"owed": net - left, "written_off": 0}
    assert hand["void_story"] == {
        "after_settling": True,
        "cause": "operator",
        "at": at,
        "reason": reason,
        "operator": {"id": operator_id, "name": "=Öp"},
        "people": [{"seat": 0, "player_id": ada.id, "moved": -left, **missing}],
        "house": left,
        **missing,
    }
    (row,) = rows_of(auditor, won["id"])
    told = ["operator", at, "settled", "'=Öp", operator_id, f"'{reason}"]
    assert story_in(row) == [*told, str(-left), "0", str(net - left)]
    assert (row["net"], row["net_as_played"]) == ("0", str(net))


def test_an_automatic_void_has_no_operator_and_gives_the_stake_back(quick_world):
    world = quick_world(games=[stud := FaultyStud()])
    ada, auditor = world.player(), world.staff()
    hand = deal_stud(ada)
    stud.fault = "act"
    act_stud(ada, hand)
    story = auditor.get(f"{AUDIT}/hands/{hand['id']}")["void_story"]
    assert (story["operator"], story["after_settling"], story["house"]) == (None, False, 0)
    assert "An injected fault" in story["reason"]
    (row,) = rows_of(auditor)
    assert story_in(row) == [
        "rules_failed",
        story["at"],
        "open",
        "",
        "",
        story["reason"],
        "300",
        "0",
        "0",
    ]


def test_the_answers_the_csv_and_the_statements_agree_on_every_hand(evening):
    hands = evening.operator.every(f"{AUDIT}/hands")[::-1]
    rows = rows_of(evening.operator)
    seats = [(each["net"], each["net_as_played"]) for hand in hands for each in hand["seats"]]
    assert [(int(row["net"]), int(row["net_as_played"])) for row in rows] == seats
    assert any(net != as_played for net, as_played in seats)
    assert all(bool(hand["void_story"]) == (hand["status"] == "voided") for hand in hands)
    assert all(any(story_in(row)) == (row["status"] == "voided") for row in rows)
    for player in (evening.ada, evening.bob, evening.cy):
        entries = player.every("/v1/wallet/entries")
        stated = {each["hand_id"]: each["amount"] for each in entries if each["reason"] == "void"}
        theirs = [row for row in rows if row["player_id"] == player.id and row["void_moved"]]
        assert stated and stated == {row["hand_id"]: int(row["void_moved"]) for row in theirs}


def test_a_matchs_money_is_not_its_hands(evening):
    def reasons(hand_id):
        hand = evening.operator.get(f"{AUDIT}/hands/{hand_id}")
        return [[t["reason"] for t in hand[f"{whose}_transactions"]] for whose in ("hand", "match")]

    assert reasons(evening.match_hands[0]) == [[], ["buy_in", "cash_out"]]
    assert reasons(evening.match_hands[2]) == [["void"], ["buy_in", "cash_out"]]
    assert reasons(evening.reversed["id"]) == [["stake", "payout", "void"], []]


def names_by_seat(players):
    return {each["seat"]: each["name"] for each in players}


def audited_names(auditor):
    """By seat, once it is clear that the audit's answers and its CSV give each just one."""
    hands = auditor.every(f"{AUDIT}/hands")
    names = {(each["seat"], each["name"]) for hand in hands for each in hand["seats"]}
    assert names == {(int(row["seat"]), row["player_name"]) for row in rows_of(auditor)}
    assert len(names) == len(dict(names))
    return dict(names)


@pytest.mark.parametrize("lost", ["number = 0", "number < 5", "number > 0"])
def test_a_computer_has_one_name_while_any_hand_keeps_it(quick_world, lost):
    world = quick_world(games=[CallingHoldem()], bot_delay_seconds=0)
    ada, auditor = world.player(name="Ada"), world.staff()
    room = Room(ada, seats=3)
    seen = names_by_seat(room.start()["hand"]["players"])
    assert seen[1].endswith(" Bot")
    room.play_out()
    world.sql(f"UPDATE hands SET terms = '' WHERE {lost}")
    world.sql("UPDATE matches SET standings = ''")
    if lost == "number > 0":
        seen = {0: "Ada", 1: "Computer 2", 2: "Computer 3"}

    assert audited_names(auditor) == seen
    assert [names_by_seat(hand["players"]) for hand in ada.every("/v1/me/hands")] == [seen] * 5
    assert names_by_seat(ada.every("/v1/me/matches")[0]["standings"]) == seen
    for table in tomllib.loads(download(auditor, format="phhs")).values():
        assert table["players"] == [seen[seat - 1] for seat in table["seats"]]
    words = str([hand["explanation"] for hand in auditor.every(f"{AUDIT}/hands")])
    assert seen[1] in words and seen[2] in words


@pytest.mark.parametrize("mishap", ["deal", "room", "uninstalled"])
def test_a_computer_keeps_its_name_through_a_mishap(quick_world, mishap):
    world = quick_world(games=[holdem := FaultyHoldem(), CaribbeanStud()])
    ada, operator = world.player(name="Ada"), world.staff("operator")
    room = Room(ada, seats=3)
    holdem.fault = "deal" if mishap == "deal" else None
    started = room.start()
    seen = names_by_seat(started["hand"]["players"])
    assert seen[1].endswith(" Bot")
    if mishap == "room":
        world.sql("UPDATE rooms SET state = ''")
        assert names_by_seat(room.get()["match"]["standings"]) == seen
    elif mishap == "uninstalled":
        operator = quick_world(games=[CaribbeanStud()]).staff("operator")
        void(operator, started["hand"]["id"])
    assert audited_names(operator) == seen
    (hand,) = operator.every(f"{AUDIT}/hands")
    assert [each["moved"] for each in hand["void_story"]["people"]] == [0]
