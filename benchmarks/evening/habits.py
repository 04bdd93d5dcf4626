"""How people play, on either server."""

from random import random, uniform

THOUGHT_SECONDS = (2, 6)
FOLDING = 0.4
ACTIONS_IN_A_HAND = 18
"""About: six before the flop, and four on each later street."""


def thought() -> float:
    """Seconds before an action, or before choosing Next hand."""
    return uniform(*THOUGHT_SECONDS)


def choose_action(*, can_check: bool) -> str:
    if can_check:
        return "check"
    return "fold" if random() < FOLDING else "call"
