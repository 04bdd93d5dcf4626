"""SIMULATION=long (`make soak`) asks for longer runs, and new ones each time."""

import os

LONG = os.environ.get("SIMULATION") == "long"
