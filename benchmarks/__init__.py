"""Speed, measured as ratios within one run. docs/reference/figures.md has the figures."""
