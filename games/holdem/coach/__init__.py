"""A player's review of their own play. It works from their views, and nothing else."""

from games.holdem.coach.habits import HABITS, summary
from games.holdem.coach.lesson import lesson

__all__ = ["HABITS", "VERSION", "lesson", "summary"]

VERSION = 1
"""Raise it when a change here, or to the strategy, changes the answers."""
