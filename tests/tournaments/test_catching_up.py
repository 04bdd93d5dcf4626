"""Whether a table is up to date depends on its tournament, which takes a second query."""

import pytest
from sqlalchemy import text

from casino.rooms.visits import bring_up_to_date
from tests.support.tournaments import Night


def test_that_query_is_made_while_the_connection_is_still_held(world):
    (room_id,) = Night(world, 2).start().room_ids

    session = bring_up_to_date(world.casino, room_id)

    assert session.room.status == "playing"
    with pytest.raises(RuntimeError, match="back to the pool"):
        session.tx.run(text("SELECT 1"))
