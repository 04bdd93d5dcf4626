"""A player's question about a finished hand, and the staff's notes and ruling on it (R3)."""
