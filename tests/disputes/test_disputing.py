"""A player disputes a hand, and the staff note and rule (R3)."""

import json
from collections import Counter
from functools import partial

import pytest

from casino.core.card_names import MASK
from tests.support.client import refused
from tests.support.disputes import DISPUTES, MINE, dispute, file_of, note, rule
from tests.support.logs import assert_sound, bodies, check, export, void
from tests.support.notices import notices_of, see
from tests.support.scenes import fairly_started, on_both_databases, started
from tests.support.server import together
from tests.support.tables import deal_stud, play_stud


def everything_told(player):
    return player.call("GET", "/v1/me/export").text + json.dumps(player.every(MINE))


@pytest.mark.parametrize(("role", "upheld"), [("auditor", True), ("operator", False)])
def test_from_the_question_to_the_ruling(world, role, upheld):
    ada, staff = world.player(), world.staff(role, "Sam")
    hand_id, status = play_stud(ada)["id"], "upheld" if upheld else "rejected"
    coins, opened = ada.coins, dispute(ada, hand_id, "Why <b>did</b> I\nlose?")
    assert (opened["status"], opened["hand_id"]) == ("open", hand_id)
    (waiting,) = staff.every(DISPUTES, status="open")
    assert (waiting["player"]["id"], waiting["text"]) == (ada.id, "Why <b>did</b> I\nlose?")

    note(staff, opened, "Private one.")
    assert rule(staff, opened, "Looked into.", upheld)["status"] == status
    note(staff, opened, "Private two.")

    filed = file_of(staff, opened)
    assert [each["text"] for each in filed["notes"]] == ["Private one.", "Private two."]
    assert filed["ruling"]["by"]["name"] == "Sam"
    assert filed["you_may_void"] is (role == "operator")
    received, ruled = notices_of(ada)
    assert (received["type"], received["reason"]) == ("dispute_opened", None)
    assert (ruled["type"], ruled["by"], ruled["hand_id"]) == ("dispute_ruled", role, hand_id)
    assert ruled["dispute_id"] == opened["id"] and "Looked into." in ruled["text"]
    assert ("in your favour" in ruled["text"]) is upheld
    see(ada, ruled)
    (own,) = ada.every(MINE, hand=hand_id)
    assert (own["status"], own["text"], own["ruling"]) == (status, waiting["text"], "Looked into.")
    lines = map(json.loads, ada.call("GET", "/v1/me/export").text.splitlines())
    assert [line["body"] for line in lines if line["type"] == "dispute"] == [own]
    assert "Private" not in everything_told(ada) and "Sam" not in everything_told(ada)
    assert ada.coins == coins

    log = assert_sound(world)
    ids = {"dispute_id": opened["id"], "hand_id": hand_id, "player_id": ada.id}
    assert bodies(log, "dispute_opened") == [{**ids, "at": opened["opened_at"]}]
    outcome = {"upheld": upheld, "staff_id": filed["ruling"]["by"]["id"]}
    assert bodies(log, "dispute_ruled") == [{**ids, **outcome, "at": filed["closed_at"]}]


def test_only_a_finished_hand_of_ones_own_can_be_disputed(world):
    ada, ben = world.players(2)
    theirs, still_open = play_stud(ben)["id"], deal_stud(ada)["id"]
    answers = [
        ada.call("POST", f"/v1/me/hands/{each}/dispute", {"text": "Why?"})
        for each in (theirs, still_open, "nothing")
    ]
    assert {(each.status, each.text) for each in answers} == {(404, answers[0].text)}
    void(world.staff("operator"), still_open)
    dispute(ada, still_open)
    assert ben.every(MINE) == ben.every(MINE, hand=still_open) == []
    assert_sound(world)


def test_each_player_disputes_a_hand_once_even_after_its_ruling(world):
    table = fairly_started(world, 2)
    hand_id, (ada, ben) = table.act("fold")["hand"]["id"], table.players
    first = dispute(ada, hand_id)
    rule(staff := world.staff(), first)
    with refused("already_disputed") as problem:
        dispute(ada, hand_id)
    assert problem["dispute_id"] == first["id"]
    dispute(ben, hand_id)
    assert len(staff.every(DISPUTES, hand=hand_id)) == 2
    assert_sound(world)


def test_five_may_be_open_and_a_ruling_makes_room(world):
    ada = world.player()
    opened = [dispute(ada) for _ in range(5)]
    sixth = play_stud(ada)["id"]
    with refused("too_many_disputes"):
        dispute(ada, sixth)
    dispute(world.player())
    rule(world.staff(), opened[2])
    dispute(ada, sixth)
    assert world.staff("operator").get("/v1/operator/overview")["open_disputes"] == 6
    assert_sound(world)


def at_once(requests):
    """Each is the arguments of a POST, after its client. Counts the answers."""
    answers = together(*(partial(client.call, "POST", *rest) for client, *rest in requests))
    return Counter((each.json or {}).get("code", each.status) for each in answers)


@on_both_databases
def test_the_limits_hold_in_a_race(world):
    ada, ben = world.players(2)
    paths = [f"/v1/me/hands/{play_stud(ada, ante=1)['id']}/dispute" for _ in range(8)]
    got = at_once([(ada, path, {"text": "Why?"}) for path in paths])
    assert got == {201: 5, "too_many_disputes": 3}
    again = (ben, f"/v1/me/hands/{play_stud(ben)['id']}/dispute", {"text": "Why?"})
    assert at_once([again] * 4) == {201: 1, "already_disputed": 3}
    path = f"{DISPUTES}/{ben.every(MINE)[0]['id']}/ruling"
    rulings = [(world.staff(), path, {"upheld": n % 2 == 0, "text": "So."}) for n in range(4)]
    assert at_once(rulings) == {200: 1, "dispute_closed": 3}
    assert len(notices_of(ben, "dispute_ruled")) == 1
    assert_sound(world)


@on_both_databases
def test_no_words_get_past_an_erasure_in_a_race(world):
    staff = world.staff()
    for _ in range(5):
        path = f"{DISPUTES}/{dispute(ada := world.player())['id']}"
        second = f"/v1/me/hands/{play_stud(ada)['id']}/dispute"
        got = at_once(
            [
                (staff, f"{path}/notes", {"text": "Noted."}),
                (ada, "/v1/me/erasure", {}),
                (ada, second, {"text": "Why?"}),
                (staff, f"{path}/ruling", {"upheld": True, "text": "So."}),
            ]
        )
        assert got[204] == 1 and got.keys() <= {200, 201, 204, "dispute_closed", "unauthenticated"}
    assert world.sql("SELECT * FROM dispute_words") == staff.every(DISPUTES, status="open") == []
    assert_sound(world)


def test_a_retry_does_nothing_twice(world):
    ada, staff = world.player(), world.staff()
    hand_id = play_stud(ada)["id"]
    opened = dispute(ada, hand_id, key="a")
    assert dispute(ada, hand_id, key="a") == opened
    assert note(staff, opened, "Hm.", key="b") == note(staff, opened, "Hm.", key="b")
    assert rule(staff, opened, key="c") == rule(staff, opened, key="c")
    assert len(file_of(staff, opened)["notes"]) == 1 and len(notices_of(ada)) == 2
    with refused("dispute_closed") as problem:
        rule(staff, opened, upheld=True)
    assert "rejected" in problem["detail"]


@pytest.mark.parametrize("text", ["", " \n", "a\0", "x" * 1001, None, 5])
def test_words_that_will_not_do_cost_no_turn(world, text):
    ada, staff = world.player(), world.staff()
    hand_id = play_stud(ada)["id"]
    with refused("invalid") as problem:
        dispute(ada, hand_id, text)
    assert [*problem["errors"]] == ["text"]
    opened = dispute(ada, hand_id, "🂡" * 1000)
    for send in (note, rule):
        with refused("invalid"):
            send(staff, opened, text)
    assert file_of(staff, opened)["status"] == "open"


def test_a_player_cannot_read_or_rule_as_staff(world):
    opened = dispute(ada := world.player())
    for attempt in (file_of, rule, lambda *asked: note(*asked, "Hm.")):
        with refused("forbidden"):
            attempt(ada, opened)


def test_the_queue_is_oldest_first_and_every_other_list_newest_first(world):
    ada, ben, staff = world.player(name="Ada Lee"), world.player(), world.staff()
    opened = [dispute(each) for each in (ada, ben, ada, ben, ada)]
    rule(staff, opened[1], upheld=True)
    rule(staff, opened[2])
    ids = [each["id"] for each in opened]

    def found(client=staff, path=DISPUTES, **filters):
        return [ids.index(each["id"]) for each in client.every(path, limit=2, **filters)]

    assert found(status="open") == [0, 3, 4] and found() == [4, 3, 2, 1, 0]
    assert (found(status="upheld"), found(status="rejected")) == ([1], [2])
    assert found(player="ada lee") == found(ada, MINE) == [4, 2, 0]
    assert found(player=ben.id, status="open") == found(hand=opened[3]["hand_id"]) == [3]
    for name in ("player", "hand", "status"):
        with refused("invalid") as problem:
            found(**{name: "nothing"})
        assert [*problem["errors"]] == [name]


def test_a_ruling_masks_what_its_player_was_not_shown_whether_or_not_it_was_dealt(world):
    table = started(world, 2)
    hand_id, (ada, ben) = table.act("fold")["hand"]["id"], table.players
    staff, typed = world.staff(), "As dealt: AhAd, K♥ and the king of diamonds. Not 2c."
    for player, expected in (
        (ada, "As dealt: AhAd, # and the #. Not #."),
        (ben, "As dealt: ##, K♥ and the king of diamonds. Not #."),
    ):
        opened, told = dispute(player, hand_id), expected.replace("#", MASK)
        note(staff, opened, "The next was 9s.")
        preview = staff.post(f"{DISPUTES}/{opened['id']}/ruling-preview", {"text": typed})
        assert file_of(staff, opened)["status"] == "open"
        rule(staff, opened, typed)
        ruling, (notice,) = file_of(staff, opened)["ruling"], notices_of(player, "dispute_ruled")
        assert ruling["text"] == typed
        assert preview["told"] == ruling["told"] == notice["reason"] == told
        assert player.every(MINE)[0]["ruling"] == told
        assert "Not 2c" not in everything_told(player) and "was 9s" not in everything_told(player)


@pytest.mark.parametrize("kind", ["fold", "bet"])
def test_the_dealers_cards_are_named_only_if_they_were_shown(world, kind):
    ada, staff = world.player(), world.staff("operator")
    hand_id = play_stud(ada, kind=kind)["id"]
    steps = staff.get(f"/v1/audit/hands/{hand_id}/replay")["steps"]
    dealer = steps[-1]["table"]["dealer_cards"]
    typed = f"Dealer: {' '.join(dealer)}."
    told = typed if kind == "bet" else f"Dealer: {dealer[0]} {' '.join([MASK] * 4)}."
    rule(staff, dispute(ada, hand_id), typed)
    void(staff, hand_id, typed)
    assert [each["reason"] for each in notices_of(ada)] == [None, told, told]
    assert_sound(world)


def test_a_voids_reason_names_no_card_that_the_table_did_not_see(world):
    table, operator = started(world, 2), world.staff("operator")
    hand_id, ada = table.act("fold")["hand"]["id"], table.players[0]
    table.play_out()
    void(operator, hand_id, "He had K♥ K♦.")
    told = everything_told(ada) + json.dumps(table.events(ada), ensure_ascii=False)
    assert f"He had {MASK} {MASK}." in told and "He had K" not in told


def test_a_reason_that_is_not_about_a_finished_hand_is_left_as_typed(world):
    table, operator = started(world, 2), world.staff("operator")
    ada, why = table.players[0], "Down for 2h."
    void(operator, table.get()["hand"]["id"], why)
    operator.post(f"/v1/operator/players/{ada.id}/grants", {"amount": 5, "reason": why})
    assert why in everything_told(ada) and MASK not in everything_told(ada)


def test_a_dispute_can_be_ruled_on_when_its_hand_is_lost(world):
    opened = dispute(ada := world.player())
    world.sql("DELETE FROM hands RETURNING id")
    rule(world.staff(), opened, "You had Ah.")
    assert ada.every(MINE)[0]["ruling"] == f"You had {MASK}."


def test_a_disputed_hand_still_exports_proves_and_voids(world):
    table, operator = fairly_started(world, 2), world.staff("operator")
    room, ada = table.act("fold"), table.players[0]
    hand_id = room["hand"]["id"]
    rule(operator, dispute(ada, hand_id), upheld=True)
    table.play_out()
    void(operator, hand_id)
    for filters in ({"player": ada.id}, {"match": room["match"]["id"]}, {"status": "voided"}):
        records = export(operator, **filters)
        check(records)
        assert bodies(records) and not [each for each in records if "dispute" in each["type"]]
    assert ada.get(f"/v1/me/hands/{hand_id}/receipt")
    for report in ("returns", "transfers", "shuffles"):
        operator.get(f"/v1/audit/{report}")
    assert_sound(world)
