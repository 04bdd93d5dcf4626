"""Poker hand histories (PHH): read them, play them through the rules, and write them."""
