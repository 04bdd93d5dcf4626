"""Who at a cash table must wait for the big blind, and who may post one instead (C2)."""

from msgspec import structs

from casino.matches.blinds import next_seat
from casino.matches.state import MatchState, Seated
from casino.rooms.room import Member
from casino.rooms.session import RoomSession


def waiting_seats(session: RoomSession) -> set[int]:
    """Once the open hand is over. Those who have yet to buy in are among them."""
    room, match = session.room, session.room.running
    if match is None or not room.format.open_seats:
        return set()
    if not match.dead_blinds:
        return {member.seat for member in room.members if member.waits_for_blind}
    state = _at_next_deal(session)
    if state.big_blind_seat is None:  # No hand has yet been played out.
        return set()
    newcomers = {member.seat for member in room.members if not match.chips_of(member)}
    return {each.seat for each in match.players}.difference(state.paid_up) | newcomers


def playing_seats(session: RoomSession) -> list[int]:
    """Those that the next hand would be dealt to, if nobody came, went or lost their chips."""
    room = session.room
    if not room.running:
        return []
    state = _at_next_deal(session) if room.running.dead_blinds else room.running
    return room.format.dealt_in(state, room.candidates)


def may_post(session: RoomSession, member: Member) -> bool:
    """Whether someone who is waiting would so get into the next deal, once in with chips."""
    room, match = session.room, session.room.running
    if not (match and match.dead_blinds):
        return False
    seat, state = member.seat, _at_next_deal(session)
    others = [each for each in state.players if each.seat != seat]
    state = structs.replace(
        state,
        players=[*others, Seated.of((seat, member.id), 1)],
        paid_up=[each for each in state.paid_up if each != seat],
    )
    sitting_in = room.candidates._replace(people={*room.candidates.people, seat})
    waiting, posting = (
        room.format.dealt_in(state, sitting_in._replace(posting=each)) for each in ((), (seat,))
    )
    return seat in posting and seat not in waiting


def seat_reached_first(session: RoomSession, free: list[int], player_id: str) -> int:
    """By the big blind, so that a newcomer waits as little as they can."""
    state = _at_next_deal(session)
    if state.big_blind_seat is None:
        return free[0]
    # It would pass someone who has just had it, and they would wait a whole round.
    after = state.big_blind_seat + (state.big_blind_player == player_id)
    return next_seat(free, after % session.room.size)


def _at_next_deal(session: RoomSession) -> MatchState:
    room, hand = session.room, session.open_hand
    assert room.running
    if hand is None or hand.inputs is None:
        return room.running
    seats = [each.seat for each in hand.players]
    return room.state_machine.after_open_hand(seats, hand.inputs.options, hand.inputs.lot)
