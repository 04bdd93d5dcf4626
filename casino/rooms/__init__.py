"""Hosting a room game: a lobby, a match of several hands, clocks, absences and live updates."""
