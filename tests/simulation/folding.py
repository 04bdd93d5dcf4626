"""Folding the log, as `casino verify` does, gives each match and tournament as it is stored."""

from contextlib import ExitStack

import orjson
from msgspec import structs

from casino.audit.follower import LogFollower
from casino.audit.temp_store import Stores
from casino.audit.verify.reader import RawRecord
from casino.audit.verify.record import examine
from casino.journal.sealer import seal
from casino.matches.match import Match
from casino.matches.state import MatchState
from casino.rooms.director.store import read_row, stored_in
from casino.rooms.store import load_room


class Folder:
    """Each check reads only the records that are new."""

    def __init__(self, world):
        self._world, self._read, self._cleanup = world, 0, ExitStack()
        self._follower = LogFollower(Stores.temporary(self._cleanup))

    def close(self):
        self._cleanup.close()

    def check(self):
        """Gives how many running matches, and how many unfinished tournaments, it compared."""
        casino = self._world.casino
        seal(casino)
        new = "SELECT * FROM audit_log WHERE sequence > :after ORDER BY sequence"
        for row in self._world.sql(new, after=self._read):
            sealed = RawRecord(
                line=row.sequence, **{**row._asdict(), "body": orjson.loads(row.body)}
            )
            examined, self._read = examine(sealed, casino.games), row.sequence
            assert examined.fault is None
            self._follower.add(examined.record, examined.replay)
        running = "SELECT id FROM rooms WHERE status IN ('playing', 'review')"
        rooms = self._world.sql(f"{running} AND tournament_id IS NULL")
        with casino.read() as tx:
            live = [load_room(tx, row.id).room.state_machine for row in rooms]
        folded = self._follower.running_matches()
        for match in live:
            if match.state.hand_is_open:  # A deal leaves no record until its hand ends.
                folded[match.state.id].begin_hand()
        assert folded == {match.state.id: _as_the_log_knows_it(match) for match in live}
        return {
            "matches folded from the log": len(live),
            "tournaments folded from the log": self._check_tournaments(),
        }

    def _check_tournaments(self):
        unfinished = self._world.sql("SELECT id FROM tournaments WHERE finished_at IS NULL")
        with self._world.casino.read() as tx:
            live = {id_: stored_in(read_row(tx, id_)).tournament for (id_,) in unfinished}
        assert self._follower.tournaments.unsettled() == live
        return len(live)


def _as_the_log_knows_it(match):
    state = MatchState(
        **{name: getattr(match.state, name) for name in MatchState.__struct_fields__}
    )
    for name in ("players", "departed", "at_deal"):
        if seated := getattr(state, name):
            setattr(state, name, [structs.replace(each, name="") for each in seated])
    return Match(match.format, match.seats, state)
