"""No-limit Texas Hold'em."""

from games.holdem.game import Holdem

__all__ = ["Holdem"]
