"""What a host can do in a room: its creator, or an organiser of its club, who needs no seat."""

from casino.accounts.decisions import note_decision
from casino.accounts.restrictions import require_not_suspended, restrictions_of
from casino.core.problems import Problem, not_found
from casino.hands.switches import require_enabled
from casino.rooms import commands, events, members, notices, pauses, play
from casino.rooms.room import Member, RoomMatch, new_invite_code
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession


def start(session: RoomSession, player_id: str) -> None:
    if not members.may_stand_in(session, player_id):
        _require_host(session, player_id)
    commands.require_lobby(session)
    require_enabled(session.tx, session.room.game)
    if absent := members.silent_creator(session):
        members.unseat(session, absent, "started_without")
    if seats := sorted(each.seat for each in session.room.members if not each.ready):
        raise Problem("not_ready", "Everyone with a seat must choose Ready first.", seats=seats)
    if short := members.people_needed(session):
        detail = f"This room has no computers, so it needs {short} more before it can start."
        raise Problem(
            "too_few_players", "Nobody has sat down." if session.terms.computers else detail
        )
    play.start(session)


def end(session: RoomSession, player_id: str) -> None:
    _require_host(session, player_id)
    match = commands.require_open_seats(session)
    if not match.ending:
        match.ending, match.ended_by = True, player_id
        session.emit(events.LastHandCalled())
    seating_of(session).between_hands()


def pause(session: RoomSession, player_id: str) -> None:
    _require_host(session, player_id)
    pauses.pause(session, _require_pausable(session))


def resume(session: RoomSession, player_id: str) -> None:
    _require_host(session, player_id)
    pauses.resume(session, _require_pausable(session))


def close(session: RoomSession, player_id: str) -> None:
    """Only between games, so that nobody who is losing can stop one."""
    if player_id not in session.organisers:
        _require_seat(session, player_id)
        raise Problem("organiser_only", "Only an organiser can close a club's table.")
    if session.room.status != "closed":
        commands.require_lobby(session)
        notices.room_closed(session, "organiser", closer_id=player_id)
        members.close(session)


def remove(session: RoomSession, player_id: str, unwanted_id: str) -> None:
    room, seating = session.room, seating_of(session)
    unwanted = room.member(unwanted_id)
    is_watcher = unwanted_id in session.watchers and room.status != "closed"
    standing_in = (
        not (is_watcher or seating.is_open or members.is_host(session, player_id))
        and members.may_stand_in(session, player_id)
        and (unwanted is None or session.is_silent(unwanted, session.now))
    )
    if not standing_in:
        _require_host(session, player_id)
    if not (is_watcher or seating.is_open):
        commands.require_lobby(session)
    if not (unwanted or is_watcher):
        raise not_found("member of this room")
    if unwanted and unwanted_id == player_id:
        commands.leave(session, unwanted)
    elif unwanted and standing_in:  # They were only away, and may come back by the same invite.
        members.unseat(session, unwanted, "silent")
        note_decision(session.tx, room.id, "removal", unwanted_id)
    elif unwanted_id in session.organisers and player_id not in session.organisers:
        raise Problem("organiser_only", "Only an organiser can remove another.")
    else:
        room.keep_out(unwanted_id)
        turn_out(session, unwanted, unwanted_id)


def turn_out(session: RoomSession, member: Member | None, player_id: str) -> None:
    """Take away any seat or view that they have, and change the invite, which they may know."""
    if member:
        seating_of(session).remove(member)
    elif player_id in session.watchers:
        members.stop_watching(session, player_id)
        notices.watcher_removed(session, player_id)
    note_decision(session.tx, session.room.id, "removal", player_id)
    session.room.invite_code = new_invite_code()
    note_decision(session.tx, session.room.id, "invite")
    session.emit(events.InviteChanged())


def _require_pausable(session: RoomSession) -> RoomMatch:
    if session.room.running and session.room.format.can_pause:
        return session.room.running
    raise Problem("cannot_pause", "Only a running cash game or tournament can be paused.")


def _require_host(session: RoomSession, player_id: str) -> None:
    if not members.is_host(session, player_id):
        _require_seat(session, player_id)
        whom = "This table has no host." if session.room.house_table else "Ask the room's host."
        raise Problem("creator_only", f"Only a host can do that. {whom}")
    if session.room.member(player_id) is None:  # A suspension takes away a seat, but not a role.
        require_not_suspended(restrictions_of(session.tx, player_id))


def _require_seat(session: RoomSession, player_id: str) -> None:
    if session.room.member(player_id) is None:
        raise not_found("seat of yours in that room")
