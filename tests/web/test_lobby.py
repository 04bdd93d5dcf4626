"""Getting in, the wallet and the settings."""

from playwright.sync_api import expect

from tests.web.visitor import PHONE


def test_a_guest_claims_the_gift_then_signs_in_with_a_password(casino, visit):
    casino.player(name="Taken")
    guest = visit(casino, screen=PHONE)
    guest.excuse("status of 409")
    guest.go("/")
    expect(guest.page.get_by_text("Play money only")).to_be_visible()
    guest.is_accessible()
    guest.page.get_by_label("Your name").fill("taken")
    guest.press("Play as a guest")
    expect(guest.page.locator("form").get_by_role("alert")).to_contain_text("name")

    guest.sign_up("Newcomer")
    guest.press("Claim 5,000 free coins")
    guest.sees("Next gift")
    guest.is_accessible()
    guest.link("Wallet: 25,000").click()
    expect(guest.page.get_by_role("row", name="Daily gift")).to_contain_text("+5,000")

    guest.link("Account").click()
    guest.page.get_by_label("New password").fill("a long password")
    guest.press("Save password")
    guest.press("I have saved it")
    guest.sees("Change your password")
    guest.press("Sign out")
    guest.page.get_by_label("Your name").fill("Newcomer")
    guest.page.get_by_label("Password").fill("a long password")
    guest.press("Sign in")
    expect(guest.link("Wallet: 25,000")).to_be_visible()


def test_settings_start_quiet_follow_the_system_and_are_remembered(casino, visit):
    visitor = visit(casino, animated=True, reduced_motion="reduce")
    page = visitor.page
    visitor.go("/")
    visitor.press("Settings")
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    expect(page.get_by_role("switch", name="Reduced motion")).to_be_checked()
    page.get_by_role("switch", name="Sound").check()
    page.get_by_role("switch", name="Reduced motion").uncheck()
    page.get_by_role("radio", name="Fast").check()
    visitor.is_accessible()

    page.reload()
    visitor.press("Settings")
    expect(page.get_by_role("switch", name="Sound")).to_be_checked()
    expect(page.get_by_role("radio", name="Fast")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-motion", "full")


def test_an_unknown_code_and_a_dead_token_each_have_a_way_forward(casino, visit):
    player = casino.player()
    visitor = visit(casino, player)
    visitor.excuse("status of 409", "status of 401")
    problem = {"code": "from_the_future", "detail": "Come back on Sunday."}
    visitor.page.route("**/gifts", lambda route: route.fulfill(status=409, json=problem))
    visitor.go("/")
    visitor.press("Claim 5,000 free coins")
    visitor.sees("Come back on Sunday.")

    player.delete("/v1/tokens/current")
    visitor.go("/wallet")
    visitor.sees("You have been signed out")
    expect(visitor.button("Sign in")).to_be_visible()
    expect(visitor.page.get_by_label("Your name")).to_have_value(player.name)
