"""Steps that the account's tests share."""

import re

from playwright.sync_api import expect

from tests.support.client import Client

PASSWORD = "a long password"
CODE = re.compile(r"^(\w{4}-){4}\w{4}$")


def protected(casino, **traits):
    """A player with a password and a code. Gives both the player and the code."""
    player = casino.player(**traits)
    player.patch("/v1/me", {"password": PASSWORD})
    return player, player.post("/v1/me/recovery-code", {"current_password": PASSWORD})["code"]


def dialog(visitor):
    return visitor.page.get_by_role("dialog")


def answer(visitor, name):
    """Presses a button in the dialog, though the page may have one of the same name."""
    dialog(visitor).locator(visitor.button(name)).click()


def type_in(visitor, **values):
    for label, value in values.items():
        visitor.page.get_by_label(label.replace("_", " "), exact=True).fill(value)


def give_password(visitor, purpose, password=PASSWORD):
    type_in(visitor, Current_password=password)
    answer(visitor, purpose)


def take_code(visitor):
    shown = dialog(visitor).get_by_label("Recovery code", exact=True)
    expect(shown).to_have_value(CODE)
    code = shown.input_value()
    visitor.press("I have saved it")
    expect(dialog(visitor)).to_have_count(0)
    return code


def recover(casino, name, code):
    session = casino.visitor.post("/v1/recoveries", {"name": name, "code": code})
    return Client(casino, session["token"], session["player"])


def lose_answers(visitor, pattern, method="POST", times=1):
    """The server acts on such requests, but the page never hears. Gives their keys and answers."""
    heard = []

    def lose(route):
        if route.request.method != method or len(heard) == times:
            return route.fallback()
        heard.append((route.request.headers.get("idempotency-key"), route.fetch().text()))
        return route.abort()

    visitor.excuse("ERR_FAILED")
    visitor.page.route(pattern, lose)
    return heard


def stored(visitor):
    return visitor.page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")
