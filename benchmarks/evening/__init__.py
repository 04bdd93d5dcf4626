"""How many tables a server holds: `python -m benchmarks.evening --help`."""
