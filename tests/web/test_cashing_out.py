"""Cashing out asks first, whenever the player has chips to lose."""

import pytest
from playwright.sync_api import expect

from tests.support.nights import CASH, Night
from tests.web.nights import confirm, sits
from tests.web.visitor import in_a_sandbox

pytestmark = in_a_sandbox


@pytest.mark.parametrize(
    ("moves", "coins"),
    [([], 19_995), (["call"], 19_990), (["all_in"], 21_000)],
    ids=["on their turn", "on another's turn", "all in"],
)
def test_a_player_in_a_hand_is_asked_first_and_paid_when_it_ends(casino, visit, moves, coins):
    night = Night(casino, 2, CASH, first_won_by=[0])
    ada, bo = night.players
    leaver = sits(visit, night, 0)
    for move in moves:
        night.act(move)
    if moves:
        leaver.sees(f"Waiting for \u2068{bo.name}")
    leaver.press("Players", "Cash out")
    leaver.sees("your chips go to your wallet when it ends")
    confirm(leaver, "Cash out")
    expect(leaver.heading("You have left the table")).to_be_visible()
    night.players[0] = None
    night.all_in()
    assert ada.coins == (coins, 0)


def test_a_player_with_no_chips_leaves_without_a_question(casino, visit):
    night = Night(casino, 2, CASH, first_won_by=[1])
    leaver = sits(visit, night, 0)
    night.all_in()
    leaver.sees("You are out of chips.")
    leaver.press("Players")
    confirm(leaver, "Cash out")
    expect(leaver.heading("You have left the table")).to_be_visible()
    assert night.players[0].coins == (19_000, 0)
