"""People who go quiet, leave or lose an answer, on a phone."""

from playwright.sync_api import expect

from tests.support.logs import void
from tests.support.scenes import started
from tests.support.tables import Room
from tests.web.visitor import PHONE


def test_a_member_removes_the_silent_and_starts_without_the_host(casino, visit):
    host, member, other = casino.players(3)
    room = Room(host, member, other)
    casino.clock.advance(60)
    player = visit(casino, member, screen=PHONE)
    player.go(f"/room/holdem/{room.id}")
    expect(player.page.get_by_text("Not responding")).to_have_count(2)
    player.press("Ready", f"Remove {other.name}", "Remove")
    player.sees("You can start without them")
    player.press("Start")
    expect(player.page.locator(".plate", has_text="Computer")).to_have_count(2)
    assert (host.coins, member.coins) == ((20_000, 0), (15_000, 5000))


def test_a_leaver_sits_elsewhere_and_later_sees_the_void_in_the_match(casino, visit):
    old = started(casino, 2)
    ada, bo = old.players
    old.act("all_in")
    hand_id = old.get()["hand"]["id"]
    old.post(ada, "leave")
    player = visit(casino, ada, screen=PHONE)
    player.go("/")
    player.sees("you cannot go back to it")
    player.press("Create a room", "Quick five hands")
    expect(player.heading("Your room")).to_be_visible()

    old.act_as(bo, "call")
    player.sees("The match has ended. You got back 10,000 for your buy-in of 5,000.")
    void(casino.staff("operator"), hand_id)
    player.go("/history/matches")
    player.sees("1 voided")
    player.page.get_by_role("button", name="Standings").click()
    player.sees("One hand was voided")
    expect(player.page.get_by_role("dialog").get_by_text("5,000", exact=True)).to_have_count(2)


def test_a_guest_outlives_a_lost_answer_and_three_months(casino, visit):
    player = visit(casino, screen=PHONE)
    player.excuse("net::ERR_FAILED", "status of 401")
    player.page.route("**/v1/players", lambda route: (route.fetch(), route.abort()))
    player.go("/")
    player.page.get_by_label("Your name").fill("Ada")
    with player.page.expect_event("requestfailed"):
        player.press("Play as a guest")
    player.page.reload()
    player.page.unroute("**/v1/players")
    player.sign_up("Ada")
    assert casino.sql("SELECT name FROM players") == [("Ada",)]

    casino.clock.advance(91 * 86_400)
    player.go("/history")
    player.sees("No hands yet")


def test_a_token_that_a_wrong_clock_expired_works_again(casino, visit):
    player = visit(casino, casino.player(name="Ada", password="correct horse"), screen=PHONE)
    player.excuse("status of 401")
    player.go("/")
    expect(player.link("Wallet: 20,000")).to_be_visible()
    casino.clock.advance(91 * 86_400)
    player.go("/history")
    player.sees("You have been signed out")
    casino.clock.advance(-91 * 86_400)
    player.page.reload()
    expect(player.link("Account: Ada")).to_be_visible()


def test_an_invite_opened_during_a_match_waits_for_it_to_end(casino, visit):
    room = started(casino, 2, seats=3)
    player = visit(casino, casino.player(), screen=PHONE)
    player.excuse("status of 409")
    player.go(f"/join/holdem/{room.invite.rpartition('/')[2]}")
    expect(player.heading("A game is under way")).to_be_visible()
    room.play_out()
    player.press("Take a seat")
    expect(player.heading("Your room")).to_be_visible()

    player.stall("**/v1/**/rooms/*")
    player.go(f"/join/holdem/{room.invite.rpartition('/')[2]}")
    expect(player.heading("You have a seat here")).to_be_visible()


def test_the_table_shows_who_is_silent(casino, visit):
    room = started(casino, 3)
    casino.clock.advance(30)
    room.act_as(room.players[0], "call")
    room.act_as(room.players[1], "call")
    casino.clock.advance(31)
    player = visit(casino, room.players[0], screen=PHONE)
    player.go(f"/room/holdem/{room.id}")
    player.sees("is not responding. A computer will play for them when their time is up.")
    player.press("Players")
    quiet = player.page.get_by_role("listitem").filter(has_text="Not responding")
    expect(quiet).to_contain_text([room.players[2].name])
