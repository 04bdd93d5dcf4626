"""What the routes take and give, by subject."""
