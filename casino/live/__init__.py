"""Bringing news to the requests that wait for it: long polls and streams."""
