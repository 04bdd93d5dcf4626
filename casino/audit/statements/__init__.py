"""Statements of the coins in a period, and signing a month off (R1, R2)."""
