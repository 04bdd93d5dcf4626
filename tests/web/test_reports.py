"""The auditor's reports and their charts."""

import pytest
from playwright.sync_api import expect

from casino.audit.reports import randomness, shuffles
from tests.support.tables import all_in_match, play_stud
from tests.support.teams import folds, play_hands, team_of

SMALL_PHONE = {"width": 320, "height": 553}
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll(".report *")]
  .map((node) => parseFloat(getComputedStyle(node).fontSize)))"""


@pytest.fixture
def auditor(casino, visit):
    visitor = visit(casino, screen=SMALL_PHONE, timezone_id="UTC")
    visitor.go("/audit/returns")
    visitor.page.get_by_label("Staff token").fill(casino.staff().token)
    return visitor


def is_legible(auditor):
    for summary in auditor.page.get_by_text("The figures").all():
        summary.click()
    assert auditor.page.evaluate("document.documentElement.scrollWidth") == 320
    assert auditor.page.evaluate(SMALLEST_TEXT) >= 12
    auditor.is_accessible()


def ask_about(auditor, player):
    box = auditor.page.get_by_label("Player's name or id")
    box.fill(player)
    box.press("Enter")


def test_returns_are_drawn_against_their_interval_and_shuffles_tested(casino, auditor, monkeypatch):
    page = auditor.page
    ada, bob = casino.player(name="Ada"), casino.player(name="W" * 20)
    for player, hands in ((ada, 1), (bob, 12)):
        for _ in range(hands):
            casino.shuffler.stack("As")
            play_stud(player, 100, "fold")
        casino.clock.advance(86_400)
    auditor.press("Open the records")
    page.get_by_label("Chart by").select_option("day")
    expect(page.get_by_role("img", name="The return in each day")).to_be_visible()
    expect(page.locator(".chart").first.locator(".dot")).to_have_count(2)
    is_legible(auditor)
    days = page.get_by_role("table", name="Returns by day").locator("tbody tr")
    expect(days).to_contain_text(["Jan 1, 20301 hand, 100 wagered", "12 hands, 1,200 wagered"])
    ask_about(auditor, "Dee")
    auditor.sees("No name contains")
    ask_about(auditor, "")
    auditor.does_not_see("No name contains")

    few_enough = [test._replace(least_hands=1) for test in randomness.TESTS]
    monkeypatch.setattr(shuffles, "TESTS", few_enough)
    auditor.link("Shuffles").click()
    expect(auditor.heading("These decks do not look fairly shuffled")).to_be_visible()
    expect(page.locator(".dot.outside title")).to_have_text(["A: 13 decks"])
    is_legible(auditor)


def test_transfers_show_who_is_flagged_and_why(casino, auditor):
    page = auditor.page
    winner, friend = casino.player(name="W" * 20), casino.player(name="Friend")
    all_in_match(casino, friend, winner, "Kd Kc")
    for dumper in casino.players(3):
        for _ in range(4):
            all_in_match(casino, dumper, winner)
    auditor.press("Open the records")
    auditor.link("Transfers").click()
    expect(auditor.heading("3 of 4 pairs flagged for losing on purpose")).to_be_visible()
    rows = page.get_by_role("table", name="Transfers").locator("tbody tr")
    expect(rows).to_contain_text(["weak cards", "Flagged", "20,000", "Friend lost to"])
    expect(auditor.link("Friend")).to_have_attribute("href", f"#/audit/players/{friend.id}")
    is_legible(auditor)
    page.get_by_label("Show").select_option("flagged")
    expect(rows).to_have_count(3)
    ask_about(auditor, "friend")
    auditor.sees("No pair is flagged.")
    auditor.link("see Teams").click()
    expect(auditor.heading("Too few hands to tell")).to_be_visible()
    expect(page.get_by_role("table", name="Teams").locator("tbody tr")).to_have_count(1)


def test_teams_show_who_is_flagged_and_lead_to_their_hands(casino, auditor):
    page = auditor.page
    ada, bob = casino.player(name="<b>Ada</b>"), casino.player(name="W" * 20)
    play_hands(casino, team_of(ada, bob) | {casino.player(): folds}, 35)
    auditor.press("Open the records")
    auditor.link("Teams").click()
    expect(auditor.heading("1 of 3 pairs flagged as a team")).to_be_visible()
    rows = page.get_by_role("table", name="Teams").locator("tbody tr")
    expect(rows).to_contain_text(["Flagged", "35 shared hands", "35 shared hands"])
    expect(rows.first).to_contain_text("With only <b>Ada</b> left")
    is_legible(auditor)
    page.get_by_label("Show").select_option("flagged")
    expect(rows).to_have_count(1)
    auditor.link("Example 1").click()
    auditor.sees("ledger entries")
    page.go_back()
    auditor.link("35 shared hands").click()
    page.wait_for_url(f"**/audit?*players={','.join(sorted([ada.id, bob.id]))}*")


@pytest.mark.parametrize("report", ["Returns", "Transfers", "Shuffles"])
def test_a_report_that_flags_nothing_is_not_green_and_says_what_it_would_miss(
    casino, auditor, monkeypatch, report
):
    monkeypatch.setattr(shuffles, "TESTS", randomness.TESTS[-1:])
    ada, bob = casino.players(2)
    play_stud(ada), all_in_match(casino, ada, bob)
    auditor.press("Open the records")
    auditor.link(report).click()
    auditor.sees({"Returns": "Within the", "Transfers": "clears nobody"}.get(report, "flagged no"))
    expect(auditor.heading("What it would have missed")).to_be_visible()
    expect(auditor.page.locator(".report .passed")).to_have_count(0)
    is_legible(auditor)
