"""A full table on a phone, with long names and the largest stacks."""

import pytest
from playwright.sync_api import expect

from tests.support.nights import TOURNAMENT
from tests.support.tables import Room, holdem_deck
from tests.web.layout import SMALL, fits, table_fits

HOLES = ["Ah Ad", "Kh Kd", "Qh Qd", "Th Td", "8h 8d", "6h 6d", "5h 5d", "4h 4d", "Kc 2d"]
DEEP = {"chips": 10_000_000, "time_bank_seconds": 300, "turn_seconds": 300}


def full_table(casino, visit, seats, stakes, seat=0, **terms):
    players = [casino.player(name="W" * 23 + str(n)) for n in range(seats)]
    room = Room(*players, terms=TOURNAMENT | {"stakes": stakes} | DEEP | terms)
    casino.shuffler.stack(holdem_deck(*HOLES[:seats], board="2c 7d 7h Js 7s"))
    room.start()
    player = visit(casino, room.players[seat], screen=SMALL)
    player.go(f"/room/holdem/{room.id}")
    return room, player


@pytest.mark.parametrize("seats", [6, 7, 8])
def test_each_seat_has_a_long_bet_and_then_a_long_loss(casino, visit, seats):
    stakes = {"small_blind": 49_999, "big_blind": 99_999, "ante": 9999}
    room, player = full_table(casino, visit, seats, stakes, seat=2)
    for _ in range(seats - 1):
        room.act("call")
    player.sees("With antes of 9,999")
    table_fits(player, "Raise to 199,998")
    room.act("all_in")
    for _ in range(seats - 1):
        room.act("call")
    table_fits(player, "The tournament is over.")


def test_nine_seats_from_the_antes_to_eight_pots(casino, visit):
    stakes = {"small_blind": 250_000, "big_blind": 500_000, "ante": 50_000}
    room, player = full_table(casino, visit, 9, stakes)
    # Each raises and then folds, which leaves nine sizes of stack.
    for step in range(6):
        room.act("raise", to=1_111_111 * (step + 1))
    table_fits(player, "Call 6,666,666", "Raise to 7,777,777")
    player.is_accessible()
    player.press("Log of play")
    player.sees("Everyone antes 50,000.")
    player.press("Close", "Fold")
    player.sees("You folded.")
    while room.get()["status"] == "playing":
        room.act("fold")
    for each in room.players[1:5]:
        room.post(each, "next-hand")
    table_fits(player, "Next hand")

    casino.shuffler.stack(holdem_deck(*HOLES, board="2c 7d 7h Js 7s"))
    room.step()
    while (hand := room.get()["hand"])["to_act"] is not None:
        offers = room.get(room.players[hand["to_act"]])["hand"]["legal_actions"]
        room.act(offers[-1]["type"])
    assert len(hand["result"]["pots"]) >= 7
    table_fits(player, hand["explanation"]["headline"])
    expect(player.page.locator(".hole [data-card]")).to_have_count(18)
    player.go(f"/history/hands/{hand['id']}")
    player.sees("Antes of 50,000 and the blinds are posted")
    player.press("Last step")
    fits(player, first=[player.button("Previous step")])


def test_the_slider_has_fine_steps_at_the_least_stakes_and_reaches_all_in(casino, visit):
    _, player = full_table(casino, visit, 2, {"small_blind": 1, "big_blind": 2})
    slider = player.page.get_by_role("slider")
    for place, words in ("1", "Raise to 5"), ("50", "Raise to 6,300"), ("100", "All-in 10,000,000"):
        slider.fill(place)
        expect(player.button(words)).to_be_visible()
    player.press("Pot", "Raise to 6")
    player.sees("You raise to 6.")
