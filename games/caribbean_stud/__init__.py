"""Caribbean Stud: five cards against the dealer's five (S1-S8)."""

from games.caribbean_stud.game import CaribbeanStud

__all__ = ["CaribbeanStud"]
