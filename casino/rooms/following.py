"""Reading a room, and following its news. Most reads take no lock and write nothing."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from casino.accounts.tokens import ask_who_is_signed_in
from casino.core.problems import Problem
from casino.core.registry import HostedGame
from casino.hands.hand import Malfunction
from casino.live.followers import Follower, News
from casino.rooms import members, schedule, store, visits
from casino.rooms.answers import RoomAnswer, RoomViews
from casino.rooms.session import RoomSession, topic_of
from casino.rooms.watchers import note_watcher_heard
from casino.storage.context import Casino, Tx

_EVENTS_AHEAD = 200
"""More than any one play makes. Whoever is further behind costs another query."""

_Follower = Follower[RoomAnswer]
_Results = list[News[RoomAnswer] | Exception]


def follow_room(
    casino: Casino, room_id: str, player_id: str, after: int | None, game: HostedGame | None = None
) -> _Follower:
    """Its news is an event for this player, a member falling silent or coming back, or closing."""
    look_for_all = partial(_look, casino, room_id, game=None)

    def look(follower: _Follower) -> News[RoomAnswer]:
        (result,) = _look(casino, room_id, [follower], game)
        if isinstance(result, Exception):
            raise result
        return result

    return Follower(topic_of(room_id), look, after, caller_id=player_id, look_for_all=look_for_all)


def _look(
    casino: Casino, room_id: str, followers: Sequence[_Follower], game: HostedGame | None
) -> _Results:
    # Only a request's arrival shows that its player is there: they may be gone by its end.
    arrivals = [follower.caller_id for follower in followers if follower.arriving]

    def under_lock() -> _Results:
        with casino.write() as tx:
            session = visits.lock_up_to_date(tx, room_id)
            for player_id in arrivals:
                if member := members.require_reader(session, game, player_id):
                    visits.note_visit(session, member)
                else:
                    note_watcher_heard(tx, session.room, player_id)
            return visits.void_if_unshowable(session, lambda: _news(session, followers))

    with casino.read() as tx:
        session, signed_in = _read(tx, room_id, followers)
        if session and not session.needs_a_write:
            seated = [members.require_reader(session, game, each) for each in arrivals]
            takes_a_seat = any(member and member.is_elsewhere for member in seated)
            if not takes_a_seat and all(map(session.note_heard_later, arrivals)):
                with suppress(Malfunction):  # Voiding the hand takes the lock.
                    return _news(session, followers, signed_in)
    return visits.retry_until_caught_up(casino, under_lock)


def _read(
    tx: Tx, room_id: str, followers: Sequence[_Follower]
) -> tuple[RoomSession | None, Collection[str]]:
    """In one round trip: the room, its latest events, and then whose tokens are still good."""
    tx.connection.hold_statements()
    room = store.ask_for_room(tx, room_id)
    after = min((e.cursor for e in followers if e.cursor and not e.arriving), default=None)
    events = after and store.ask_for_events(tx, room_id, after, after + _EVENTS_AHEAD)
    answerable = (each for each in followers if each.must_answer or not each.arriving)
    signed_in = ask_who_is_signed_in(tx, [e.permit_key for e in answerable if e.permit_key])
    session = RoomSession.read(tx, room_id, room)
    if session and after and events:
        session.take_events(after, after + _EVENTS_AHEAD, events)
    return session, signed_in()


def _news(
    session: RoomSession, followers: Sequence[_Follower], signed_in: Collection[str] = ()
) -> _Results:
    room, hand = session.room, session.hand
    silent_at = {member.id: schedule.silent_at(session.heard, member) for member in room.members}
    silent = {member_id for member_id, at in silent_at.items() if at <= session.now}
    times = [session.due_at, *(at for at in silent_at.values() if at > session.now)]
    is_closed = room.status == "closed"
    due_at = None if is_closed else min(filter(None, times), default=None)
    looks = [(session.tx.names.get(each), session.tx.avatars.get(each)) for each in silent_at]
    state = "closed" if is_closed else (silent, looks, session.organisers)
    views: RoomViews | None = None

    def for_one(follower: _Follower) -> News[RoomAnswer] | Exception:
        nonlocal views
        try:
            members.require_reader(session, None, follower.caller_id)
        except Problem as refusal:
            return refusal
        events = session.events_after(follower.caller_id, follower.cursor)
        has_changed = is_closed if follower.arriving else state != follower.state
        shown, public = None, None
        if follower.must_answer or events != [] or has_changed:
            views = views or RoomViews(session)
            shown, public = views.show(follower.caller_id, events), hand and hand.last_view(None)
        return News(
            shown,
            due_at,
            room.cursor,
            state,
            public_cards=public.cards if public else (),
            heard_at=session.heard_at(follower.caller_id),
            is_permitted=follower.permit_key in signed_in,
        )

    return [for_one(follower) for follower in followers]
