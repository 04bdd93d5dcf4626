"""Members coming and going, and cover for those who are not there (M2, M8, M15)."""

from typing import Literal

from casino.accounts.blocks import blocks_among
from casino.core.ids import new_id
from casino.core.problems import not_found
from casino.rooms.places import free_place, seated_in
from casino.rooms.room import Member, Room, new_invite_code
from casino.rooms.table import Table
from casino.storage.context import Tx
from games.contract import Game


def open_room(tx: Tx, game: Game, visibility: Literal["private", "public"], size: int) -> Table:
    drawn = tx.casino.shuffler.draw()
    room = Room(new_id(tx.now), game.spec.id, visibility, size, *drawn, now=tx.now, since=tx.now)
    if visibility == "private":
        room.invite_code, room.creator = new_invite_code(), 0
    return Table(tx, room, {})


def seat(table: Table, player_id: str, name: str) -> None:
    room = table.room
    free = next(seat for seat in range(room.size) if room.member_at(seat) is None)
    member = Member(player_id, name, free)
    room.members.append(member)
    table.heard[player_id] = room.now
    room.readers[player_id] = room.cursor
    table.emit("member_joined", seat=free, player=member.public)


def unseat(table: Table, member: Member, reason: Literal["left", "removed"] = "left") -> None:
    room = table.room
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
    elif not room.running:
        del room.readers[member.id]


def admit(table: Table, game: Game, player_id: str) -> Member | None:
    """Refuses whoever may not read the room. A closed one may have readers with no seat."""
    room, member = table.room, table.room.member(player_id)
    if room.game != game.spec.id or not room.may_read(player_id) or has_moved_on(table, member):
        raise not_found("room")
    return member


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


def part_blocked(table: Table) -> None:
    """Once two blocked players share a lobby, the blocker leaves it."""
    room = table.room
    if room.status != "lobby" or len(room.members) < 2:
        return
    for blocker_id, blocked_id in blocks_among(table.tx, [member.id for member in room.members]):
        if (blocker := room.member(blocker_id)) and room.member(blocked_id):
            unseat(table, blocker)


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
    table.emit("seat_covered", seat=member.seat, reason=reason)


def uncover(table: Table, member: Member) -> None:
    if member.cover:
        member.cover = None
        table.emit("seat_reclaimed", seat=member.seat)
