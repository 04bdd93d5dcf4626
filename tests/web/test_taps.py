"""A tap or a key does only what the player meant.

Where a test stops the page's clock, a button's moment of ignoring input lasts as long as it likes.
"""

import pytest
from playwright.sync_api import expect

from tests.support.scenes import QUICK_MATCH, started
from tests.support.tables import deal_stud
from tests.web.visitor import PHONE

WIN = "Ah Jh 8h 5h 2h 9c 9d Ks 4c 3d"
NO_ANSWER_TO_A_POST = """
    const ask = fetch;
    window.fetch = async (url, init) => {
      const answer = await ask(url, init);
      return init.method === "POST" ? new Promise(() => {}) : answer;
    };
"""


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def searching(casino, visit, **options):
    account = casino.player()
    player = visit(casino, account, screen=PHONE, **options)
    player.go("/")
    player.press("Quick Match", "I am an adult")
    player.sees("1 of 6 seats taken")
    return account, player


def ticket_becomes(account, status):
    """The ticket's poll ends as soon as the search does."""
    assert account.get(QUICK_MATCH, wait=25)["status"] == status


def test_a_touch_on_the_ante_only_hurries_the_reveal(casino, visit):
    account = casino.player()
    casino.shuffler.stack(WIN)
    deal_stud(account)
    player = visit(casino, account, screen=PHONE, animated=True, has_touch=True)
    player.remember("settings", {"speed": 0.001})
    player.go("/play/caribbean-stud")
    player.press("Bet 200")
    player.sees("Tap the table to hurry.")
    player.page.touchscreen.tap(*centre(player.page.locator("button.spot")))
    expect(player.button("Deal again · 100")).to_be_enabled()
    expect(player.heading("You win 1,100")).to_be_visible()


def test_enter_deals_again_and_a_quick_second_one_does_not_bet(casino, visit):
    account = casino.player()
    deal_stud(account)
    player = visit(casino, account, animated=True)
    page = player.page
    page.clock.install()
    player.go("/play/caribbean-stud")
    expect(player.button("Bet 200")).to_be_enabled()
    page.keyboard.press("Enter")
    again = player.button("Deal again · 100")
    expect(again).to_be_focused()
    expect(again).to_be_enabled()

    player.stop_the_clock()
    page.keyboard.press("Enter")
    expect(player.button("Bet 200")).to_be_focused()
    page.keyboard.press("Enter")
    page.clock.resume()
    player.press("Hint")
    player.sees("Best play")
    assert account.coins[1] == 300


def test_a_call_that_lands_where_check_was_ignores_the_tap_meant_for_check(casino, visit):
    room = started(casino, 2)
    room.act("call")
    player = visit(casino, room.players[1], screen=PHONE)
    player.page.clock.install()
    player.go(f"/room/holdem/{room.id}")
    player.press("Check")
    # On the flop the same seat is first to act: Check again, but it is another one.
    player.shows_cards("[aria-label=Board]", "9s 7c 4d")
    expect(player.button("Check")).to_be_enabled()
    player.stop_the_clock()
    player.press("Check")
    expect(player.heading("Your turn")).to_be_hidden()
    room.act("all_in")
    player.page.mouse.click(*centre(player.button("Call 4,950, all-in")))
    player.page.clock.resume()
    player.press("Fold")
    expect(player.heading("You lose 50")).to_be_visible()
    expect(player.button("Next hand")).to_be_focused()


def test_the_focus_survives_a_button_that_goes_or_is_switched_off(casino, visit):
    player = visit(casino, casino.player())
    page = player.page
    player.go("/")
    player.press("Claim 5,000 free coins")
    player.sees("Next gift")
    expect(page.locator("main :focus")).to_have_count(1)
    player.press("Dismiss")
    expect(page.locator("main:focus, main :focus")).to_have_count(1)
    player.link("Play Stud").click()
    player.press("Add a chip to the ante", "Clear")
    expect(player.button("Clear")).to_be_disabled()
    expect(player.button("Clear")).to_be_focused()


def test_closing_the_tab_cancels_a_search(casino, visit):
    account, player = searching(casino, visit)
    player.page.close(run_before_unload=True)
    ticket_becomes(account, "cancelled")


@pytest.mark.parametrize("going", ["to another screen", "for good"])
def test_going_before_the_search_has_answered_cancels_it(casino, visit, going):
    account = casino.player()
    account.patch("/v1/me", {"adult": True})
    player = visit(casino, account, screen=PHONE)
    player.context.add_init_script(NO_ANSWER_TO_A_POST)
    player.go("/")
    with player.page.expect_response("**/quick-match"):
        player.press("Quick Match")
    if going == "for good":
        player.page.close(run_before_unload=True)
    else:
        player.link("Play Stud").click()
    ticket_becomes(account, "cancelled")


def test_a_late_answer_does_not_drag_the_player_back(casino, visit):
    player, held = visit(casino, casino.player(), screen=PHONE), []
    player.page.route("**/rooms", lambda route: held.append(route), times=1)
    player.go("/")
    player.press("Create a room", "Quick five hands", "Close")
    player.link("Play Stud").click()
    with player.page.expect_response("**/rooms"):
        held[0].continue_()
    player.press("Add a chip to the ante", "Deal")
    expect(player.button("Bet 50")).to_be_visible()


def test_a_phone_that_hides_the_page_cancels_a_search(casino, visit):
    account, player = searching(casino, visit, has_touch=True, is_mobile=True)
    player.page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    ticket_becomes(account, "cancelled")
    player.sees("It stopped when you left this page. You paid nothing.")


def test_a_cancel_made_offline_arrives_before_anything_that_would_start_the_match(casino, visit):
    account, player = searching(casino, visit)
    player.excuse("ERR_INTERNET_DISCONNECTED")
    player.context.set_offline(True)
    player.press("Cancel")
    player.sees("Cancelling…")
    player.sees("Reconnecting…")
    casino.clock.advance(21)
    player.context.set_offline(False)
    expect(player.heading("Choose your table")).to_be_visible()
    ticket_becomes(account, "cancelled")
    assert account.coins == (20_000, 0)


def test_sound_starts_within_a_tap_and_never_before(casino, visit):
    room = started(casino, 2)
    player = visit(casino, room.players[1])
    player.context.add_init_script(
        """localStorage["casino.settings"] = '{"sound": true, "flat": true}';
        window.started = [];
        window.AudioContext = class extends AudioContext {
          constructor() { super(); started.push(window.event?.type); }
        }"""
    )
    player.go(f"/room/holdem/{room.id}")
    room.act("call")
    expect(player.heading("Your turn")).to_be_visible()
    assert player.page.evaluate("started") == []
    player.press("Check")
    assert player.page.evaluate("started") == ["click"]
