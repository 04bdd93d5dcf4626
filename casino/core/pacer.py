"""Spreads a crowd out in time."""

from dataclasses import dataclass


@dataclass
class Pacer:
    per_second: float
    longest_delay: float
    _next_turn: float = 0

    def delay(self, now: float) -> float:
        """Takes the next turn, and gives the seconds until it. With no crowd, that is 0."""
        delay = min(max(self._next_turn - now, 0), self.longest_delay)
        self._next_turn = now + delay + 1 / self.per_second
        return delay
