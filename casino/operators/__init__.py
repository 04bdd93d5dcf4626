"""What operators can do: see open hands without cards, void a hand, switch a game."""
