"""Founding a club, and getting into one by its link."""

import re

import pytest
from playwright.sync_api import expect

from casino.clubs import roster
from tests.support.client import Client
from tests.support.clubs import pack
from tests.web.account import PASSWORD, lose_answers, take_code, type_in
from tests.web.clubs import Club, opens, shown_link
from tests.web.layout import fits
from tests.web.visitor import PHONE


def clubs_of(player):
    return [each["name"] for each in player.get("/v1/me/clubs")["items"]]


def history_of(visitor):
    """The addresses that Back and Forward can reach."""
    entries = visitor.context.new_cdp_session(visitor.page).send("Page.getNavigationHistory")
    return " ".join(each["url"] for each in entries["entries"])


def newcomer(visit, casino, path):
    visitor = visit(casino, screen=PHONE)
    visitor.excuse("status of 404")
    visitor.go(path)
    return visitor


def test_a_guest_sets_a_password_on_the_way_and_keeps_the_name_through_a_refusal(casino, visit):
    Club(casino, name="Taken")
    account = casino.player()
    guest = opens(visit, account, "/")
    guest.excuse("status of 409")
    guest.link("Found a club").click()
    guest.sees("You need a password to own a club.")
    fits(guest)
    guest.is_accessible()

    type_in(guest, Club_name="Taken", New_password="short")
    guest.press("Save password and found the club")
    guest.sees("New password must be at least 8 characters long.")
    type_in(guest, New_password=PASSWORD)
    guest.press("Save password and found the club")
    take_code(guest)
    name = guest.page.get_by_label("Club name")
    expect(name).to_have_attribute("aria-invalid", "true")
    expect(name).to_have_value("Taken")
    guest.does_not_see("You need a password")

    name.fill("Friday Night")
    guest.press("Found the club")
    expect(guest.heading("Friday Night")).to_be_visible()
    [club] = account.get("/v1/me/clubs")["items"]
    expect(shown_link(guest)).to_have_value(f"{casino.url}/#/club-invite/{club['invite_code']}")
    guest.press("QR code")
    expect(guest.page.get_by_role("img", name="QR code of the invite link")).to_be_visible()


def test_a_guest_who_founds_in_one_press_is_still_given_a_recovery_code(casino, visit):
    account = casino.player()
    guest = opens(visit, account, "/clubs")
    type_in(guest, Club_name="Friday Night", New_password=PASSWORD)
    guest.press("Save password and found the club")
    expect(guest.page.locator("h1")).to_have_text("Friday Night")
    take_code(guest)
    assert casino.visitor.post("/v1/tokens", {"name": account.name, "password": PASSWORD})


def test_pressing_again_after_every_answer_was_lost_finds_the_one_club(casino, visit):
    account = casino.player(password=PASSWORD)
    owner = opens(visit, account, "/clubs")
    lose_answers(owner, "**/v1/clubs", times=5)
    type_in(owner, Club_name="Friday Night")
    owner.press("Found the club")
    owner.sees("The casino cannot be reached.")
    owner.button("Found the club").dblclick()
    expect(owner.heading("Friday Night")).to_be_visible()
    assert clubs_of(account) == ["Friday Night"]


def friend_takes_a_seat(visit, club):
    table, code = club.empty_table(6), club.code
    friend = newcomer(visit, club.owner.host, club.link)
    expect(friend.heading("Join Friday Night")).to_be_visible()
    lose_answers(friend, "**/v1/club-invites/*")
    account = friend.sign_up("Robin")
    expect(friend.page).to_have_url(re.compile(f"#{club.path}$"))
    friend.press("Join")
    expect(friend.button("Ready")).to_be_visible()
    assert account.get(table)["you"] is not None
    assert club.roles() == [(club.owner.id, "owner"), (account.id, "member")]
    assert code not in history_of(friend)


def test_a_friend_goes_from_the_link_to_a_seat_by_choosing_only_a_name(casino, visit):
    friend_takes_a_seat(visit, Club(casino))


@pytest.mark.parametrize("casino_setup", [{"sign_up": "invited"}], ids=["closed"])
def test_the_link_also_opens_a_casino_that_is_closed_to_strangers(casino, visit):
    invite = casino.staff("operator").post("/v1/operator/invites", {"reason": "The first player"})
    body = {"name": "Owner", "password": PASSWORD, "invite": invite["code"]}
    session = casino.visitor.post("/v1/players", body)
    owner = Client(casino, session["token"], session["player"])
    friend_takes_a_seat(visit, Club(casino, owner=owner))


def test_a_first_visit_by_a_clubs_link_is_light(casino, visit):
    friend, asked = visit(casino), []
    friend.page.on("request", lambda request: asked.append(request.url))
    friend.go(Club(casino).link)
    expect(friend.heading("Join Friday Night")).to_be_visible()
    friend.page.evaluate("document.fonts.ready.then(() => {})")
    assert 20 < len(asked) <= 60, len(asked)


def test_someone_who_is_signed_in_is_asked_and_a_member_goes_straight_in(casino, visit):
    club, account = Club(casino), casino.player()
    player = opens(visit, account, club.link)
    expect(player.heading("Join Friday Night?")).to_be_visible()
    fits(player, first=[player.button("Join the club")])
    player.is_accessible()
    player.press("No thanks")
    expect(player.link("Found a club")).to_be_visible()
    assert clubs_of(account) == []

    player.go(club.link)
    player.button("Join the club").dblclick()
    player.sees("2 members")
    expect(shown_link(player)).to_be_visible()
    player.go("/wallet")
    expect(shown_link(player)).to_have_count(0)
    player.go(club.link)
    expect(shown_link(player)).to_be_visible()
    assert club.code not in history_of(player)


def test_signing_up_in_another_tab_does_not_join_the_club(casino, visit):
    waiting = newcomer(visit, casino, Club(casino).link)
    expect(waiting.heading("Join Friday Night")).to_be_visible()
    other = waiting.context.new_page()
    other.goto(casino.url)
    other.get_by_label("Your name").fill("Robin")
    other.get_by_label("Your name").press("Enter")
    expect(waiting.button("Join the club")).to_be_visible()
    waiting.sees("It has 1 member.")


def test_a_replaced_link_says_so_before_and_after_the_question(casino, visit):
    club, account = Club(casino), casino.player()
    link = club.link
    player = opens(visit, account, link)
    expect(player.button("Join the club")).to_be_visible()
    club.owner.post(f"{club.url}/invite")
    player.press("Join the club")
    expect(player.heading("This link no longer works")).to_be_visible()
    player.page.reload()
    expect(player.heading("This link no longer works")).to_be_visible()
    expect(newcomer(visit, casino, link).heading("no longer works")).to_be_visible()
    assert clubs_of(account) == []


def test_a_full_club_says_so_to_a_player_and_to_a_newcomer(casino, visit):
    club, account = Club(casino), casino.player()
    pack(casino, club, roster.MOST_MEMBERS - 2)
    player = opens(visit, account, club.link)
    player.excuse("status of 409")
    expect(player.button("Join the club")).to_be_visible()
    casino.player().post(club.invite())
    player.press("Join the club")
    expect(player.heading("This club is full")).to_be_visible()
    newcomer(visit, casino, club.link).sees("This club is full")


def test_the_limits_on_clubs_are_said(casino, visit):
    account = casino.player(password=PASSWORD)
    for number in range(roster.MOST_JOINED):
        Club(casino, account, name=f"Club {number}")
    player = opens(visit, account, Club(casino).link)
    player.excuse("status of 409")
    player.press("Join the club")
    player.sees("You can be in 20 clubs at most. Leave one first.")
    player.go("/clubs")
    type_in(player, Club_name="One more")
    player.press("Found the club")
    expect(player.page.locator(".form-trouble")).to_contain_text("You can be in 20 clubs at most.")
