"""A scheduled tournament's page: its invite, entering, its lists and its records (E1, E2, K6)."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.invites import invited_player
from tests.support.tournaments import in_seconds
from tests.web.clubs import Club
from tests.web.layout import SMALL, fits
from tests.web.nights import lose_answers, row
from tests.web.scheduled import PageNight

NAME = "<b>Friday</b> " + "W" * 20
TERMS = {"buy_in": 500, "chips": 5000, "late_levels": 2}


def listed(visitor, text):
    return visitor.page.get_by_role("row").filter(has_text=text)


@pytest.mark.parametrize("casino_setup", [{"sign_up": "invited"}], ids=["closed"])
def test_a_stranger_pastes_the_invite_enters_and_withdraws(casino, visit):
    organiser = invited_player(casino.staff("operator"))
    starts_at = in_seconds(casino, 2 * 3600 + 1800)
    night = PageNight(casino, [], organiser=organiser, name=NAME, starts_at=starts_at, terms=TERMS)
    guest = visit(casino, screen=SMALL)
    guest.excuse("status of 409")
    guest.go("/")
    guest.page.get_by_label("Invite link or code").fill(f"{casino.url}/#{night.link}")
    guest.press("Use this invite")
    guest.sees("You are invited to a tournament")
    ada = guest.sign_up("Ada")
    expect(guest.heading(NAME)).to_be_visible()
    expect(guest.page.get_by_role("timer")).to_have_text(re.compile(r"2:[23]\d:\d\d"))
    guest.sees("Until level 2 ends")
    fits(guest, first=[guest.button("Enter for 500")])
    guest.is_accessible()
    with guest.page.expect_download() as download:
        guest.press("Add to calendar")
    assert "DTSTART:20300101T143000Z" in Path(download.value.path()).read_text()

    lose_answers(guest, "**/entries")
    guest.press("Enter for 500")
    guest.sees("You are in.")
    expect(guest.page).to_have_url(f"{casino.url}/#{night.path}")
    expect(guest.page.get_by_label("Invite link")).to_have_value(f"{casino.url}/#{night.link}")
    assert ada.coins == (19_500, 500)

    # An entry is no seat, so the lobby's tables stay open to them.
    guest.go("/")
    expect(listed(guest, NAME)).to_contain_text("Entered")
    expect(guest.button("Quick Match")).to_be_visible()
    fits(guest)
    guest.link(NAME).click()
    guest.press("Withdraw")
    expect(guest.button("Enter for 500")).to_be_visible()
    guest.go("/wallet")
    expect(listed(guest, "Tournament buy-in returned")).to_contain_text("+50020,000")
    guest.link("Tournament buy-in returned").click()
    guest.press("Enter for 500")
    guest.sees("You are in.")
    night.post("cancel")
    expect(guest.heading("Called off")).to_be_visible()


def test_a_clubs_weekly_night_from_a_late_entry_to_its_records(casino, visit):
    late, *others = casino.players(24)
    club = Club(casino, late)
    asked = {"club_id": club.id, "starts_at": in_seconds(casino, 60), "repeats": True}
    night = PageNight(casino, others, organiser=club.owner, terms=TERMS, **asked)
    member, owner = (night.opens(visit, each, club.path) for each in (late, club.owner))
    expect(owner.link("Schedule a tournament")).to_have_attribute(
        "href", f"#/new-tournament/holdem?club={club.id}"
    )
    owner.link("Friday night").click()
    expect(owner.link("Clock and tables")).to_have_attribute("href", f"#{night.path}/clock")
    owner.context.close()
    expect(listed(member, "Friday night")).to_contain_text("23 entrants")
    expect(member.link("Schedule a tournament")).to_have_count(0)
    member.link("Friday night").click()
    expect(row(member, "Entrants", "")).to_have_count(20)
    member.page.get_by_label("Find a player").fill(others[-1].name.upper())
    expect(row(member, "Entrants", "")).to_have_text([others[-1].name])

    night.start()
    member.press("Enter late for 500")
    expect(member.dock).to_be_visible()
    night.players.append(late)
    night.is_at(member, night.room_of(late))
    member.page.goto("about:blank")
    place = next(e["place"] for e in night.play_out()["standings"] if e["player"]["id"] == late.id)

    member.go("/history/tournaments")
    expect(listed(member, "Friday night")).to_contain_text(re.compile(f"24 entrants{place}\\D"))
    fits(member)
    member.link("Open the tournament").click()
    expect(member.heading(re.compile(f"You came {place}.. of 24"))).to_be_visible()
    member.press("Show all")
    expect(row(member, "Standings", "")).to_have_count(24)
    fits(member)

    def verdict():
        member.press("Check the seat draws")
        dialog = member.page.get_by_role("dialog")
        found = dialog.get_by_role("heading", level=3).inner_text()
        failed = dialog.locator(".findings .failed").count()
        member.press("Close")
        return found, failed

    def verdict_if(change):
        draws = late.get(f"{night.url}/draws")
        change(draws["items"])
        member.page.route("**/draws", lambda route: route.fulfill(json=draws), times=1)
        return verdict()

    assert verdict() == ("The seat draws check out", 0)
    fails = "The seat draws fail the check"
    assert verdict_if(lambda draws: draws[0]["seats"][0].update(seat=9)) == (fails, 1)
    assert verdict_if(lambda draws: draws[0].update(next_commitment="0" * 64)) == (fails, 1)
    assert verdict_if(lambda draws: draws.pop(0)) == (fails, 1)

    member.link("Next week's").click()
    member.press("Enter for 500")
    member.sees("You are in.")
    member.go(f"{club.path}/nights")
    expect(listed(member, "Friday night").filter(has_text="Ended")).to_be_visible()
