"""Reading a room, and waiting for its news. Most reads take no lock and write nothing."""

from contextlib import suppress

from sqlalchemy import bindparam, select

from casino.core.registry import HostedGame
from casino.hands.hand import Malfunction
from casino.live.long_poll import PollResult, wait_for_news
from casino.rooms import members, schedule, visits
from casino.rooms.answers import RoomAnswer, show_room
from casino.rooms.models import RoomRow
from casino.rooms.session import RoomSession, topic_of
from casino.rooms.watchers import note_watcher_heard
from casino.storage.context import Casino

_CURSOR = select(RoomRow.cursor).where(RoomRow.id == bindparam("room"))


def poll(
    casino: Casino, game: HostedGame, room_id: str, player_id: str, after: int | None, wait: float
) -> RoomAnswer:
    """The room, as soon as it has news for this player after `after`, or after `wait`."""
    asked = _Poll(casino, game, room_id, player_id, after)
    return wait_for_news(
        casino.notifier, topic_of(room_id), 0 if after is None else wait, asked.look
    )


class _Poll:
    def __init__(
        self, casino: Casino, game: HostedGame, room_id: str, player_id: str, after: int | None
    ) -> None:
        self._casino = casino
        self._game = game
        self._room_id = room_id
        self._player_id = player_id
        self._after = after
        self._silent: set[str] | None = None
        """Who was silent as the request arrived. No event says when that changes."""
        self._calm = range(0)
        """The times at which only a new event can bring news."""

    def look(self, must_answer: bool) -> PollResult[RoomAnswer]:
        # Only a request's arrival shows that its player is there: they may be gone by its end.
        arriving = self._silent is None
        with self._casino.read() as tx:
            calm = not must_answer and tx.now in self._calm
            if calm and tx.run(_CURSOR, room=self._room_id).scalar() == self._after:
                return PollResult(None, self._calm.stop)
            session = RoomSession.read(tx, self._room_id)
            if session and not session.needs_a_write:
                members.require_reader(session, self._game, self._player_id)
                if not arriving or session.note_heard_later(self._player_id):
                    events = session.events_after(self._player_id, self._after)
                    if not (must_answer or events != [] or self._has_other_news(session)):
                        return self._wait_on(session)
                    with suppress(Malfunction):  # Voiding the hand takes the lock.
                        return PollResult(show_room(session, self._player_id, events))
        return visits.retry_until_caught_up(
            self._casino, lambda: self._look_under_lock(must_answer, arriving)
        )

    def _look_under_lock(self, must_answer: bool, arriving: bool) -> PollResult[RoomAnswer]:
        with self._casino.write() as tx:
            session = visits.lock_up_to_date(tx, self._room_id)
            member = members.require_reader(session, self._game, self._player_id)
            if arriving and member:
                visits.note_visit(session, member)
            elif arriving:
                note_watcher_heard(tx, session.room, self._player_id)
            room = visits.answer(session, self._player_id, self._after)
            if must_answer or room.events or room.resync or self._has_other_news(session):
                return PollResult(room)
            return self._wait_on(session)

    def _has_other_news(self, session: RoomSession) -> bool:
        changed = self._silent is not None and self._silent != _silent(session)
        return changed or session.room.status == "closed"

    def _wait_on(self, session: RoomSession) -> PollResult[RoomAnswer]:
        self._silent = _silent(session)
        heard = (member for member in session.room.members if member.id not in self._silent)
        falls_silent = (schedule.silent_at(session.heard, member) for member in heard)
        due_at = min([session.due_at or session.now, *falls_silent])
        self._calm = range(0) if self._silent else range(session.tx.now, due_at)
        return PollResult(None, due_at)


def _silent(session: RoomSession) -> set[str]:
    return {member.id for member in session.room.members if session.is_silent(member, session.now)}
