"""Closing a month on the desk."""

import csv

import pytest
from playwright.sync_api import expect

from tests.support.logs import void
from tests.support.statements import statement, wait_until
from tests.support.tables import play_stud

JANUARY = "/audit/statement?month=2030-01&tz=UTC"


@pytest.fixture
def ada(casino):
    """She lost 100 late on the last day of January, and a void gave it back in February."""
    player = casino.player(name="<i>Ada</i>")
    casino.player(name="Bob")
    wait_until(casino, "2030-01-31T22:00:00Z")
    hand = play_stud(player, 100, "fold")
    wait_until(casino, "2030-02-02T12:00:00Z")
    void(casino.staff("operator"), hand["id"])
    return player


@pytest.fixture
def auditor(casino, visit, ada):
    visitor = visit(casino, screen={"width": 320, "height": 553}, timezone_id="Asia/Tokyo")
    visitor.go(JANUARY)
    visitor.page.get_by_label("Staff token").fill(casino.staff(name="<b>Avery</b>").token)
    visitor.press("Open the records")
    return visitor


def shows(auditor, opening, closing, *lines):
    expect(auditor.page.locator(".statement .facts dd")).to_have_text([opening, closing])
    rows = auditor.page.get_by_role("table", name="Movements").locator("tbody tr")
    expect(rows).to_have_text(list(lines))


def test_a_statement_follows_its_month_zone_and_player_and_keeps_them_in_its_address(auditor, ada):
    page = auditor.page
    shows(auditor, "0", "39,900", "Welcome coins+40,000", "Caribbean Stud−100")
    expect(page.get_by_role("img", name="From 0 to 39,900")).to_be_visible()
    page.get_by_text("The figures", exact=True).click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    auditor.is_accessible()
    page.get_by_label("Month", exact=True).select_option("02")
    shows(auditor, "39,900", "40,000", "Voids+100")
    auditor.sees("It can be once it ends.")
    page.get_by_label("Time zone").select_option("Asia/Tokyo")
    page.get_by_label("Player's name or id").fill("ad")
    page.keyboard.press("Enter")
    expect(auditor.heading("<i>Ada</i>'s statement for February 2030")).to_be_visible()
    page.reload()
    shows(auditor, "20,000", "20,000", "Caribbean Stud−100", "Voids+100")
    with page.expect_download() as saving:
        auditor.press("Download CSV")
    with open(saving.value.path(), encoding="utf-8-sig", newline="") as file:
        rows = [(row["line"], row["coins"]) for row in csv.DictReader(file)]
    assert rows == [("opening", "20000"), ("play", "-100"), ("void", "100"), ("closing", "20000")]
    page.get_by_label("Period", exact=True).select_option("other")
    page.get_by_label("Day", exact=True).fill("2030-02-02")
    shows(auditor, "19,900", "20,000", "Voids+100")
    page.reload()
    shows(auditor, "19,900", "20,000", "Voids+100")


def test_a_sign_off_is_of_the_figures_on_screen_and_survives_a_lost_answer(casino, auditor, ada):
    page = auditor.page
    auditor.excuse("status of 409", "ERR_FAILED")
    auditor.press("Sign off January 2030")
    wait_until(casino, "2030-01-31T23:00:00Z")
    play_stud(ada, 5, "fold")
    wait_until(casino, "2030-02-02T13:00:00Z")
    auditor.press("Sign it off")
    auditor.sees("the figures have changed")
    page.reload()
    auditor.press("Sign off January 2030")
    page.get_by_label("Note, if you want one").fill("<u>Agreed</u>")
    page.route("**/sign-offs", lambda route: (route.fetch(), route.abort()), times=1)
    auditor.press("Sign it off")
    expect(auditor.heading("Signed off by <b>Avery</b>")).to_be_visible()
    auditor.sees("<u>Agreed</u>")
    (made,) = statement(casino.staff(), month="2030-01")["sign_offs"]
    assert made["closing"] == 39_895
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.emulate_media(media="print")
    expect(page.locator("nav, button, select, input, footer").filter(visible=True)).to_have_count(0)
    auditor.sees(made["checkpoint"].split("\n")[2])
    expect(page.locator(".statement .facts dd").first).to_have_css("color", "rgb(0, 0, 0)")
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1
