"""A tournament as pure rules above its tables: places and prizes, seats, and the state machine."""
