"""The review of a hand: in its replay, and at the table between hands."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import all_games
from tests.support.nights import CASH, Night
from tests.support.scenes import started
from tests.support.tables import Room, play_stud
from tests.web.coached import MARKUP, Coached, coached_room, felt_is_in_sight, lesson, shares
from tests.web.layout import SMALL, fits, table_fits
from tests.web.scheduled import PageNight
from tests.web.visitor import PHONE, in_a_sandbox

FLUSH = "Ah Jh 8h 5h 2h 9c 9d Ks 4c 3d"
REVIEW = "**/v1/me/hands/*/review"


@pytest.fixture
def casino_setup():
    return {"games": [*all_games(), Coached()]}


def sits(casino, visit, room, seat=0, game="coached"):
    player = visit(casino, room.players[seat], screen=PHONE)
    player.excuse("status of 409")  # The test may deal on before the page has sent its seed.
    player.go(f"/room/{game}/{room.id}")
    expect(player.dock).to_be_visible()
    return player


def after_a_bad_stay(casino):
    room = coached_room(casino)
    room.act("stay")
    return room, room.act("stay")["hand"]["id"]


def test_studs_result_leads_to_the_exact_cost_of_a_mistake_and_back(casino, visit):
    account = casino.player()
    casino.shuffler.stack(FLUSH)
    player = visit(casino, account, screen=PHONE)
    player.go("/play/caribbean-stud")
    player.press("Add a chip to the ante", "Deal", "Fold")
    player.link("Review").click()
    expect(lesson(player).get_by_role("heading")).to_have_text("Mistake: Fold")
    hand = account.get("/v1/me/hands")["items"][0]
    (decision,) = account.get(f"/v1/me/hands/{hand['id']}/review")["decisions"]
    expect(lesson(player)).to_contain_text(decision["text"])
    expect(lesson(player).locator(".badge")).to_have_text(
        [f"Costs {round(decision['cost'], 2):g}", "Exact"]
    )
    expect(shares(lesson(player), "strong play")).to_have_text(["Bet100%"])
    player.does_not_see("Share of the pot")
    player.is_accessible()
    fits(player, first=[player.button("Next step"), lesson(player).get_by_role("heading")])

    player.press("See how it ended")
    expect(player.heading("You lose 25")).to_be_in_viewport()
    expect(lesson(player)).to_have_count(0)
    player.press("Back")
    expect(player.button("Deal again · 25")).to_be_visible()


def test_a_lesson_has_the_price_the_chances_and_each_play_with_the_felt_in_sight(casino, visit):
    room, hand_id = after_a_bad_stay(casino)
    player = visit(casino, room.players[0], screen=SMALL)
    player.go(f"/history/hands/{hand_id}/review")
    shown = lesson(player)
    expect(shown.get_by_role("heading")).to_have_text("Mistake: Stay")
    expect(shown).to_contain_text(f"With that card it is best to drop. {MARKUP}")
    expect(shown.locator(".badge")).to_have_text(["Costs about 6", "Estimate"])
    expect(shares(shown, "Share of the pot")).to_have_text(
        ["Your hand's chances2%", "Needed to break even33%"]
    )
    plays = shares(shown, "strong play")
    expect(plays).to_have_text(["Dropover 99%", "Stay (your choice)under 1%"])
    plays.last.evaluate("row => row.scrollIntoView(false)")
    expect(plays.last).to_be_in_viewport()
    felt_is_in_sight(player)
    player.is_accessible()


def test_a_link_opens_a_replay_at_a_step_or_at_the_first_decision(casino, visit):
    room, hand_id = after_a_bad_stay(casino)
    player = visit(casino, room.players[1], screen=PHONE)
    for ending, step in ("/review", 2), ("/steps/999", 3), ("/steps/2", 2), ("/steps/0", 1):
        player.go(f"/history/hands/{hand_id}{ending}")
        player.sees(f"Step {step} of 3")
    player.press("First decision")
    expect(lesson(player).get_by_role("heading")).to_have_text("Good: Stay")
    expect(lesson(player).locator(".badge")).to_have_text(["Estimate"])


def test_a_replay_works_while_its_review_is_slow_or_fails(casino, visit):
    account = casino.player()
    hand = play_stud(account)
    player = visit(casino, account, screen=PHONE)
    player.excuse("status of 500")
    held = []
    player.page.route(REVIEW, lambda route: held.append(route), times=1)
    with player.page.expect_request(REVIEW):
        player.go(f"/history/hands/{hand['id']}/review")
    player.sees("Reviewing your decisions…")
    player.press("Last step")
    held[0].fulfill(status=500, json={"code": "internal_error", "status": 500, "detail": ""})
    player.sees("The review did not load.")
    player.press("Try again")
    player.does_not_see("The review did not load.")
    player.sees("Step 2 of 2")
    player.press("Previous step")
    expect(lesson(player)).to_be_visible()


def test_a_hand_with_no_decision_says_so_and_a_game_with_no_review_offers_none(casino, visit):
    room = coached_room(casino)
    player = sits(casino, visit, room, seat=1)
    room.act("drop")
    player.press("Review")
    player.sees("You made no decision in this hand.")

    plain = Room(*casino.players(2), game="/v1/games/last-in")
    plain.start()
    hand_id = plain.act("drop")["hand"]["id"]
    other = sits(casino, visit, plain, game="last-in")
    expect(other.button("Next hand")).to_be_visible()
    other.does_not_see("Review")
    other.go(f"/history/hands/{hand_id}/review")
    other.sees("Step 1 of 2")
    other.does_not_see("decision")


def test_a_review_at_the_table_gives_way_to_the_next_deal(casino, visit):
    room = coached_room(casino)
    player = sits(casino, visit, room)
    player.press("Stay")
    player.sees("Waiting for")
    player.does_not_see("Review")
    hand_id = room.act("stay")["hand"]["id"]
    table_fits(player, "Review", "Next hand", whole=False)
    player.press("Review")
    dialog = player.page.get_by_role("dialog", name="Review")
    expect(lesson(player).get_by_role("heading")).to_have_text("Mistake: Stay")
    expect(dialog.get_by_role("timer")).to_be_visible()
    player.is_accessible()
    fits(player, player.button("Close"))
    player.page.keyboard.press("ArrowRight")
    player.sees("Step 2 of 3")

    for each in room.players:
        room.post(each, "next-hand", {"hand_id": hand_id})
    expect(dialog).to_have_count(0)
    player.sees("That hand's review is in your history.")
    expect(player.dock).to_be_focused()
    expect(player.dock).not_to_contain_text("Review")
    player.press("Drop")
    # It does not come back by itself, and is now of the new hand.
    expect(player.button("Next hand")).to_be_visible()
    expect(dialog).to_have_count(0)
    player.press("Review")
    expect(lesson(player).get_by_role("heading")).to_have_text(re.compile(": Drop$"))


def test_a_review_whose_code_arrives_after_the_deal_never_opens(casino, visit):
    room, hand_id = after_a_bad_stay(casino)
    player = visit(casino, room.players[0], screen=PHONE)
    player.excuse("status of 409")
    held = []
    player.page.route("**/table-review.js", lambda route: held.append(route))
    player.go(f"/room/coached/{room.id}")
    player.press("Review")
    for each in room.players:
        room.post(each, "next-hand", {"hand_id": hand_id})
    expect(player.button("Drop")).to_be_visible()
    held[0].fallback()
    player.sees("That hand's review is in your history.")
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_a_holdem_hand_is_followed_from_decision_to_decision_on_a_small_phone(casino, visit):
    room = started(casino, 2)
    account, hand_id = room.players[0], room.get()["hand"]["id"]
    room.act("call")
    while room.get()["status"] == "playing":
        room.act("check")
    decisions = account.get(f"/v1/me/hands/{hand_id}/review")["decisions"]
    assert len(decisions) == 4
    player = visit(casino, account, screen=SMALL)
    player.go(f"/history/hands/{hand_id}/review")
    buttons = player.page.get_by_role("group", name="Your decisions").get_by_role("button")
    for place, each in enumerate(decisions):
        verdict, heading = each["verdict"].title(), lesson(player).get_by_role("heading")
        expect(buttons.nth(place)).to_have_attribute("aria-current", "step")
        expect(buttons.nth(place)).to_have_accessible_name(
            f"Decision {place + 1}, {each['stage']}: {verdict}"
        )
        expect(heading).to_have_text(f"{verdict}: {each['chose']}")
        expect(lesson(player)).to_contain_text(each["text"])
        expect(heading).to_be_in_viewport()
        felt_is_in_sight(player)
        player.press("Next decision" if each is not decisions[-1] else "See how it ended")
    expect(player.heading("You win 50")).to_be_in_viewport()
    buttons.nth(1).click()
    player.shows_cards(".replay", "9s 7c 4d Ah Ad")
    player.is_accessible()
    fits(player)


@in_a_sandbox
def test_sitting_out_keeps_a_review_open_while_the_others_play_on(casino, visit):
    night = Night(casino, 3, CASH)
    night.fold_round()
    reader, other = (sits(casino, visit, night, seat, "holdem") for seat in (0, 1))
    table_fits(reader, "Review", "Next hand")
    for player in reader, other:
        player.press("Review")
        expect(lesson(player)).to_be_visible()
    expect(reader.page.get_by_role("dialog")).not_to_contain_text("Your turn")
    fits(reader, reader.button("Close"), reader.button("Sit out to read on"))
    reader.press("Sit out to read on")
    expect(reader.page.get_by_role("dialog")).to_contain_text("You are sitting out")

    assert night.deal()["status"] == "playing"
    expect(other.page.get_by_role("dialog")).to_have_count(0)
    expect(reader.dock).not_to_contain_text("Review")
    expect(lesson(reader).get_by_role("heading")).to_have_text(re.compile(": Fold$"))
    reader.press("Close")
    expect(reader.button("Sit out to read on")).to_have_count(0)
    reader.sees("I'm back")


@in_a_sandbox
def test_a_review_gives_way_to_a_seat_in_a_tournament(casino, visit):
    cash = Night(casino, 2, CASH)
    cash.fold_round()
    night = PageNight(casino, [cash.players[0], casino.player()])
    player = sits(casino, visit, cash, game="holdem")
    player.press("Review")
    expect(lesson(player)).to_be_visible()
    night.start()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.link("Take your seat")).to_be_visible()
    expect(player.dock).not_to_contain_text("Review")


@in_a_sandbox
def test_sitting_out_a_moment_too_late_does_not_fold_the_new_hand(casino, visit):
    night = Night(casino, 2, CASH)
    night.fold_round()
    player = sits(casino, visit, night, seat=1, game="holdem")
    held = []
    player.page.route("**/away", lambda route: held.append(route))
    player.press("Review")
    with player.page.expect_request("**/away"):
        player.press("Sit out to read on")
    hand = night.deal()["hand"]
    expect(player.heading("Your turn")).to_be_visible()
    with player.page.expect_response("**/away"):
        held[0].continue_()
    assert night.get()["hand"]["turn"] == hand["turn"]
    expect(player.button("Fold")).to_be_visible()
