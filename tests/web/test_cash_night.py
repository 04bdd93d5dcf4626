"""A cash game, from its invite to its ledger."""

from playwright.sync_api import expect

from tests.support.logs import void
from tests.support.nights import CASH, Night, statement
from tests.web.layout import SMALL, fits, table_fits
from tests.web.nights import confirm, invite_path, lose_answers, row, sits
from tests.web.visitor import DESKTOP, in_a_sandbox

pytestmark = in_a_sandbox


def test_a_newcomer_buys_in_busts_rebuys_and_the_host_ends_it(casino, visit):
    night = Night(casino, 2, CASH, seats=4)
    host, account = sits(visit, night, 0), casino.player(name="Late")
    late = visit(casino, account, screen=SMALL)
    late.excuse("status of 409")
    late.go(invite_path(night))
    late.sees("200 to 1,000 coins")
    late.press("Take a seat")
    night.players.append(account)
    table_fits(late, "Buy in to play", "You will lose your seat in 10 minutes.")
    late.press("Buy in")
    chips = late.page.get_by_label("Chips")
    chips.fill("199")
    late.press("Buy chips")
    expect(chips).to_have_accessible_description("Chips must be a whole number from 200 to 1,000.")
    fits(late, late.button("Buy chips"))
    late.is_accessible()
    lose_answers(late, "**/buy-in")
    late.press("500", "Buy chips")
    late.sees("You are dealt in next hand, in the big blind.")
    expect(host.page.get_by_role("group", name="Seat 3")).to_contain_text("Next hand")

    night.fold_round()
    night.stack([1, 2, 0], [0, 1, 2])
    night.deal()
    night.all_in()
    table_fits(late, "You are out of chips.", "You lose 500")
    late.press("Buy in", "200", "Buy chips", "Top up")
    expect(chips).to_have_value("800")
    chips.fill("400")
    late.press("Buy chips")
    expect(late.page.locator(".seat.s")).to_contain_text("600")
    assert statement(account) == [("buy_in", -500), ("buy_in", -200), ("top_up", -400)]
    late.page.get_by_role("button", name="Ledger").click()
    expect(row(late, "Ledger", "Late")).to_contain_text("Bought 1,100 · Has 600−500")
    fits(late, late.button("Close"))
    late.is_accessible()
    late.press("Close")

    night.deal()
    host.press("Players")
    fits(host, host.button("End the game"))
    host.press("End the game")
    host.page.get_by_role("dialog", name="End the game?").get_by_text("End the game").last.click()
    late.sees("This is the last hand.")
    night.fold_round()
    late.sees("The cash game is over.")
    late.press("See the ledger")
    [past] = account.get("/v1/me/matches")["items"]
    expect(late.heading(f"You finished {-past['net']} down")).to_be_visible()
    expect(late.link(f"Wallet: {20_000 + past['net']:,}")).to_be_visible()
    fits(late, late.button("Ready"))

    late.go("/wallet")
    expect(late.page.get_by_role("row", name="Top-up")).to_contain_text("−400")
    late.link("Chips from a table").click()
    expect(late.heading("Hands of this cash game")).to_be_visible()
    expect(row(late, "Ledger", "Late")).to_contain_text(f"Took {1100 + past['net']}")
    fits(late)


def test_sitting_out_waiting_for_the_blind_and_losing_the_seat(casino, visit):
    night = Night(casino, 4, CASH)
    player, account = sits(visit, night, 3, SMALL), night.players[3]
    player.press("Players", "Sit out")
    table_fits(player, "You are sitting out", "You will be cashed out in 10 minutes.")
    night.fold_round()
    night.deal()
    player.press("I'm back")
    player.sees("You are dealt in when the big blind reaches you")
    expect(player.page.locator(".seat.s")).to_contain_text("Waits for blind")

    player.press("Players", "Sit out")
    player.sees("You are sitting out")
    player.excuse("status of 404")
    night.wait(600)
    player.sees("You lost your seat after sitting out for ten minutes.")
    assert account.coins == (20_000, 0)
    player.link("Open the invite").click()
    expect(player.button("Take a seat")).to_be_visible()


def test_someone_who_left_a_second_game_is_not_shown_the_first_ones_result(casino, visit):
    night = Night(casino, 3, CASH)
    night.post(night.players[0], "end")
    night.fold_round()
    night.start()
    night.fold_round()
    player = visit(casino, night.leave(2))
    player.excuse("status of 404")
    player.go(f"/room/holdem/{night.id}")
    expect(player.heading("You are not in this room")).to_be_visible()


def test_a_player_cashes_out_and_the_table_waits_for_another(casino, visit):
    night = Night(casino, 2, CASH)
    host, leaver = sits(visit, night, 0, SMALL), sits(visit, night, 1)
    night.fold_round()
    leaver.press("Players", "Cash out")
    leaver.sees("Your 1,005 in chips go to your wallet.")
    confirm(leaver, "Cash out")
    leaver.sees("You bought in for 1,000 and cashed out 1,005. You won 5 coins.")
    expect(row(leaver, "Ledger", night.host.name)).to_contain_text("Has 995−5")
    table_fits(host, "The table is waiting for players.", "Invite a friend")
    expect(host.page.get_by_role("group", name="Seat 2")).to_contain_text("Left")

    gone, night.players[1] = night.players[1].name, None
    newcomer = night.join()
    expect(host.page.get_by_role("group", name="Seat 2")).to_contain_text(newcomer.name)
    night.post(newcomer, "buy-in", {"amount": 300})
    night.deal()
    host.sees("Hand 2")
    host.page.reload()
    host.press("Log of play")
    log = host.page.get_by_role("dialog")
    for name, words in (gone, "posts the big"), (gone, "cashes out"), (newcomer.name, "buys 300"):
        expect(log).to_contain_text(f"\u2068{name}\u2069 {words}")


def test_news_of_a_cash_out_outlives_the_dialog_that_it_came_in(casino, visit):
    night = Night(casino, 2, CASH)
    leaver = sits(visit, night, 1)
    night.fold_round()
    leaver.stall("**/leave")
    leaver.press("Players", "Cash out")
    leaver.sees("Your 1,005 in chips go to your wallet.")
    with leaver.page.expect_request("**/leave"):
        confirm(leaver, "Cash out")
    night.post(night.players[1], "leave")
    expect(leaver.page.locator("#notices")).to_contain_text("cashed out 1,005")
    for _ in "the question", "the players":
        leaver.page.keyboard.press("Escape")
    expect(leaver.page.get_by_role("dialog")).to_have_count(0)
    leaver.sees("cashed out 1,005")


def test_a_top_up_that_is_pressed_again_after_no_answer_at_all_is_made_once(casino, visit):
    night = Night(casino, 2, CASH, seats=3)
    account = night.join(200)
    player = sits(visit, night, 2)
    player.press("Players", "Top up")
    player.page.get_by_label("Chips").fill("100")
    recover = player.stall("**/v1/stream?*")
    player.page.evaluate("dispatchEvent(new Event('online'))")  # which ends the stream under way
    lose_answers(player, "**/buy-in", times=5)
    player.press("Buy chips")
    player.sees("The casino cannot be reached")
    with player.page.expect_response("**/buy-in"):
        player.press("Buy chips")
    recover()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    assert statement(account) == [("buy_in", -200), ("top_up", -100)]


def test_a_void_of_a_settled_hand_shows_in_the_ledger_and_the_log(casino, visit):
    night = Night(casino, 2, CASH)
    player = sits(visit, night, 0, DESKTOP)
    player.sees("Your turn")
    hand = night.fold_round()["hand"]
    night.deal()
    player.sees("Hand 2")
    void(casino.staff("operator"), hand["id"])
    expect(row(player, "Ledger", "You")).to_contain_text("Has 995 · Voids +5")
    player.sees("The 5 that you had lost was given back.")
    table_fits(player, whole=False)


def test_a_hand_dealt_without_next_hand_still_has_this_browsers_seed(casino, visit):
    night = Night(casino, 2, CASH)
    player = sits(visit, night, 0)
    with player.page.expect_response("**/next-hand*"):
        player.press("Fold")
    expect(player.button("Next hand")).to_be_enabled()
    assert not night.get()["seats"][0]["ready"]
    night.deal()
    hand = night.fold_round()["hand"]
    assert player.check_deal(hand["id"]) == ("This deal checks out", [])


def test_the_clock_shows_the_turn_and_then_the_time_bank(casino, visit):
    night = Night(casino, 2, CASH | {"turn_seconds": 20, "time_bank_seconds": 30})
    player = visit(casino, night.players[0], screen=SMALL)
    player.page.clock.set_fixed_time(0)  # like the casino's, so that the figures are exact
    player.go(f"/room/holdem/{night.id}")
    clock = player.dock.get_by_role("timer")
    expect(clock).to_have_text("20")
    expect(clock).to_have_accessible_name("Seconds left, before a time bank of 30")
    night.wait(25)
    player.page.clock.set_fixed_time(25)
    expect(clock).to_have_text("25")
    expect(clock).to_have_accessible_name("Seconds left in the time bank")
    table_fits(player, "Fold")
    night.wait(25)
    player.sees("You are sitting out.")
    player.sees("Your time ran out, so you were sat out. Your cards were folded in hand 1.")
