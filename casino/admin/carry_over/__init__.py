"""Carries decisions about people over a restore (D4)."""
