"""The room format: a lobby, a match of several hands, clocks, cover and live updates."""
