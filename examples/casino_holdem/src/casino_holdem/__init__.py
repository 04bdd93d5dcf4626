"""Casino Hold'em: your two cards against the dealer's, with five shared."""

from casino_holdem.game import CasinoHoldem

__all__ = ["CasinoHoldem"]
