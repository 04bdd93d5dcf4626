"""When a room next moves by itself. It follows from the stored room alone, never from who asks."""

from casino.core.clock import DAY, SECOND
from casino.rooms.room import Member, Room

SILENCE = 60 * SECOND
LOBBY_LIFE = DAY
PAUSES_BETWEEN_HANDS = 3


def silent_at(member: Member) -> int:
    return member.heard_at + SILENCE


def idle_at(room: Room) -> int:
    return max([room.since, *(member.heard_at for member in room.members)]) + LOBBY_LIFE


def due_at(room: Room, to_act: int | None, pause: int) -> int | None:
    if room.status == "closed":
        return None
    if room.status == "lobby":
        due = min([idle_at(room), *(silent_at(member) for member in room.members if member.ready)])
    elif room.status == "review":
        due = _review_ends(room, pause)
    elif (member := room.member_at(to_act)) is None:
        due = room.since + pause
    elif member.cover:
        due = min(max(room.since, member.covered_at) + pause, room.deadline)
    else:
        due = room.deadline
    return max(due, room.now)


def shown_deadline(room: Room, to_act: int | None, pause: int) -> int | None:
    """The countdown that players see: a person's full time, or the computers' pause."""
    if room.status in ("lobby", "closed"):
        return None
    if room.status == "playing":
        for_a_person = room.member_at(to_act) is not None
    else:
        for_a_person = any(silent_at(member) > room.now for member in _awaited(room))
    return room.deadline if for_a_person else due_at(room, to_act, pause)


def _awaited(room: Room) -> list[Member]:
    return [member for member in room.members if not member.cover and not member.ready]


def _review_ends(room: Room, pause: int) -> int:
    """Once everyone still awaited has fallen silent, or the time is up (M5)."""
    ends = [room.since, *(silent_at(member) for member in _awaited(room))]
    if not any(member.ready and not member.cover for member in room.members):
        ends.append(room.since + PAUSES_BETWEEN_HANDS * pause)
    return min(max(ends), room.deadline)
