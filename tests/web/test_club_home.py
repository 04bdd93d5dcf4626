"""A club's home: its tables, members and nights, and what happens to it while someone looks."""

import re

import pytest
from playwright.sync_api import expect

from casino.clubs import roster
from tests.support.clubs import pack
from tests.support.tables import Room
from tests.web.account import PASSWORD, dialog, lose_answers
from tests.web.clubs import Club, opens, shown_link
from tests.web.layout import fits
from tests.web.nights import confirm, row

ASKS_AGAIN_MS = 15_000


def tables_of(visitor):
    return visitor.page.get_by_role("list", name="Open tables").get_by_role("listitem")


def member_row(visitor, name):
    return visitor.page.locator("tbody tr").filter(has_text=name)


def play_a_match(room):
    room.start()
    room.play_out()


def test_an_organiser_opens_and_runs_a_table_that_members_see_at_once(casino, visit):
    first = casino.player()
    club = Club(casino, first)
    organiser, member = opens(visit, club.owner, club.path), opens(visit, first, club.path)
    member.sees("No table is open.")
    organiser.link("Open a table").click()
    organiser.page.get_by_label("Take a seat yourself").uncheck()
    organiser.press("Cash night")
    expect(organiser.button("Close the table")).to_be_visible()
    organiser.page.go_back()

    expect(tables_of(member)).to_contain_text(["Empty"])
    expect(member.link("Run")).to_have_count(0)
    member.press("Join", "Ready")
    expect(member.button("Not ready")).to_be_visible()
    expect(tables_of(organiser)).to_contain_text([first.name])
    fits(organiser)
    organiser.is_accessible()
    organiser.link("Run").click()
    organiser.press("Start")
    expect(member.dock).to_be_visible()
    assert club.owner.get("/v1/wallet")["active"] == []


def test_an_organiser_still_runs_the_table_of_a_member_who_blocks_them(casino, visit):
    member = casino.player()
    club = Club(casino, member)
    club.table(member)
    organiser = opens(visit, club.owner, club.path)
    expect(organiser.button("Join")).to_be_enabled()
    member.put(f"/v1/me/blocks/{club.owner.id}")
    expect(organiser.button("No seat")).to_be_disabled()
    organiser.link("Run").click()
    expect(organiser.button("Close the table")).to_be_visible()


def test_another_clubs_tables_are_not_listed(casino, visit):
    member = casino.player()
    club, other = Club(casino, member), Club(casino, member, name="Other")
    club.empty_table(3)
    other.empty_table(5)
    expect(tables_of(opens(visit, member, club.path))).to_contain_text(["3 seats free"])
    expect(tables_of(opens(visit, member, other.path))).to_have_text([re.compile("5 seats free")])


def test_nights_appear_with_their_results_for_someone_who_did_not_play(casino, visit):
    players = casino.players(2)
    club = Club(casino, *players)
    owner = visit(casino, club.owner)
    owner.page.clock.install()
    owner.go(f"{club.path}/nights")
    owner.sees("None yet.")
    night = club.table(*players, terms={"format": "cash"})
    night.start()
    night.act("fold")
    night.post(club.owner, "end")
    night.play_out()
    for player in players:
        night.post(player, "leave")
    play_a_match(club.table(*players))

    owner.page.clock.fast_forward(ASKS_AGAIN_MS)
    expect(owner.button("Standings")).to_be_visible()
    owner.press("Ledger")
    for player in players:
        expect(row(owner, "Ledger", player.name)).to_contain_text("Bought")
    fits(owner)
    owner.press("Close")
    expect(owner.page.locator("tbody a, tbody .net")).to_have_count(0)
    owner.is_accessible()


def test_a_players_history_says_which_matches_were_a_clubs(casino, visit):
    players = casino.players(2)
    club = Club(casino, *players)
    for room in (lambda: club.table(*players), lambda: Room(*players)):
        play_a_match(played := room())
        for each in players:
            played.post(each, "leave")
    player = opens(visit, players[0], "/history/matches")
    rows = player.page.locator("tbody tr")
    expect(rows.last).to_contain_text("Club: Friday Night")
    expect(rows.first).not_to_contain_text("Club")
    club.leave(players[0])
    player.page.reload()
    expect(rows.last).to_contain_text("A club that you are not in")


def test_the_owner_names_an_organiser_who_removes_a_member_who_is_looking(casino, visit):
    helper, leaver = casino.players(2)
    club = Club(casino, helper, leaver)
    old_code = club.code
    owner, organiser = (opens(visit, it, f"{club.path}/members") for it in (club.owner, helper))
    member = opens(visit, leaver, club.path)
    organiser.sees("You are a member.")
    expect(organiser.page.locator("tbody button")).to_have_count(0)
    expect(shown_link(member)).to_be_visible()
    expect(member.button("Replace the link")).to_have_count(0)
    member.press("QR code")

    owner.press(f"Manage {helper.name}", "Make organiser")
    owner.sees("will be able to run every table")
    confirm(owner, "Make organiser")
    expect(member_row(owner, helper.name)).to_contain_text("Organiser")
    organiser.sees("You are an organiser.")
    expect(organiser.page.locator("tbody button")).to_have_count(1)

    organiser.press(f"Remove {leaver.name}", "Cancel")
    assert club.has(leaver)
    lose_answers(organiser, "**/members/*", "DELETE")
    organiser.press(f"Remove {leaver.name}")
    organiser.sees("The club's link will stop working")
    confirm(organiser, "Remove")
    organiser.sees("is out of the club")
    expect(member_row(organiser, leaver.name)).to_have_count(0)
    organiser.link("Tables").last.click()
    expect(shown_link(organiser)).to_have_value(re.compile(f"{club.code}$"))
    assert club.code != old_code

    expect(member.heading("You are not in this club")).to_be_visible()
    expect(member.page.locator("main")).to_contain_text("An organiser removed you")
    expect(dialog(member)).to_have_count(0)
    fits(member)
    member.is_accessible()


def test_the_link_is_replaced_once_and_other_members_come_to_see_the_new_one(casino, visit):
    account = casino.player()
    club = Club(casino, account)
    owner = opens(visit, club.owner, club.path)
    member = visit(casino, account)
    member.page.clock.install()
    member.go(club.path)
    old_code = club.code
    expect(shown_link(member)).to_have_value(re.compile(f"{old_code}$"))
    heard = lose_answers(owner, "**/invite")
    owner.press("Replace the link", "Replace it")
    owner.sees("The link is replaced.")
    assert old_code != club.code and club.code in heard[0][1]
    member.page.clock.fast_forward(ASKS_AGAIN_MS)
    for visitor in (owner, member):
        expect(shown_link(visitor)).to_have_value(re.compile(f"{club.code}$"))


def test_handing_the_club_on_and_leaving_it_until_it_closes(casino, visit):
    account = casino.player()
    club = Club(casino, account)
    founder, heir = opens(visit, club.owner, f"{club.path}/members"), opens(visit, account, "/")
    other_device = opens(visit, club.owner, club.path)
    founder.press("Leave the club")
    founder.sees("Its longest-standing organiser will own it")
    founder.press("Cancel", f"Manage {account.name}")
    fits(founder)
    founder.is_accessible()
    founder.press("Hand the club on")
    founder.sees("Only they can hand it back.")
    lose_answers(founder, "**/role", "PUT")
    confirm(founder, "Hand the club on")
    founder.sees("now owns the club.")
    founder.sees("You are an organiser.")
    expect(founder.page.locator("tbody button")).to_have_count(0)

    lose_answers(founder, "**/leave")
    founder.press("Leave the club", "Leave")
    founder.sees("You have left")
    expect(founder.link("Found a club")).to_be_visible()
    expect(other_device.heading("You are not in this club")).to_be_visible()
    assert club.roles(account) == [(account.id, "owner")]

    heir.link("Open the club").click()
    expect(heir.page.locator("main")).to_contain_text("handed the club on to you")
    expect(heir.link("Open the club")).to_have_count(0)
    heir.link("Members").click()
    heir.press("Leave the club")
    heir.sees("the club will close for good")
    heir.press("Leave")
    heir.sees("You have left")
    assert account.get("/v1/me/clubs")["items"] == []


def test_acting_on_someone_who_has_gone_brings_the_list_up_to_date(casino, visit):
    account = casino.player()
    club = Club(casino, account)
    owner = opens(visit, club.owner, f"{club.path}/members")
    owner.press(f"Manage {account.name}", "Make organiser")
    club.leave(account)
    confirm(owner, "Make organiser")
    owner.sees("is no longer in the club.")
    expect(member_row(owner, account.name)).to_have_count(0)


def test_an_operator_renames_and_closes_a_club_while_a_member_looks(casino, visit):
    club, operator = Club(casino), casino.staff("operator")
    owner = opens(visit, club.owner, club.path)
    expect(owner.heading("Friday Night")).to_be_visible()
    operator.post(f"{club.operated}/rename", {"name": "Saturday Night", "reason": "Wrong day"})
    expect(owner.heading("Saturday Night")).to_be_visible()
    expect(owner.page.locator("main")).to_contain_text("Wrong day")
    operator.post(f"{club.operated}/close", {"reason": "Asked for"})
    expect(owner.heading("This club has closed")).to_be_visible()
    expect(owner.page.locator("main")).to_contain_text("Asked for")
    expect(shown_link(owner)).to_have_count(0)


def test_a_stranger_learns_nothing_from_a_clubs_address(casino, visit):
    stranger = opens(visit, casino.player(), f"{Club(casino).path}/members")
    stranger.sees("Only its members can see it.")
    assert "Friday" not in stranger.page.content()


def test_a_full_clubs_members_are_paged_and_stay_open_after_a_change(casino, visit):
    club = Club(casino)
    pack(casino, club, roster.MOST_MEMBERS - 1)
    owner = opens(visit, club.owner, f"{club.path}/members")
    rows = owner.page.locator("tbody tr")
    for shown in range(100, 500, 100):
        expect(rows).to_have_count(shown)
        owner.press("Show more")
    owner.press("Manage Extra 498", "Remove")
    confirm(owner, "Remove")
    expect(rows).to_have_count(499)
    expect(owner.button("Show more")).to_have_count(0)


@pytest.mark.parametrize("name", ["W" * 24, "<img src=x> & <b>co</b>", "نادي الجمعة 🎲 7"])
def test_a_name_is_text_and_fits_wherever_it_shows(casino, visit, name):
    owner, member = casino.player(name="M" * 24, password=PASSWORD), casino.player(name=name)
    club = Club(casino, member, name=name, owner=owner)
    visitor = opens(visit, owner, club.path)
    for tab in ("Tables", "Past nights", "Members"):
        link = visitor.page.get_by_role("navigation", name="Club").get_by_role("link", name=tab)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        expect(visitor.page.locator("h1 bdi")).to_have_text(name)
        fits(visitor)
    visitor.is_accessible()
    visitor.press(f"Manage {name}")
    fits(visitor)
    visitor.press("Remove")
    expect(dialog(visitor).locator("bdi")).to_have_text(name)
    fits(visitor, dialog(visitor).locator(visitor.button("Remove")))

    visitor.go("/account/data")
    visitor.press("Erase my account")
    visitor.sees(f"Your club {name} will pass to someone else in it.")
    fits(visitor)
    for account in (casino.player(), None):
        invited = visit(casino, account)
        invited.go(club.link)
        expect(invited.page.locator("h1 bdi")).to_have_text(name)
        fits(invited)
