"""Players: names, passwords, tokens and blocks."""
