"""The page's check of a deal, once the casino has gone back to a backup."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.commands import command, path_of
from tests.support.nights import TOURNAMENT
from tests.support.tables import Room, play_stud
from tests.web.visitor import PHONE

PARTLY, FAILS = "Only partly checked", "This deal fails the check"


@pytest.fixture
def back_up(casino, sqlite_url, tmp_path):
    """Gives a function that restores the backup, under the running server."""

    def take():
        file = tmp_path / "backup.db"
        assert command(sqlite_url, "backup", file)[0] == 0

        def go_back():
            casino.clock.advance(1)
            stand_in = tmp_path / "stopped.db"
            assert command(sqlite_url, "backup", stand_in)[0] == 0
            assert command(f"sqlite:///{stand_in}", "restore", file, clock=casino.clock)[0] == 0
            with (
                closing(sqlite3.connect(stand_in)) as restored,
                closing(sqlite3.connect(path_of(sqlite_url))) as live,
            ):
                restored.backup(live)

        return go_back

    return take


def checker(player, hand):
    def check():
        player.page.keyboard.press("Escape")
        return player.check_deal(hand["id"])

    return check


def test_lost_play_is_told_as_a_restore_only_if_the_log_proves_one(casino, visit, back_up):
    account = casino.player()
    player = visit(casino, account, screen=PHONE)
    player.go("/play/caribbean-stud")
    player.press("Add a chip to the ante", "Deal", "Bet 50")
    player.link("Review").wait_for()
    check = checker(player, *account.every("/v1/me/hands"))
    go_back = back_up()
    play_stud(account)
    assert check() == ("This deal checks out", [])
    go_back()

    honest = casino.visitor.get("/v1/log/restores")
    [proved] = honest["restores"]
    record = {**proved["record"], "body": {**proved["record"]["body"], "ended": []}}
    for claimed in ([], [{**proved, "record": record}]):
        lie = {**honest, "restores": claimed}
        player.page.route("**/v1/log/restores", lambda r, _, j=lie: r.fulfill(json=j), times=1)
        assert check()[0] == FAILS

    assert check()[0] == PARTLY
    player.sees("hands played after that backup no longer count")
    player.does_not_see("new key")
    player.is_accessible()
    assert check() == ("This deal checks out", [])
    player.sees("Restored from a backup")
    player.page.get_by_text("What was checked", exact=True).click()
    player.sees("Checkpoint lost in a restore")


def test_a_deck_that_was_drawn_again_is_no_broken_promise(casino, visit, back_up):
    room = casino.room(2)
    account = room.players[0]
    room.start()
    room.act("fold")
    player = visit(casino, account, screen=PHONE)
    player.go(f"/room/holdem/{room.id}")
    player.page.wait_for_function(f"() => localStorage['casino.deals.{account.id}']")
    player.go("/history")
    back_up()()
    room.play_out()
    second = account.every("/v1/me/hands")[-2]
    check = checker(player, second)
    assert check()[0] == PARTLY
    player.sees("drew this deck again")

    # The same promise, had it been made after the restore, would be broken.
    player.page.evaluate(
        "name => localStorage[name] = localStorage[name].replaceAll('2030-', '2031-')",
        f"casino.deals.{account.id}",
    )
    assert check()[0] == FAILS


def test_seats_that_were_drawn_from_a_new_secret_are_no_broken_promise(casino, visit, back_up):
    room = Room(*casino.players(2), terms=TOURNAMENT)
    player = visit(casino, room.host)
    player.go(f"/room/holdem/{room.id}")
    expect(player.button("Ready")).to_be_visible()
    back_up()()
    room.start()
    player.press("Check the seat draw")
    expect(player.heading(PARTLY)).to_be_visible()
    player.sees("The casino has since gone back to a backup")
