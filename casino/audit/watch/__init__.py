"""`casino watch`: an auditor's own copy of the log, checked as it grows."""
