"""Pure rules for one hand: no Flask, database, clock or ambient randomness."""
