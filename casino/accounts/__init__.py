"""People: players and staff, their names, tokens, blocks and coins."""
