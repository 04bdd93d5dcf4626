"""A sandbox's banner and its controls."""

from playwright.sync_api import expect

from tests.support.scenes import started
from tests.web.layout import SMALL, fits, table_fits
from tests.web.visitor import PHONE, in_a_sandbox

CONTROLS = "Sandbox controls"
pytestmark = in_a_sandbox


def test_every_screen_says_so_signed_in_or_not(casino, visit):
    visitor = visit(casino, screen=SMALL)
    banner = visitor.page.get_by_role("complementary", name="Sandbox")
    for path in "/", "/audit", "/operator":
        visitor.go(path)
        expect(banner).to_be_in_viewport(ratio=1)
    visitor.press(CONTROLS, "+ 1 day")
    visitor.sees("It is Jan 2, 2030")
    visitor.sees("Sign in as a player")
    visitor.page.goto(f"{casino.url}/docs")
    expect(banner).to_be_in_viewport(ratio=1)


def test_a_scenario_chosen_cards_a_wallet_and_a_malfunction(casino, visit):
    account = casino.player()
    player = visit(casino, account, screen=SMALL)
    page = player.page
    player.go("/play/caribbean-stud")
    player.press(CONTROLS)
    page.get_by_label("Scenario").select_option("royal-flush")
    fits(player, player.button("Close"))
    player.is_accessible()
    player.press("Stack the deck", "Dismiss", "Add a chip to the ante", "Deal", "Bet 50")
    expect(player.heading("You win 25,025")).to_be_visible()
    table_fits(player, "Deal again", also=player.button(CONTROLS))

    player.press(CONTROLS)
    page.get_by_label("Scenario").select_option("Cards of my choice")
    page.get_by_label("Cards", exact=True).fill("as 1d")
    player.press("Stack the deck")
    player.sees("“1d” is not a card")
    page.get_by_label("Cards", exact=True).fill("as, 10D 2c 3c 4c")
    player.press("Stack the deck", "Deal again · 25")
    player.shows_cards("""[aria-label="Player's cards"]""", "As Td 2c 3c 4c")
    player.press(CONTROLS, "Void my hand of Caribbean Stud")
    expect(player.heading("Hand voided")).to_be_visible()

    player.press(CONTROLS)
    page.get_by_label("Balance").fill("7")
    player.press("Set the balance")
    player.link("Wallet: 7").click()
    expect(page.get_by_role("row", name="Balance set in the sandbox")).to_contain_text("−45,018")

    won = account.every("/v1/me/hands")[-1]
    assert player.check_deal(won["id"])[0] == "A stacked hand has no proof"


def test_every_countdown_follows_the_clock_and_a_rooms_hand_can_be_voided(casino, visit):
    room = started(casino, 2)
    mover, other = (visit(casino, account, screen=PHONE) for account in room.players)
    for player in mover, other:
        player.page.clock.set_fixed_time(0)  # like the casino's, so that the figures are exact
        player.go(f"/room/holdem/{room.id}")
        expect(player.page.get_by_role("timer").first).to_have_text("45")
    mover.press(CONTROLS, "+ 10 seconds")
    for player in mover, other:
        expect(player.page.locator(".countdown").first).to_have_text("35")
    mover.press("Void my hand of Texas Hold'em")
    for player in mover, other:
        expect(player.heading("Hand voided")).to_be_visible()


def test_a_full_table_still_fits_every_screen(casino, visit):
    room = casino.room(6)
    player = visit(casino, room.players[room.start()["hand"]["to_act"]], screen=SMALL)
    player.go(f"/room/holdem/{room.id}")
    table_fits(player, "Raise to", also=player.button(CONTROLS))
