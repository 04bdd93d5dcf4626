"""Whatever a room does to a player without their asking, they are told once, and why (N1)."""

import pytest

from casino.core.clock import DAY, timestamp
from tests.support.logs import void
from tests.support.nights import CASH, TOURNAMENT, Night, ledger
from tests.support.notices import notices_of, see
from tests.support.tables import Room

MATCH = {"format": "match", "hands": 3, "computers": False}


def told(player, *types):
    return [(each["type"], each["text"], each["coins"]) for each in notices_of(player, *types)]


def test_ordinary_play_leaves_none(club):
    night = Night(club, 3, MATCH)
    night.play_out()
    night.leave(2)
    assert [notices_of(player) for player in night.players if player] == [[], []]


def test_removal_from_a_lobby_and_the_new_host(club):
    ada, ben, cy = (room := Room(*club.players(3))).players
    ada.delete(f"{room.url}/members/{cy.id}")
    room.post(ada, "leave")
    (notice,) = notices_of(cy)
    assert (notice["text"], notice["by"], notice["room_id"]) == (
        "The host removed you.",
        "host",
        room.id,
    )
    assert ([each["type"] for each in notices_of(ben)], told(ada)) == (["made_host"], [])


@pytest.mark.parametrize("how", ["started without you", "freed your seat"])
def test_a_silent_host_is_told_and_can_come_back_by_the_same_invite(club, how):
    ada, ben = (room := Room(*club.players(2), seats=3, terms={"hands": 1})).players
    club.clock.advance(60)
    room.post(ben, "ready")
    if how == "freed your seat":
        ben.delete(f"{room.url}/members/{ada.id}")
    else:
        room.post(ben, "start")
        Room.at(room.url, ben).play_out(lambda: club.clock.advance(1))
    ((kind, text, _),) = told(ada)
    assert kind == "unseated" and how in text
    assert ada.post(room.invite)["you"] == 0


def test_a_removed_watcher_is_told(club):
    room, cy = Room(*club.players(2), terms={"watchers": True}), club.player()
    cy.post(f"{room.invite}/watch")
    room.host.delete(f"{room.url}/members/{cy.id}")
    assert told(cy) == [("removed", "The host stopped you watching.", None)]


def test_a_room_that_closes_says_why(club):
    idle, damaged, closed = (Room(club.player()) for _ in range(3))
    reason = {"reason": "Tables close at midnight."}
    club.staff("operator").post(f"/v1/operator/rooms/{closed.id}/close", reason)
    club.sql("UPDATE rooms SET state = '{' WHERE id = :id", id=damaged.id)
    club.clock.advance(DAY / 1000)
    for room, words in ((idle, "for a day"), (damaged, "a fault"), (closed, reason["reason"])):
        room.get()
        ((kind, text, _),) = told(room.host)
        assert kind == "room_closed" and words in text


def test_cashing_out_says_how_the_night_went_as_the_ledger_does(club):
    night = Night(club, 3, CASH, first_won_by=[1])
    night.act("all_in"), night.act("call"), night.act("fold")
    ben = night.leave(1)
    text = "You bought in for 1,000 and cashed out 2,010. You won 1,010 coins."
    assert told(ben) == [("cashed_out", text, ledger(night.get())[ben.id][3])]
    assert notices_of(ben)[0]["hand_id"] == night.get()["hand"]["id"]


def test_the_night_counts_a_void_as_the_ledger_does(club):
    night = Night(club, 3, CASH)
    void(club.staff("operator"), night.fold_round()["hand"]["id"])
    ben = night.leave(1)
    ((_, text, coins),) = told(ben, "cashed_out")
    assert coins == ledger(night.get())[ben.id][3] == 0
    assert text.endswith("cashed out 995. You broke even, not counting voided hands.")


def test_everyone_but_the_host_is_told_that_the_host_ended_it(club):
    night = Night(club, 2, CASH)
    night.post(night.host, "end"), night.fold_round()
    ((kind, text, coins),) = told(night.players[1])
    assert (kind, coins, told(night.host)) == ("cashed_out", 5, [])
    assert text.startswith("The host ended the cash game.")


@pytest.mark.parametrize(
    ("why", "words"),
    [
        ("away", "after sitting out for ten minutes"),
        ("bust", "after ten minutes with no chips"),
        ("block", "as you blocked someone"),
        ("break", "as you are taking a break"),
        ("suspension", "when you were suspended"),
    ],
)
def test_a_lost_seat_has_its_one_cause(club, why, words):
    night = Night(club, 2, CASH, first_won_by=[1])
    ada, ben = night.players
    night.all_in() if why == "bust" else night.fold_round()
    if why == "away":
        night.post(ada, "away")
    elif why == "block":
        ada.put(f"/v1/me/blocks/{ben.id}")
    elif why == "break":
        ada.post("/v1/me/break", {"until": timestamp(club.clock.now + DAY)})
    elif why == "suspension":
        change = {"suspended": True, "reason": "A test"}
        club.staff("operator").patch(f"/v1/operator/players/{ada.id}", change)
    room = night.wait(600)
    ((_, text, coins),) = told(ada, "unseated")
    assert words in text and coins == ledger(night.get(ben))[ada.id][3]
    assert [each["type"] for each in notices_of(ben)] == ["made_host"] and room["creator"] == 1


def test_a_sleeping_phone_is_told_what_was_folded_and_lost(club):
    night = Night(club, 3, CASH)
    ada = night.players[0]
    night.act("raise", to=30), night.act("raise", to=90), night.act("call")
    night.players[0] = None
    night.wait(45)
    text = (
        "Your time ran out, so you were sat out. Your cards were folded in hand 1."
        " You lost 30 chips."
    )
    assert told(ada) == [("played_for_you", text, -30)]
    see(ada, notices_of(ada)[0])
    night.fold_round()
    assert told(ada) == []


def test_a_fold_that_is_voided_cost_nothing_after_all(club):
    night = Night(club, 3, CASH)
    night.act("call"), night.act("raise", to=90), night.act("call")
    night.post(night.players[0], "away")
    hand_id = night.wait(1)["hand"]["id"]
    assert told(night.players[0])[0][2] == -10
    void(club.staff("operator"), hand_id)
    assert {kind: coins for kind, _, coins in told(night.players[0])} == {
        "played_for_you": 0,
        "hand_voided": 0,
    }


@pytest.mark.parametrize(
    ("hands", "words"),
    [
        (1, "Your seat only checked in hand 1."),
        (2, "Of hands 1 to 2, your cards were folded in 1."),
    ],
)
def test_it_does_not_say_that_they_folded_where_they_only_checked(club, hands, words):
    night = Night(club, 2, TOURNAMENT)
    ben = night.players[1]
    night.post(ben, "away")
    for _ in range(hands):
        night.deal(), night.finish("check", "call")
    assert words in told(ben)[0][1]


def test_their_own_fold_is_not_put_down_to_their_absence(club):
    night = Night(club, 3, CASH)
    night.act("call"), night.act("fold")
    night.post(night.players[1], "away")
    night.fold_round()
    assert told(night.players[1]) == []


@pytest.mark.parametrize(
    ("terms", "words"),
    [(MATCH | {"hands": 9}, "A computer played for you"), (TOURNAMENT, "Your cards were folded")],
    ids=["match", "tournament"],
)
def test_one_notice_follows_a_whole_absence_and_agrees_with_the_stack(club, terms, words):
    night = Night(club, 3, terms)
    ada, began = night.players[0], night.get()["seats"][0]["stack"]
    night.post(ada, "away")
    night.finish("check", "fold")
    for player in night.players[1:]:
        night.post(player, "next-hand")
    night.act("raise", to=200), night.act("fold")
    net = night.finish("check", "fold")["seats"][0]["stack"] - began
    ((_, text, coins),) = told(ada)
    assert words in text and "hands 1 to 2" in text and f" {abs(net):,} chips." in text
    assert coins == (None if terms is TOURNAMENT else net) != 0


def test_someone_suspended_in_a_match_is_not_told_that_they_stepped_away(club):
    night = Night(club, 2, MATCH)
    ada = night.players[0]
    club.staff("operator").patch(
        f"/v1/operator/players/{ada.id}", {"suspended": True, "reason": "X"}
    )
    room = night.wait(1)
    assert told(ada, "played_for_you")[0][1].startswith("You were suspended during play.")
    assert (
        "suspended" not in str(night.get(night.players[1], after=0)) and room["seats"][0]["covered"]
    )


def test_whoever_left_hears_only_the_result_and_a_tie_has_its_share(club):
    night = Night(club, 4, TOURNAMENT | {"payouts": [50, 30, 20]}, first_won_by=[1, 2])
    night.act("all_in"), night.act("call"), night.act("call")
    room = night.act("fold")
    assert [(e["place"], e["prize"]) for e in room["match"]["knocked_out"]] == [(3, 200), (3, 200)]
    dan, cy = night.leave(3), night.leave(2)
    while night.deal()["status"] != "lobby":
        night.all_in()
    text = "The tournament has ended. You came 3rd, and won 200 for your buy-in of 500."
    assert told(dan) == [("match_ended", text, -300)]
    ((kind, _, net),) = told(cy)
    assert (kind, net) == ("match_ended", cy.coins[0] - 20_000)


def test_a_void_that_ends_a_match_tells_everyone_both(club):
    night = Night(club, 2, MATCH)
    void(club.staff("operator"), night.get()["hand"]["id"], "A misdeal.")
    for player in night.players:
        voided, ended = notices_of(player)
        assert (voided["type"], voided["by"], voided["reason"]) == (
            "hand_voided",
            "operator",
            "A misdeal.",
        )
        assert (ended["type"], ended["coins"]) == ("match_ended", 0)
