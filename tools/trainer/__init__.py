"""Trains the Hold'em computers' strategy: `python -m tools.trainer`."""

from inspect import getmembers, isfunction

from numba.extending import register_jitable

from games.holdem.computer import buckets, course, situations

# The computer and its trainer run the same code for these, so they cannot drift apart.
for _module in (buckets, course, situations):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(_function)
