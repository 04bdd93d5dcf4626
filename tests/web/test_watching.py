"""Watching a room by its invite."""

from playwright.sync_api import expect

from tests.support.nights import CASH, TOURNAMENT, Night
from tests.web.layout import SMALL, fits, table_fits
from tests.web.nights import invite_path, sits
from tests.web.visitor import in_a_sandbox

pytestmark = in_a_sandbox


def test_a_watcher_outlasts_a_reload_and_a_silence_but_not_a_removal(casino, visit):
    night = Night(casino, 2, TOURNAMENT | {"watchers": True, "turn_seconds": 300})
    host = sits(visit, night, night.players.index(night.host), SMALL)
    watcher = visit(casino, casino.player(name="Fan"), screen=SMALL)
    watcher.excuse("status of 404")
    watcher.go(invite_path(night))
    watcher.sees("A tournament is under way")
    expect(watcher.button("Take a seat")).to_have_count(0)
    watcher.press("Watch")
    table_fits(watcher, "You are watching")
    watcher.is_accessible()
    watcher.page.reload()
    expect(watcher.page.locator(".hole .back")).to_have_count(4)
    expect(host.page.locator(".watcher-count")).to_have_text("1 watching")
    if night.players[0] is not night.host:
        night.act("call")
    table_fits(host, "Your turn")

    watcher.link("Lobby").click()
    back = watcher.link("Go back to watching")
    expect(back).to_be_visible()
    assert night.wait(70)["watchers"] == 0
    back.click()
    watcher.sees("You are watching")

    host.press("Players")
    fits(host, host.button("Leave the table"))
    host.press("Remove Fan", "Remove")
    watcher.sees("You are no longer watching")
    watcher.sees("The host stopped you watching.")
    expect(host.page.locator(".watcher-count")).to_be_empty()


def test_a_watcher_stops_or_takes_a_seat(casino, visit):
    night = Night(casino, 2, CASH | {"watchers": True}, seats=3)
    watcher = visit(casino, casino.player(), screen=SMALL)
    watcher.go(invite_path(night))
    watcher.press("Watch", "Stop watching")
    watcher.sees("Choose your table")
    watcher.does_not_see("Go back to watching")
    assert night.get()["watchers"] == 0

    watcher.go(invite_path(night))
    watcher.press("Watch")
    watcher.sees("You are watching")
    night.post(night.players[0], "end")
    late = visit(casino, casino.player())
    late.go(invite_path(night))
    late.sees("A cash game is under way")
    night.fold_round()
    late.sees("Join the table?")
    watcher.press("See the ledger")
    watcher.sees("The table appears when the cash game starts.")
    fits(watcher, watcher.link("Take a seat"))
    watcher.link("Take a seat").click()
    watcher.press("Take a seat", "Ready")
    expect(watcher.button("Not ready")).to_be_visible()
