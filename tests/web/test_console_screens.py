"""The console keeps itself fresh without getting in the way, and fits any screen."""

from pathlib import Path

from playwright.sync_api import expect

from casino import web
from casino.server.housekeeping import run_housekeeping
from tests.support.logs import void
from tests.support.tables import Room, act_stud, deal_stud, play_stud
from tests.web.layout import fits
from tests.web.operating import MARKUP, at_the_console, confirm, dialog, give_reason, listed

WIDE = "W" * 24


def next_news(operator, path="overview"):
    """Until an answer that was asked for from now on has been read."""
    with operator.page.expect_request(f"**/v1/operator/{path}") as asked:
        operator.page.evaluate("dispatchEvent(new Event('online'))")
    asked.value.response().finished()
    operator.page.evaluate("new Promise((done) => setTimeout(done, 50))")


def test_news_comes_by_itself_but_takes_no_focus_and_waits_for_a_finger(casino, visit):
    ada, ben, cy = (casino.player(name=name) for name in ("Ada", "Ben", "Cy"))
    deal_stud(ada)
    operator = at_the_console(casino, visit, screen={"width": 1000, "height": 900})
    people, page = listed(operator, "People"), operator.page
    people.first.focus()
    casino.clock.advance(200)
    hand = deal_stud(ben)
    expect(people).to_contain_text(["Ada", "Ben"])
    expect(people.first).to_be_focused()

    people.last.hover()
    page.mouse.down()
    casino.clock.advance(101)
    deal_stud(cy)
    next_news(operator)
    assert [each.split()[0] for each in people.all_inner_texts()] == ["Ada", "Ben"]
    page.mouse.move(0, 0)
    page.mouse.up()
    expect(people).to_contain_text(["Ben", "Cy"])
    expect(people.first).to_be_focused()

    casino.sql("UPDATE hands SET play = 'lost' WHERE id = :id", id=hand["id"])
    ben.get(f"/v1/games/caribbean-stud/hands/{hand['id']}")
    listed(operator, "Malfunctions").click()
    operator.sees("It was automatic: what was stored was damaged.")


def test_a_button_that_is_held_through_a_refresh_keeps_its_click(casino, visit):
    operator = at_the_console(casino, visit, screen={"width": 1000, "height": 900})
    button = operator.button("Switch off Caribbean Stud")
    expect(button).to_be_enabled()
    button.hover()
    operator.page.mouse.down()
    deal_stud(casino.player())
    operator.sees("1 open hand")  # In the button's own row.
    operator.page.mouse.up()
    expect(operator.heading("Switch Caribbean Stud off")).to_be_visible()


def test_scroll_selection_and_typing_survive_a_refresh(casino, visit):
    ada, *others = casino.players(14)
    for each in others:
        deal_stud(each)
    operator = at_the_console(casino, visit, "/hands")
    page, rows = operator.page, listed(operator, "Open hands")
    box = page.get_by_role("searchbox")
    box.press_sequentially("half typed")
    box.evaluate("box => box.setSelectionRange(2, 6)")
    page.evaluate("scrollTo(0, 150)")
    hand = deal_stud(ada)
    expect(rows).to_have_count(14)
    expect(box).to_be_focused()
    state = "box => [box.value, box.selectionStart, box.selectionEnd, scrollY]"
    assert box.evaluate(state) == ["half typed", 2, 6, 150]

    operator.go(f"/operator/players/{ada.id}")
    page.get_by_text("A guest, with no recovery code.").select_text()
    act_stud(ada, hand, "fold")
    operator.sees("They are at no table.")
    assert page.evaluate("String(getSelection())") == "A guest, with no recovery code."

    operator.press("Suspend")
    give_reason(operator, "Half a reas")
    deal_stud(ada)
    operator.sees("An open hand")
    page.keyboard.type("on.")
    expect(dialog(operator).get_by_label("Reason")).to_have_value("Half a reason.")


def test_a_log_that_stands_still_is_called_stuck(casino, visit):
    play_stud(casino.player())
    operator = at_the_console(casino, visit)
    operator.sees("0 records sealed, 0 signed, 2 waiting.")
    operator.sees("The log is keeping up")
    casino.clock.advance(30)
    next_news(operator)
    operator.sees("The log is stuck")
    run_housekeeping(casino.casino)
    next_news(operator)
    operator.sees("2 records sealed, 2 signed, 0 waiting.")
    operator.sees("The log is keeping up")


def test_every_page_of_a_long_list_stays_fresh(casino, visit):
    hands = [deal_stud(player) for player in casino.players(52)]
    operator = at_the_console(casino, visit, "/hands")
    expect(listed(operator, "Open hands")).to_have_count(50)
    operator.press("Show more")
    expect(listed(operator, "Open hands")).to_have_count(52)
    void(casino.staff("operator"), max(hand["id"] for hand in hands))
    expect(listed(operator, "Open hands")).to_have_count(51)
    expect(operator.button("Show more")).to_have_count(0)


def test_each_screen_and_dialog_fits_and_is_accessible(casino, visit):
    wide, other = casino.player(name=WIDE), casino.player(name=MARKUP)
    staff, why = casino.staff("operator"), {"reason": "W" * 120}
    voided, settled = play_stud(wide, 1000), play_stud(wide, 1000)
    void(staff, voided["id"])
    table = Room(wide, other, seats=3)
    table.start()
    staff.patch(f"/v1/operator/players/{wide.id}", {"suspended": True, **why})
    staff.patch("/v1/operator/games/holdem", {"enabled": False, **why})
    operator = at_the_console(casino, visit)

    def check(*controls):
        fits(operator, *controls)
        operator.is_accessible()

    def check_dialog(opener, verb):
        operator.press(opener)
        give_reason(operator, WIDE)
        check(dialog(operator).get_by_role("button", name=verb))

    for path, sign in (
        ("", "Players see"),
        ("/players", "Suspended"),
        ("/rooms", "Hand 1 of 5"),
        ("/hands", "Texas Hold'em ·"),
        (f"/hands/{voided['id']}", "Voided after it settled"),
        (f"/rooms/{table.id}", "Covered by a computer"),
        (f"/hands/{settled['id']}", "If it is voided"),
    ):
        operator.go(f"/operator{path}")
        operator.sees(sign)
        check()
    check_dialog("Void this hand", "Void it")
    operator.go(f"/operator/players/{wide.id}")
    operator.sees("At a table")
    check()
    for opener, verb in (("Erase", "Erase for good"), ("Rename", "Rename")):
        check_dialog(opener, verb)
        operator.press("Cancel")
    check_dialog("Recovery code", "Issue a code")
    confirm(operator, "Issue a code")
    check(operator.button("Copy"))
    code = dialog(operator).get_by_label("Recovery code")
    assert code.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_the_console_names_no_game():
    files = list((Path(web.__file__).parent / "static/js/operator").iterdir())
    source = "".join(file.read_text() for file in files).lower()
    assert files and not any(name in source for name in ("holdem", "hold'em", "stud"))
