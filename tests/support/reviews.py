"""A Hold'em whose lessons are easy to foretell, and shortcuts for asking for reviews."""

from games.contract import Habit, Lesson, Option, Shown, Summary
from games.holdem import Holdem


class PlainlyCoached(Holdem):
    """Every call and all-in is a mistake that costs the stack which the player had then."""

    coach_version = 1

    def __init__(self):
        super().__init__()
        self.habits = {"dealt": Habit("Hands dealt", "Every hand.")}
        self.coached, self.summed_up, self.chosen = [], [], []

    def choose(self, view, style, rng):
        self.chosen.append(view)
        return super().choose(view, style, rng)

    def coach(self, setup, view, action):
        self.coached.append(view)
        is_wrong, first = action["type"] in ("call", "all_in"), view.legal_actions[0]["type"]
        verdict, cost = ("mistake", view.stacks[view.seat]) if is_wrong else ("good", 0)
        options = [Option({"type": first}, first, 1)]
        return Lesson("Any", action["type"], verdict, "Think.", options, False, cost)

    def summarise(self, setup, last, result):
        self.summed_up.append(last)
        return Summary({"dealt": Shown(True, 0.25)})


def review_of(player, hand_id):
    return player.get(f"/v1/me/hands/{hand_id}/review")


def reviewed_play(player):
    """By game, once nothing is left to review."""
    for _ in range(100):
        if not (answer := player.get("/v1/me/review"))["hands_to_review"]:
            return {each["game"]: each for each in answer["games"]}
    raise AssertionError("The review did not end.")


def stack_stud(world, player_cards, dealer_cards="Qd 9c 7d 5c 2s"):
    world.shuffler.stack(f"{player_cards} {dealer_cards}")
