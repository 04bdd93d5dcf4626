"""A tournament, from its first level to its records."""

from playwright.sync_api import expect

from tests.support.logs import void
from tests.support.nights import TOURNAMENT, Night
from tests.web.layout import SMALL, fits, table_fits
from tests.web.nights import row, sits
from tests.web.operating import act, at_the_console
from tests.web.visitor import in_a_sandbox

pytestmark = in_a_sandbox
LEVELS = [{"small_blind": 10, "big_blind": 20}, {"small_blind": 25, "big_blind": 50, "ante": 5}]
TERMS = TOURNAMENT | {"levels": LEVELS, "hands_per_level": 2, "payouts": [70, 30]}


def test_levels_rise_a_player_is_knocked_out_and_prizes_are_paid(casino, visit):
    night = Night(casino, 3, TERMS, first_won_by=[1])
    loser, second = sits(visit, night, 0, SMALL), sits(visit, night, 2)
    loser.sees("Level 1 · up in 2 hands")
    loser.page.get_by_role("button", name="Levels and prizes").click()
    for words in "Level 2, in 2 hands", "Blinds 25/50, ante 5", "1st 1,050 · 2nd 450":
        loser.sees(words)
    fits(loser, loser.button("Close"))
    loser.is_accessible()
    loser.press("Close", "All-in", "All-in 1,500")
    loser.sees("Waiting for")
    night.act("call")
    night.act("fold")
    table_fits(loser, "You finished 3rd. Stay and watch.")

    night.deal()
    expect(second.page.get_by_role("group", name="Seat 1")).to_contain_text("3rd")
    night.fold_round()
    second.sees("Next, level 2: Blinds 25/50, ante 5.")
    night.stack([2, 1], [1])
    night.deal()
    loser.sees("Level 2 · up in 2 hands")
    table_fits(loser, "You finished 3rd.")
    night.all_in()
    second.sees("The tournament is over. You came 2nd, for a prize of 450 coins.")
    second.press("See the standings")
    expect(row(second, "Standings", "You")).to_have_text(
        f"2{night.players[2].name}YouPrize: 450 coins−50"
    )
    fits(second, second.button("Ready"))

    second.go("/wallet")
    second.link("Tournament prize").click()
    expect(second.heading("You came 2nd")).to_be_visible()
    expect(second.page.get_by_role("row", name="hand 1")).to_contain_text("−20chips")
    fits(second)


def test_staff_are_told_the_stakes_and_that_chips_are_not_coins(casino, visit):
    night, operator = Night(casino, 2, TERMS), casino.staff("operator")
    staff = visit(casino, screen=SMALL)
    staff.go("/")
    staff.page.evaluate("token => sessionStorage['casino.staff'] = `\"${token}\"`", operator.token)
    staff.go(f"/operator/rooms/{night.id}")
    staff.sees("Private tournament · Hand 1")
    staff.sees("Chips, not coins")
    hand = night.all_in()["hand"]["id"]
    staff.go(f"/operator/hands/{hand}")
    staff.sees("it would be only marked, and no coins would move")
    void(operator, hand)
    staff.go(f"/audit/hands/{hand}")
    for words in "Blinds 10/20", "a tournament's chips, not coins", "and no coins moved":
        staff.sees(words)
    fits(staff)


def test_an_operator_closes_every_room_and_a_tournament_says_that_it_ended_early(casino, visit):
    night = Night(casino, 3, TERMS)
    player, operator = sits(visit, night, 0, SMALL), at_the_console(casino, visit)
    expect(operator.button("Close its rooms: Texas Hold'em")).to_have_count(0)
    act(operator, "Switch off Texas Hold'em", "Maintenance.", "Switch off")
    act(operator, "Close its rooms: Texas Hold'em", "Maintenance.", "Close all rooms")
    operator.sees("1 room closed.")
    player.sees("The tournament ended early.")
