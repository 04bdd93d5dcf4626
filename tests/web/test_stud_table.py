"""Caribbean Stud in the browser."""

from playwright.sync_api import expect

from tests.support.tables import deal_stud
from tests.web.visitor import PHONE, in_a_sandbox

FLUSH = "Ah Jh 8h 5h 2h"
PAIR = "9c 9d Ks 4c 3d"
QUEEN_HIGH = "Qc Td 7s 4c 3d"


def test_a_hand_from_the_first_chip_to_dealing_again(casino, visit):
    casino.shuffler.stack(f"{FLUSH} {PAIR}")
    casino.shuffler.stack(f"{FLUSH} {QUEEN_HIGH}")
    player = visit(casino, casino.player(), screen=PHONE, animated=True)
    page = player.page
    player.go("/")
    player.link("Play Stud").click()

    spot = page.get_by_role("button", name="Ante").filter(has_text="Ante")
    page.get_by_role("radio", name="100 chip").check()
    spot.click(click_count=2)
    page.get_by_role("radio", name="25 chip").check()
    spot.click(modifiers=["Shift"])
    player.press("Take a chip off the ante")
    expect(spot).to_have_text("Ante 150")
    player.fits_the_screen()
    player.is_accessible()

    player.press("Deal")
    player.shows_cards("""[aria-label="Player's cards"]""", FLUSH)
    player.shows_cards("""[aria-label="Dealer's cards"]""", "9c")
    expect(page.locator(".reserve")).to_contain_text("300")
    expect(page.get_by_role("log")).to_contain_text("The dealer shows the 9 of clubs")
    player.press("Hint")
    player.sees("Best play: bet")

    player.press("Bet 300")
    expect(player.heading("You win 1,650")).to_be_visible()
    player.shows_cards("""[aria-label="Dealer's cards"]""", PAIR)
    expect(page.locator(".pay-table [aria-current]")).to_have_text("Flush5 to 1")
    expect(player.link("Wallet: 21,650")).to_be_visible()
    player.fits_the_screen()
    player.is_accessible()

    player.press("Deal again · 150", "Bet 300")
    player.sees("Dealer does not qualify: ante wins, bet returned.")
    expect(page.locator(".pay-table [aria-current]")).to_have_count(0)


def test_an_open_hand_resumes_and_a_tap_hurries_the_reveal(casino, visit):
    casino.shuffler.stack(f"{QUEEN_HIGH} {FLUSH}")
    account = casino.player()
    deal_stud(account)
    player = visit(casino, account, animated=True)
    # So slow that the reveal cannot end by itself within the test's patience.
    player.remember("settings", {"speed": 0.001})
    player.go("/")
    player.link("Resume hand").click()
    expect(player.button("Bet 200")).to_be_focused()
    expect(player.button("Bet 200")).to_be_enabled()
    player.page.keyboard.press("Enter")
    player.sees("Tap the table to hurry.")
    player.page.locator(".stud-felt").click()
    expect(player.heading("You lose 300")).to_be_visible()


def test_a_lost_answer_and_a_busy_server_still_deal_only_once(casino, visit):
    account = casino.player()
    player = visit(casino, account)
    player.excuse("ERR_FAILED", "status of 503")
    keys = []

    def misbehave(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) == 1:
            route.fetch()
            route.abort()
        elif len(keys) == 2:
            route.fulfill(status=503, json={"code": "unavailable", "detail": "Busy."})
        else:
            route.continue_()

    player.page.route("**/caribbean-stud/hands", misbehave)
    player.go("/play/caribbean-stud")
    player.press("Add a chip to the ante", "Deal")
    expect(player.button("Bet 50")).to_be_visible()
    assert len(keys) == 3 and len(set(keys)) == 1
    assert account.coins == (19_925, 75)
    player.press("Fold")
    player.sees("You folded: ante loses, reserve returned.")


@in_a_sandbox
def test_an_ante_beyond_the_wallet_is_lowered_to_the_largest_affordable(casino, visit):
    account = casino.player()
    account.put("/v1/sandbox/wallet", {"balance": 2000})
    player = visit(casino, account)
    player.excuse("status of 409")
    player.go("/play/caribbean-stud")
    player.page.get_by_role("radio", name="500 chip").check()
    player.press("Add a chip to the ante", "Add a chip to the ante", "Deal")
    player.sees("It is now 666")
    player.press("Deal")
    expect(player.button("Bet 1,332")).to_be_visible()
