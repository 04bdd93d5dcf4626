"""Clubs: lasting groups of players, with their tables and their seasons."""
