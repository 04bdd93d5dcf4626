"""The waiting room and the invite: pictures, the QR code, the rules, and presses that are held."""

import re
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image, ImageOps
from playwright.sync_api import expect

from tests.support.nights import CASH, TOURNAMENT
from tests.support.tables import Room
from tests.web.account import answer, dialog
from tests.web.layout import SMALL, fits
from tests.web.nights import invite_path, row, sits
from tests.web.visitor import DESKTOP, PHONE

TABLET = {"width": 820, "height": 1400}


def waits(casino, visit, room, seat=0, **options):
    room.world = casino
    visitor = sits(visit, room, seat, **options)
    expect(visitor.button("Ready")).to_be_visible()
    return visitor


def hold(visitor, name):
    expect(visitor.button(name)).to_be_enabled()
    box = visitor.button(name).bounding_box()
    visitor.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    visitor.page.mouse.down()
    return box


@pytest.mark.parametrize("screen", [SMALL, TABLET, DESKTOP], ids=["small", "tablet", "desktop"])
def test_a_held_ready_stays_where_it_is_and_keeps_its_click(casino, visit, screen):
    room = Room(casino.player(), seats=6)
    host = waits(casino, visit, room, screen=screen)
    box = hold(host, "Ready")
    for name in ("Bo", "Cy", "Di"):
        casino.player(name=name).post(room.invite)
    expect(row(host, "Players", "Di")).to_have_count(1)
    host.page.mouse.up()
    expect(host.button("Not ready")).to_be_visible()
    assert room.get()["seats"][0]["ready"]
    assert host.button("Not ready").bounding_box()["y"] == pytest.approx(box["y"], abs=1)


@pytest.mark.parametrize("newcomer_is_ready", [True, False])
def test_a_held_start_is_answered_whoever_has_joined(casino, visit, newcomer_is_ready):
    room = Room(casino.player(), seats=3)
    host = waits(casino, visit, room)
    host.press("Ready")
    hold(host, "Start")
    bo = casino.player(name="Bo")
    bo.post(room.invite)
    host.sees(re.compile("Waiting for .Bo. to be ready"))
    if newcomer_is_ready:
        room.post(bo, "ready")
        host.sees("Everyone is ready")
    host.page.mouse.up()
    if newcomer_is_ready:
        expect(host.dock).to_be_visible()
    else:
        host.sees("It has not started, since not everyone is ready.")
        expect(host.button("Start")).to_be_disabled()


def test_open_levels_focus_and_scroll_survive_a_newcomer(casino, visit):
    room = Room(casino.player(), seats=6, terms=TOURNAMENT)
    host = waits(casino, visit, room, screen=SMALL)
    levels = host.page.get_by_text("Every level")
    levels.click()
    casino.player(name="Bo").post(room.invite)
    expect(row(host, "Players", "Bo")).to_have_count(1)
    expect(host.page.get_by_role("table", name="Levels")).to_be_visible()
    expect(levels).to_be_focused()
    expect(levels).to_be_in_viewport()


def scan(visitor):
    """What a camera would read from the screen."""
    expect(visitor.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    screen = Image.open(BytesIO(visitor.page.screenshot()))
    [code] = zxingcpp.read_barcodes(screen, try_invert=False)
    return code.text


def test_the_qr_code_is_the_invite_link_even_once_that_is_replaced(casino, visit):
    ada, bo, cy = casino.players(3)
    room = Room(ada, bo, cy, seats=6)
    files = []
    guest = waits(casino, visit, room, 1, screen=SMALL, lan=True)
    guest.page.on("request", lambda request: files.append(request.url))
    first = guest.page.get_by_label("Invite link", exact=True).input_value()
    guest.press("QR code")
    assert scan(guest) == first == f"{guest.url}/#{invite_path(room)}"
    assert any(url.endswith("/vendor/qr.js") for url in files), (
        "It was loaded before it was wanted."
    )
    guest.does_not_see("works only on this computer")
    guest.is_accessible()

    picture = guest.page.get_by_role("img", name="QR code")
    modules = int(picture.get_attribute("viewBox").split()[-1])
    shot = Image.open(BytesIO(picture.screenshot())).convert("L")
    inner = ImageOps.crop(shot, 1)  # Its edge may share a pixel with the dialog.
    left, top, right, bottom = ImageOps.invert(inner).getbbox()
    margins = (left, top, inner.width - right, inner.height - bottom)
    assert min(margins) + 2 >= 4 * inner.width / modules

    ada.delete(f"{room.url}/members/{cy.id}")
    second = f"{guest.url}/#/join/holdem/{room.get()['invite_code']}"
    expect(guest.page.get_by_label("Invite link", exact=True)).to_have_value(second)
    assert scan(guest) == second != first
    fits(guest)


def test_the_qr_code_says_when_no_phone_can_reach_its_address(casino, visit):
    host = waits(casino, visit, Room(casino.player()))
    host.sees("This address works only on this computer")
    host.press("QR code")
    expect(dialog(host)).to_contain_text("A phone cannot open this")


def test_share_hands_the_link_to_the_device_and_a_closed_sheet_is_no_error(casino, visit):
    room = Room(casino.player())
    host = waits(casino, visit, room, lan=True)
    expect(host.button("Copy link")).to_be_visible()
    expect(host.button("Share")).to_have_count(0)
    host.page.add_init_script(
        """navigator.share = async (data) => {
          window.shared = data;
          throw new DOMException("The sheet was closed.", "AbortError");
        };"""
    )
    host.page.reload()
    host.press("Share")
    assert host.page.evaluate("window.shared") == {"url": f"{host.url}/#{invite_path(room)}"}
    fits(host)
    expect(host.page.locator(".notice.trouble")).to_have_count(0)


def test_a_cash_game_shows_the_qr_code_while_it_runs(casino, visit):
    room = Room(*casino.players(2), seats=3, terms=CASH)
    room.world = casino
    room.start()
    host = sits(visit, room, 0, lan=True)
    host.press("Players", "QR code")
    assert scan(host) == f"{host.url}/#{invite_path(room)}"


def picture_of(visitor, name):
    return row(visitor, "Players", name).locator("[data-avatar]")


def test_a_picture_is_chosen_in_the_waiting_room_or_the_account(casino, visit):
    ada, bo = casino.player(name="Ada"), casino.player(name="Bo")
    room = Room(ada, bo)
    here, friend = waits(casino, visit, room, screen=SMALL), waits(casino, visit, room, 1)
    given = [seat["avatar"] for seat in room.get()["seats"]]
    for name, avatar in zip(("Ada", "Bo"), given, strict=True):
        expect(picture_of(friend, name)).to_have_attribute("data-avatar", avatar)
    first, second, *_ = (each for each in ("owl", "fox", "bee", "pig") if each not in given)

    here.press("Change your picture")
    here.is_accessible()
    fits(here)
    answer(here, first.title())
    expect(dialog(here)).to_have_count(0)
    for visitor in (here, friend):
        expect(picture_of(visitor, "Ada")).to_have_attribute("data-avatar", first)

    here.go("/account")
    chosen = here.page.get_by_role("button", pressed=True)
    expect(chosen).to_have_accessible_name(first.title())
    here.page.get_by_label("New name").fill("Half typed")
    here.press(second.title())
    expect(chosen).to_have_accessible_name(second.title())
    expect(picture_of(friend, "Ada")).to_have_attribute("data-avatar", second)
    expect(here.page.get_by_label("New name")).to_have_value("Half typed")


@pytest.mark.parametrize(
    ("terms", "rules", "not_said"),
    [
        (None, ["A computer plays for you"], "Drawn at the start"),
        (CASH, ["Wait for the big blind, or post one", "You sit out"], "A computer plays"),
        (TOURNAMENT, ["Drawn at the start", "No computer plays for you"], "Joining late"),
    ],
    ids=["match", "cash", "tournament"],
)
def test_the_terms_give_each_formats_own_rules(casino, visit, terms, rules, not_said):
    room = Room(casino.player(), terms=terms)
    invited = visit(casino, casino.player(), screen=PHONE)
    invited.go(invite_path(room))
    for visitor in (waits(casino, visit, room), invited):
        for rule in rules:
            visitor.sees(rule)
        visitor.does_not_see(not_said)


def test_a_room_says_that_its_game_is_closed_only_while_it_is(casino, visit):
    host = waits(casino, visit, Room(casino.player()))
    operator = casino.staff("operator")
    operator.patch("/v1/operator/games/holdem", {"enabled": False, "reason": "Repairs"})
    host.sees("The game is closed for now, so no match can start.")
    operator.patch("/v1/operator/games/holdem", {"enabled": True, "reason": "Repaired"})
    host.sees("Choose Ready to buy in")
    host.does_not_see("closed for now")


@pytest.mark.parametrize("watchers", [True, False])
def test_whoever_was_removed_from_a_cash_game_is_told_so_at_its_door(casino, visit, watchers):
    ada, bo, cy = casino.players(3)
    room = Room(ada, bo, cy, seats=6, terms={**CASH, "watchers": watchers})
    room.start()
    room.act("fold")
    room.act("fold")
    ada.delete(f"{room.url}/members/{cy.id}")
    removed = visit(casino, cy, screen=SMALL)
    removed.excuse("status of 409")
    removed.go(f"/join/holdem/{room.get(ada)['invite_code']}")
    expect(removed.heading("The host removed you")).to_be_visible()
    removed.sees("You cannot come back to this cash game.")
    expect(removed.button("Take a seat")).to_have_count(0)
    room.post(ada, "end")
    expect(removed.button("Take a seat")).to_be_visible()


def test_a_search_that_the_casino_ends_shows_its_notice(casino, visit):
    ada = casino.player()
    ada.patch("/v1/me", {"adult": True})
    player = visit(casino, ada, screen=SMALL)
    player.go("/")
    player.press("Quick Match")
    player.sees("1 of 6 seats taken")
    casino.staff("operator").patch(
        "/v1/operator/games/holdem", {"enabled": False, "reason": "Dust"}
    )
    casino.clock.advance(20)
    expect(player.heading("The search has ended")).to_be_visible()
    expect(player.page.locator("main")).to_contain_text("Your Quick Match search ended, as")
    expect(player.page.locator("main")).to_contain_text("Dust")
    expect(player.page.get_by_text("You paid nothing")).to_have_count(1)
    fits(player, player.button("Search again"))


def test_a_private_room_that_an_operator_closes_gives_their_reason(casino, visit):
    room = Room(*casino.players(2))
    host = waits(casino, visit, room, screen=SMALL)
    casino.staff("operator").post(f"/v1/operator/rooms/{room.id}/close", {"reason": "Fire drill"})
    expect(host.heading("This room has closed")).to_be_visible()
    expect(host.page.locator("main")).to_contain_text("Fire drill")
    expect(host.button("Play again")).to_have_count(0)
    fits(host, host.link("Go to the lobby"))


def test_nothing_goes_on_saying_suspended_once_that_is_lifted(casino, visit):
    ada, operator = casino.player(), casino.staff("operator")
    invited, at_home = visit(casino, ada), visit(casino, ada)
    invited.excuse("status of 403")
    invited.go(invite_path(Room(casino.player())))
    at_home.go("/account")
    at_home.page.get_by_label("New password").fill("half typed")
    expect(invited.button("Take a seat")).to_be_visible()

    operator.patch(f"/v1/operator/players/{ada.id}", {"suspended": True, "reason": "Rude"})
    at_home.sees("You cannot change it while you are suspended.")
    invited.press("Take a seat")
    invited.sees("You are suspended")
    operator.patch(f"/v1/operator/players/{ada.id}", {"suspended": False, "reason": "Sorry"})
    expect(at_home.button("Change name")).to_be_visible()
    expect(at_home.page.get_by_label("New password")).to_have_value("half typed")
    invited.does_not_see("You are suspended")
