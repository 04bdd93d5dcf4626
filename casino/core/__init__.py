"""What every layer may use: time, ids, refusals, settings, the games on offer and the shuffle."""
