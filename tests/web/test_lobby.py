"""Getting in, the wallet and the settings."""

import re

from playwright.sync_api import expect

from casino.core.clock import HOUR, timestamp
from tests.support.tables import play_stud
from tests.web.layout import SMALL, fits
from tests.web.visitor import PHONE, in_a_sandbox


def test_a_guest_claims_the_gift_then_signs_in_with_a_password(casino, visit):
    casino.player(name="Taken")
    guest = visit(casino, screen=PHONE)
    guest.excuse("status of 409")
    guest.go("/")
    expect(guest.page.get_by_text("Play money only")).to_be_visible()
    guest.is_accessible()
    guest.page.get_by_label("Your name").fill("taken")
    guest.press("Play as a guest")
    expect(guest.page.get_by_label("Your name")).to_have_accessible_description(
        re.compile("Someone has that name")
    )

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


def test_an_open_lobby_follows_a_game_being_switched_off_and_on(casino, visit):
    visitor, operator = visit(casino, casino.player()), casino.staff("operator")
    operator.patch("/v1/operator/games/holdem", {"enabled": False, "reason": "Repairs."})
    visitor.go("/")
    visitor.sees("closed for now: Repairs.")
    visitor.button("How to play").first.focus()

    operator.patch("/v1/operator/games/holdem", {"enabled": True, "reason": "Mended."})
    expect(visitor.button("Quick Match")).to_be_visible()
    visitor.does_not_see("closed for now")
    operator.patch("/v1/operator/games/holdem", {"enabled": False, "reason": "Broken again."})
    visitor.sees("closed for now: Broken again.")
    expect(visitor.button("Quick Match")).to_have_count(0)
    expect(visitor.button("How to play").first).to_be_focused()


def test_an_open_lobby_follows_a_suspension_its_lifting_and_a_rename(casino, visit):
    visitor, operator = visit(casino, player := casino.player()), casino.staff("operator")
    account, barred = f"/v1/operator/players/{player.id}", visitor.page.locator("main .barred")
    visitor.go("/")
    visitor.sees("Choose your table")
    operator.patch(account, {"suspended": True, "reason": "Collusion."})
    expect(barred).to_contain_text("Collusion.")
    operator.patch(account, {"suspended": False, "name": "Polite", "reason": "Sorted out."})
    expect(barred).to_have_count(0)
    visitor.sees("Welcome, Polite")
    expect(visitor.link("Account: Polite")).to_be_visible()


def test_an_open_lobby_stops_speaking_of_a_break_once_it_ends(casino, visit):
    visitor = visit(casino, player := casino.player())
    player.post("/v1/me/break", {"until": timestamp(casino.clock.now + HOUR)})
    visitor.page.clock.install()
    visitor.go("/")
    visitor.sees("You are on a break")
    casino.clock.advance(3600)
    visitor.page.clock.fast_forward(HOUR)
    visitor.does_not_see("You are on a break")


@in_a_sandbox
def test_the_statement_colours_what_a_hand_came_to_and_not_a_returned_stake(casino, visit):
    visitor = visit(casino, player := casino.player(), screen=SMALL)
    play_stud(player, kind="fold")
    aces, kings = "As Ad 2c 7h 9d", "Ks Kd 3c 8h Td"
    for cards in (f"{kings} {aces}", f"{aces} {kings}"):
        player.put("/v1/sandbox/next-deal", {"game": "caribbean-stud", "cards": cards.split()})
        play_stud(player)
    visitor.go("/wallet")
    statement = visitor.page.get_by_role("table", name="Statement")
    expect(statement.locator(".up")).to_have_text(["Won 300", "+20,000"])
    expect(statement.locator(".down")).to_have_text(["Lost 300", "Lost 100"])
    expect(statement.get_by_role("row", name="Lost 100")).to_contain_text("+200")
    fits(visitor)
