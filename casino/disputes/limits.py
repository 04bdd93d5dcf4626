"""Apart from the tables, since `casino verify` runs without SQLAlchemy."""

MOST_OPEN_DISPUTES = 5
"""Of one player."""
LONGEST_TEXT = 1000
"""In characters, of a question, a note or a ruling."""
