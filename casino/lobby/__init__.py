"""The games on offer, and whether each is switched on."""
