"""Habits, luck and the costliest mistakes, in a player's results."""

import pytest
from playwright.sync_api import expect

from casino.player_data import play_review
from tests.support.games import all_games
from tests.support.nights import TOURNAMENT, Night
from tests.support.tables import play_stud
from tests.web.coached import MARKUP, Coached, coached_room, lesson, shares
from tests.web.layout import fits
from tests.web.visitor import PHONE, in_a_sandbox

FLUSH = "Ah Jh 8h 5h 2h 9c 9d Ks 4c 3d"
NOTHING = "Qc Td 7s 4c 3d Ah Jh 8h 5h 2h"
REVIEW = "**/v1/me/review"


@pytest.fixture
def casino_setup():
    return {"games": [*all_games(), Coached()]}


def played(casino, *hands):
    account = casino.player()
    for cards, ante, kind in hands:
        casino.shuffler.stack(cards)
        play_stud(account, ante, kind)
    return account


def opens_results(casino, visit, account):
    player = visit(casino, account, screen=PHONE)
    player.go("/account/results")
    return player


def habit(player, label):
    return player.page.locator(".habit", has_text=label)


def signed(amount):
    return f"{amount:+,}".replace("-", "−")


def test_luck_is_charted_and_each_mistake_leads_to_its_decision(casino, visit):
    account = played(casino, (NOTHING, 10, "bet"), (FLUSH, 100, "fold"), (FLUSH, 50, "bet"))
    totals = account.get("/v1/me/review")["games"][0]["coins"]
    net, usual = totals["net"], round(totals["expected_net"])
    player = opens_results(casino, visit, account)
    page = player.page
    player.sees("From your latest 3 hands.")
    expect(page.locator(".play-review .facts dd")).to_have_text(
        [signed(net), signed(usual), signed(net - usual)]
    )
    chart = page.get_by_role("img", name="Won or lost, hand by hand")
    expect(chart).to_have_accessible_name(
        f"Won or lost, hand by hand. {signed(net)} after 3 hands, "
        f"and {signed(usual)} with average luck."
    )
    value, average = (
        chart.locator(f"polyline.{line}").get_attribute("points").split()
        for line in ("value", "expected")
    )
    assert len(value) == len(average) == 4
    assert value[0] == average[0] and value[1] != average[1]
    page.get_by_text("The chart as a table").click()
    rows = page.get_by_role("table", name="Won or lost, hand by hand").locator("tbody tr")
    expect(rows.last.locator("td")).to_have_text(["3 hands", signed(net), signed(usual)])
    player.is_accessible()
    fits(player)

    mistakes = page.get_by_role("table", name="Costliest mistakes").get_by_role("link")
    expect(mistakes).to_have_text(["Fold", "Bet"])
    mistakes.last.click()
    expect(lesson(player).get_by_role("heading")).to_have_text("Mistake: Bet")
    player.shows_cards(".replay", "Ah Qc Td 7s 4c 3d")


def test_habits_are_compared_once_there_are_enough_hands(casino, visit, monkeypatch):
    monkeypatch.setattr(play_review, "QUESTIONS", 20)
    account = played(casino, *[(NOTHING, 1, "bet")] * 20, (FLUSH, 1, "bet"))
    player = visit(casino, account, screen=PHONE)
    held = []
    player.page.route(REVIEW, lambda route: held.append(route), times=1)
    player.page.route(REVIEW, lambda route: route.continue_(), times=1)
    player.go("/account/results")
    player.sees("From your latest 10 hands. 11 hands still to review.")
    expect(habit(player, "Weak hands")).to_contain_text("Too few hands to tell.")
    while not held:
        player.page.wait_for_timeout(50)
    held[0].continue_()

    player.sees("From your latest 21 hands.")
    player.does_not_see("to review")
    weak = habit(player, "Weak hands")
    expect(shares(weak, "Weak hands")).to_have_text(["You, 20 of 20100%", "Strong play0%"])
    expect(weak).to_contain_text("More often than strong play.")
    expect(habit(player, "Pairs")).to_contain_text("Too few hands to tell.")
    expect(habit(player, "Ace-king bet on")).to_have_count(0)


def test_with_nothing_to_show_it_says_why_and_follows_new_hands(casino, visit):
    account = casino.player()
    player = opens_results(casino, visit, account)
    player.sees("Your results will be here once you have finished a hand.")
    player.does_not_see("Reviewing")
    casino.shuffler.stack(NOTHING)
    play_stud(account, 10, "fold")
    player.sees("There is no luck to measure yet.")
    player.sees("No clear mistake in these hands.")
    casino.shuffler.stack(FLUSH)
    play_stud(account, 10, "fold")
    player.sees("1 clear mistake")


def test_a_review_that_fails_leaves_the_totals_and_can_be_tried_again(casino, visit):
    player = visit(casino, played(casino, (FLUSH, 10, "bet")), screen=PHONE)
    player.excuse("status of 500")
    failure = {"code": "internal_error", "status": 500, "detail": ""}
    player.page.route(REVIEW, lambda route: route.fulfill(status=500, json=failure), times=1)
    player.go("/account/results")
    player.sees("The review of your play did not load.")
    player.sees("Best win")
    player.press("Try again")
    player.sees("From your latest hand.")


def test_a_plugins_words_stay_text(casino, visit):
    room = coached_room(casino)
    room.act("stay")
    room.act("stay")
    player = opens_results(casino, visit, room.players[0])
    expect(player.heading("How you play Coached")).to_be_visible()
    expect(habit(player, "Stays")).to_contain_text(MARKUP)
    expect(player.page.get_by_role("row", name="Stay One card")).to_contain_text(MARKUP)
    player.sees("about 6")


@in_a_sandbox
def test_a_tournaments_chips_are_not_shown_as_coins(casino, visit):
    night = Night(casino, 2, TOURNAMENT)
    night.all_in()
    player = opens_results(casino, visit, night.players[0])
    expect(player.page.locator(".play-review h3")).to_have_text(
        [
            "Habits",
            "Luck and winnings, in tournament chips",
            "Costliest mistakes, in tournament chips",
        ]
    )
    player.sees("In 1 hand the betting ended with cards still to come")
    fits(player)
