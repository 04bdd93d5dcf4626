"""Check/fold, Check and Call, chosen before the turn."""

from playwright.sync_api import expect

from tests.support.nights import CASH, Night
from tests.web.layout import SMALL, table_fits
from tests.web.nights import lose_answers, sits
from tests.web.visitor import in_a_sandbox

pytestmark = in_a_sandbox


def offer(player, name):
    offers = player.page.get_by_role("group", name="Before your turn")
    return offers.get_by_role("button", name=name, exact=True)


def choose(player, name):
    offer(player, name).click()
    expect(offer(player, name)).to_have_attribute("aria-pressed", "true")


def moves_of(night, seat):
    actions = night.get()["hand"]["table"]["actions"]
    return [(each["type"], each["amount"]) for each in actions if each["seat"] == seat]


def test_a_choice_is_played_at_its_price_and_is_off_at_any_other(casino, visit):
    night = Night(casino, 3, CASH)
    player = sits(visit, night, 2, SMALL)
    choose(player, "Check")
    table_fits(player, "Check/fold")
    player.is_accessible()
    night.act("raise", to=30)
    expect(offer(player, "Call 20")).to_have_attribute("aria-pressed", "false")
    choose(player, "Call 20")
    night.act("call")
    expect(player.page.get_by_role("log")).to_contain_text("You call 20.")

    # The flop. A new street has nothing chosen, and a bet clears what is.
    expect(offer(player, "Check")).to_have_attribute("aria-pressed", "false")
    choose(player, "Check")
    night.act("raise", to=40)
    expect(player.heading("Your turn")).to_be_visible()
    assert moves_of(night, 2) == [("call", 20)]
    player.press("Raise to 80")
    player.sees("You raise to 80.")
    night.act("raise", to=200)
    choose(player, "Check/fold")
    night.act("call")
    player.sees("You folded.")


def test_check_or_fold_folds_to_a_bet_that_came_after_it(casino, visit):
    night = Night(casino, 2, CASH)
    player = sits(visit, night, 1)
    choose(player, "Check/fold")
    night.act("raise", to=30)
    expect(player.page.get_by_role("log")).to_contain_text("You fold")
    assert moves_of(night, 1) == [("fold", 0)]


def test_a_raise_that_the_page_missed_is_not_called(casino, visit):
    night = Night(casino, 3, CASH)
    player = sits(visit, night, 1)
    choose(player, "Call 5")
    player.excuse("ERR_INTERNET_DISCONNECTED")
    player.context.set_offline(True)
    night.act("raise", to=500)
    player.context.set_offline(False)
    expect(player.heading("Your turn")).to_be_visible()
    expect(player.button("Call 495")).to_be_enabled()
    assert moves_of(night, 1) == []


def test_two_devices_and_a_lost_answer_make_one_move(casino, visit):
    night = Night(casino, 2, CASH)
    devices = [sits(visit, night, 1), sits(visit, night, 1)]
    for device in devices:
        choose(device, "Check")
        lose_answers(device, "**/v1/**/actions*")
    # Their check ends the round, and they are first on the flop, where a check is on offer too.
    night.act("call")
    for device in devices:
        expect(device.button("Bet 10")).to_be_enabled()
        device.does_not_see("already ended")
    assert moves_of(night, 1) == [("check", 0)]
