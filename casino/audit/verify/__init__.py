"""Checks an exported log with nothing but the games' rules: no server and no database."""
