"""A casino for testing clients (X1). A real one uses nothing from here."""
