"""Clubs: lasting groups of players, and their tables."""
