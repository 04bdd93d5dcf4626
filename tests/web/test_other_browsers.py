"""A hand of each game in Firefox and in WebKit, with animations on."""

import pytest

from tests.support.nights import CASH
from tests.support.tables import holdem_deck
from tests.web.engines import firefox, webkit
from tests.web.guest import Guest, watch_for_errors
from tests.web.layout import FIND_FAULTS
from tests.web.nights import invite_path


@pytest.fixture(params=[firefox, webkit])
def guest(request, open_casino, tmp_path):
    watch_for_errors(open_casino.app)
    with request.param(open_casino.url, tmp_path) as driver:
        guest = Guest(driver)
        guest.sign_up("Ada")
        assert guest.run("return document.documentElement.dataset.motion") == "full"
        yield guest
        guest.has_no_errors()


def test_a_stud_hand_is_played_and_its_deal_checks_out(guest):
    guest.press("Play Stud", "Add a chip to the ante", "Deal", r"Bet [\d,]+")
    guest.sees("Deal again.*")
    guest.press("Review", "Check this deal")
    guest.sees("This deal checks out")


def test_a_holdem_hand_is_played_to_its_result(guest, open_casino):
    # The guest has the button, so the hand cannot end without a move of theirs.
    open_casino.shuffler.stack(holdem_deck("Kd Qc", "As Ah", board="Ad 9c 7h 4s 2d"))
    guest.press("Create a room", "2", "Quick five hands", "Ready", "Start", "Call 25")
    guest.keeps_pressing(r"Check|Call \d.*", until="Next hand|See the standings")
    [hand] = guest.account(open_casino).get("/v1/me/hands")["items"]
    assert hand["status"] == "settled" and hand["net"] > 0


def test_a_cash_game_of_nine_is_joined_played_and_left(guest, open_casino):
    # Seat 0 has the first button, so the guest's seat is clear of the blinds, and may post.
    holes = [f"{rank}h {rank}d" for rank in "AKQJT987"]
    open_casino.shuffler.stack(holdem_deck(*holes))
    room = open_casino.room(8, seats=9, terms=CASH)
    room.start()
    guest.run("location.hash = arguments[0]", invite_path(room))
    guest.press("Take a seat", "Buy in", "500", "Post and play now", "Buy chips")
    guest.sees("You buy 500 in chips.")
    for _ in range(7):
        room.act("fold")
    guest.press("Next hand")
    room.step()
    guest.sees("You have the .*")
    account = guest.account(open_casino)
    while room.get()["hand"]["to_act"] != 8:
        room.act("call")
    guest.press("Fold")
    guest.sees("You fold.")
    measuring = f"const find = {FIND_FAULTS} return find({{ controls: [], whole: true }})"
    assert guest.run(measuring) == []
    guest.press("Players", "Cash out")
    guest.sees(r"Cash out\?")
    guest.press("Cash out")
    guest.sees("You have left the table")
    assert account.coins == (19_990, 0)  # Less the blind that they posted.
