"""Members and watchers coming and going, and who is a room's creator (M2, M15, T5)."""

from casino.accounts.blocks import blocks_among
from casino.accounts.lookup import people_of
from casino.accounts.restrictions import not_adults_among, restricted_among
from casino.core.ids import new_id
from casino.core.problems import not_found
from casino.core.registry import HostedGame
from casino.core.values import Visibility
from casino.matches.formats import AnyFormat
from casino.matches.formats.cash import returning
from casino.rooms import events, next_deal, notices
from casino.rooms.places import free_place, seated_in
from casino.rooms.room import Departure, Member, Room, new_invite_code
from casino.rooms.schedule import present_until
from casino.rooms.session import RoomSession
from casino.rooms.watchers import add_watcher, drop_watcher, note_watcher_heard
from casino.storage.context import Tx

_SEEN_AS_LEAVING = ("left", "blocker", "on_break", "suspended", "not_adult")
"""The others are not told of a block, a break, a suspension or someone's age."""


def open_room(
    tx: Tx,
    game: HostedGame,
    visibility: Visibility,
    size: int,
    terms: AnyFormat | None = None,
    *,
    listed: bool = False,
) -> RoomSession:
    drawn = tx.casino.shuffler.draw()
    room = Room(new_id(tx.now), game.spec.id, visibility, size, *drawn, now=tx.now, since=tx.now)
    room.terms, room.listed = terms, listed
    if room.has_a_lobby:
        room.invite_code, room.creator = new_invite_code(), 0
    return RoomSession(tx, room, {})


def seat(session: RoomSession, player_id: str) -> Member:
    room, match = session.room, session.room.running
    stop_watching(session, player_id)
    free = [seat for seat in range(room.size) if room.member_at(seat) is None]
    earlier = returning(match, player_id, room.now) if match else None
    own = earlier.seat if earlier else None
    # A computer's seat comes last, and the one that they had comes first.
    chosen = min(free, key=lambda seat: (bool(match and match.at(seat)), seat != own))
    if match and room.house_table:
        chosen = next_deal.seat_reached_first(session, free, player_id)
    member = Member(player_id, chosen, broke_at=room.now if match else None)
    if match and (used := match.banks_used.pop(player_id, 0)) and earlier:
        member.bank_used = used
    room.members.append(member)
    session.heard[player_id] = room.now
    room.readers[player_id] = room.cursor
    session.emit(events.MemberJoined(chosen, people_of(session.tx, [player_id])[player_id]))
    if room.creator is None and room.has_a_lobby and not room.hostless:
        _make_creator(session, member)
    return member


def start_watching(session: RoomSession, player_id: str) -> None:
    if player_id in session.watchers:
        note_watcher_heard(session.tx, session.room, player_id)
    else:
        add_watcher(session.tx, session.room, player_id)
        _recount_watchers(session)


def stop_watching(session: RoomSession, player_id: str) -> None:
    if player_id in session.watchers:
        drop_watcher(session.tx, session.room, player_id)
        _recount_watchers(session)


def _recount_watchers(session: RoomSession) -> None:
    del session.watchers
    session.emit(events.WatchersChanged(len(session.watchers)))


def unseat(session: RoomSession, member: Member, why: Departure = "left") -> None:
    room = session.room
    notices.departed(session, member, why)
    if match := room.running:
        if member.bank_used and match.account_of(member.id):
            match.banks_used[member.id] = member.bank_used
        present = present_until(room, session.heard, member)
        match.leaver_present_at = max(match.leaver_present_at, present)
    room.members.remove(member)
    heard_at = session.heard.pop(member.id)
    if room.status == "lobby":
        room.since = max(room.since, heard_at)  # It was not idle while they were there.
    room.seeds = [seed for seed in room.seeds if seed.seat != member.seat]
    free_place(session.tx, room.game, member.id, room.id)
    session.emit(events.MemberLeft(member.seat, "left" if why in _SEEN_AS_LEAVING else "removed"))
    pass_on_creator(session, member)
    still_waits = room.hostless and room.match is None
    if not (room.running or room.members or still_waits):
        close(session)
    elif not (match and (match.account_of(member.id) or match.chips_of(member))):
        del room.readers[member.id]


def require_reader(session: RoomSession, game: HostedGame | None, player_id: str) -> Member | None:
    """Refuses whoever may not read the room. Gives their seat, if they have one."""
    room, member = session.room, session.room.member(player_id)
    is_theirs = room.may_read(player_id) and not has_taken_another_seat(session, member)
    may_read = is_theirs or player_id in session.watchers or session.needs_no_seat(player_id)
    if (game and room.game != game.spec.id) or not may_read:
        raise not_found("room")
    session.game.require_installed()
    return member if is_theirs else None


def has_taken_another_seat(session: RoomSession, member: Member | None) -> bool:
    """Whether they left, and then gave up resuming by taking another place (M8)."""
    if member is None or member.cover != "left" or session.room.table:
        return False
    return seated_in(session.tx, session.room.game, member.id) != session.room.id


def silent_creator(session: RoomSession) -> Member | None:
    creator = session.room.member_at(session.room.creator)
    return creator if creator and session.is_silent(creator, session.now) else None


def is_host(session: RoomSession, player_id: str) -> bool:
    creator = session.room.member_at(session.room.creator)
    return bool(creator and creator.id == player_id) or player_id in session.organisers


def may_stand_in(session: RoomSession, player_id: str) -> bool:
    """With no creator at hand, any member may start, or remove those who are silent (M2, G2)."""
    room = session.room
    return bool(room.member(player_id) and (room.hostless or silent_creator(session)))


def people_needed(session: RoomSession) -> int:
    """Before it can start (T4). A silent creator would be unseated."""
    room, usual = session.room, session.game.spec.room
    least = 1 if usual is None or session.terms.computers else usual.min_seats
    return max(0, least - len(room.members) + bool(silent_creator(session)))


def pass_on_creator(session: RoomSession, leaver: Member) -> None:
    room = session.room
    if room.creator != leaver.seat:
        return
    others = [member for member in room.members if member is not leaver]
    if heir := min(others, key=lambda member: member.is_going, default=None):
        _make_creator(session, heir)
    elif leaver not in room.members:
        room.creator = None


def _make_creator(session: RoomSession, member: Member) -> None:
    session.room.creator = member.seat
    session.emit(events.CreatorChanged(member.seat))
    if not member.is_going:
        notices.made_host(session, member)


def barred_or_blocking(session: RoomSession) -> list[tuple[Member, Departure]]:
    """Whoever may not play here, and then the blocker of any two who are left."""
    room, tx = session.room, session.tx
    staying = {member.id for member in room.members}
    going: dict[str, Departure] = {**restricted_among(tx, staying, room.now)} if staying else {}
    if staying and room.visibility == "public":
        going = {**dict.fromkeys(not_adults_among(tx, staying), "not_adult"), **going}
    staying -= going.keys()
    for blocker_id, blocked_id in blocks_among(tx, staying) if len(staying) > 1 else ():
        if {blocker_id, blocked_id} <= staying:
            staying.remove(blocker_id)
            going[blocker_id] = "blocker"
    return [(member, going[member.id]) for member in room.members if member.id in going]


def clear_lobby(session: RoomSession) -> None:
    for member, why in barred_or_blocking(session):
        unseat(session, member, why)


def close(session: RoomSession) -> None:
    room = session.room
    room.status = "closed"
    for member in room.members:
        member.ready = False
        free_place(session.tx, room.game, member.id, room.id)
    session.emit(events.RoomClosed())


def set_ready(session: RoomSession, member: Member, ready: bool) -> None:
    if member.ready != ready:
        member.ready = ready
        session.emit(events.ReadyChanged(member.seat, ready))
