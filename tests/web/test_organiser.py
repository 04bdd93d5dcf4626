"""The organiser's side of a scheduled tournament: its form, its controls and its clock."""

import re
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from tests.support.client import HOLDEM
from tests.support.tournaments import Night, in_seconds
from tests.web.clubs import Club
from tests.web.layout import fits
from tests.web.nights import lose_answers, row
from tests.web.test_general_night import StakedLastIn
from tests.web.visitor import PHONE

WALL = {"width": 1920, "height": 1080}
COUNT_WAKE_LOCKS = """window.held = 0;
Object.defineProperty(navigator, "wakeLock", {
    value: {request: async () => (held++, {release: () => held--})},
});"""


def opens_form(visit, player, path="/new-tournament/holdem", **options):
    visitor = visit(player.host, player, screen=PHONE, **options)
    visitor.excuse("status of 422")
    visitor.go(path)
    return visitor


def box(visitor, label):
    return visitor.page.get_by_label(label, exact=True)


def schedule(visitor, player):
    """Gives the tournament, as the API has it."""
    visitor.press("Schedule it")
    expect(visitor.page).to_have_url(re.compile("#/tournament/"))
    *_, game, made = visitor.page.url.split("/")
    return player.get(f"/v1/games/{game}/tournaments/{made}")


def opens_clock(visit, night, player=None, screen=WALL, **options):
    """The page's time stands still, as the casino's does."""
    visitor = visit(night.world, player or night.organiser, screen=screen, **options)
    visitor.page.clock.set_fixed_time(night.world.clock() / 1000)
    visitor.page.add_init_script(COUNT_WAKE_LOCKS)
    visitor.go(f"/tournament/holdem/{night.id}/clock")
    return visitor


def fact(visitor, name):
    return visitor.page.locator(f"dt:text-is('{name}') + dd")


def test_a_weekly_night_is_scheduled_in_the_organisers_own_zone_and_only_once(casino, visit):
    club = Club(casino)
    path = f"/new-tournament/holdem?club={club.id}"
    organiser = opens_form(visit, club.owner, path, timezone_id="Asia/Tokyo")
    box(organiser, "Name").fill("<b>Fridays</b>")
    box(organiser, "Date and time").fill("2030-01-04T23:30")
    organiser.page.get_by_role("switch", name="Repeat every week").check()
    box(organiser, "Players expected").fill("6")
    box(organiser, "Buy-in").fill("0")
    organiser.page.get_by_role("radio", name="Quick").check()
    organiser.page.get_by_role("radio", name="6", exact=True).check()
    organiser.sees("About 40 min")
    organiser.sees(re.compile(r"Until about Sat 12:10\sAM"))
    organiser.is_accessible()
    fits(organiser)

    organiser.page.reload()
    lose_answers(organiser, "**/holdem/tournaments")
    made = schedule(organiser, club.owner)
    asked = {"name": "<b>Fridays</b>", "club_id": club.id, "table_size": 6, "repeats": True}
    assert made == made | asked | {"tz": "Asia/Tokyo", "starts_at": "2030-01-04T14:30:00.000Z"}
    assert made["terms"] == made["terms"] | {"buy_in": 0, "level_minutes": 5, "break_every": 0}
    assert club.owner.get(f"{club.url}/tournaments")["items"] == [ANY]


def test_the_plan_follows_the_terms_and_a_refusal_is_shown_at_its_field(casino, visit):
    player = casino.player()
    organiser = opens_form(visit, player)
    organiser.page.get_by_text("All the terms").click()
    box(organiser, "Buy-in").fill("100")
    box(organiser, "Prizes").fill("70, 30")
    box(organiser, "Big blind").fill("60")
    expect(row(organiser, "Prizes", "")).to_have_text(["1st 1,750", "2nd 750"])
    expect(organiser.page.get_by_role("row").nth(1)).to_contain_text("Blinds 25/60")
    fits(organiser)

    box(organiser, "Chips").fill("100")
    organiser.sees("No estimate. Chips must be from 120")
    organiser.page.get_by_text("All the terms").click()
    organiser.press("Schedule it")
    expect(box(organiser, "Chips")).to_be_focused()
    expect(box(organiser, "Chips")).to_have_accessible_description(re.compile("^Chips must be"))

    organiser.page.get_by_role("radio", name="Long and deep").check()
    box(organiser, "Date and time").fill("2029-12-01T19:00")
    organiser.press("Schedule it")
    organiser.sees("Date and time must be in the future")
    organiser.page.get_by_role("radio", name="When I say").check()
    made = schedule(organiser, player)
    assert (made["starts_at"], made["terms"]["stakes"]["big_blind"]) == (None, 60)
    assert made["terms"] == made["terms"] | {"chips": 10_000, "payouts": [70, 30], "buy_in": 100}


@pytest.mark.parametrize("casino_setup", [{"games": [StakedLastIn()]}], ids=["plugin"])
def test_a_plugins_own_stakes_are_asked_for_and_shown(casino, visit):
    player = casino.player()
    organiser = opens_form(visit, player, "/new-tournament/staked")
    organiser.page.get_by_role("radio", name="When I say").check()
    organiser.page.get_by_text("All the terms").click()
    box(organiser, "Table toll").fill("7")
    expect(organiser.page.get_by_role("row").nth(2)).to_contain_text("Table toll 14")
    organiser.go(f"/tournament/staked/{schedule(organiser, player)['id']}/clock")
    organiser.sees("First: Table toll 7")


def test_the_clock_follows_a_night_from_its_countdown_to_its_winners(casino, visit):
    terms = {"buy_in": 100, "break_every": 2, "payouts": [50, 30, 20]}
    night = Night(casino, 4, table_size=2, starts_at=in_seconds(casino, 45_000), terms=terms)
    wall = opens_clock(visit, night, lan=True)
    figures = wall.page.locator(".wall-time")
    expect(figures).to_have_text("12:30:00")
    expect(wall.page.get_by_role("img", name="QR code")).to_be_visible()
    assert wall.page.evaluate("held") == 1
    fits(wall)
    wall.page.set_viewport_size(WALL)

    wall.press("Start now")
    wall.sees("They can no longer withdraw their buy-ins.")
    wall.press("Start it")
    expect(figures).to_have_text("10:00")
    wall.sees("Next: Blinds 50/100")
    wall.sees("Hand for hand")
    expect(fact(wall, "Next break")).to_have_text("20:00")
    expect(row(wall, "Prizes", "")).to_have_text(["1st200", "2nd120", "3rd80"])
    for number, room_id in enumerate(night.room_ids, 1):
        table = row(wall, "Tables", f"Table {number}")
        expect(table.get_by_role("link")).to_have_attribute("href", f"#/room/holdem/{room_id}")
        for player in night.seated_at(room_id).values():
            expect(table).to_contain_text(f"{player.name}5,000")
    wall.is_accessible()
    wall.fits_the_screen()
    fits(wall)

    wall.press("Pause", "Pause it")
    expect(wall.heading("Paused")).to_be_visible()
    night.play_hand(night.room_ids[0])
    wall.press("Resume")
    wall.sees("Play resumes in 1:00")
    casino.clock.advance(60)
    best = night.play_out()["standings"][0]
    expect(row(wall, "Winners", "").first).to_have_text(f"1st{best['player']['name']}200")
    assert wall.page.evaluate("held") == 0
    fits(wall)


def test_in_a_break_the_clock_gives_the_stakes_to_come(casino, visit):
    night = Night(casino, 2, terms={"buy_in": 0, "level_minutes": 1, "break_every": 1}).start()
    casino.clock.advance(70)
    wall = opens_clock(visit, night, night.players[0])
    expect(wall.page.locator(".wall-face")).to_have_text("Break4:50Then level 2Blinds 50/100")
    expect(row(wall, "Tables", "Your seat")).to_contain_text("Break")
    expect(fact(wall, "Prizes")).to_have_text("None: it is free")
    grant = {"amount": 1, "reason": "For your eyes only."}
    casino.staff("operator").post(f"/v1/operator/players/{night.players[0].id}/grants", grant)
    expect(wall.page.get_by_text("For your eyes only.")).to_have_count(1)
    wall.does_not_see("For your eyes only.")


def test_many_tables_fit_on_a_wall_which_says_when_it_is_cut_off(casino, visit):
    wall = opens_clock(visit, Night(casino, 112, table_size=2).start())
    expect(row(wall, "Tables", "2 players")).to_have_count(56)
    wall.fits_the_screen()
    wall.press("Show who sits where")
    expect(wall.page.locator(".wall-table li")).to_have_count(112)
    wall.press("Full screen", "Leave full screen")

    wall.excuse("ERR_")
    wall.context.set_offline(True)
    wall.sees("No connection, so this may be out of date.")
    wall.context.set_offline(False)
    wall.does_not_see("No connection")


def test_a_weekly_night_is_cancelled_for_one_week_and_then_for_good(casino, visit):
    night = Night(casino, 1, starts_at=in_seconds(casino, 600), repeats=True, terms={"buy_in": 70})
    organiser = opens_clock(visit, night, screen=PHONE)
    expect(organiser.button("Start now")).to_be_disabled()
    organiser.press("Cancel the tournament", "Keep it", "Cancel the tournament")
    organiser.sees("gets back their buy-in of 70 coins")
    organiser.press("Cancel this week only")
    organiser.link("Next week's clock").click()
    organiser.sees("7 days")
    organiser.press("Cancel the tournament", "Cancel every week")
    expect(organiser.heading("Called off")).to_be_visible()
    following = night.organiser.get(f"{HOLDEM}/tournaments/{night.get()['next_id']}")
    assert (following["status"], following["next_id"]) == ("cancelled", None)


def test_in_play_only_an_organiser_who_has_not_entered_can_cancel(casino, visit):
    night = Night(casino, 2, terms={"buy_in": 100, "late_levels": 1})
    visitor = visit(casino, casino.player())
    visitor.go(f"/tournament/holdem/{night.id}?invite={night.code}")
    visitor.link("Clock").click()
    expect(fact(visitor, "Entered")).to_have_text("2")
    expect(visitor.page.get_by_role("group", name="Organiser's controls")).to_have_count(0)

    # On its own page. A promise of refunds is taken down as soon as it is no longer true.
    organiser = visit(casino, night.organiser, screen=PHONE)
    organiser.go(f"/tournament/holdem/{night.id}")
    organiser.press("Cancel the tournament")
    organiser.sees("gets back their buy-in")
    night.start()
    expect(organiser.page.get_by_role("dialog")).to_have_count(0)
    organiser.press("Cancel the tournament")
    organiser.sees("Buy-ins do not go back: the pool of 200 coins is paid out now.")
    organiser.press("Cancel it")
    organiser.sees("It ended early.")

    player = casino.player()
    own = Night(casino, [player, casino.player()], organiser=player).start()
    playing = opens_clock(visit, own)
    playing.sees("You have entered, so you cannot cancel it in play.")
    expect(playing.button("Cancel the tournament")).to_have_count(0)
