"""The teams and the honest players that `benchmarks.teams` seats.

The report's limits were set on the styles in `tuning` alone. Whoever changes a limit after looking
at those in `held_out` must move them to `tuning`, and write new ones.
"""
