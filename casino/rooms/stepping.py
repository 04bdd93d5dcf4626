"""Moving a room on after a change. A tournament's table moves only along with its tournament."""

from casino.hands.hand import Malfunction
from casino.rooms import members, notices, play, schedule
from casino.rooms.director.director import Director
from casino.rooms.session import RoomSession
from casino.storage.context import Tx


def catch_up(session: RoomSession) -> bool:
    """Play the overdue steps, and save. False if it stopped short of them all."""
    room = session.room
    if room.tournament_id is None:
        repair_times(session)
        play.catch_up(session)
        return not session.overdue
    is_ready = room.table and room.table.status.may_end_sooner and not schedule.awaited(room)
    if not (session.ended_hand or session.needs_a_write or is_ready):
        session.save()  # Most plays concern no other table, and so read no tournament.
        return True
    director = Director.of(session)
    if (is_done := director.catch_up()) and is_ready:
        director.go_on_if_all_are_ready()
        is_done = director.catch_up()
    director.save()
    return is_done


def save(session: RoomSession) -> None:
    """After a void. Nothing is dealt."""
    if session.ended_hand:
        director = Director.of(session)
        director.settle_down()
        director.save()
    else:
        session.save()


def stop(session: RoomSession, reason: str, operator_id: str) -> None:
    """End its match now, or its whole tournament."""
    if session.room.table:
        Director.of(session).stop_for(operator_id, reason)
    else:
        play.stop(session, Malfunction("operator", reason), operator_id)


def close_room(session: RoomSession, reason: str, operator_id: str) -> None:
    if session.room.running:
        stop(session, reason, operator_id)
    if session.room.table is None:  # A tournament tells its own players.
        notices.room_closed(session, "operator", reason)
    if session.room.status != "closed":  # One with no lobby closes as its match settles.
        members.close(session)


def rebuild_table(tx: Tx, tournament_id: str, room_id: str) -> RoomSession | None:
    """From its tournament, which plays on (E7). None if it is not one of its open tables."""
    director = Director.lock(tx, tournament_id)
    if not director.state.settled:
        director.tables.load([room_id])
        director.settle_down()
    director.save()
    return director.tables.loaded.get(room_id)


def repair_times(session: RoomSession) -> None:
    if session.ahead_of_the_clock and session.room.table is None:
        schedule.shift(session.room, session.heard, 0, session.tx.now)
