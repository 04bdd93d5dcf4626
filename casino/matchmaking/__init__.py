"""Quick Match: tickets gather into groups, and groups become public rooms (M13-M15)."""
