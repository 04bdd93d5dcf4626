"""Follows each match's chips from its buy-in, through its hands, to its settlement.

It needs no game's rules, so `casino verify` and reconciliation share it.
"""

from casino.backoffice.following.debts import Debts
from casino.backoffice.following.followed import Followed
from casino.backoffice.following.holes import Hole
from casino.backoffice.following.matches import Matches

__all__ = ["Debts", "Followed", "Hole", "Matches"]
