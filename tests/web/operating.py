"""An operator at the console."""

import json

from playwright.sync_api import expect

from tests.web.visitor import PHONE

MARKUP = "<img src=x onerror=a()>"


def at_the_console(casino, visit, path="", *, token=None, screen=PHONE, **options):
    operator = visit(casino, screen=screen, **options)
    stored = json.dumps(json.dumps(token or casino.staff("operator", "Olive").token))
    operator.context.add_init_script(f"sessionStorage['casino.staff'] ??= {stored}")
    operator.go(f"/operator{path}")
    return operator


def dialog(operator):
    return operator.page.get_by_role("dialog")


def give_reason(operator, reason):
    dialog(operator).get_by_label("Reason").fill(reason)


def confirm(operator, verb):
    dialog(operator).get_by_role("button", name=verb, exact=True).click()


def act(operator, opener, reason, verb=None):
    operator.press(opener)
    give_reason(operator, reason)
    confirm(operator, verb or opener)
    expect(dialog(operator).get_by_label("Reason")).to_have_count(0)


def listed(operator, name):
    return operator.page.get_by_role("list", name=name).get_by_role("link")


def lose_answers(operator, count):
    """The next changes reach the server, but their answers do not come back. Gives those lost."""
    lost = []

    def lose(route):
        if route.request.method == "GET" or len(lost) == count:
            return route.fallback()
        lost.append(route.fetch())
        return route.abort()

    operator.excuse("ERR_FAILED")
    operator.page.route("**/v1/operator/**", lose)
    return lost
