"""How much anyone may ask. `CASINO_RATE_LIMITS=off` lifts all of it."""
