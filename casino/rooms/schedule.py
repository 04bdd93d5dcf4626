"""When a room next moves by itself. It follows from what is stored alone, never from who asks."""

from casino.core.clock import DAY, HOUR, LAST_TIME, MINUTE, SECOND
from casino.rooms.room import LastHeard, Member, Room, RoomMatch

SILENCE = 60 * SECOND
LOBBY_LIFE = DAY
PAUSES_BETWEEN_HANDS = 3
MOST_PAUSED = HOUR
NOTICE_OF_RESUMING = MINUTE
TO_SHOW_A_CARD = SECOND
"""A result's own time begins after this, for each card that the hand's last move turned up (T6)."""


def silent_at(heard: LastHeard, member: Member) -> int:
    return heard[member.id] + SILENCE


def idle_at(room: Room, heard: LastHeard) -> int:
    return max([room.since, *(heard[member.id] for member in room.members)]) + LOBBY_LIFE


def unseated_at(room: Room, member: Member) -> int | None:
    """When a seat that sits out or has no chips is lost (C3). A leaver goes with their hand."""
    kept = room.format.idle_seat_kept if room.running and not room.running.stopped_at else None
    since = [at for at in (member.covered_at if member.cover else None, member.broke_at) if at]
    return min(since) + kept if kept and since and member.cover != "left" else None


def present_until(room: Room, heard: LastHeard, member: Member) -> int:
    """Present is neither covered nor silent, with or without chips."""
    return min(silent_at(heard, member), member.covered_at if member.cover else room.now)


def is_abandoned(room: Room, heard: LastHeard) -> bool:
    """Whether it has been left to the computers, and ends in place of its next deal (T8)."""
    match, format = room.running, room.format
    if match is None or not format.can_be_abandoned(match):
        return False
    if not room.members:
        return True
    if (wait := format.waits_for_people) is None:
        return False
    present = (present_until(room, heard, member) for member in room.members)
    return max(match.leaver_present_at, *present) + wait <= room.now


def pause_left(match: RoomMatch, now: int) -> int:
    """Notices count too, or a host could stall for ever by pausing again in each."""
    return max(0, MOST_PAUSED - match.paused_for - (now - (match.stopped_at or now)))


def due_at(room: Room, heard: LastHeard, actor: Member | None, pause: int) -> int | None:
    """`actor` is the person who is to act, if it is a person's turn."""
    if room.status == "closed":
        return None
    if room.status == "lobby":
        lapses = (silent_at(heard, member) for member in room.members if member.ready)
        return max(min([idle_at(room, heard), *lapses]), room.now)
    times = [play_due_at(room, heard, actor, pause)]
    if room.format.idle_seat_kept and not (room.match and room.match.stopped_at):
        playing = (member for member in room.members if not member.cover and member is not actor)
        times += [silent_at(heard, member) for member in playing]
        times += [unseated_at(room, member) for member in room.members]
    idle = LAST_TIME if room.table else room.now  # Its tournament says when a table goes on.
    return max(min((at for at in times if at is not None), default=idle), room.now)


def play_due_at(room: Room, heard: LastHeard, actor: Member | None, pause: int) -> int | None:
    """Of the next move or the next deal. None while the table cannot deal."""
    due: int | None
    if room.match and room.match.stopped_at:
        due = _pause_moves_on(room, room.match)
    elif room.status == "review":
        due = None if room.table and room.table.status.wait else _review_ends(room, heard, pause)
    elif actor is None:
        due = room.since + pause
    elif actor.cover:
        due = min(max(room.since, actor.covered_at) + pause, room.deadline)
    else:  # Their turn runs its length, but their bank only until they fall silent (T3).
        turn_ends = room.deadline - room.bank_of(actor) * SECOND
        due = min(max(turn_ends, silent_at(heard, actor)), room.deadline)
    return due and max(due, room.now)


def shown_deadline(room: Room, heard: LastHeard, actor: Member | None, pause: int) -> int | None:
    """The countdown that players see: a person's full time, or the computers' pause."""
    if room.status in ("lobby", "closed"):
        return None
    if room.status == "review" and room.table and room.table.status.wait:
        return room.table.status.until
    due = play_due_at(room, heard, actor, pause)
    if due and room.match and room.match.stopped_at:
        return due + NOTICE_OF_RESUMING * room.match.is_paused
    if room.status == "playing":
        for_a_person = actor is not None
    else:
        for_a_person = any(silent_at(heard, member) > room.now for member in awaited(room))
    return room.deadline if for_a_person and due else due


def is_ahead(room: Room, heard: LastHeard, limit: int) -> bool:
    """Whether the room has times beyond `limit`, left by a clock that has since gone back."""
    return room.status != "closed" and max([room.now, *heard.values()]) > limit


def shift(room: Room, heard: LastHeard, lost: int, now: int) -> None:
    """Move all of a room's times, so that play goes on from where it was.

    They go forward by the time `lost` in an outage. The latest step ends up no later than `now`,
    which takes them back if the clock has gone back.
    """
    by = min(lost, now - room.now)
    room.now, room.since, room.deadline = room.now + by, room.since + by, room.deadline + by
    if room.match and (pause := room.match.pause):
        pause.since = pause.since and pause.since + by
        pause.resumes_at = pause.resumes_at and pause.resumes_at + by
    if room.table:
        room.table.stopped_at = room.table.stopped_at and room.table.stopped_at + by
    for member in room.members:
        member.reacted_at = [at + by for at in member.reacted_at]
    delay_clocks(room, heard, by, now)


def delay_clocks(room: Room, heard: LastHeard, by: int, now: int) -> None:
    """Those that count how long someone has been silent, absent or without chips."""
    if room.match and room.match.leaver_present_at:
        room.match.leaver_present_at = min(room.match.leaver_present_at + by, now)
    for member in room.members:
        member.covered_at = member.covered_at and min(member.covered_at + by, now)
        member.broke_at = member.broke_at and min(member.broke_at + by, now)
        heard[member.id] = min(heard[member.id] + max(by, 0), now)


def _pause_moves_on(room: Room, match: RoomMatch) -> int:
    """When notice is given for want of time, or else when the notice is over."""
    assert match.pause
    if match.pause.resumes_at is None:
        return room.now + pause_left(match, room.now)
    return room.now if _deciding(room) and not awaited(room) else match.pause.resumes_at


def _deciding(room: Room) -> list[Member]:
    """Those whose Next hand counts: all who are not absent, or only those who are dealt in next."""
    playing = [member for member in room.members if not member.cover]
    if room.format.review_time is None:
        return playing
    dealt_in = room.dealt_in_next
    return [member for member in playing if member.seat in dealt_in]


def awaited(room: Room) -> list[Member]:
    return [member for member in _deciding(room) if not member.ready]


def _review_ends(room: Room, heard: LastHeard, pause: int) -> int | None:
    """Once everyone still awaited has fallen silent, or the time is up."""
    if not room.dealt_in_next:
        return None
    ends = [room.since, *(silent_at(heard, member) for member in awaited(room))]
    if not any(member.ready for member in _deciding(room)):
        review_time = room.format.review_time
        shown_at = room.deadline - review_time if review_time else room.since
        # A scheduled tournament's levels go by time, so the absent could fold for ever in none.
        ends.append(shown_at + max(PAUSES_BETWEEN_HANDS * pause, SECOND if room.table else 0))
    return min(max(ends), room.deadline)
