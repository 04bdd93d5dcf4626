"""The page follows a deadline that an outage has moved (D5)."""

from playwright.sync_api import expect

from tests.support.scenes import started
from tests.support.serving import run_for, serve
from tests.web.visitor import PHONE


def test_the_countdown_goes_on_from_where_it_was(casino, visit):
    run_for(0, serve(casino))
    room = started(casino, 2)
    player = visit(casino, room.players[0], screen=PHONE)
    player.page.clock.set_fixed_time(0)  # like the casino's, so that the figures are exact
    player.go(f"/room/holdem/{room.id}")
    clock = player.dock.get_by_role("timer")
    expect(clock).to_have_text("45")
    run_for(10, casino)
    casino.clock.advance(600)
    run_for(0, casino)
    expect(clock).to_have_text("35")
    expect(player.button("Fold")).to_be_enabled()
