"""A player's review of their own play. It works from their views, and nothing else."""

from games.contract import Habit

VERSION = 3
"""Raise it when a change here, or to the strategy, changes the answers."""
HABITS = {
    "played": Habit(
        "Hands played", "How often you chose to put chips in before the flop, when you had a turn."
    ),
    "raised": Habit("Raises before the flop", "How often you raised then, when you had a turn."),
    "showdown": Habit(
        "Showdowns reached", "How often you stayed in until cards were shown, after seeing a flop."
    ),
    "showdown_won": Habit(
        "Showdowns won", "How often your hand was the best, or tied for it, when cards were shown."
    ),
}
