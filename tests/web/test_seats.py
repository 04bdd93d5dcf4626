"""The seats on a felt: their pictures, and names that nothing covers on a 320 px phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.nights import TOURNAMENT
from tests.support.tables import Room, holdem_deck
from tests.web.layout import SMALL, faults_in

FIND_COVERED = Path(__file__).with_name("seats.js").read_text()
DEEP = TOURNAMENT | {
    "stakes": {"small_blind": 49_999, "big_blind": 99_999},
    "chips": 10_000_000,
    "time_bank_seconds": 300,
    "turn_seconds": 300,
}
# With BOARD, the first has the hand with the longest name.
HOLES = ["Qh Qd", "Kh Kd", "Ah Ad", "Th Td", "8h 8d", "6h 6d", "5h 5d", "4h 4d", "Kc 2d"]
BOARD = "Qc 7d 7h Js 3s"


def long_names(casino, count):
    return [casino.player(name="W" * 23 + str(seat)) for seat in range(count)]


def covered(player):
    return player.page.evaluate(FIND_COVERED)


def react(player, room):
    """A bubble lasts three seconds, so the page's time stops for good."""
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    for person in room.players:
        room.post(person, "reactions", {"reaction": "well_played"})
    expect(player.page.locator(".stage .bubble")).to_have_count(len(room.players))


def is_clear(player, room):
    """Once the felt has caught up with the room."""
    hand = room.get()["hand"]
    if hand["to_act"] is None:
        expect(player.dock).to_contain_text(hand["explanation"]["headline"])
    else:
        seat = player.page.get_by_role("group", name=f"Seat {hand['to_act'] + 1}")
        expect(seat.locator(".countdown")).to_have_count(1)
    assert not covered(player) + faults_in(player.page, [], whole=True)


@pytest.mark.parametrize("seats", range(2, 10))
def test_nothing_covers_a_name_at_any_stage_of_a_hand(casino, visit, seats):
    room = Room(*long_names(casino, seats), terms=DEEP)
    button = room.start()["hand"]["table"]["button"]
    player = visit(casino, room.players[0], screen=SMALL)
    player.excuse("status of 409")  # The test may deal on before the page has sent its seed.
    player.go(f"/room/holdem/{room.id}")
    player.page.evaluate("document.fonts.ready")

    # A round of hands takes the button, the blinds and the clock to every seat.
    for number in range(seats):
        is_clear(player, room)
        while room.get()["status"] == "playing":
            room.act("fold")
        if number == seats - 1:
            casino.shuffler.stack(
                holdem_deck(*HOLES[button + 1 : seats], *HOLES[: button + 1], board=BOARD)
            )
        for each in room.players[1:]:
            room.post(each, "next-hand")
        expect(player.page.locator(".done")).to_have_count(seats - 1)
        is_clear(player, room)
        room.post(room.players[0], "next-hand")

    for _ in range(seats - 1):
        room.act("call")
    is_clear(player, room)
    room.act("check")
    expect(player.page.locator(".your-hand")).to_contain_text("Full house, queens full of sevens")
    is_clear(player, room)
    room.act("raise", to=room.get()["hand"]["table"]["big_blind"])
    for _ in range(seats - 2):
        room.act("call")
    is_clear(player, room)
    while (hand := room.get()["hand"])["to_act"] is not None:
        room.act(room.get(room.players[hand["to_act"]])["hand"]["legal_actions"][-1]["type"])
    is_clear(player, room)
    react(player, room)
    assert not covered(player)
