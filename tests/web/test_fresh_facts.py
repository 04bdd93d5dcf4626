"""What happens elsewhere shows on the page without a reload."""

import pytest
from playwright.sync_api import expect

from tests.support.logs import void
from tests.support.scenes import bust_the_third, started
from tests.support.tables import Room, act_stud, deal_stud
from tests.web.stream import StreamTap
from tests.web.visitor import PHONE, in_a_sandbox

WIN = "Ah Jh 8h 5h 2h 9c 9d Ks 4c 3d"
LOSS = "Qc Td 7s 4c 3d Ah Jh 8h 5h 2h"


def test_the_lobby_follows_a_match_that_was_left_the_gift_and_a_void(casino, visit):
    room = started(casino, 2)
    ada, bo = room.players
    hand_id = room.act("all_in")["hand"]["id"]
    room.post(ada, "leave")
    player = visit(casino, ada, screen=PHONE)
    player.go("/")
    expect(player.link("Back to your table")).to_be_visible()

    room.act_as(bo, "call")
    expect(player.link("Wallet: 25,000")).to_be_visible()
    player.sees("The match has ended. You got back 10,000 for your buy-in of 5,000.")
    expect(player.link("Back to your table")).to_have_count(0)
    ada.post("/v1/wallet/gifts")
    player.sees("Next gift")
    void(casino.staff("operator"), hand_id)
    player.sees("That took back the 5,000 coins that you had won in it.")
    Room(ada)
    deal_stud(ada)
    expect(player.link("Resume hand")).to_be_visible()
    expect(player.link("Back to your room")).to_be_visible()

    player.go("/wallet")
    player.sees("Put on the table")
    play = ada.get(ada.get("/v1/me")["active"][0]["url"])
    act_stud(ada, play, "fold")
    player.sees("Taken from the table")
    expect(player.page.locator(".totals")).to_contain_text("24,900")


def test_stud_follows_another_device(casino, visit):
    account = casino.player()
    casino.shuffler.stack(WIN)
    player = visit(casino, account, screen=PHONE)
    player.go("/play/caribbean-stud")
    expect(player.button("Deal")).to_be_visible()
    hand = deal_stud(account, 598)
    player.sees("You have a hand open, with an ante of 598.")
    act_stud(account, hand)
    player.sees("The bet had already been made.")
    expect(player.heading("You win 6,578")).to_be_visible()
    void(casino.staff("operator"), hand["id"])
    player.sees("The 6,578 that you had won was taken back.")
    expect(player.link("Wallet: 20,000")).to_be_visible()


def test_a_tap_that_another_device_overtook_says_so(casino, visit):
    account = casino.player()
    casino.shuffler.stack(WIN)
    hand = deal_stud(account, 98)
    player = visit(casino, account, animated=True)
    player.stall("**/v1/stream?*")
    player.go("/play/caribbean-stud")
    expect(player.button("Fold")).to_be_visible()
    player.excuse("status of 409")
    act_stud(account, hand)
    player.press("Fold")
    player.sees("The bet had already been made.")
    player.does_not_see("You fold")

    deal_stud(account, 598)
    player.press("Deal again · 98")
    player.sees("You have a hand open, with an ante of 598.")
    expect(player.button("Bet 1,196")).to_be_visible()


def test_stud_keeps_its_result_and_ante_through_back_and_a_reload(casino, visit):
    casino.shuffler.stack(LOSS)
    player = visit(casino, casino.player(), screen=PHONE)
    player.go("/play/caribbean-stud")
    player.press("Add a chip to the ante", "Deal", "Bet 50")
    player.link("Review").click()
    player.press("Back")
    for _ in range(2):
        expect(player.heading("You lose 75")).to_be_visible()
        expect(player.button("Deal again · 25")).to_be_visible()
        player.page.reload()
    player.go("/wallet")
    player.sees("Lost the hand, so nothing came back")


def test_the_balance_waits_for_the_reveal(casino, visit):
    account = casino.player()
    casino.shuffler.stack(WIN)
    deal_stud(account)
    player = visit(casino, account, animated=True)
    player.remember("settings", {"speed": 0.001})
    stream = StreamTap(player)
    player.go("/play/caribbean-stud")
    player.press("Bet 200")
    stream.until("stream.text.includes('payout')")
    player.sees("Tap the table to hurry.")
    expect(player.link("Wallet: 19,700")).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.link("Wallet: 21,100")).to_be_visible()


@in_a_sandbox
def test_a_broke_player_is_offered_the_gift_only_while_it_is_due(casino, visit):
    account = casino.player()
    account.put("/v1/sandbox/wallet", {"balance": 2})
    player = visit(casino, account, screen=PHONE)
    player.go("/play/caribbean-stud")
    player.sees("Your daily gift is ready to claim.")
    player.press("Claim 5,000 free coins")
    expect(player.button("Deal")).to_be_visible()

    player.go("/")
    account.put("/v1/sandbox/wallet", {"balance": 2})
    player.excuse("status of 409")
    player.press("Quick Match", "I am an adult")
    player.sees("Your next gift comes on")
    player.link("Play Stud").click()
    expect(player.heading("You cannot afford a hand")).to_be_visible()
    expect(player.page.locator(".notice")).to_have_count(0)
    player.does_not_see("ready to claim")


@in_a_sandbox
def test_a_notice_leaves_the_claim_button_clear_and_ends_with_its_cause(casino, visit):
    account = casino.player()
    account.put("/v1/sandbox/wallet", {"balance": 2000})
    player = visit(casino, account, screen=PHONE)
    player.excuse("status of 409")
    player.page.clock.install()
    player.go("/")
    account.patch("/v1/me", {"adult": True})
    player.press("Quick Match")
    notice = player.page.locator(".notice")
    expect(notice).to_contain_text("Your daily gift is ready to claim.")
    player.page.evaluate("scrollTo(0, 0)")
    box, claim = notice.bounding_box(), player.button("Claim 5,000 free coins").bounding_box()
    assert box["y"] + box["height"] <= claim["y"]
    # With the page's clock stopped, only the gift can take the notice down.
    player.stop_the_clock()
    account.post("/v1/wallet/gifts")
    expect(notice).to_have_count(0)


@pytest.mark.parametrize("when", ["in the hand", "at the result"])
def test_a_blocker_sees_the_last_result_even_after_a_reload(casino, visit, when):
    room = started(casino, 2)
    ada, bo = room.players
    room.act("all_in")
    player = visit(casino, ada, screen=PHONE)
    player.excuse("status of 404")
    player.go(f"/room/holdem/{room.id}")
    player.press("Players", f"Block {bo.name}")
    if when == "at the result":
        room.act_as(bo, "call")
        player.sees("The match is over.")
    player.press("Block", "Close")
    if when == "in the hand":
        room.act_as(bo, "call")
    expect(player.button("React")).to_have_count(0)
    expect(player.heading("You win 5,000")).to_be_visible()
    player.shows_cards(".hole", "Ah Ad Kh Kd")
    player.page.reload()
    expect(player.heading("You came first")).to_be_visible()
    player.sees("You no longer have a seat in this room.")


def test_a_busted_leaver_stays_in_the_result_on_show(casino, visit):
    room = started(casino, 3)
    bust_the_third(room)
    player = visit(casino, room.players[0], screen=PHONE)
    player.go(f"/room/holdem/{room.id}")
    seat = player.page.locator(".seat", has_text=room.players[2].name)
    expect(seat).to_be_visible()
    room.post(room.players[2], "leave")
    player.press("Next hand")
    player.sees("Waiting for")
    expect(seat.locator("[data-card]")).to_have_count(2)
    room.post(room.players[1], "next-hand")
    expect(seat).to_have_count(0)


def test_a_seed_replaced_from_another_device_is_no_failed_check(casino, visit):
    account = casino.player()
    room = Room(account, casino.player())
    phone, desktop = visit(casino, account, screen=PHONE), visit(casino, account)
    for device in phone, desktop:
        device.go(f"/room/holdem/{room.id}")
    phone.press("Ready")
    desktop.press("Not ready", "Ready")
    room.post(room.players[1], "ready")
    desktop.press("Start")
    for device in phone, desktop:
        device.sees("Hand 1 of 5")
    hand_id = room.act("fold")["hand"]["id"]
    assert desktop.check_deal(hand_id) == ("This deal checks out", [])
    assert phone.check_deal(hand_id)[0] == "Only partly checked"
    phone.sees("the proof has a different one from your seat")
