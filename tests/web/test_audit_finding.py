"""An auditor's real questions, asked of the page; and the ids that players can pass on."""

import csv
import io
import json

from playwright.sync_api import expect

from casino.core.clock import parse_timestamp
from tests.support.logs import void
from tests.support.tables import Room, deal_stud, play_stud

NARROW = {"width": 320, "height": 553}
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *")]
    .filter((each) => !each.closest(".replay, .card") && each.checkVisibility())
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def at_the_desk(casino, visit, path="/audit", **options):
    auditor = visit(casino, **options)
    token = json.dumps(json.dumps(casino.staff().token))
    auditor.context.add_init_script(f"sessionStorage['casino.staff'] = {token}")
    auditor.page.clock.install(time=casino.clock.now / 1000)
    auditor.go(path)
    return auditor


def search(auditor, text):
    auditor.page.get_by_role("searchbox").fill(text)
    auditor.press("Search")


def lists(auditor, *hands):
    links = auditor.page.get_by_role("table", name="Finished hands").get_by_role("link")
    for place, hand in enumerate(hands):
        expect(links.nth(place)).to_have_attribute("href", f"#/audit/hands/{hand['id']}")
    expect(links).to_have_count(len(hands))


def fits_a_phone(auditor):
    assert auditor.page.evaluate("document.documentElement.scrollWidth") == NARROW["width"]
    assert auditor.page.evaluate(SMALLEST_TEXT) >= 12


def test_one_box_takes_a_name_or_any_id(casino, visit):
    ada, madam = casino.player(name="Ada"), casino.player(name="Madam" + "W" * 19)
    hers, other, still_open = play_stud(ada), play_stud(madam), deal_stud(ada)
    room = Room(ada, madam)
    match, shared = room.start()["match"]["id"], room.act("fold")["hand"]
    auditor = at_the_desk(casino, visit, screen=NARROW)

    for text, hands in (
        ("ADA", [shared, hers]),
        ("dam", [shared, other]),
        (f" {ada.id} ", [shared, hers]),
        (other["id"], [other]),
        (match, [shared]),
    ):
        search(auditor, text)
        lists(auditor, *hands)
        fits_a_phone(auditor)
    search(auditor, still_open["id"])
    auditor.sees("not in the log yet")
    search(auditor, "<b>&?#")
    auditor.sees("No name contains “\u2068<b>&?#\u2069”")
    search(auditor, "da")
    auditor.sees("Choose one")

    auditor.link(madam.name).click()
    expect(auditor.heading(madam.name)).to_be_visible()
    lists(auditor, shared, other)
    statement = auditor.page.get_by_role("table", name="Wallet entries")
    expect(statement.get_by_role("row", name="Welcome coins")).to_contain_text("+20,000")
    expect(statement.get_by_role("row", name="Buy-in")).to_contain_text("−5,000")
    against = auditor.page.get_by_role("table", name="Transfers").get_by_role("row").nth(1)
    expect(against).to_contain_text("Ada")
    expect(against).to_contain_text("25")
    fits_a_phone(auditor)
    auditor.is_accessible()
    auditor.page.go_back()
    expect(auditor.page.get_by_role("searchbox")).to_have_value("da")


def test_a_day_is_one_click_in_a_named_zone_and_survives_back_and_a_reload(casino, visit):
    ada = casino.player(name="山田")
    early = play_stud(ada)  # At noon in UTC, which is 9 in the evening in Tokyo.
    casino.clock.now = parse_timestamp("2030-01-01T16:00Z")
    late = play_stud(ada)
    auditor = at_the_desk(casino, visit, "/audit?q=山田", timezone_id="Asia/Tokyo")
    page = auditor.page

    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    auditor.press("Today")
    lists(auditor, late)
    auditor.sees("Jan 2, 2030, 1:00:00")
    auditor.press("Yesterday")
    lists(auditor, early)
    with page.expect_download() as download:
        auditor.press("Download CSV")
    assert download.value.suggested_filename == "casino-log-3-山田-2030-01-01-Asia-Tokyo.csv"
    text = download.value.path().read_bytes().decode()
    assert text.startswith("\ufeffsequence,")
    assert [row["hand_id"] for row in csv.DictReader(io.StringIO(text))] == [early["id"]]
    saved = []
    page.on("download", lambda each: saved.append(each))
    auditor.press("Download PHH")
    auditor.sees("the file would be empty")

    page.get_by_label("Time zone").select_option("UTC")
    lists(auditor, late, early)
    auditor.link("Caribbean Stud").first.click()
    auditor.sees("(UTC) · Settled")
    auditor.press("Back")
    expect(page.get_by_label("Day")).to_have_value("2030-01-01")
    page.get_by_label("Time zone").select_option("Asia/Tokyo")
    page.get_by_text("Between two times").click()
    page.get_by_label("From").fill("2030-01-02T01:00")
    lists(auditor, late)
    page.reload()
    lists(auditor, late)
    expect(page.get_by_label("From")).to_have_value("2030-01-02T01:00")
    auditor.excuse("status of 422")
    before = page.get_by_label("Before")
    before.fill("2030-01-02T00:00")
    told = "This time must be after the start of the period."
    expect(before).to_have_accessible_description(told)
    auditor.sees("Correct the filter above.")
    before.fill("2030-01-03T00:00")
    lists(auditor, late)
    expect(before).to_have_attribute("aria-invalid", "false")
    assert saved == []

    # Around the hour that clocks skip, and the one that they repeat.
    page.get_by_label("Time zone").select_option("America/New_York")
    shown = ["2030-03-10T01:30", "2030-03-10T02:30", "2030-11-03T01:30", "2030-11-03T02:30"]
    script = "async (shown) => shown.map((await import('/static/js/audit/time-zone.js')).instantOf)"
    found = auditor.page.evaluate(script, shown)
    assert [each[11:16] for each in found] == ["06:30", "07:30", "05:30", "07:30"]


def test_a_void_tells_its_whole_story(casino, visit):
    ada, reason = casino.player(name="Ada"), "<img src=x> " + "why" * 60
    while (won := play_stud(ada, 100))["result"]["net"] <= 0:
        pass
    while ada.coins[0] >= won["result"]["net"]:
        play_stud(ada, min(1000, ada.coins[0] // 3), "fold")
    net, left = won["result"]["net"], ada.coins[0]
    casino.clock.advance(90)
    void(casino.staff("operator", "<i>Night shift"), won["id"], reason)
    path = f"/audit/hands/{won['id']}"
    auditor = at_the_desk(casino, visit, path, screen=NARROW, timezone_id="UTC")

    story = auditor.page.get_by_role("region", name="The void")
    for told in ("Voided after it settled", "<i>Night shift", "Jan 1, 2030, 12:01:30", reason):
        expect(story).to_contain_text(told)
    moved = story.get_by_role("row", name="Ada").get_by_role("cell")
    expect(moved).to_have_text(["Ada", f"−{left}", "–", f"{net - left}"])
    seat = auditor.page.get_by_role("table", name="Players").get_by_role("cell")
    expect(seat).to_have_text(["Ada", "300", f"+{net}", "0"])
    fits_a_phone(auditor)
    auditor.is_accessible()


def test_a_player_copies_their_id_and_a_hands_on_plain_http(casino, visit):
    ada = casino.player()
    hand = play_stud(ada)
    player = visit(casino, ada, screen=NARROW, lan=True)
    for path, label, wanted in (
        (f"/history/hands/{hand['id']}", "hand id", hand["id"]),
        ("/account", "your player id", ada.id),
    ):
        player.go(path)
        assert player.page.evaluate("navigator.clipboard") is None
        player.press(f"Copy {label}")
        player.sees(f"{label} copied.")
        fits_a_phone(player)
        player.go("/account")
        player.page.get_by_label("New password").focus()
        player.page.keyboard.press("ControlOrMeta+v")
        expect(player.page.get_by_label("New password")).to_have_value(wanted)
        player.page.get_by_label("New password").clear()
