"""Bad input in each of the page's forms: what is said, where, and that nothing typed is lost."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import games
from casino.web.pages import STATIC
from tests.plugin.swap import Swap
from tests.support.games import all_games
from tests.support.nights import CASH
from tests.support.tables import Room
from tests.web.account import PASSWORD, answer, protected
from tests.web.layout import SMALL
from tests.web.nights import sits
from tests.web.operating import at_the_console
from tests.web.visitor import in_a_sandbox


def box(visitor, label):
    return visitor.page.get_by_label(label, exact=True).and_(visitor.page.locator(":enabled"))


def refuses(visitor, press, label, typed, sentence, *, then=lambda: None):
    """The sentence is in view and describes the box, which has the focus and still has its text."""
    field = box(visitor, label)
    field.fill(typed)
    visitor.button(press).last.click()
    then()
    expect(field).to_have_accessible_description(sentence)
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_be_focused()
    expect(field).to_have_value(typed)
    expect(visitor.page.get_by_role("alert").filter(has_text=sentence)).to_be_in_viewport(ratio=1)
    # Or the browser would put a bubble of its own over it.
    assert field.evaluate("box => box.form?.noValidate ?? true")


def test_signing_up_in_and_back(casino, visit):
    casino.player(name="Willa")
    visitor = visit(casino, screen=SMALL)
    visitor.excuse("status of 401", "status of 409", "status of 422")
    visitor.go("/")
    for typed, sentence in [
        ("  ", "Your name cannot be empty."),
        ("A", "Your name must be 2 to 24 characters long."),
        ("A" * 25, "Your name must be 2 to 24 characters long."),
        ("P\u0430ul", "Your name: No word may mix Latin letters with Cyrillic or Greek ones."),
        ("WiIIa", "Someone has that name, or one that looks like it. Choose another."),
    ]:
        refuses(visitor, "Play as a guest", "Your name", typed, sentence)
    visitor.is_accessible()
    box(visitor, "Your name").fill("Ada")
    visitor.does_not_see("Someone has that name")
    expect(box(visitor, "Your name")).not_to_have_attribute("aria-invalid", "true")

    visitor.press("I have a password")
    expect(box(visitor, "Your name")).to_have_value("Ada")
    refuses(visitor, "Sign in", "Password", "", "Password cannot be empty.")
    box(visitor, "Password").fill("a guess")
    visitor.press("Sign in")
    visitor.sees("Check the name and the password, and try again.")
    expect(box(visitor, "Password")).to_have_value("a guess")

    visitor.press("I have a recovery code")
    recover = "Recover my account"
    refuses(visitor, recover, "Recovery code", "", "Recovery code cannot be empty.")
    box(visitor, "Recovery code").fill("ABCD")
    short = "New password must be at least 8 characters long."
    refuses(visitor, recover, "New password", "short", short)
    expect(box(visitor, "Recovery code")).to_have_value("ABCD")


def test_the_account(casino, visit):
    ada, _ = protected(casino, name="Ada")
    player = visit(casino, ada, screen=SMALL)
    player.excuse("status of 403", "status of 422")
    player.go("/account")

    def prove(purpose):
        box(player, "Current password").fill(PASSWORD)
        answer(player, purpose)

    short = "New password must be at least 8 characters long."
    refuses(player, "Save password", "New password", "1234567", short)
    long = "New password must be 8 to 256 characters long."
    refuses(
        player,
        "Save password",
        "New password",
        "x" * 257,
        long,
        then=lambda: prove("Change password"),
    )
    refuses(player, "Change name", "New name", " Ada ", "That is your name already.")
    length = "New name must be 2 to 24 characters long."
    refuses(player, "Change name", "New name", "B", length, then=lambda: prove("Rename"))

    box(player, "New name").fill("Bea")
    player.press("Change name")
    refuses(player, "Rename", "Current password", "", "Current password cannot be empty.")
    refuses(player, "Rename", "Current password", "a guess", "That is not your current password.")
    player.press("Close")
    expect(box(player, "New name")).to_have_value("Bea")

    player.go("/account/data")
    player.press("Erase my account")
    refuses(player, "Erase", "Type “erase” to go on", "yes", "Type “erase” to go on, or cancel.")


def test_a_rooms_terms(casino, visit):
    account = casino.player()
    host = visit(casino, account, screen=SMALL)
    host.excuse("status of 422")
    host.go("/")
    host.press("Create a room", "Customise")
    host.page.get_by_role("radio", name="Tournament").check()
    blind = "Big blind must be a whole number from 1 to 100,000,000."
    for label, typed, sentence in [
        *(("Big blind", typed, blind) for typed in ("", "0", "-5", "fifty", "1.000", "1,5", "1e3")),
        ("Seconds a turn", "9", "Seconds a turn must be a whole number from 10 to 300."),
        ("Chips", "60", "Chips must be from 100, which is two big blinds, to 10,000,000."),
        ("Prizes", "70, half", "Each of the Prizes must be a whole number from 1 to 100."),
        ("Prizes", "5 " * 20, "Prizes can go to 10 places at most."),
        (
            "Hands a level",
            "2",
            "With computers, Hands a level must be 5 at least. Or play without them.",
        ),
    ]:
        before = box(host, label).input_value()
        refuses(host, "Create room", label, typed, sentence)
        box(host, label).fill(before)

    for label, typed in {
        "Buy-in": " 1,000 ",
        "Chips": "5 000",
        "Big blind": "\uff15\uff10",
    }.items():
        box(host, label).fill(typed)
    host.press("Create room")
    host.sees("Your room")
    terms = account.get(account.get("/v1/me")["active"][0]["url"])["terms"]
    assert (terms["buy_in"], terms["chips"], terms["stakes"]["big_blind"]) == (1000, 5000, 50)


def test_a_buy_in(casino, visit):
    room = Room(*casino.players(2), seats=3, terms=CASH)
    room.world = casino
    room.start()
    room.players.append(newcomer := casino.player())
    newcomer.post(room.invite)
    player = sits(visit, room, 2, screen=SMALL)
    player.press("Buy in")
    for typed in ("199", "1,001", "lots"):
        refuses(
            player, "Buy chips", "Chips", typed, "Chips must be a whole number from 200 to 1,000."
        )
    box(player, "Chips").fill(" 1,000 ")
    player.press("Buy chips")
    expect(player.page.get_by_label("Chips", exact=True)).to_have_count(0)
    assert newcomer.coins == (19_000, 1_000)


def test_a_raise(casino, visit):
    room = casino.room(2)
    room.world = casino
    seat = room.start()["hand"]["to_act"]
    player = sits(visit, room, seat, screen=SMALL)
    total = box(player, "Raise to total")
    total.fill("99")
    player.press("Raise to …")
    player.sees("Choose a whole total from 100 to 5,000.")
    expect(total).to_have_attribute("aria-invalid", "true")
    expect(total).to_have_value("99")
    expect(total).to_be_focused()
    total.fill(" 1,000 ")
    player.press("Raise to 1,000")
    expect(total).to_have_count(0)
    assert max(each["bet"] for each in room.get()["hand"]["table"]["seats"]) == 1_000


@pytest.mark.parametrize("casino_setup", [{"games": [*all_games(), Swap()]}], ids=["swap"])
def test_a_plugins_options(casino, visit):
    player = visit(casino, casino.player(), screen=SMALL)
    player.go("/play/swap")
    for typed in ("51", "2.5", ""):
        box(player, "Ante").fill(typed)
        player.press("Deal")
        player.sees("Ante must be a whole number from 2 to 50.")
        expect(box(player, "Ante")).to_have_attribute("aria-invalid", "true")
        expect(box(player, "Ante")).to_have_value(typed)
        expect(box(player, "Ante")).to_be_focused()


def test_staff(casino, visit):
    ada, _ = casino.player(name="Ada"), casino.player(name="Willa")
    stranger = visit(casino, screen=SMALL)
    stranger.go("/operator")
    stranger.page.get_by_label("Staff token").press("Enter")
    expect(box(stranger, "Staff token")).to_have_accessible_description(
        "Staff token cannot be empty."
    )

    operator = at_the_console(casino, visit, f"/players/{ada.id}", screen=SMALL)
    operator.excuse("status of 409", "status of 422")
    operator.press("Rename")
    box(operator, "New name").fill("Bea")
    refuses(operator, "Rename", "Reason", " ", "Reason cannot be empty.")
    long = "Reason must be at most 500 characters long. It is 501 now."
    refuses(operator, "Rename", "Reason", "x" * 501, long)
    box(operator, "Reason").fill("Rude")
    refuses(operator, "Rename", "New name", "B", "New name must be 2 to 24 characters long.")
    taken = "Someone has that name, or one that looks like it. Choose another."
    refuses(operator, "Rename", "New name", "Willa", taken)
    expect(box(operator, "Reason")).to_have_value("Rude")


@in_a_sandbox
def test_the_sandbox(casino, visit):
    player = visit(casino, account := casino.player(), screen=SMALL)
    player.excuse("status of 422")
    player.go("/")
    player.press("Sandbox controls")
    player.page.get_by_label("Scenario").select_option("Cards of my choice")
    refuses(player, "Stack the deck", "Cards", "As As", "Cards: A deck has only one As.")
    refuses(
        player, "Set the balance", "Balance", "-1", "Balance must be a whole number, 0 or more."
    )
    box(player, "Balance").fill("1,000")
    player.press("Set the balance")
    expect(player.link("Wallet: 1,000")).to_be_visible()
    assert account.coins == (1_000, 0)


def test_no_form_is_built_by_hand():
    """One that was would bring back the browser's bubbles, and boxes that refuse `1,000`."""
    by_hand = re.compile(r'h\(\s*"form"|type: "number"|setCustomValidity|reportValidity')
    scripts = [*(STATIC / "js").rglob("*.js"), *Path(games.__file__).parent.glob("*/page/*.js")]
    assert [path.name for path in scripts if by_hand.search(path.read_text())] == ["forms.js"]
