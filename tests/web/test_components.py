"""What the shared components promise to every screen, tried on a screen made for the purpose."""

import pytest
from playwright.sync_api import expect

from tests.support.scenes import started
from tests.web.layout import every_size
from tests.web.visitor import PHONE

# `draw(state)` gives the screen, and `update` changes the state. Presses collect in `pressed`.
MOUNT = """async (first) => {
    const main = document.querySelector("script").src;
    const { render } = await import(new URL("../vendor/preact.js", main));
    for (const name of ["elements", "buttons", "dialog"]) {
        Object.assign(window, await import(`/static/js/ui/${name}.js`));
    }
    window.pressed = [];
    window.update = (state) => render((DRAW)(state), document.querySelector("main"));
    update(first);
}"""
ONE_BUTTON = """({ words = "Check", ...props }) =>
    div("page", button(words, () => pressed.push(words), "", props))"""


def showing(casino, visit, draw, state=None):
    player = visit(casino, casino.player(), screen=PHONE)
    player.page.clock.install()
    player.go("/nowhere")
    player.sees("Nothing here")
    player.page.evaluate(MOUNT.replace("DRAW", draw), state or {})
    return player


@pytest.mark.parametrize(
    ("change", "presses"),
    [
        ({}, ["Check"]),
        ({"words": "Call 4,950"}, []),
        ({"data-means": "the next turn"}, []),
        ({"disabled": True}, []),
    ],
    ids=["redrawn", "other words", "other meaning", "switched off"],
)
def test_a_held_press_counts_only_if_the_button_is_still_the_same(casino, visit, change, presses):
    player = showing(casino, visit, ONE_BUTTON)
    page = player.page
    expect(player.button("Check")).to_be_enabled()
    player.button("Check").hover()
    page.mouse.down()
    page.evaluate("change => update(change)", change)
    page.clock.run_for(2000)
    page.mouse.up()
    assert page.evaluate("pressed") == presses


@pytest.mark.parametrize("steady", [False, True])
def test_new_words_make_a_button_deaf_for_a_moment_unless_it_is_steady(casino, visit, steady):
    marks = {"data-steady": True} if steady else {}
    player = showing(casino, visit, ONE_BUTTON, marks)
    page = player.page
    expect(player.button("Check")).to_be_enabled()
    player.stop_the_clock()
    page.evaluate("change => update(change)", marks | {"words": "Call"})
    player.button("Call").click(force=True)
    assert page.evaluate("pressed") == (["Call"] if steady else [])
    page.clock.resume()
    expect(player.button("Call")).to_be_enabled()


def test_an_update_leaves_a_dialogs_scroll_focus_and_typing_alone(casino, visit):
    player = showing(
        casino,
        visit,
        """({ news, shut }) => !shut && h(Dialog,
            { title: "Notes", onClose: () => update({ shut: true }) },
            news && p("", news),
            h("div", { id: "long", style: { height: "50px", overflow: "auto" } },
                "word ".repeat(300)),
            h("input", { "aria-label": "Note" }))""",
    )
    page, box = player.page, player.page.get_by_label("Note", exact=True)
    box.fill("half a th")
    page.locator("#long").evaluate("it => it.scrollTop = 80")
    page.evaluate("update({ news: 'Someone is ready.' })")
    player.sees("Someone is ready.")
    expect(box).to_be_focused()
    expect(box).to_have_value("half a th")
    assert page.locator("#long").evaluate("it => it.scrollTop") == 80
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("main")).to_be_focused()


def test_a_screen_that_throws_as_it_is_drawn_says_so(editable_page, casino, visit):
    (editable_page / "js/history/screens.js").write_text(
        """import { h } from "../ui/elements.js";
        export const handsScreen = () => h(() => { throw new Error("Planted."); }, {});"""
    )
    player = visit(casino, casino.player())
    player.excuse("Planted.")
    player.go("/history")
    player.sees("Something went wrong on this page")
    player.link("Go to the lobby").click()
    expect(player.heading("Choose your table")).to_be_visible()


def test_a_lost_connection_covers_no_bar_and_moves_no_felt(casino, visit):
    room = started(casino, 2)
    player = visit(casino, room.players[0], screen=PHONE)
    player.excuse("ERR_INTERNET_DISCONNECTED")
    page = player.page
    player.go(f"/room/holdem/{room.id}")
    expect(player.button("Fold")).to_be_visible()
    felts = {name: page.locator(".stage").bounding_box() for name, *_ in every_size(page)}
    player.context.set_offline(True)
    player.press("Fold")
    player.sees("Reconnecting…")
    for name, *_ in every_size(page):
        assert page.locator(".stage").bounding_box() == felts[name], name
        pill = page.locator("#connection span").bounding_box()
        for part in page.locator(".table-bar > *, .masthead > *").filter(visible=True).all():
            assert not overlap(pill, part.bounding_box()), name


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )
