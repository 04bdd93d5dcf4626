"""Hosting a house game: one player, one hand, against the house."""
