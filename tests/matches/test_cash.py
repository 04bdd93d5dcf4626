"""Cash tables (C1 to C7, T6)."""

import pytest

from casino.core.clock import DAY, timestamp
from casino.server.housekeeping import run_housekeeping
from tests.support.client import HOLDEM, refused
from tests.support.logs import void
from tests.support.nights import CASH, Night, blinds, dealt_in, ledger, stacks, statement

WITH_COMPUTERS = CASH | {"computers": True}


def test_everyone_buys_in_and_the_creator_ends_it(club):
    night = Night(club, 3, CASH)
    ada, ben, cy = night.players
    assert (night.get()["match"]["hands"], ada.coins) == (0, (19_000, 1000))
    with refused("creator_only"):
        night.post(ben, "end")
    assert night.post(ada, "end")["match"]["ending"]
    room = night.fold_round()
    assert room["status"] == "lobby"
    assert [player.coins for player in night.players] == [(20_000, 0), (19_995, 0), (20_005, 0)]
    assert ledger(room)[cy.id] == (1000, 1005, 0, 5)
    (past,) = ben.get("/v1/me/matches")["items"]
    assert (past["format"], past["net"], ledger(past)) == ("cash", -5, ledger(room))
    with refused("no_cash_game"):
        night.post(ada, "end")
    assert stacks(night.start()) != [1000, 995, 1005]


def test_a_result_stays_up_for_eight_seconds_or_until_those_dealt_in_go_on(club):
    night = Night(club, 3, CASH)
    night.fold_round()
    assert night.wait(7.9)["status"] == "review"
    assert blinds(night.wait(0.1)) == (1, 2, 0)
    night.fold_round()
    night.post(night.players[2], "away")
    night.post(night.players[0], "next-hand")
    seeded = {
        "ready": False,
        "client_seed": "5e" * 16,
        "commitment": night.get()["next_commitment"],
    }
    assert night.post(night.players[1], "next-hand", seeded)["status"] == "review"
    assert dealt_in(night.post(night.players[1], "next-hand")) == [0, 1]
    hand_id = night.fold_round()["hand"]["id"]
    proof = night.players[1].get(f"/v1/me/hands/{hand_id}")["proof"]
    assert proof["client_seeds"] == [{"seat": 1, "seed": "5e" * 16}]


def test_a_newcomer_sees_no_card_and_plays_from_the_next_deal(club):
    night = Night(club, 2, CASH, seats=3)
    cy = night.join()
    room = night.get(cy, after=0)
    assert room["you_may_buy"] == {"least": 200, "most": 1000}
    assert not any(seat["cards"] for seat in room["hand"]["table"]["seats"])
    assert ledger(room)[cy.id] == (0, 0, 0, 0)
    for amount in (199, 1001):
        with refused("buy_in_out_of_range") as problem:
            night.post(cy, "buy-in", {"amount": amount})
        assert "from 200 to 1,000" in problem["detail"]
    assert dealt_in(night.post(cy, "buy-in", {"amount": 300})) == [0, 1]
    assert cy.coins == (19_700, 300)
    night.fold_round()
    assert dealt_in(night.deal()) == [0, 1, 2]
    with refused("room_unavailable"):
        night.join()


def test_a_newcomer_takes_a_computers_seat_once_it_has_played_its_hand(club):
    night = Night(club, 1, WITH_COMPUTERS, seats=2)
    ben = night.join(400)
    room = night.get(ben, after=0)
    assert (room["you"], room["hand"]["to_act"], room["hand"]["legal_actions"]) == (1, 1, [])
    assert (room["seats"][1]["stack"], room["hand"]["table"]["seats"][1]["cards"]) == (400, None)
    with refused("not_your_turn"):
        night.act_as(ben, "fold")
    room = night.finish("check", "fold")
    assert {move["by"] for move in room["hand"]["moves"] if move["seat"] == 1} == {"computer"}
    assert [each["kind"] for each in night.deal()["hand"]["players"]] == ["human", "human"]
    night.fold_round()
    night.leave(1)
    assert [each["kind"] for each in night.deal()["hand"]["players"]] == ["human", "computer"]


def test_the_house_rebuys_a_busted_computer(club):
    night = Night(club, 1, WITH_COMPUTERS, seats=2, first_won_by=[0])
    assert stacks(night.all_in()) == [2000, 0]
    assert [each["stack"] for each in night.deal()["hand"]["table"]["seats"]] == [1995, 990]
    assert night.get()["you_may_buy"] is None


def test_a_top_up_counts_the_stack_as_the_hand_began_and_waits_for_the_next(club):
    night = Night(club, 2, CASH, first_won_by=[1])
    ada = night.players[0]
    night.fold_round()
    night.deal()
    night.act("all_in")
    with refused("buy_in_out_of_range") as problem:
        night.post(ada, "buy-in", {"amount": 6})
    assert (problem["least"], problem["most"]) == (1, 5)
    room = night.post(ada, "buy-in", {"amount": 5})
    assert (room["seats"][0]["stack"], room["seats"][0]["chips_to_come"]) == (985, 5)
    assert room["hand"]["legal_actions"][1] == {"type": "call", "amount": 985}
    assert stacks(night.act("fold")) == [990, 1015]
    assert (ada.coins, statement(ada)) == ((18_995, 1005), [("buy_in", -1000), ("top_up", -5)])


def test_a_buy_in_that_the_wallet_cannot_cover_changes_nothing(club):
    night = Night(club, 2, CASH, seats=3)
    cy = night.join()
    cy.put("/v1/sandbox/wallet", {"balance": 250})
    with refused("insufficient_coins"):
        night.post(cy, "buy-in", {"amount": 251})
    assert (cy.coins, stacks(night.get())[2]) == ((250, 0), 0)


def test_a_table_that_cannot_deal_waits_for_a_rebuy(club):
    night = Night(club, 2, CASH, first_won_by=[1])
    room = night.all_in()
    assert (room["status"], room["deadline"], stacks(room)) == ("review", None, [0, 2000])
    assert night.wait(300)["match"]["hand_number"] == 1
    room = night.post(night.players[0], "buy-in", {"amount": 200})
    assert (room["status"], ledger(room)[night.players[0].id]) == ("playing", (1200, 0, 200, -1000))


@pytest.mark.parametrize("why", ["away", "timeout", "disconnected"])
def test_the_absent_sit_out_and_no_computer_plays_their_aces(club, why):
    night = Night(club, 3, CASH | {"turn_seconds": 100, "time_bank_seconds": 9}, first_won_by=[0])
    ada = night.players[0]
    if why == "away":
        night.post(ada, "away")
    night.players[0] = None if why == "disconnected" else ada
    room = night.wait({"away": 1, "timeout": 109, "disconnected": 100}[why])
    seat = room["seats"][0]
    assert (seat["sitting_out"], seat["covered"], seat["cover_reason"]) == (True, False, None)
    assert room["hand"]["table"]["actions"][0]["type"] == "fold"
    assert [event["reason"] for event in night.events(night.players[1], "sat_out")] == [why]
    night.fold_round()
    assert dealt_in(night.deal()) == [1, 2]


def test_whoever_the_big_blind_passed_waits_for_it(club):
    night = Night(club, 4, CASH)
    dan = night.players[3]
    assert blinds(night.fold_round()) == (0, 1, 2)
    night.post(dan, "away")
    assert blinds(night.deal()) == (1, 2, 0)
    assert night.post(dan, "reclaim")["seats"][3]["waits_for_blind"]
    hands = [(night.fold_round(), night.deal())[1] for _ in range(3)]
    assert [dealt_in(room) for room in hands] == [[0, 1, 2], [0, 1, 2], [0, 1, 2, 3]]
    assert [blinds(room)[2] for room in hands] == [1, 2, 3]


def test_nobody_waits_who_missed_no_blind_or_whom_the_table_needs(club):
    night = Night(club, 4, CASH)
    night.fold_round()
    night.post(night.players[1], "away")
    night.post(night.players[3], "away")
    assert dealt_in(night.deal()) == [0, 2]
    night.fold_round()
    night.post(night.players[3], "reclaim")
    night.post(night.players[1], "reclaim")
    assert dealt_in(night.deal()) == [0, 1, 2]
    night.fold_round()
    night.post(night.players[0], "away")
    night.post(night.players[2], "away")
    assert dealt_in(night.deal()) == [1, 3]


@pytest.mark.parametrize("idle", ["sitting out", "without chips"])
def test_an_idle_seat_is_kept_for_ten_minutes(club, idle):
    night = Night(club, 2, CASH, first_won_by=[1])
    ada = night.players[0]
    night.all_in() if idle == "without chips" else (night.fold_round(), night.post(ada, "away"))
    assert night.wait(599)["seats"][0]["kept_until"] == "2030-01-01T12:10:00.000Z"
    room = night.wait(1)
    assert (room["seats"][0]["kind"], room["creator"]) == ("empty", 1)
    assert ada.coins == (19_000 if idle == "without chips" else 19_995, 0)
    assert ada.get("/v1/me")["active"] == []


def test_leaving_pays_at_once_after_a_fold_and_otherwise_when_the_hand_ends(club):
    night = Night(club, 3, CASH)
    night.act("raise", to=30)
    night.act("fold")
    ben = night.leave(1)
    assert (ben.coins, ledger(night.get())[ben.id]) == ((19_995, 0), (1000, 995, 0, -5))
    ada = night.leave(0)
    assert (ada.coins, night.get()["seats"][0]["leaving"]) == ((19_000, 1000), True)
    ada.post(f"{HOLDEM}/rooms", {"seats": 2})
    assert night.act("fold")["seats"][0]["kind"] == "empty"
    assert ada.coins == (20_015, 0)
    cy = night.leave(2)
    assert (cy.coins, night.get(cy)["status"]) == ((19_990, 0), "closed")
    assert [ledger(night.get(ben))[each.id][3] for each in (ada, ben, cy)] == [15, -5, -10]


def test_someone_who_leaves_a_hand_can_buy_back_in_during_it(club):
    night = Night(club, 3, CASH)
    night.act("call")
    night.act("fold")
    ben = night.players[1]
    for amount in (995, 1000):
        night.post(ben, "leave")
        ben.post(night.invite)
        assert night.post(ben, "buy-in", {"amount": amount})["seats"][1]["stack"] == amount
    room = night.fold_round()
    assert (ledger(room)[ben.id], ben.coins) == ((2995, 1990, 1000, -5), (18_995, 1000))


@pytest.mark.parametrize("erased", [False, True])
def test_a_void_undoes_the_open_hand_for_those_who_left_it_too(club, erased):
    night = Night(club, 3, CASH)
    night.act("raise", to=30)
    hand_id = night.act("fold")["hand"]["id"]
    ben = night.leave(1)
    if erased:
        ben.post("/v1/me/erasure")
    operator = club.staff("operator")
    assert not operator.get(f"/v1/operator/hands/{hand_id}/void")["ends_match"]
    void(operator, hand_id)
    room = night.get()
    assert (room["status"], stacks(room)) == ("review", [1000, 0, 1000])
    assert statement(night.players[0]) == [("buy_in", -1000), ("void", 0)]
    assert operator.get(f"/v1/audit/players/{ben.id}")["balance"] == (0 if erased else 20_000)
    assert night.deal()["status"] == "playing"


def test_two_voids_in_a_row_end_it_and_pay_the_stacks(club):
    night = Night(club, 2, CASH)
    ada = night.players[0]

    def malfunction():
        ada.post("/v1/sandbox/malfunctions", {"hand_id": night.get()["hand"]["id"]})

    for play in (malfunction, night.fold_round, malfunction):
        play()
        assert night.deal()["status"] == "playing"
    malfunction()
    room = night.get()
    assert (room["status"], room["match"]["voided_hands"]) == ("lobby", 3)
    assert sorted(player.coins for player in night.players) == [(19_995, 0), (20_005, 0)]


def test_a_settled_hand_is_voided_against_the_wallets_while_the_table_runs(club):
    night = Night(club, 2, CASH, first_won_by=[1])
    ada, ben = night.players
    hand_id = night.all_in()["hand"]["id"]
    void(club.staff("operator"), hand_id)
    room = night.get()
    assert (stacks(room), ada.coins, ben.coins) == ([0, 2000], (20_000, 1000), (18_000, 1000))
    assert (ledger(room)[ben.id], room["match"]["voided_hands"]) == ((1000, 0, 2000, 0), 1)
    night.post(ada, "end")
    assert [player.coins for player in night.players] == [(20_000, 0)] * 2
    assert ben.get("/v1/me/matches")["items"][0]["net"] == 0


@pytest.mark.parametrize("in_a_hand", [True, False])
@pytest.mark.parametrize("why", ["break", "suspension", "block"])
def test_a_break_a_suspension_or_a_block_cashes_out_after_the_hand(club, why, in_a_hand):
    night = Night(club, 3, CASH)
    ada, ben, _ = night.players
    if not in_a_hand:
        night.fold_round()
    if why == "break":
        ben.post("/v1/me/break", {"until": timestamp(club.clock.now + DAY)})
    elif why == "block":
        ben.put(f"/v1/me/blocks/{ada.id}")
    else:
        change = {"suspended": True, "reason": "A test"}
        club.staff("operator").patch(f"/v1/operator/players/{ben.id}", change)
    if in_a_hand:
        assert ben.coins == (19_000, 1000)
        night.fold_round()
    assert (ben.coins, night.get()["seats"][1]["kind"]) == ((19_995, 0), "empty")
    assert ben.call("POST", night.invite).status in (403, 409)


def test_erasure_does_not_cash_anyone_out(club):
    night = Night(club, 2, CASH, seats=3)
    night.fold_round()
    with refused("coins_committed"):
        night.players[0].post("/v1/me/erasure")
    night.join().post("/v1/me/erasure")
    assert [seat["kind"] for seat in night.get()["seats"]] == ["human", "human", "empty"]


@pytest.mark.parametrize("in_a_hand", [True, False])
def test_switching_the_game_off_ends_it_after_the_hand(club, in_a_hand):
    night = Night(club, 2, CASH, first_won_by=[1])
    if not in_a_hand:
        night.all_in()
    club.staff("operator").patch("/v1/operator/games/holdem", {"enabled": False, "reason": "Late."})
    room = night.all_in() if in_a_hand else night.get()
    assert (room["status"], night.players[1].coins) == ("lobby", (21_000, 0))


@pytest.mark.parametrize(("in_a_hand", "voided"), [(True, 1), (False, 0)])
def test_closing_the_room_voids_only_an_open_hand(club, in_a_hand, voided):
    night = Night(club, 2, CASH)
    night.act("call" if in_a_hand else "fold")
    club.staff("operator").post(f"/v1/operator/rooms/{night.id}/close", {"reason": "Late."})
    room = night.get()
    assert (room["status"], room["match"]["voided_hands"]) == ("closed", voided)
    assert night.players[0].coins == (20_000 if in_a_hand else 19_995, 0)


def test_the_bank_refills_every_twenty_hands(club):
    night = Night(club, 2, CASH | {"turn_seconds": 10, "time_bank_seconds": 30})
    night.wait(15)
    banks = [(night.fold_round(), night.deal())[1]["seats"][0] for _ in range(20)]
    assert [seat["time_bank_seconds"] for seat in banks] == [25] * 19 + [30]


def test_a_table_abandoned_for_a_week_pays_everyone_after_a_few_hands(club):
    night = Night(club, 2, WITH_COMPUTERS, seats=9)
    club.clock.advance(7 * 24 * 3600)
    run_housekeeping(club.casino)
    room = night.get()
    assert (room["status"], room["match"]["hand_number"] < 4) == ("closed", True)
    for player in night.players:
        assert player.coins == (20_000 + ledger(room)[player.id][3], 0)


def test_a_hand_costs_the_same_however_long_the_table_has_run(club):
    night = Night(club, 2, CASH)

    def sizes():
        (row,) = club.sql("SELECT length(state) FROM rooms")
        return row[0]

    early = [(night.fold_round(), night.deal(), sizes())[2] for _ in range(4)]
    late = [(night.fold_round(), night.deal(), sizes())[2] for _ in range(30)]
    assert max(late) <= max(early) + 5  # The counters gain digits.
