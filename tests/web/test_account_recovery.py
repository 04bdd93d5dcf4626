"""Codes and passwords, on two devices and on a bad network."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.client import refused
from tests.support.scenes import lose_a_coin
from tests.web.account import (
    CODE,
    PASSWORD,
    answer,
    dialog,
    give_password,
    lose_answers,
    protected,
    recover,
    stored,
    take_code,
    type_in,
)
from tests.web.layout import fits
from tests.web.visitor import PHONE

OFFER = "only a recovery code brings your coins back"


def test_a_code_carries_a_guest_to_a_second_device(casino, visit):
    ada = casino.player(name="Ada")
    phone = visit(casino, ada, screen=PHONE, lan=True)
    phone.excuse("status of 401", "Cross-Origin-Opener-Policy")
    phone.go("/")
    phone.sees("Choose your table")
    phone.does_not_see(OFFER)
    lose_a_coin(ada)
    phone.page.reload()
    phone.sees(OFFER)
    phone.is_accessible()
    fits(phone, first=[phone.button("Get my code")])
    phone.press("Get my code")
    fits(phone, phone.button("I have saved it"), phone.button("Copy"))
    phone.is_accessible()
    shown = dialog(phone).get_by_label("Recovery code", exact=True)
    assert shown.evaluate("input => input.scrollWidth <= input.clientWidth")
    phone.press("Copy")
    phone.sees("Recovery code copied.")
    phone.go("/wallet")
    phone.sees("Statement")
    code = take_code(phone)
    assert code not in stored(phone)

    laptop = visit(casino)
    laptop.excuse("status of 401")
    laptop.go("/wallet")
    laptop.press("I have a recovery code")
    laptop.is_accessible()
    fits(laptop)
    type_in(laptop, Your_name="ada", Recovery_code=code[::-1])
    laptop.press("Recover my account")
    laptop.sees("Check the name and the code")
    type_in(laptop, Recovery_code=code.lower().replace("-", " "))
    laptop.press("Recover my account")
    next_code = take_code(laptop)
    expect(laptop.link("Wallet: 19,999")).to_be_visible()
    laptop.sees("Statement")

    phone.go("/account")
    phone.sees("You have been signed out")
    assert recover(casino, "Ada", next_code).id == ada.id


def test_a_guest_who_declines_is_not_asked_again(casino, visit):
    ada = casino.player()
    lose_a_coin(ada)
    guest = visit(casino, ada)
    guest.go("/")
    guest.press("No thanks")
    guest.page.reload()
    guest.sees("Choose your table")
    guest.does_not_see(OFFER)


def test_a_password_can_be_shown_and_comes_with_a_code(casino, visit):
    ada = casino.player()
    player = visit(casino, ada, screen=PHONE)
    player.excuse("status of 403")
    player.go("/account")
    field = player.page.get_by_label("New password")
    field.fill(PASSWORD)
    for name, kind in (("Show password", "text"), ("Hide password", "password")):
        player.press(name)
        expect(field).to_have_attribute("type", kind)
        expect(field).to_be_focused()
    player.is_accessible()
    player.press("Save password")
    code = take_code(player)
    assert ada.get("/v1/me")["protected"]

    player.press("Make a new code", "Replace it")
    fits(player, first=[player.button("Make a code")])
    player.is_accessible()
    give_password(player, "Make a code", "a wrong password")
    player.sees("That is not your current password.")
    give_password(player, "Make a code")
    assert recover(casino, ada.name, new_code := take_code(player)).id == ada.id
    assert new_code != code


def test_a_forgotten_password_is_replaced_with_the_code(casino, visit):
    ada, code = protected(casino)
    player = visit(casino, screen=PHONE)
    player.go("/")
    player.press("I have a password", "I have a recovery code")
    type_in(player, Your_name=ada.name, Recovery_code=code, New_password="another password")
    player.press("Recover my account")
    take_code(player)
    assert casino.visitor.post("/v1/tokens", {"name": ada.name, "password": "another password"})


def test_a_code_whose_answer_was_lost_is_given_again_even_after_a_reload(casino, visit):
    ada, _ = protected(casino)
    player = visit(casino, ada)
    lost = lose_answers(player, "**/recovery-code", times=None)
    player.go("/account")
    player.press("Make a new code", "Replace it")
    give_password(player, "Make a code")
    while len(lost) < 2:
        player.page.wait_for_timeout(50)
    player.go("/")
    player.page.reload()
    player.sees("You have not saved your new recovery code")
    player.page.unroute("**/recovery-code")
    player.press("Get my code")
    [(key, first)] = set(lost)
    assert take_code(player) == json.loads(first)["code"]
    assert len(key) >= 32
    assert key not in stored(player)


def test_a_recovery_whose_answer_was_lost_still_gets_in_after_a_reload(casino, visit):
    ada, code = protected(casino)
    player = visit(casino)
    player.excuse("status of 401")
    lost = lose_answers(player, "**/recoveries", times=None)
    player.go("/")
    player.press("I have a recovery code")
    typed = {"Your_name": ada.name, "Recovery_code": code}
    type_in(player, **typed, New_password="another password")
    player.press("Recover my account")
    player.sees("Reconnecting…")
    player.page.reload()
    player.page.unroute("**/recoveries")
    with refused("wrong_credentials"):
        recover(casino, ada.name, code)

    type_in(player, **typed)
    player.press("Recover my account")
    player.sees("fill this in just as you did then")
    type_in(player, New_password="another password")
    player.press("Recover my account")
    assert take_code(player) == json.loads(lost[0][1])["code"]
    assert lost[0][0] not in stored(player)


def test_a_password_whose_answer_was_lost_is_not_called_wrong(casino, visit):
    ada, _ = protected(casino)
    player = visit(casino, ada)
    player.excuse("status of 403")
    lost = lose_answers(player, "**/v1/me", "PATCH")
    player.go("/account")
    type_in(player, New_password="another password")
    player.press("Save password")
    give_password(player, "Change password")
    player.sees("Your password is saved.")
    assert len(lost) == 1
    assert casino.visitor.post("/v1/tokens", {"name": ada.name, "password": "another password"})


def test_signing_out_tells_a_guest_what_they_need_to_come_back(casino, visit):
    ada = casino.player()
    guest = visit(casino, ada)
    guest.go("/account")
    guest.sees("You have none yet")
    guest.press("Sign out")
    guest.sees("will be lost for good")
    guest.press("Cancel", "Make a recovery code")
    take_code(guest)
    guest.sees("You have one.")
    guest.press("Sign out")
    guest.sees("you will need your recovery code")
    answer(guest, "Sign out")
    expect(guest.button("I have a recovery code")).to_be_visible()


def shown_code(visitor):
    shown = dialog(visitor).get_by_label("Recovery code", exact=True)
    expect(shown).to_have_value(CODE)
    return shown.input_value()


@pytest.mark.parametrize("made_by", ["asking", "recovering"])
def test_no_accident_loses_a_new_code(casino, visit, made_by):
    ada = casino.player()
    guest = visit(casino, ada if made_by == "asking" else None, screen=PHONE)
    guest.go("/wallet")
    guest.go("/account")
    if made_by == "asking":
        guest.press("Make a recovery code")
    else:
        guest.press("I have a recovery code")
        type_in(guest, Your_name=ada.name, Recovery_code=ada.post("/v1/me/recovery-code")["code"])
        guest.press("Recover my account")
    code, page = shown_code(guest), guest.page
    expect(guest.button("Close")).to_have_count(0)
    escape = partial(page.keyboard.press, "Escape")
    for accident in (partial(page.mouse.click, 3, 3), *[escape] * 3, page.go_back, page.reload):
        accident()
        assert shown_code(guest) == code
    guest.go("/account")
    guest.sees("You have not saved your new code")
    assert take_code(guest) == code
    guest.sees("You have one.")
    assert code not in stored(guest)
    recover(casino, ada.name, code)


def test_a_code_that_was_not_saved_here_is_not_called_theirs(casino, visit):
    ada = casino.player()
    guest, elsewhere = visit(casino, ada), visit(casino, ada)
    guest.go("/account")
    guest.press("Make a recovery code")
    code = shown_code(guest)
    guest.page.close()
    guest.page = guest.context.new_page()
    guest.go("/account")
    guest.sees("You have not saved your new code")
    elsewhere.go("/account")
    elsewhere.sees("If you did not save it")
    for each in (guest, elsewhere):
        each.does_not_see("You have one")
    guest.press("Get my code")
    assert take_code(guest) == code


def test_a_saved_code_is_not_vouched_for_once_its_replacement_was_lost(casino, visit):
    guest = visit(casino, casino.player(), screen=PHONE)
    guest.go("/account")
    guest.press("Make a recovery code")
    take_code(guest)
    guest.sees("You have one.")
    lose_answers(guest, "**/recovery-code", times=None)
    guest.press("Make a new code", "Replace it")
    guest.sees("You have not saved your new code")
    guest.does_not_see("You have one")
