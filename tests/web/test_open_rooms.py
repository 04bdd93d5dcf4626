"""Rooms that need no invite: listed ones, and a club's tables."""

import pytest
from playwright.sync_api import expect

from tests.support.tables import Room
from tests.web.layout import SMALL, fits, table_fits
from tests.web.lobby import adult, arrives, balance, open_room
from tests.web.nights import confirm, row


@pytest.fixture
def club(casino):
    """Its id, its owner and two members."""
    owner = casino.player(name="Owner", password="a long password")
    members = [casino.player(name=name) for name in ("Bo", "Cy")]
    founded = owner.post("/v1/clubs", {"name": "Friday Night"})
    for member in members:
        member.post(f"/v1/club-invites/{founded['invite_code']}")
    return founded["id"], owner, *members


def press_in(visitor, of_list, text, name):
    row(visitor, of_list, text).get_by_text(name, exact=True).click()


def test_a_host_lists_a_room_and_a_stranger_reads_its_terms_and_joins(casino, visit):
    host = arrives(visit, casino, casino.player(name="Ada"), SMALL)
    stranger = arrives(visit, casino, bo := casino.player(name="Bo"), SMALL)
    host.press("Create a room")
    host.page.get_by_role("switch", name="List it in the lobby").check()
    host.press("Cash night", "I am an adult")
    host.sees("This room is public")
    expect(host.button("React")).to_have_count(0)

    press_in(stranger, "Listed rooms", "Ada", "Join")
    stranger.sees("Joining is free")
    expect(stranger.page.get_by_role("dialog")).to_contain_text("Any adult")
    fits(stranger, stranger.button("Take a seat"))
    stranger.is_accessible()
    stranger.page.get_by_label("I am an adult").check()
    stranger.press("Take a seat")
    stranger.sees("This room is public")
    assert balance(bo) == 20_000
    stranger.press("Ready")
    expect(stranger.button("Start")).to_have_count(0)
    host.press("Ready", "Start")
    stranger.sees("Public room")
    host.press("Players", "End the game")
    confirm(host, "End the game")
    host.sees("Last hand")


def test_a_listed_match_that_one_has_left_is_not_taken_for_a_quick_match(casino, visit):
    room = open_room(adult(casino), bo := adult(casino), seats=2, terms={})
    room.start()
    room.play_out()
    room.post(bo, "leave")
    player = visit(casino, bo)
    player.excuse("status of 404")
    player.go(f"/room/holdem/{room.url.rpartition('/')[2]}")
    player.sees("You no longer have a seat in this room.")
    expect(player.button("Play again")).to_have_count(0)


def test_a_watcher_from_the_lobby_comes_back_after_dropping_out_and_then_sits(casino, visit):
    room = open_room(adult(casino, name="Ada"), adult(casino))
    room.start()
    watcher = arrives(visit, casino, account := casino.player())
    watcher.excuse("status of 404")
    press_in(watcher, "Listed rooms", "Ada", "Watch")
    watcher.press("I am an adult")
    watcher.sees("You are watching")
    watcher.shows_cards(".seat", "")
    watcher.link("Lobby").last.click()
    room.post(account, "leave")
    watcher.link("Go back to watching").click()
    watcher.press("Take a seat")
    watcher.sees("Buy in to play")


def test_whoever_loses_the_last_seat_is_told(casino, visit):
    room = open_room(adult(casino, name="Ada"), seats=2)
    late = arrives(visit, casino, adult(casino))
    press_in(late, "Listed rooms", "Ada", "Join")
    adult(casino).post(f"{room.url}/join")
    late.press("Take a seat")
    late.sees("That table has just filled.")


def test_the_invite_to_a_listed_room_asks_for_an_adult(casino, visit):
    room = open_room(adult(casino))
    friend = visit(casino, casino.player())
    friend.go(f"/join/holdem/{room.get()['invite_code']}")
    friend.sees("The room is public")
    friend.press("Take a seat", "I am an adult")
    expect(friend.heading("Your room")).to_be_visible()


def test_an_organiser_runs_a_table_without_sitting(casino, visit, club):
    club_id, owner, bo, cy = club
    organiser = visit(casino, owner, screen=SMALL)
    organiser.go(f"/new-room/{club_id}")
    organiser.page.get_by_role("switch", name="Take a seat yourself").uncheck()
    fits(organiser)
    organiser.is_accessible()
    organiser.press("Cash night")
    organiser.sees("This table is waiting for players.")
    expect(organiser.link("Friday Night")).to_have_attribute("href", f"#/club/{club_id}")
    fits(organiser, organiser.button("Start"), organiser.button("Take a seat"))

    member = arrives(visit, casino, bo)
    press_in(member, "Your clubs", "Friday Night", "Join")
    member.sees("Blinds 25/50")
    member.press("Ready")
    expect(member.button("Start")).to_be_enabled()
    url = bo.get("/v1/wallet")["active"][0]["url"]
    cy.post(f"{url}/join")
    organiser.press("Remove Cy")
    confirm(organiser, "Remove")
    organiser.press("Start")
    table_fits(organiser, "You are running this table")
    organiser.shows_cards(".seat", "")

    organiser.press("Players", "Pause")
    expect(organiser.page.get_by_role("dialog")).to_have_count(0)
    if bo.get(url)["status"] == "playing":  # The computers may all have folded.
        Room.at(url, bo).act_as(bo, "fold")
    member.sees("A host has paused the game.")
    organiser.press("Resume")
    member.sees("Play resumes within a minute")
    organiser.press("Players", "End the game")
    confirm(organiser, "End the game")
    organiser.press("See the ledger", "Close the table")
    confirm(organiser, "Close the table")
    organiser.sees("has closed")
    assert bo.get("/v1/wallet")["active"] == []


def test_an_organiser_comes_from_the_lobby_and_sits_and_a_guest_gets_no_link(casino, visit, club):
    club_id, owner, bo, _ = club
    room = open_room(bo, club_id=club_id)
    organiser = arrives(visit, casino, owner)
    press_in(organiser, "Your clubs", "Friday Night", "Run")
    organiser.press("Take a seat")
    expect(organiser.button("Ready")).to_be_visible()

    guest = visit(casino, casino.player())
    guest.go(f"/join/holdem/{room.get()['invite_code']}")
    guest.press("Take a seat")
    guest.sees("A club's table.")
    expect(guest.page.locator("main a[href*='/club/']")).to_have_count(0)
