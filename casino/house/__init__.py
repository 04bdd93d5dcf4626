"""The house format: one player, one hand, against the house."""
