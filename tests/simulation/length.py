"""SIMULATION=long (`make soak`) asks for longer runs, and new ones each time."""

import os

LONG = os.environ.get("SIMULATION") == "long"
LEAST_SECONDS = float(os.environ.get("SIMULATION_SECONDS", 120 if LONG else 0))
"""How long each test plays at least. It goes on until it has reached all that it must."""
