"""Returns, transfers and shuffles, worked out from rows that are derived from the log."""
