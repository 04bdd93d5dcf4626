"""A player at a table is told what happened to them, and has time to read it."""

import pytest
from playwright.sync_api import expect

from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.scenes import seconds, started
from tests.support.tables import Room
from tests.web.layout import SMALL, fits
from tests.web.nights import confirm, row, sits
from tests.web.stream import StreamTap
from tests.web.visitor import PHONE, in_a_sandbox

BUSY = {"status": 503, "code": "unavailable", "detail": "Busy."}


def enters(casino, visit, room, account, **options):
    player = visit(casino, account, screen=PHONE, **options)
    player.excuse("status of 404", "status of 409")
    player.go(f"/room/holdem/{room.id}")
    return player


def log_of(player):
    player.press("Log of play")
    return player.page.get_by_role("dialog", name="Log of play")


def sleeps(player):
    player.excuse("ERR_INTERNET_DISCONNECTED")
    player.context.set_offline(True)
    player.sees("Reconnecting…")


@in_a_sandbox
def test_someone_who_cashes_out_in_a_hand_sees_their_night_when_it_ends(casino, visit):
    night = Night(casino, 3, CASH)
    player = sits(visit, night, 2, SMALL)
    player.press("Players", "Cash out")
    confirm(player, "Cash out")
    player.sees("Your chips go to your wallet when the hand ends.")
    night.fold_round()
    player.sees("You bought in for 1,000 and cashed out 1,005. You won 5 coins.")
    player.does_not_see("when the hand ends")
    expect(row(player, "Ledger", "You")).to_contain_text("Bought 1,000 · Took 1,005+5")
    fits(player)
    player.is_accessible()
    player.link("Open the invite").click()
    expect(player.button("Take a seat")).to_be_visible()


@in_a_sandbox
def test_a_failed_cash_out_says_so_until_it_is_tried_again(casino, visit):
    night = Night(casino, 3, CASH)
    player = visit(casino, night.players[2], screen=SMALL)
    player.excuse("status of 503")
    player.page.clock.install()
    player.go(f"/room/holdem/{night.id}")
    player.page.route("**/leave", lambda route: route.fulfill(status=503, json=BUSY))
    player.press("Players", "Cash out")
    confirm(player, "Cash out")
    error = player.page.get_by_role("dialog", name="Cash out?").get_by_role("alert")
    while not error.text_content():
        player.page.clock.run_for(2000)
    player.page.clock.run_for(60_000)
    # The table is still followed meanwhile.
    night.fold_round()
    player.sees("Your 1,005 in chips go to your wallet.")
    expect(error).to_contain_text("The casino is busy.")
    player.page.unroute("**/leave")
    confirm(player, "Cash out")
    player.sees("You won 5 coins.")


@pytest.mark.parametrize("has_played", [False, True], ids=["a new room", "between matches"])
def test_a_host_who_was_unseated_is_told_why_and_rejoins(casino, visit, has_played):
    ada, bo, cy = casino.players(3)
    room = Room(ada, bo, cy)
    if has_played:
        room.start()
        room.play_out()
    host = enters(casino, visit, room, ada)
    expect(host.button("Ready")).to_be_visible()
    sleeps(host)
    casino.clock.advance(61)
    bo.delete(f"{room.url}/members/{ada.id}")
    host.context.set_offline(False)
    host.sees("Your device had been silent for a minute, so another player freed your seat.")
    host.link("Open the invite").click()
    host.press("Take a seat")
    expect(host.button("Ready")).to_be_visible()


def test_a_phone_that_wakes_reads_what_was_played_for_it(casino, visit):
    room = started(casino, 2)
    ada, bo = room.players
    player = visit(casino, ada, screen=PHONE, animated=True)
    player.remember("settings", {"speed": 0.001})  # so that a replay of old moves would never end
    player.go(f"/room/holdem/{room.id}")
    player.sees("Your turn")
    sleeps(player)
    casino.clock.advance(58)
    move = room.get(bo)["hand"]["table"]["actions"][0]
    player.context.set_offline(False)
    player.sees("Your time ran out. A computer played for you in hand 1.")
    log = log_of(player)
    expect(log).to_contain_text(f"\u2068Your seat\u2069 {move['type']}s")
    expect(log).not_to_contain_text(f"You {move['type']}")
    expect(log).to_contain_text("You post the small blind")


def test_a_suspended_player_is_not_told_that_they_stepped_away(casino, visit):
    room = started(casino, 2)
    player = enters(casino, visit, room, room.players[1])
    player.sees("Waiting for")
    account = f"/v1/operator/players/{room.players[1].id}"
    casino.staff("operator").patch(account, {"suspended": True, "reason": "Rude names."})
    player.sees("A computer is playing for you")
    player.sees("Rude names.")
    player.does_not_see("stepped away")


@in_a_sandbox
def test_a_tournaments_absent_player_is_told_that_nobody_plays_for_them(casino, visit):
    night = Night(casino, 3, TOURNAMENT)
    player = sits(visit, night, 0, SMALL)
    player.press("Players", "Leave the table")
    player.sees("Nobody plays your chips. Your seat posts the blinds, checks and folds")
    player.press("Cancel", "Step away")
    expect(player.dock).to_contain_text("Your seat posts the blinds, checks and folds.")
    expect(player.page.locator(".seat.s")).to_contain_text("Away")
    expect(log_of(player)).to_contain_text("\u2068Your seat\u2069 folds.")
    player.does_not_see("computer")
    player.press("Close", "Players")
    player.sees("Nobody plays for someone who is away.")
    player.does_not_see("computer")
    player.does_not_see("Covered")


@in_a_sandbox
def test_a_tournaments_drawn_seats_move_the_player_and_the_hosts_powers(casino, visit):
    room = Room(*casino.players(9), terms=TOURNAMENT)
    host = enters(casino, visit, room, room.host)
    expect(host.button("Ready")).to_be_visible()
    seat = room.start()["you"]
    assert seat != 0
    drawn = f"Seats were drawn at random, and you have seat {seat + 1}."
    host.sees(drawn)
    expect(host.page.get_by_role("group", name=f"Seat {seat + 1}, yours")).to_be_visible()
    expect(log_of(host)).to_contain_text(drawn)
    host.press("Close", "Players")
    expect(host.button("Pause")).to_be_visible()


@in_a_sandbox
def test_a_tie_for_third_is_shown_its_share(casino, visit):
    night = Night(casino, 4, TOURNAMENT | {"payouts": [50, 30, 20]}, first_won_by=[3])
    player = sits(visit, night, 0, SMALL)
    for move in "all_in", "call", "call", "fold":
        night.act(move)
    player.sees("You finished joint 3rd. Your prize of 200 coins is paid at the end.")
    player.page.get_by_role("button", name="Levels and prizes").click()
    expect(row(player, "Standings", "Prize: 200 coins")).to_have_count(2)
    fits(player)


def at_a_standstill(casino, visit, room, seat):
    """The page's clock moves only when the test moves it, and no animation ends by itself."""
    player = visit(casino, room.players[seat], screen=PHONE, animated=True)
    player.excuse("status of 409")
    player.remember("settings", {"speed": 0.001})
    stream = StreamTap(player)
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1)
    player.go(f"/room/holdem/{room.id}")
    stream.until_at_a_table()
    return player, stream


@in_a_sandbox
def test_slow_cards_are_hurried_so_that_the_result_has_five_seconds(casino, visit):
    night = Night(casino, 3, CASH, first_won_by=[2])
    night.act("all_in")
    night.act("fold")
    player, _ = at_a_standstill(casino, visit, night, 0)
    room = night.act("call")
    expect(player.page.get_by_role("log")).to_contain_text("calls 990")
    player.page.clock.run_for(int(seconds(casino, room["deadline"]) * 1000) - 5100)
    player.does_not_see("You lose")
    player.page.clock.run_for(100)
    expect(player.heading("You lose 1,000")).to_be_visible()


@in_a_sandbox
def test_a_busted_players_result_outlasts_a_quick_next_hand(casino, visit):
    night = Night(casino, 3, TOURNAMENT, first_won_by=[1])
    night.act("all_in")
    night.act("call")
    player, stream = at_a_standstill(casino, visit, night, 0)
    night.act("fold")
    stream.until("stream.text.includes('hand_ended')")
    for other in night.players[1:]:
        night.post(other, "next-hand")
    stream.until("stream.text.includes('hand_started')")
    player.page.keyboard.press("Escape")
    expect(player.heading("You lose 1,500")).to_be_visible()
    player.page.clock.run_for(4900)
    expect(player.heading("You lose 1,500")).to_be_visible()
    player.shows_cards("[aria-label=Board]", "2c 7d 9h Js 3s")
    player.page.clock.run_for(100)
    player.shows_cards("[aria-label=Board]", "")
    player.does_not_see("You lose")


def test_a_matchs_last_all_in_stays_up_at_relaxed_speed(casino, visit):
    room = started(casino, 2)
    room.act("all_in")
    player = visit(casino, room.players[1], screen=PHONE, animated=True)
    player.remember("settings", {"speed": 0.6})
    player.go(f"/room/holdem/{room.id}")
    player.press("Call 4,950, all-in")
    expect(player.heading("You lose 5,000")).to_be_visible()
    expect(player.button("See the standings")).to_be_visible()


def test_the_title_says_when_it_is_the_players_turn(casino, visit):
    room = started(casino, 2)
    player = enters(casino, visit, room, room.players[1])
    expect(player.page).to_have_title("Texas Hold'em · Casino Tables")
    player.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    room.act("call")
    expect(player.page).to_have_title("Your turn · Casino Tables")
    room.act("raise", to=200)
    expect(player.page).to_have_title("Texas Hold'em · Casino Tables")
