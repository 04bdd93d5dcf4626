"""When a room next moves by itself. It follows from what is stored alone, never from who asks."""

from casino.core.clock import DAY, SECOND
from casino.rooms.room import Heard, Member, Room

SILENCE = 60 * SECOND
LOBBY_LIFE = DAY
PAUSES_BETWEEN_HANDS = 3


def silent_at(heard: Heard, member: Member) -> int:
    return heard[member.id] + SILENCE


def idle_at(room: Room, heard: Heard) -> int:
    return max([room.since, *(heard[member.id] for member in room.members)]) + LOBBY_LIFE


def due_at(room: Room, heard: Heard, to_act: int | None, pause: int) -> int | None:
    if room.status == "closed":
        return None
    if room.status == "lobby":
        lapses = (silent_at(heard, member) for member in room.members if member.ready)
        due = min([idle_at(room, heard), *lapses])
    elif room.status == "review":
        due = _review_ends(room, heard, pause)
    elif (member := room.member_at(to_act)) is None:
        due = room.since + pause
    elif member.cover:
        due = min(max(room.since, member.covered_at) + pause, room.deadline)
    else:
        due = room.deadline
    return max(due, room.now)


def shown_deadline(room: Room, heard: Heard, to_act: int | None, pause: int) -> int | None:
    """The countdown that players see: a person's full time, or the computers' pause."""
    if room.status in ("lobby", "closed"):
        return None
    if room.status == "playing":
        for_a_person = room.member_at(to_act) is not None
    else:
        for_a_person = any(silent_at(heard, member) > room.now for member in _awaited(room))
    return room.deadline if for_a_person else due_at(room, heard, to_act, pause)


def is_ahead(room: Room, heard: Heard, limit: int) -> bool:
    """Whether the room has times beyond `limit`, left by a clock that has since gone back."""
    return room.status != "closed" and max([room.now, *heard.values()]) > limit


def turn_back(room: Room, heard: Heard, now: int) -> None:
    """Make the room's latest step have happened just now, so that play goes on from it."""
    shift = max(0, room.now - now)
    room.now, room.since, room.deadline = (
        room.now - shift,
        room.since - shift,
        room.deadline - shift,
    )
    for member in room.members:
        member.covered_at -= shift
        member.reacted_at = [at - shift for at in member.reacted_at]
        heard[member.id] = min(heard[member.id], now)


def _awaited(room: Room) -> list[Member]:
    return [member for member in room.members if not member.cover and not member.ready]


def _review_ends(room: Room, heard: Heard, pause: int) -> int:
    """Once everyone still awaited has fallen silent, or the time is up (M5)."""
    ends = [room.since, *(silent_at(heard, member) for member in _awaited(room))]
    if not any(member.ready and not member.cover for member in room.members):
        ends.append(room.since + PAUSES_BETWEEN_HANDS * pause)
    return min(max(ends), room.deadline)
