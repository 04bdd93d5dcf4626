"""The HTTP layer that every subject shares: declaring routes, reading requests, the spec."""
