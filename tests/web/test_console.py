"""What an operator does at the console, and what the players then see."""

import re

from playwright.sync_api import expect

from tests.support.logs import assert_sound, bodies
from tests.support.notices import notices_of
from tests.support.rows import tables_holding
from tests.support.scenes import fairly_started
from tests.support.tables import Room, act_stud, deal_stud, play_stud
from tests.web.operating import (
    MARKUP,
    act,
    at_the_console,
    confirm,
    dialog,
    give_reason,
    listed,
    lose_answers,
)


def test_only_an_operators_token_opens_it_and_an_auditor_is_told_so(casino, visit):
    someone = visit(casino)
    someone.excuse("status of 401", "status of 403")
    someone.go("/operator/players")
    for token, told in (
        (casino.player().token, "not a valid operator's token"),
        (casino.staff().token, "an auditor's token. It cannot operate the casino"),
    ):
        someone.page.get_by_label("Staff token").fill(token)
        someone.press("Open the console")
        someone.sees(told)
    someone.link("read the records").click()
    expect(someone.heading("Audit")).to_be_visible()

    someone.go("/operator/hands/unknown")
    someone.excuse("status of 404")
    someone.sees("It cannot operate the casino")
    someone.page.get_by_label("Staff token").fill(casino.staff("operator").token)
    someone.press("Open the console")
    someone.link("Go to the console").click()
    someone.sees("Nobody is playing.")
    casino.sql("DELETE FROM tokens")
    someone.sees("not a valid operator's token")


def test_a_player_is_found_renamed_suspended_reinstated_and_erased(casino, visit):
    rude, _ = casino.player(name=MARKUP), casino.player(name="Nora")
    device, operator = visit(casino, rude), at_the_console(casino, visit, "/players")
    operator.excuse("status of 409")
    device.excuse("status of 401", "status of 403")
    operator.page.get_by_role("searchbox").fill(" ONERROR ")
    operator.press("Search")
    expect(operator.heading(MARKUP)).to_be_visible()

    operator.press("Rename")
    dialog(operator).get_by_label("New name").fill("N0ra")
    give_reason(operator, f"Was {MARKUP}")
    confirm(operator, "Rename")
    operator.sees("Someone has that name, or one that looks like it.")
    dialog(operator).get_by_label("New name").fill("Zebedee")
    confirm(operator, "Rename")
    expect(operator.heading("Zebedee")).to_be_visible()
    operator.sees(f"Was {MARKUP}")

    act(operator, "Suspend", "Rude <b>words</b>.")
    device.go("/")
    device.sees("Rude <b>words</b>.")
    expect(device.link("Account: Zebedee")).to_be_visible()
    act(operator, "Reinstate", "Said sorry.")
    hand = deal_stud(rude)

    operator.sees("An open hand")
    operator.press("Erase")
    operator.sees("300 of their coins are in play")
    give_reason(operator, "Zebedee asked.")
    confirm(operator, "Erase for good")
    expect(dialog(operator).get_by_label("cannot be undone")).to_be_focused()
    dialog(operator).get_by_label("cannot be undone").check()
    confirm(operator, "Erase for good")
    expect(operator.page.get_by_text("Void the hand or close the room first.")).to_be_in_viewport()
    act_stud(rude, hand, "fold")
    confirm(operator, "Erase for good")
    operator.sees("Former player asked.")
    expect(operator.button("Rename")).to_have_count(0)
    expect(device.page.get_by_label("Your name")).to_be_visible()
    assert tables_holding(casino, "Zebedee") == []


def test_a_code_is_shown_once_can_be_copied_and_survives_a_lost_answer(casino, visit):
    ada = casino.player(name="Ada")
    clipboard = ["clipboard-read", "clipboard-write"]
    operator = at_the_console(casino, visit, f"/players/{ada.id}", permissions=clipboard)
    lost = lose_answers(operator, 1)
    act(operator, "Recovery code", "Locked out.", "Issue a code")
    operator.page.mouse.click(2, 2)
    operator.press("Copy", "Done")
    code = operator.page.evaluate("navigator.clipboard.readText()")
    assert code == lost[0].json()["code"]
    operator.sees("An operator's code is out")
    kept = operator.page.evaluate("JSON.stringify([localStorage, sessionStorage, location])")
    assert code not in kept + operator.page.content()
    assert len(bodies(assert_sound(casino), "account_changed")) == 1
    casino.visitor.post("/v1/recoveries", {"name": "Ada", "code": code})
    operator.does_not_see("An operator's code is out")


def test_a_settled_hand_is_previewed_and_voided_with_a_warning_about_a_name(casino, visit):
    ada = casino.player(name="Ada (the) Lovelace")
    play_stud(ada, kind="fold")
    device, operator = visit(casino, ada), at_the_console(casino, visit, f"/players/{ada.id}")
    device.go("/wallet")
    operator.page.get_by_role("table", name="Finished hands").get_by_role("link").click()
    moves = operator.page.get_by_role("table", name="What a void would move").get_by_role("row")
    expect(moves).to_have_text([re.compile(each) for each in ("Account", r"ce\+100", "house−100")])

    operator.press("Void this hand")
    for reason, warned in (("Canada, the end.", 0), ("LOVELACE's", 1), ("Misdealt to ada.", 1)):
        give_reason(operator, reason)
        expect(dialog(operator).get_by_text("This seems to name")).to_have_count(warned)
    confirm(operator, "Void it")
    expect(dialog(operator).get_by_label("Send it as it is")).to_be_focused()
    give_reason(operator, MARKUP)
    lost = lose_answers(operator, 2)
    confirm(operator, "Void it")
    operator.sees("The hand is voided.")
    expect(operator.page.get_by_role("region", name="The void")).to_contain_text(MARKUP)
    expect(operator.button("Void this hand")).to_have_count(0)
    expect(device.link("Wallet: 20,000")).to_be_visible()
    assert (len(lost), len(bodies(assert_sound(casino), "void"))) == (2, 1)


def test_a_hand_that_settles_under_the_dialog_is_not_reversed_unseen(casino, visit):
    ada = casino.player()
    hand, operator = deal_stud(ada), at_the_console(casino, visit, "/hands")
    operator.excuse("status of 404", "status of 409")
    for pasted in ("../no such?hand", f" {hand['id']} "):
        operator.page.get_by_role("searchbox").fill(pasted)
        operator.press("Find")
        operator.sees("No hand has that id" if "?" in pasted else "The stake would go back")
    operator.press("Void this hand")
    give_reason(operator, "It is stuck.")
    act_stud(ada, hand, "fold")
    confirm(operator, "Void it")
    operator.sees("Not voided: the hand settled meanwhile.")
    operator.sees("Wins would be taken back")
    assert ada.coins == (19_900, 0)


def test_a_room_is_closed_and_no_card_or_invite_reaches_the_browser(casino, visit):
    table = fairly_started(casino, 2)
    first = table.act("fold")["hand"]["id"]
    table.step()
    device = visit(casino, table.players[0])
    device.go(f"/room/holdem/{table.id}")
    operator, answers = at_the_console(casino, visit, f"/hands/{first}"), []
    operator.page.on("requestfinished", lambda asked: answers.append(asked.response().text()))
    operator.sees("It can be voided once its match or tournament has ended.")
    expect(operator.button("Void this hand")).to_have_count(0)
    operator.go("/operator/rooms")
    listed(operator, "Open rooms").click()
    operator.link("Its open hand").click()
    operator.sees("The match would end on the stacks from before this hand.")
    operator.link("Its room").click()
    operator.sees("Hand 2 of 5")
    seen = "".join(each for each in answers if table.id in each)
    assert seen and table.invite.rpartition("/")[2] not in seen
    assert not re.search('"[2-9TJQKA][cdhs]"', seen)

    lose_answers(operator, 1)
    act(operator, "Close room", "Closing for the night.")
    operator.sees("Private · Closed")
    device.sees("Closing for the night.")
    assert sorted(player.coins for player in table.players) == [(19_975, 0), (20_025, 0)]
    assert len(bodies(assert_sound(casino), "room_closed")) == 1


def test_a_game_is_switched_once_though_every_answer_is_lost_and_it_is_sent_again(casino, visit):
    device, operator = visit(casino, casino.player()), at_the_console(casino, visit)
    operator.press("Switch off Caribbean Stud")
    operator.sees("Every player sees it in the lobby.")
    give_reason(operator, "   ")
    confirm(operator, "Switch off")
    give_reason(operator, f"Back at nine {MARKUP}")
    lose_answers(operator, 5)
    confirm(operator, "Switch off")
    operator.sees("it may or may not be done")
    confirm(operator, "Switch off")
    operator.sees("Caribbean Stud is switched off.")
    device.go("/")
    device.sees(f"Back at nine {MARKUP}")
    act(operator, "Switch on Caribbean Stud", "Mended.", "Switch on")
    switches = bodies(assert_sound(casino), "game_switched")
    assert [each["enabled"] for each in switches] == [False, True]


def test_each_dialog_says_truly_whether_the_player_will_read_the_reason(casino, visit):
    ada = casino.player(name="Ada")
    hand, table = play_stud(ada), Room(ada, casino.player())
    operator, hers = at_the_console(casino, visit), f"/players/{ada.id}"
    for number, (path, opener, verb, is_read) in enumerate(
        (
            (f"/rooms/{table.id}", "Close room", "Close room", True),
            (f"/hands/{hand['id']}", "Void this hand", "Void it", True),
            (hers, "Rename", "Rename", True),
            (hers, "Suspend", "Suspend", True),
            (hers, "Reinstate", "Reinstate", True),
            (hers, "Recovery code", "Issue a code", True),
            ("", "Switch on Caribbean Stud", "Switch on", False),
            ("", "Close its rooms: Texas Hold'em", "Close all rooms", True),
        )
    ):
        if verb == "Switch on":
            operator.press("Done")
            Room(ada, casino.player())
            for game in "caribbean-stud", "holdem":
                off = {"enabled": False, "reason": "For now."}
                casino.staff("operator", game).patch(f"/v1/operator/games/{game}", off)
        operator.go(f"/operator{path}")
        operator.press(opener)
        box, reason = dialog(operator).get_by_label("Reason"), f"Reason number {number}."
        promise = "will read it in a notice" if is_read else "No player will read it"
        expect(box).to_have_accessible_description(re.compile(promise))
        if opener == "Rename":
            dialog(operator).get_by_label("New name").fill("Adele")
        box.fill(reason)
        confirm(operator, verb)
        expect(box).to_have_count(0)
        assert any(reason in each["text"] for each in notices_of(ada)) == is_read, opener


def test_a_form_says_what_is_wrong_beside_its_field_and_keeps_what_was_typed(casino, visit):
    operator = at_the_console(casino, visit, f"/players/{casino.player().id}")
    operator.excuse("status of 422")
    operator.press("Rename")
    name, reason = (dialog(operator).get_by_label(each) for each in ("New name", "Reason"))
    confirm(operator, "Rename")
    expect(name).to_have_accessible_description("New name cannot be empty.")
    expect(reason).to_have_accessible_description("Reason cannot be empty.")
    name.fill("W" * 60)
    reason.fill("x" * 501)
    confirm(operator, "Rename")
    expect(reason).to_have_accessible_description(re.compile("^Reason must be at most 500 char"))
    reason.fill("Rude.")
    confirm(operator, "Rename")
    expect(name).to_have_accessible_description(re.compile("^New name must "))
    expect(name).to_be_focused()
    expect(reason).to_have_value("Rude.")
