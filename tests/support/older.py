"""Rooms and games as release 1.1.0 began them."""

from contextlib import contextmanager

import pytest

from casino.matches import terms
from casino.rooms import session, settlement


@contextmanager
def as_release_1_1():
    """Computers play on any terms, and games begin under version 1 of the house rules."""
    with pytest.MonkeyPatch.context() as patch:
        for module in (terms, session):
            patch.setattr(module, "fault_for_computers", lambda *_: None)
        patch.setattr(settlement, "HOUSE_RULES", 1)
        yield
