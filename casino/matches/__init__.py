"""A match as pure rules: its state, its formats, and what each record may do to it.

Live play, the rebuilding of a damaged room, `casino verify` and reconciliation all advance a match
through `match.Match`. Nothing here touches the database or the clock.
"""
