"""One hand of any game, against the house or in a room: refereeing, storing and showing it."""
