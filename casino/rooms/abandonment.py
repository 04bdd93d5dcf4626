"""When a game has been left to the computers, and ends in place of its next deal (T8)."""

from casino.rooms.room import Heard, Member, Room
from casino.rooms.schedule import silent_at


def present_until(room: Room, heard: Heard, member: Member) -> int:
    """Present is neither covered nor silent (M5), with or without chips."""
    return min(silent_at(heard, member), member.covered_at if member.cover else room.now)


def is_abandoned(room: Room, heard: Heard) -> bool:
    match, format = room.running, room.format
    if match is None or not format.can_be_abandoned(match):
        return False
    if not room.members:
        return True
    if (wait := format.waits_for_people) is None:
        return False
    present = (present_until(room, heard, member) for member in room.members)
    return max(match.leaver_present_at, *present) + wait <= room.now
