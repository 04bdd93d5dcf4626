"""The host: everything that is not one game's rules."""
