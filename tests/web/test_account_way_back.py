"""A guest comes back after the browser has cleared what scripts stored (A8)."""

import pytest
from playwright.sync_api import expect

from casino.core.clock import DAY, timestamp
from tests.support.server import eventually
from tests.web.account import PASSWORD, answer
from tests.web.visitor import PHONE

NO_ICON = '<link rel="icon" href="data:,">'


def new_guest(casino, visit, **options):
    guest = visit(casino, screen=PHONE, **options)
    guest.excuse("Cross-Origin-Opener-Policy")
    guest.go("/")
    ada = guest.sign_up("Ada")
    eventually(guest.context.cookies)
    return guest, ada


def come_back_as_on_safari(visitor):
    """Storage goes while the page is closed. An open one would ask on, with no token."""
    page, address = visitor.page, visitor.page.url
    blank = f"{visitor.url}/way-back/blank"  # on the cookie's path, where a script might read it
    page.route(blank, lambda route: route.fulfill(content_type="text/html", body=NO_ICON))
    page.goto(blank)
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    assert page.evaluate("document.cookie") == ""
    page.goto(address)


@pytest.mark.parametrize("lan", [False, True])
def test_a_guest_comes_back_from_a_years_break(casino, visit, lan):
    guest, ada = new_guest(casino, visit, lan=lan)
    ada.post("/v1/me/break", {"until": timestamp(casino.clock() + 365 * DAY)})
    casino.clock.advance(366 * 86_400)
    come_back_as_on_safari(guest)
    guest.sees("Welcome, Ada")


def test_no_new_guest_is_offered_until_the_casino_has_said_who_was_kept(casino, visit):
    guest, _ = new_guest(casino, visit)
    guest.excuse("ERR_FAILED")
    guest.page.route("**/way-back", lambda route: route.abort())
    come_back_as_on_safari(guest)
    expect(guest.button("Try again")).to_be_visible()
    guest.page.unroute("**/way-back")
    guest.sees("Welcome, Ada")


def test_signing_out_leaves_no_way_back(casino, visit):
    guest, _ = new_guest(casino, visit)
    guest.excuse("status of 401")
    guest.go("/account")
    guest.sees("You have none yet")
    guest.press("Sign out")
    with guest.page.expect_response("**/tokens/current"):
        answer(guest, "Sign out")
    come_back_as_on_safari(guest)
    expect(guest.button("Play as a guest")).to_be_visible()
    assert guest.context.cookies() == []


def test_someone_with_a_password_is_not_kept(casino, visit):
    guest, ada = new_guest(casino, visit)
    ada.patch("/v1/me", {"password": PASSWORD})
    come_back_as_on_safari(guest)
    expect(guest.button("I have a password")).to_be_visible()
    assert guest.context.cookies() == []
