"""A player's own data: their export, their statistics and erasing their account."""
