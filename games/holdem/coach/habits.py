"""What one hand shows of a player's habits, beside how often strong play does the same."""

from games.contract import Json, Shown, Summary, View
from games.holdem.coach import HABITS
from games.holdem.coach.luck import all_in_net, shown_hands
from games.holdem.state import PREFLOP, STREETS
from games.poker import strength

STRONG = {
    2: (0.77, 0.45, 0.41, 0.52),
    3: (0.45, 0.26, 0.32, 0.53),
    4: (0.35, 0.23, 0.32, 0.51),
    5: (0.3, 0.19, 0.33, 0.52),
    6: (0.25, 0.17, 0.32, 0.51),
    7: (0.22, 0.15, 0.33, 0.52),
    8: (0.2, 0.13, 0.3, 0.52),
    9: (0.17, 0.12, 0.31, 0.52),
}
"""By the players dealt in, in the order of `HABITS`: the steady strategy against itself, with 100
big blinds. `python -m benchmarks.review --habits` measures them."""


def summary(last: View, result: Json) -> Summary:
    strong = dict(zip(HABITS, STRONG[len(last.table["seats"])], strict=True))
    habits = {name: Shown(did, strong[name]) for name, did in habits_in(last).items()}
    return Summary(habits, all_in_net(last, result))


def habits_in(last: View) -> dict[str, bool]:
    """Only those that the hand gave the seat a chance to show."""
    table, shown, found = last.table, shown_hands(last), {}
    own = [action for action in table["actions"] if action["seat"] == last.seat]
    if early := [action["type"] for action in own if action["street"] == STREETS[PREFLOP]]:
        found["played"] = "call" in early or "raise" in early
        found["raised"] = "raise" in early
    if table["board"] and "fold" not in early:
        found["showdown"] = last.seat in shown
    if last.seat in shown:
        made = {seat: strength(cards + table["board"]) for seat, cards in shown.items()}
        found["showdown_won"] = made[last.seat] == max(made.values())
    return found
