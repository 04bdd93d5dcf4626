"""Where a player is across all games, and what changes that: blocks, breaks and withdrawal."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Literal

from msgspec import Struct
from sqlalchemy import Executable, bindparam, null, select, union_all

from casino.accounts.blocks import add_block, remove_block
from casino.accounts.models import IS_UNDECIDED, EntryRow, PlaceRow, PresenceRow
from casino.accounts.profile import VerifiedCaller
from casino.accounts.restrictions import begin_break, restricted_among
from casino.accounts.tokens import Caller
from casino.accounts.tournaments import TournamentRow
from casino.core.problems import Problem
from casino.core.registry import HostedGame
from casino.hands.models import HandRow
from casino.hands.store import IS_OPEN
from casino.lobby import quick_match
from casino.lobby.quick_match import find_ticket
from casino.rooms import members, visits
from casino.rooms.models import RoomRow
from casino.rooms.open_tables import LOBBY_TOPIC
from casino.rooms.places import lock_seating, places_of, seated_in
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession, topic_of
from casino.storage.backend import TRANSIENT_DB_ERRORS
from casino.storage.context import Casino, Tx
from casino.tournaments import removals
from casino.tournaments import visits as tournament_visits

log = logging.getLogger(__name__)

_THEIR_PLACE = PlaceRow.player_id == bindparam("player")
_PLACES = (
    select(PlaceRow, RoomRow.status)
    .outerjoin(RoomRow, RoomRow.id == PlaceRow.room_id)
    .where(_THEIR_PLACE)
    .order_by(PlaceRow.game)
)
# Also the rooms that they left while a computer plays on, since those will pay them too (M8).
_ROOMS_AND_QUEUES: Executable = union_all(
    select(PlaceRow.game, PlaceRow.room_id).where(_THEIR_PLACE),
    select(null(), PresenceRow.room_id).where(PresenceRow.player_id == bindparam("player")),
)
_ENTRIES = (
    select(TournamentRow.game, TournamentRow.id, EntryRow.room_id)
    .join(EntryRow, EntryRow.tournament_id == TournamentRow.id)
    .where(EntryRow.player_id == bindparam("player"), IS_UNDECIDED)
    .order_by(TournamentRow.id + "")
)
_OPEN_HANDS = select(HandRow.game, HandRow.id).where(
    IS_OPEN, HandRow.owner_id == bindparam("player")
)


class Activity(Struct):
    """Something to resume."""

    game: str
    kind: Literal["hand", "room", "ticket", "tournament"]
    id: str
    url: Annotated[str, "The path to GET it from."]
    left: Annotated[
        bool, "A room that you have left. Taking another seat or a ticket gives it up."
    ] = False
    playing: Annotated[bool, "An open hand, or a room whose match is running."] = False
    tournament_id: Annotated[str | None, "Of a room that is a tournament's table."] = None


def activities(tx: Tx, player_id: str) -> list[Activity]:
    found = [
        Activity(game, "hand", hand_id, f"/v1/games/{game}/hands/{hand_id}", playing=True)
        for game, hand_id in tx.all(_OPEN_HANDS, player=player_id)
    ]
    for place in tx.all(_PLACES, player=player_id):
        game, path = place.game, f"/v1/games/{place.game}"
        if room_id := place.room_id:
            left, playing = place.left_at is not None, place.status in ("playing", "review")
            found.append(Activity(game, "room", room_id, f"{path}/rooms/{room_id}", left, playing))
        elif ticket := find_ticket(tx, game, player_id):
            found.append(Activity(game, "ticket", ticket.id, f"{path}/quick-match"))
    for game, tournament_id, room_id in tx.all(_ENTRIES, player=player_id):
        if room_id:
            url = f"/v1/games/{game}/rooms/{room_id}"
            found.append(Activity(game, "room", room_id, url, False, True, tournament_id))
        else:
            url = f"/v1/games/{game}/tournaments/{tournament_id}"
            found.append(Activity(game, "tournament", tournament_id, url))
    return [each for each in found if each.game in tx.casino.games]


def catch_up(casino: Casino, player: Caller) -> None:
    """Advance the player's rooms and tickets, each in a transaction of its own (M10)."""
    if player.seated:
        catch_up_rooms(casino, player.id)


def catch_up_rooms(casino: Casino, player_id: str, but: Collection[str] = ()) -> list[RoomSession]:
    """As `catch_up`, for any player. Gives their rooms, which are no longer locked."""
    with casino.read() as tx:
        tx.connection.hold_statements()
        entries = tx.run(_ENTRIES, player=player_id)
        places = tx.all(_ROOMS_AND_QUEUES, player=player_id)
        unseated = [each.id for each in entries if each.room_id is None]
    for tournament_id in unseated:
        with _isolating_failure():
            tournament_visits.bring_up_to_date(casino, tournament_id)
    for game_id, room_id in places:
        if room_id is None and game_id in casino.games:
            with _isolating_failure():
                quick_match.advance(casino, casino.games[game_id])
    sessions = []
    for room_id in sorted({room_id for _, room_id in places if room_id}.difference(but)):
        with _isolating_failure():
            sessions.append(visits.bring_up_to_date(casino, room_id))
    return sessions


def notify_rooms_of(tx: Tx, player_id: str) -> None:
    """Wake whoever follows their rooms, after a change that is no event there, such as a rename."""
    for _, room_id in tx.all(_ROOMS_AND_QUEUES, player=player_id):
        if room_id:
            tx.notify(topic_of(room_id))
            tx.notify(LOBBY_TOPIC)


def is_in_room_hand(tx: Tx, player_id: str) -> bool:
    """With their rooms and queues locked, so that the answer holds until the commit."""
    lock_seating_and_queues(tx, player_id)
    rooms = {room_id for _, room_id in tx.all(_ROOMS_AND_QUEUES, player=player_id) if room_id}
    hands = [
        session.open_hand for room_id in sorted(rooms) if (session := RoomSession.lock(tx, room_id))
    ]
    return any(hand and hand.seat_of(player_id) is not None for hand in hands)


@contextmanager
def _isolating_failure() -> Iterator[None]:
    """A room or a queue that cannot move must keep nobody from their wallet or other games (V1)."""
    try:
        yield
    except TRANSIENT_DB_ERRORS:
        raise
    except Problem:
        pass  # It cannot move just now, and says why to those who ask for it.
    except Exception:
        log.exception("catching up failed")


def lock_seating_and_queues(tx: Tx, player_id: str) -> list[HostedGame]:
    """Gives the room games."""
    lock_seating(tx, player_id)
    return quick_match.lock_queues(tx)


def block(casino: Casino, blocker: Caller, blocked_id: str) -> None:
    """Record a block, and part the two wherever they are waiting together (M15)."""
    catch_up(casino, blocker)
    with casino.write() as tx:
        room_games = lock_seating_and_queues(tx, blocker.id)
        rooms = [seated_in(tx, game.spec.id, blocker.id) for game in room_games]
        sessions = [RoomSession.lock(tx, room_id) for room_id in sorted(filter(None, rooms))]
        add_block(tx, blocker.id, blocked_id)
        tx.notify(LOBBY_TOPIC)
        for game in room_games:
            quick_match.separate_blocked(tx, game, blocker.id)
        # A match is left alone, and parts them as it settles.
        for session in sessions:
            if session and (session.room.status == "lobby" or seating_of(session).is_open):
                visits.clear_seats(visits.repair_and_catch_up(tx, session.room.id, session))
    catch_up(casino, blocker)  # Their ticket may have filled the group that it moved to.


def unblock(casino: Casino, blocker: Caller, blocked_id: str) -> None:
    """A match that ended under the block has parted the two, whether or not anyone looked."""
    catch_up(casino, blocker)
    with casino.write() as tx:
        remove_block(tx, blocker.id, blocked_id)
        tx.notify(LOBBY_TOPIC)


def leave_public_tables(casino: Casino, player_id: str) -> None:
    """Once their profile has stopped saying that they are an adult."""
    with casino.write() as tx:
        lock_seating(tx, player_id)  # They may have been sitting down just then.
        rooms = [place.room_id for place in places_of(tx, player_id) if place.room_id]

    def clear(room_id: str) -> None:
        with casino.write() as tx:
            visits.clear_seats(visits.lock_up_to_date(tx, room_id))

    for room_id in rooms:
        with _isolating_failure():
            visits.retry_until_caught_up(casino, partial(clear, room_id))


def take_break(casino: Casino, verified: VerifiedCaller, until: int) -> None:
    catch_up(casino, verified.caller)
    with casino.write() as tx, withdraw_from_play(tx, verified.caller.id):
        begin_break(tx, verified.lock(tx), until)


@contextmanager
def withdraw_from_play(tx: Tx, player_id: str) -> Iterator[list[RoomSession]]:
    """Gives their rooms, locked and up to date (M10). Afterwards they have no ticket or lobby seat.

    They are withdrawn from tournaments that have yet to start. A running match keeps them until it
    settles, and a cash table until its hand ends. Call `catch_up` before the transaction: if two
    matches settled in it, it would lock their wallets out of order.
    """
    games = lock_seating_and_queues(tx, player_id)
    rooms = sorted(place.room_id for place in places_of(tx, player_id) if place.room_id)
    locked = {room_id: RoomSession.lock(tx, room_id) for room_id in rooms}
    entered = removals.lock_entered(tx, player_id)
    sessions = [
        visits.repair_and_catch_up(tx, room_id, session) for room_id, session in locked.items()
    ]
    yield sessions
    why = restricted_among(tx, [player_id], tx.now).get(player_id)
    removals.withdraw(entered, player_id, why or "erased")
    for game in games:
        ticket = find_ticket(tx, game.spec.id, player_id)
        if ticket and ticket.status == "searching":
            quick_match.end_ticket(tx, game, player_id, "cancelled")
    for session in sessions:
        member, match = session.room.member(player_id), session.room.running
        if member and not (match and match.chips_of(member)):
            members.unseat(session, member, why or "left")
        visits.clear_seats(session)
