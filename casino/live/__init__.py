"""Waking the requests that wait for news."""
