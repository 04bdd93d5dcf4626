"""What the page says of a void that the winner's wallet cannot repay (V4)."""

import re

from playwright.sync_api import expect

from tests.support.nights import CASH, Night
from tests.web.layout import SMALL, fits
from tests.web.nights import row, sits
from tests.web.operating import at_the_console, confirm, give_reason
from tests.web.visitor import in_a_sandbox

pytestmark = in_a_sandbox


def test_a_debt_shows_until_the_stack_has_repaid_it(casino, visit):
    night = Night(casino, [casino.player(), casino.player(name="Cy")], CASH, first_won_by=[1])
    ada, cy = night.players
    hand = night.all_in()["hand"]
    cy.put("/v1/sandbox/wallet", {"balance": 300})
    night.post(ada, "buy-in", {"amount": 500})
    night.deal()
    table, purse = sits(visit, night, 1), visit(casino, cy, screen=SMALL)
    purse.go("/wallet")
    operator = at_the_console(casino, visit, f"/hands/{hand['id']}")

    def shows(label, *rows):
        found = operator.page.get_by_role("table", name=label).get_by_role("row")
        expect(found).to_have_text([re.compile(each) for each in ("Account", *rows)])

    owing = (r"\+1,000––", "Cy−300700–", "house−700")
    shows("What a void would move", *owing)
    operator.page.set_viewport_size({"width": 360, "height": 740})
    fits(operator)
    operator.press("Void this hand")
    give_reason(operator, "A misdeal.")
    confirm(operator, "Void it")
    shows("What the void moved", *owing)
    purse.sees("Owed for voided hands")
    table.page.set_viewport_size({"width": 360, "height": 740})
    table.page.get_by_role("button", name="Ledger").click()
    expect(row(table, "Ledger", "Cy")).to_contain_text("Voids −1,000 · Owes 700")

    night.fold_round()
    expect(row(table, "Ledger", "Cy")).to_contain_text("Has 1,295 · Took 700 · Voids −1,000")
    purse.sees("Repaid for a voided hand")
    purse.does_not_see("Owed for voided hands")
    shows("What the void moved", r"\+1,000––", "Cy−1,000––")


def test_staff_see_that_a_wallet_was_rebuilt(casino, visit):
    ada = casino.player()
    casino.sql("UPDATE wallets SET balance = 5")
    assert ada.coins == (20_000, 0)
    operator = at_the_console(casino, visit, "")
    operator.sees("Its balance was 5, not 20000.")
    operator.go("/audit/books")
    operator.sees("The books balance")
    operator.sees("Damaged wallets were rebuilt from the ledger")
