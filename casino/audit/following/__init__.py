"""Follows each match's chips from its buy-in, through its hands, to its settlement.

It needs no game's rules, so `casino verify` and reconciliation share it.
"""

from casino.audit.following.debts import Debts
from casino.audit.following.followed import Followed
from casino.audit.following.holes import Hole
from casino.audit.following.matches import Matches

__all__ = ["Debts", "Followed", "Hole", "Matches"]
