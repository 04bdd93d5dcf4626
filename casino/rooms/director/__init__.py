"""Runs a scheduled tournament: it makes the records that its rules call for, and sets its tables.

It is in `rooms` because a request to any table must first bring the whole tournament up to date.
"""
