"""How much opponents win from the Hold'em computers: `python -m benchmarks.strength`."""
