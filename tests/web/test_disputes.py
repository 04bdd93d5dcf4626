"""A player questions a hand on their phone, and the staff settle it at the desk (R3)."""

import json

import pytest
from playwright.sync_api import expect

from casino.core.card_names import MASK
from tests.support.disputes import MINE, dispute, file_of, rule
from tests.support.notices import notices_of
from tests.support.scenes import started
from tests.support.server import eventually
from tests.support.tables import play_stud
from tests.web.layout import fits
from tests.web.operating import MARKUP, act, dialog
from tests.web.visitor import PHONE


def at_the_desk(casino, visit, staff, path=""):
    desk = visit(casino, screen=PHONE)
    stored = json.dumps(json.dumps(staff.token))
    desk.context.add_init_script(f"sessionStorage['casino.staff'] ??= {stored}")
    desk.go(f"/audit/disputes{path}")
    return desk


def a_finished_hand(casino, game):
    """Its player and its id."""
    if game == "stud":
        return (player := casino.player()), play_stud(player)["id"]
    table = started(casino, 2)
    return table.players[0], table.act("fold")["hand"]["id"]


def review_ruling(desk, outcome, text):
    desk.page.get_by_label(outcome, exact=True).check()
    desk.page.get_by_label("What to tell the player").fill(text)
    desk.press("Review the ruling")


def lose_the_answers(visitor, pattern):
    """They reach the server. Gives a function that mends the connection."""
    visitor.excuse("ERR_FAILED")
    visitor.page.route(pattern, lambda route: (route.fetch(), route.abort()))
    return lambda: visitor.page.unroute(pattern)


@pytest.mark.parametrize("game", ["stud", "holdem"])
def test_a_player_asks_and_is_led_to_the_ruling(casino, visit, game):
    account, hand_id = a_finished_hand(casino, game)
    player = visit(casino, account, screen=PHONE)
    page, words = player.page, f"{MARKUP}\n{'W' * 200}"
    player.go(f"/history/hands/{hand_id}")
    player.press("Question this hand")
    page.get_by_label("What seems wrong?").fill(words)
    player.press("Cancel", "Question this hand", "Send")
    asked = page.get_by_role("region", name="Your question")
    expect(asked).to_be_focused()
    expect(asked).to_contain_text(MARKUP)
    expect(player.button("Question this hand")).to_have_count(0)
    (opened,) = account.every(MINE)
    assert opened["text"] == words
    eventually(lambda: not notices_of(account))

    player.go("/history/questions")
    expect(page.locator("tbody .badge")).to_have_text("Open")
    rule(casino.staff(), opened, f"Fair. {MARKUP} 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc")
    expect(page.locator("tbody .badge")).to_have_text("Rejected")
    fits(player)
    player.link("Open the hand").click()
    expect(player.heading("The staff ruled against you")).to_be_visible()
    expect(asked).to_contain_text(f"{MASK} stands for a card")
    eventually(lambda: not notices_of(account))
    player.is_accessible()
    fits(player)


def test_a_question_survives_a_refusal_and_a_lost_answer(casino, visit):
    account, hand_id = a_finished_hand(casino, "stud")
    others = [dispute(account) for _ in range(5)]
    player = visit(casino, account, screen=PHONE)
    player.excuse("status of 409")
    player.go(f"/history/hands/{hand_id}")
    player.press("Question this hand")
    player.page.get_by_label("What seems wrong?").fill("Why?")
    player.press("Send")
    player.sees("You have 5 questions waiting")
    rule(casino.staff(), others[0])
    mend = lose_the_answers(player, "**/dispute")
    player.press("Send")
    player.sees("No answer came")
    mend()
    player.press("Send")
    expect(dialog(player)).to_have_count(0)
    expect(player.page.get_by_role("region", name="Your question")).to_contain_text("Why?")
    player.does_not_see("Not sent")

    rule(casino.staff(), account.every(MINE, hand=hand_id)[0], upheld=True)
    expect(player.heading("The staff ruled in your favour")).to_be_visible()
    player.link("Open the hand").click()
    eventually(lambda: hand_id not in [each["hand_id"] for each in notices_of(account)])


def test_an_operator_notes_rules_and_voids(casino, visit):
    table, operator = started(casino, 2), casino.staff("operator", "Olive")
    hand_id, ada = table.act("fold")["hand"]["id"], table.players[0]
    opened = dispute(ada, hand_id, MARKUP)
    desk = at_the_desk(casino, visit, operator)
    page = desk.page
    page.get_by_role("table", name="Disputes").get_by_role("link").click()
    expect(page.get_by_role("region", name="The question")).to_contain_text(MARKUP)
    desk.shows_cards(".replay", "Ah Ad Kh Kd")
    expect(page.get_by_role("table", name="Its match's ledger entries")).to_be_visible()
    expect(desk.button("Download evidence")).to_be_visible()

    page.get_by_label("A note").fill("He had Kh.")
    page.get_by_label("A note").press("ArrowRight")
    desk.press("Add the note")
    expect(page.locator(".note")).to_contain_text("He had Kh.")
    expect(page.get_by_label("A note")).to_have_value("")
    desk.sees("Step 1 of")
    desk.is_accessible()

    review_ruling(desk, "Uphold", "As you say, Ah Ad beats K♥.")
    expect(dialog(desk)).to_contain_text(f"As you say, Ah Ad beats {MASK}.")
    assert file_of(operator, opened)["status"] == "open"
    desk.press("Send the ruling")
    desk.sees("Upheld by")
    desk.sees("As the player got it")
    desk.does_not_see("yours was not sent")

    desk.press("Void this hand")
    desk.sees("once its match or tournament has ended")
    table.play_out()
    act(desk, "Void this hand", "Upheld.", "Void it")
    expect(desk.heading("Voided after it settled")).to_be_visible()
    expect(desk.button("Void this hand")).to_have_count(0)
    assert [each["type"] for each in notices_of(ada)][-1] == "hand_voided"
    fits(desk)
    desk.go(f"/audit/hands/{hand_id}")
    expect(page.get_by_role("table", name="Disputes")).to_contain_text("Upheld")
    fits(desk)


def test_the_second_of_two_to_rule_is_told_and_keeps_their_words(casino, visit):
    opened = dispute(casino.player(name="W" * 24))
    desk = at_the_desk(casino, visit, casino.staff(), f"/{opened['id']}")
    desk.excuse("status of 409")
    desk.sees("Is the player right?")
    fits(desk)
    review_ruling(desk, "Uphold", "You are right.")
    expect(desk.button("Void this hand")).to_have_count(0)
    expect(dialog(desk)).to_contain_text("You are right.")
    rule(casino.staff(name="Quick"), opened)
    desk.press("Send the ruling")
    desk.sees("Your ruling was not sent. It has been rejected already")
    desk.sees("Rejected by Quick")
    expect(desk.page.locator("main .verdict")).to_contain_text("You are right.")
    fits(desk)


def test_the_queues_filters_are_in_its_address(casino, visit):
    ada, ben, staff = casino.player(name="Ada"), casino.player(name="W" * 24), casino.staff()
    opened = [dispute(each, text=f"Number {n}") for n, each in enumerate((ada, ben, ada))]
    rule(staff, opened[2])
    desk = at_the_desk(casino, visit, staff)
    page, shown = desk.page, desk.page.locator(".excerpt")
    expect(shown).to_have_text(["Number 0", "Number 1"])
    fits(desk)
    page.get_by_label("Status").select_option("all")
    expect(shown).to_have_text(["Number 2", "Number 1", "Number 0"])
    page.get_by_role("combobox", name="Player").fill("da")
    page.get_by_role("combobox", name="Player").press("Enter")
    expect(shown).to_have_text(["Number 2", "Number 0"])
    page.reload()
    expect(shown).to_have_text(["Number 2", "Number 0"])
    desk.is_accessible()
