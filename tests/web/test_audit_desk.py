"""The auditor's view."""

import json

from playwright.sync_api import expect

from tests.support.tables import Room, holdem_deck, play_stud


def test_an_auditor_filters_replays_with_every_card_and_reads_the_books(casino, visit):
    room = Room(casino.player(name="Folder"), casino.player(name="Winner"))
    play_stud(room.players[0])
    casino.shuffler.stack(holdem_deck("Kd Kc", "7s 2h"))
    room.start()
    hand = room.act("fold")["hand"]

    auditor = visit(casino)
    page = auditor.page
    auditor.excuse("status of 403")
    auditor.go("/audit")
    page.get_by_label("Staff token").fill(room.players[0].token)
    auditor.press("Open the records")
    auditor.sees("not a valid auditor's or operator's token")
    page.get_by_label("Staff token").fill(casino.staff().token)
    auditor.press("Open the records")

    found = page.get_by_role("table", name="Finished hands").get_by_role("link")
    expect(found).to_have_count(2)
    page.get_by_label("Game").select_option("holdem")
    page.get_by_text("Between two times").click()
    page.get_by_label("From").fill("2029-06-01T00:00")
    expect(found).to_have_text(["Texas Hold'em, hand 1"])
    auditor.is_accessible()
    with page.expect_download() as download:
        auditor.press("Download NDJSON")
    records = map(json.loads, download.value.path().read_text().splitlines())
    assert [each["body"]["id"] for each in records if each["type"] == "hand"] == [hand["id"]]

    found.click()
    auditor.press("Next step")
    expect(page.locator(".replay-caption")).to_contain_text("folds.")
    auditor.shows_cards(".replay", "7s 2h Kd Kc")
    expect(page.get_by_role("table", name="This hand's ledger entries")).to_have_count(0)
    ledger = page.get_by_role("table", name="Its match's ledger entries")
    expect(ledger.get_by_role("row", name="Folder")).to_contain_text("−5,000")
    auditor.is_accessible()

    page.get_by_role("link", name="All hands", exact=True).click()
    auditor.link("Reconciliation").click()
    expect(auditor.heading("The books balance")).to_be_visible()
    auditor.link("Returns").click()
    auditor.sees("97.48%")
