"""Members coming and going, and cover for those who are not there (M2, M8, M15, T5)."""

from typing import Literal

from casino.accounts.blocks import blocks_among
from casino.accounts.standing import barred_among
from casino.core.ids import new_id
from casino.core.problems import not_found
from casino.hands.absent import require_installed
from casino.rooms.abandonment import present_until
from casino.rooms.places import free_place, leave_place, seated_in
from casino.rooms.room import Member, Room, new_invite_code
from casino.rooms.session import Table
from casino.rooms.watchers import add_watcher, drop_watcher, hear_watcher
from casino.storage.context import Tx
from games.contract import Game, Json


def open_room(
    tx: Tx,
    game: Game,
    visibility: Literal["private", "public"],
    size: int,
    terms: Json | None = None,
) -> Table:
    drawn = tx.casino.shuffler.draw()
    room = Room(new_id(tx.now), game.spec.id, visibility, size, *drawn, now=tx.now, since=tx.now)
    room.terms = terms
    if visibility == "private":
        room.invite_code, room.creator = new_invite_code(), 0
    return Table(tx, room, {})


def seat(table: Table, player_id: str, name: str) -> None:
    room, match = table.room, table.room.running
    stop_watching(table, player_id)
    free = [seat for seat in range(room.size) if room.member_at(seat) is None]
    chosen = min(free, key=lambda seat: bool(match and match.at(seat)))  # A computer's comes last.
    member = Member(player_id, name, chosen, broke_at=room.now if match else None)
    room.members.append(member)
    table.heard[player_id] = room.now
    room.readers[player_id] = room.cursor
    table.emit("member_joined", seat=chosen, player=member.public)
    if room.creator is None and room.visibility == "private":
        room.creator = chosen
        table.emit("creator_changed", seat=chosen)


def start_watching(table: Table, player_id: str) -> None:
    if player_id in table.watchers:
        hear_watcher(table.tx, table.room, player_id)
    else:
        add_watcher(table.tx, table.room, player_id)
        _recount_watchers(table)


def stop_watching(table: Table, player_id: str) -> None:
    if player_id in table.watchers:
        drop_watcher(table.tx, table.room, player_id)
        _recount_watchers(table)


def _recount_watchers(table: Table) -> None:
    del table.watchers
    table.emit("watchers_changed", watchers=len(table.watchers))


def unseat(table: Table, member: Member, reason: Literal["left", "removed"] = "left") -> None:
    room = table.room
    if match := room.running:
        present = present_until(room, table.heard, member)
        match.leaver_present_at = max(match.leaver_present_at, present)
    room.members.remove(member)
    heard_at = table.heard.pop(member.id)
    if room.status == "lobby":
        room.since = max(room.since, heard_at)  # It was not idle while they were there.
    room.seeds = [seed for seed in room.seeds if seed["seat"] != member.seat]
    free_place(table.tx, room.game, member.id, room.id)
    table.emit("member_left", seat=member.seat, reason=reason)
    pass_on_creator(table, member)
    if not room.running and not room.members:
        close(table)
    elif not room.running or (room.seats_are_open and not room.running.account_of(member.id)):
        del room.readers[member.id]


def admit(table: Table, game: Game, player_id: str) -> Member | None:
    """Refuses whoever may not read the room. A watcher has no seat, nor has every last reader."""
    room, member = table.room, table.room.member(player_id)
    is_theirs = room.may_read(player_id) and not has_moved_on(table, member)
    if room.game != game.spec.id or not (is_theirs or player_id in table.watchers):
        raise not_found("room")
    require_installed(table.game)
    return member if is_theirs else None


def has_moved_on(table: Table, member: Member | None) -> bool:
    """Whether they left, and then gave up resuming by taking another place (M8)."""
    if member is None or member.cover != "left":
        return False
    return seated_in(table.tx, table.room.game, member.id) != table.room.id


def silent_creator(table: Table) -> Member | None:
    """While there is one, any member may start, or remove those who are silent (M2)."""
    creator = table.room.member_at(table.room.creator)
    return creator if creator and table.is_silent(creator, table.now) else None


def pass_on_creator(table: Table, leaver: Member) -> None:
    room = table.room
    if room.creator != leaver.seat:
        return
    others = [member for member in room.members if member is not leaver]
    heir = min(others, key=lambda member: member.cover == "left", default=None)
    if heir:
        room.creator = heir.seat
        table.emit("creator_changed", seat=heir.seat)
    elif leaver not in room.members:
        room.creator = None


def must_go(table: Table) -> list[Member]:
    """Whoever is on a break or suspended, and then the blocker of any two who are left."""
    room = table.room
    staying = {member.id for member in room.members}
    staying -= barred_among(table.tx, staying, room.now) if staying else set()
    for blocker_id, blocked_id in blocks_among(table.tx, staying) if len(staying) > 1 else ():
        if blocked_id in staying:
            staying.discard(blocker_id)
    return [member for member in room.members if member.id not in staying]


def clear_lobby(table: Table) -> None:
    for member in must_go(table):
        unseat(table, member)


def close(table: Table) -> None:
    room = table.room
    room.status = "closed"
    for member in room.members:
        member.ready = False
        free_place(table.tx, room.game, member.id, room.id)
    table.emit("room_closed")


def set_ready(table: Table, member: Member, ready: bool) -> None:
    if member.ready != ready:
        member.ready = ready
        table.emit("ready_changed", seat=member.seat, ready=ready)


def cover(table: Table, member: Member, reason: str) -> None:
    if member.cover is None:
        member.covered_at = table.room.now
    elif reason != "left" or member.cover == "left":
        return
    member.cover = reason
    table.emit(
        "sat_out" if table.room.seats_are_open else "seat_covered", seat=member.seat, reason=reason
    )


def walk_away(table: Table, member: Member) -> None:
    """They leave with chips in play, and are free to sit elsewhere meanwhile (M8, C4)."""
    cover(table, member, "left")
    leave_place(table.tx, table.room.id, member.id)
    pass_on_creator(table, member)


def uncover(table: Table, member: Member) -> None:
    if member.cover:
        member.cover = None
        table.emit("sat_in" if table.room.seats_are_open else "seat_reclaimed", seat=member.seat)
