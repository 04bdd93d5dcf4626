"""A scheduled tournament at the auditors' desk and the operators' console."""

from playwright.sync_api import expect

from tests.support.tournaments import Night
from tests.web.layout import fits
from tests.web.operating import at_the_console, confirm, dialog, give_reason


def test_closing_a_table_says_that_it_stops_the_whole_tournament(casino, visit):
    night = Night(casino, 4, table_size=2).start()
    operator = at_the_console(casino, visit, f"/rooms/{night.room_ids[0]}")
    operator.sees("Table of a scheduled tournament · Hand 1")
    operator.press("Close room")
    expect(dialog(operator)).to_contain_text("closing it stops the whole tournament")
    give_reason(operator, "Bots.")
    confirm(operator, "Stop tournament")
    operator.sees("The tournament is stopped.")
    assert night.get()["stopped_by"] == "operator"

    operator.go(f"/audit/players/{night.players[0].id}")
    operator.link("Their tournament was stopped").click()
    expect(operator.heading("Hands of that tournament")).to_be_visible()


def test_a_cancelled_hand_says_who_voided_it_and_shows_its_players_coins(casino, visit):
    night = Night(casino, 3, terms={"buy_in": 100})
    night.players[0].delete(f"{night.url}/entries/mine")
    night.enter(night.players[0])
    night.start().post("cancel")
    (hand,) = casino.staff().get("/v1/audit/hands")["items"]
    staff = at_the_console(casino, visit)
    staff.go(f"/audit/hands/{hand['id']}")
    staff.sees("The tournament's organiser, who cancelled it while this hand was open.")
    ledger = staff.page.get_by_role("table", name="Its players' buy-ins and prizes")
    expect(ledger).to_contain_text("Buy-in returned")
    fits(staff)
    staff.is_accessible()
    staff.link("All hands of the tournament").click()
    expect(staff.heading("Hands of that tournament")).to_be_visible()
