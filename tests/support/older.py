"""Rooms and games as release 1.1.0 began them."""

from contextlib import contextmanager

import pytest

from casino.core.registry import HostedGame
from casino.matches import terms
from casino.matches.formats.tournament import Tournament
from casino.rooms import session, settlement


@contextmanager
def as_release_1_1():
    """Computers play on any terms, and games begin under version 1 of the house rules."""
    with pytest.MonkeyPatch.context() as patch:
        for module in (terms, session):
            patch.setattr(module, "fault_for_computers", lambda *_: None)
        patch.setattr(settlement, "HOUSE_RULES", 1)
        patch.setattr(Tournament, "draws_seats", False)
        # A property comes before each game's own attribute.
        patch.setattr(HostedGame, "deals_dead_blinds", property(lambda _: False), raising=False)
        yield
