"""What is on offer, Quick Match, and where a player is."""
