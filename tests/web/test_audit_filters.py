"""The desk's player boxes, and the filters in its addresses."""

from playwright.sync_api import expect

from casino.core.clock import parse_timestamp
from tests.support.logs import void
from tests.support.tables import all_in_match, play_stud
from tests.support.verifying import run
from tests.web.test_audit_finding import NARROW, at_the_desk, fits_a_phone, lists


def hands_counted(auditor, count):
    fact = auditor.page.locator(".totals .facts div", has_text="Hands")
    expect(fact).to_have_text(f"Hands{count}")


def test_a_player_box_takes_part_of_a_name(casino, visit):
    names = ("Ada", "Adam", "Madam" + "W" * 19, "<b>Zoë</b>")
    players = [casino.player(name=name) for name in names]
    for hands, player in enumerate(players, 1):
        for _ in range(hands):
            play_stud(player)
    auditor = at_the_desk(casino, visit, "/audit/returns", screen=NARROW)
    page, box = auditor.page, auditor.page.get_by_role("combobox", name="Player's name or id")
    options = page.get_by_role("listbox").get_by_role("option")

    def enter(text):
        box.fill(text)
        box.press("Enter")

    enter("zo")
    hands_counted(auditor, 4)
    expect(box).to_have_value("<b>Zoë</b>")
    enter("ada")  # A whole name, though two others contain it.
    hands_counted(auditor, 1)

    enter("dam")
    asked = "Several players fit, so choose one. The filter has not changed."
    expect(box).to_have_accessible_description(asked)
    expect(options).to_have_text(list(names[1:3]))
    box.press("ArrowUp")
    expect(box).to_have_attribute("aria-activedescendant", options.last.get_attribute("id"))
    fits_a_phone(auditor)
    auditor.is_accessible()
    box.press("Enter")
    hands_counted(auditor, 3)
    expect(box).to_be_focused()
    expect(box).to_have_attribute("aria-expanded", "false")

    box.fill("ad")
    expect(options).to_have_count(3)
    box.press("Escape")
    expect(options).to_have_count(0)
    box.press("ArrowDown")
    options.nth(1).click()
    hands_counted(auditor, 2)
    page.reload()
    expect(box).to_have_value("Adam")

    enter("nobody")
    auditor.sees("No name contains")
    box.fill("WWW")
    box.press("Tab")
    hands_counted(auditor, 3)
    enter("")
    hands_counted(auditor, 10)


def test_a_reports_address_gives_the_same_report_in_any_zone(casino, visit):
    ada, bob = casino.player(name="Ada"), casino.player(name="Bob")
    play_stud(ada)  # At noon in UTC, which is 9 in the evening in Tokyo.
    casino.clock.now = parse_timestamp("2030-01-01T16:00Z")
    play_stud(ada), play_stud(ada), play_stud(bob)
    author = at_the_desk(casino, visit, "/audit/returns", timezone_id="Asia/Tokyo")
    author.page.get_by_label("Day").fill("2030-01-02")
    author.page.get_by_label("Chart by").select_option("month")
    author.page.get_by_label("Player's name or id").fill("ada")
    author.page.keyboard.press("Enter")
    hands_counted(author, 2)
    address = author.page.url.partition("#")[2]
    assert address == f"/audit/returns?day=2030-01-02&tz=Asia/Tokyo&player={ada.id}&by=month"

    reader = at_the_desk(casino, visit, address, timezone_id="America/New_York")
    page = reader.page

    def is_the_same():
        hands_counted(reader, 2)
        expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
        expect(page.get_by_label("Chart by")).to_have_value("month")
        expect(page.get_by_label("Player's name or id")).to_have_value("Ada")

    is_the_same()
    page.reload()
    is_the_same()
    reader.link("Shuffles").click()
    reader.sees("2 decks tested")
    page.get_by_label("Time zone").select_option("UTC")
    reader.sees("No deck was dealt")
    assert "tz=UTC" in page.url
    page.go_back()
    is_the_same()

    # A link with no filters has none, whatever its reader looked at last.
    reader.go("/audit/returns?tz=Asia/Kolkata")
    hands_counted(reader, 4)
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Kolkata")
    reader.excuse("status of 422")
    reader.go("/audit/returns?player=gone&by=never&tz=Mars")
    reader.sees("No player has that name or id.")


def test_players_are_added_to_and_removed_from_the_hands_they_shared(casino, visit):
    ada, bob, long = (casino.player(name=name) for name in ("Ada", "Bob", "W" * 24))
    first, second = (all_in_match(casino, ada, other)["hand"] for other in (bob, long))
    auditor = at_the_desk(casino, visit, f"/audit?players={ada.id},bob", screen=NARROW)
    page, chosen = auditor.page, auditor.page.locator(".chosen-player")
    expect(chosen).to_have_text(["Ada", "Bob"])
    lists(auditor, first)
    auditor.sees("Ada −5,000, Bob +5,000")

    auditor.press("Remove \u2068Bob\u2069")
    lists(auditor, second, first)
    box = page.get_by_label("And dealt in with")
    box.fill("ww")
    box.press("Enter")
    lists(auditor, second)
    expect(box).to_have_value("")
    assert f"players={ada.id},{long.id}" in page.url
    page.reload()
    expect(chosen).to_have_text(["Ada", long.name])
    fits_a_phone(auditor)
    auditor.is_accessible()
    with page.expect_download() as download:
        auditor.press("Download CSV")
    assert first["id"] not in download.value.path().read_text(encoding="utf-8")

    auditor.excuse("status of 422")
    auditor.go(f"/audit?players={ada.id},Zed")
    auditor.sees("No player has the name or id “Zed”.")
    auditor.press("Remove \u2068Zed\u2069")
    lists(auditor, second, first)


def test_the_search_box_suggests_players_and_the_tabs_fit(casino, visit):
    hand = play_stud(casino.player(name="Adam"))
    play_stud(casino.player(name="Madam"))
    auditor = at_the_desk(casino, visit, screen=NARROW)
    auditor.page.get_by_role("searchbox").fill("dam")
    auditor.page.get_by_role("option", name="Adam", exact=True).wait_for()
    auditor.is_accessible()
    auditor.page.keyboard.press("ArrowDown")
    auditor.page.keyboard.press("Enter")
    lists(auditor, hand)

    tabs = auditor.page.get_by_role("navigation", name="Audit").get_by_role("link")
    boxes = [tab.bounding_box() for tab in tabs.all()]
    assert len(boxes) == 9 and len({box["y"] for box in boxes}) == 3
    assert all(box["height"] >= 44 and box["x"] + box["width"] <= 320 for box in boxes)


def test_a_players_page_shows_what_operators_did(casino, visit):
    ada, reason = casino.player(name="Ada"), "<img src=x> " + "why" * 60
    operator = casino.staff("operator", "<i>Night shift")
    hand = all_in_match(casino, ada, casino.player(name="Bob"))["hand"]
    ada.post(f"/v1/me/hands/{hand['id']}/dispute", {"text": "A misdeal?"})
    void(operator, hand["id"], "It was.")
    operator.patch(f"/v1/operator/players/{ada.id}", {"suspended": True, "reason": reason})
    auditor = at_the_desk(
        casino, visit, f"/audit/players/{ada.id}", screen=NARROW, timezone_id="UTC"
    )
    page = auditor.page
    rows = page.get_by_role("table", name="What operators did").locator("tbody tr")
    expect(rows).to_contain_text(["Suspended", "Hand of Texas Hold'em voided"])
    for words in ("By <i>Night shift", "Jan 1, 2030, 12:00", reason):
        expect(rows.first).to_contain_text(words)
    expect(page.get_by_role("table", name="Disputes")).to_contain_text("A misdeal?")
    auditor.sees("No two people shared a hand")
    statement = f"#/audit/statement?player={ada.id}&tz=UTC"
    expect(auditor.link("Statement")).to_have_attribute("href", statement)
    fits_a_phone(auditor)
    auditor.is_accessible()

    rows.last.get_by_role("link").click()
    with page.expect_download() as download:
        auditor.press("Download evidence")
    assert download.value.suggested_filename == f"casino-evidence-{hand['id']}.json"
    key = casino.visitor.call("GET", "/v1/log/key").text
    # Its deck was stacked behind the casino's back, and that is what an outsider is told.
    assert "Its deck is not the one" in run(download.value.path().read_bytes(), "--key", key)[1]
