"""News at a table moves nothing that the player is touching, typing in or reading."""

import pytest
from playwright.sync_api import expect

from tests.support.nights import CASH, Night
from tests.web.layout import SMALL
from tests.web.nights import row, sits, with_a_side_pot
from tests.web.visitor import DESKTOP, PHONE, in_a_sandbox


def watches(casino, visit, room, seat=0, screen=SMALL):
    player = visit(casino, room.players[seat], screen=screen)
    player.go(f"/room/holdem/{room.id}")
    return player


def scroll(box, to):
    assert box.evaluate("(box, to) => ((box.scrollTop = to), box.scrollTop)", to) == to


def hold(player, button):
    """Gives the element that is under the finger."""
    expect(button).to_be_enabled()
    button.hover()
    player.page.mouse.down()
    return button.element_handle()


def release(player, held):
    assert held.evaluate("button => button.isConnected")
    player.page.mouse.up()


def chooses_next_hand(room, seat, player):
    room.post(room.players[seat], "next-hand")
    expect(player.page.get_by_role("group", name=f"Seat {seat + 1}")).to_contain_text("Ready")


def test_a_side_pots_explanation_keeps_its_scroll(casino, visit):
    room = with_a_side_pot(casino)
    player = watches(casino, visit, room)
    result = player.dock.get_by_role("group", name="Result")
    scroll(result, 20)
    chooses_next_hand(room, 1, player)
    assert result.evaluate("box => box.scrollTop") == 20
    player.press("Next hand")
    player.sees("Waiting for")
    assert result.evaluate("box => box.scrollTop") == 20


def test_a_held_next_hand_keeps_its_click(casino, visit):
    room = with_a_side_pot(casino)
    player = watches(casino, visit, room)
    held = hold(player, player.button("Next hand"))
    chooses_next_hand(room, 1, player)
    release(player, held)
    player.sees("Waiting for")
    assert room.get()["seats"][0]["ready"]


@in_a_sandbox
def test_a_held_button_in_the_players_dialog_keeps_its_click(casino, visit):
    night = Night(casino, 3, CASH)
    player = sits(visit, night, 2, DESKTOP)
    player.press("Players")
    held = hold(player, player.button(f"Block {night.players[1].name}"))
    night.act("raise", to=77)
    expect(player.page.get_by_role("dialog")).to_contain_text("923")
    release(player, held)
    player.sees("Block this player?")


@in_a_sandbox
def test_a_held_im_back_keeps_its_click_while_the_others_play(casino, visit):
    night = Night(casino, 4, CASH)
    night.post(night.players[2], "away")
    player = sits(visit, night, 2)
    held = hold(player, player.button("I'm back"))
    night.act("raise", to=77)
    expect(player.page.get_by_role("log")).to_contain_text("raises to 77")
    release(player, held)
    player.does_not_see("You are sitting out")
    assert not night.get()["seats"][2]["sitting_out"]


@in_a_sandbox
def test_a_half_typed_raise_and_buy_in_survive(casino, visit):
    night = Night(casino, 2, CASH, seats=4)
    raiser = sits(visit, night, 0)
    total = raiser.page.get_by_label("Raise to total")
    total.fill("12")
    night.join()
    buyer = sits(visit, night, 2)
    buyer.press("Buy in")
    chips = buyer.page.get_by_label("Chips")
    chips.fill("35")
    newcomer = night.join(300)
    for player, box, typed in (raiser, total, "12"), (buyer, chips, "35"):
        expect(player.page.locator(".seat", has_text=newcomer.name)).to_contain_text("300")
        expect(box).to_be_focused()
        player.page.keyboard.type("0")
        expect(box).to_have_value(f"{typed}0")


@in_a_sandbox
@pytest.mark.parametrize("screen", [SMALL, DESKTOP], ids=["in its dialog", "beside the felt"])
def test_the_log_stays_on_the_line_that_is_being_read(casino, visit, screen):
    night = Night(casino, 2, CASH)
    for _ in range(8):
        night.fold_round()
        night.deal()
    player = sits(visit, night, 1, screen)
    if screen is SMALL:
        player.press("Log of play")
    log = player.page.get_by_role("group", name="Log of play").filter(visible=True)
    expect(log).to_be_visible()
    player.page.evaluate("document.fonts.ready")
    scroll(log, -150)
    line = log.get_by_text("Hand 6", exact=True).element_handle()
    place = line.bounding_box()["y"]
    night.act("raise", to=77)
    expect(log).to_contain_text("raises to 77")
    player.sees("It is your turn." if screen is SMALL else "Your turn")
    assert line.bounding_box()["y"] == pytest.approx(place, abs=1)

    scroll(log, 0)
    night.act("raise", to=277)
    expect(log.get_by_text("You raise to 277")).to_be_in_viewport(ratio=0.9)


@in_a_sandbox
def test_the_ledger_keeps_its_rows_and_its_scroll(casino, visit):
    night = Night(casino, 9, CASH)
    player = sits(visit, night, 0, SMALL)
    player.page.get_by_role("button", name="Ledger").click()
    dialog, mine = player.page.get_by_role("dialog"), row(player, "Ledger", "You").element_handle()
    scroll(dialog, 120)
    night.fold_round()
    expect(dialog).to_contain_text("Has 995")
    assert dialog.evaluate("box => box.scrollTop") == 120
    assert mine.evaluate("row => row.isConnected")


@pytest.mark.parametrize("screen", [SMALL, PHONE, DESKTOP], ids=["small", "phone", "desktop"])
def test_nothing_in_the_dock_resizes_the_felt(casino, visit, screen):
    room = with_a_side_pot(casino)
    player = watches(casino, visit, room, screen=screen)
    player.sees("The side pot")
    felt = player.page.locator(".stage")
    box = felt.bounding_box()
    player.press("Players", "Step away")
    player.sees("A computer is playing for you")
    assert felt.bounding_box() == box
    player.press("Reclaim my seat", "Next hand")
    room.step()
    player.sees("Hand 3 of 5")
    assert felt.bounding_box() == box
    room.act("call")
    expect(player.heading("Your turn")).to_be_visible()
    assert felt.bounding_box() == box
