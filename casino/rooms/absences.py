"""Counts what is played for someone who is absent, and what it costs, so as to tell them (N1)."""

from casino.hands import referee
from casino.hands.hand import Hand
from casino.journal.records import HandRecord
from casino.matches.results import nets_of
from casino.rooms import notices
from casino.rooms.room import Absence, AbsenceCause, Member
from casino.rooms.session import RoomSession


def begin(session: RoomSession, member: Member, cause: AbsenceCause) -> None:
    member.absence = Absence(cause, session.room.cursor)
    # If it is their turn, the move that is about to be made for them says all this too.
    if cause in ("timeout", "disconnected") and member is not session.actor:
        notices.played_for(session, member, member.absence)


def end(session: RoomSession, member: Member) -> None:
    absence, member.absence = member.absence, None
    if absence and absence.cause == "left" and absence.first_hand:
        notices.played_for(session, member, absence)


def count_move(session: RoomSession, member: Member, hand: Hand, seat: int) -> None:
    if (absence := member.absence) is None:
        return
    is_news, absence.moved = absence.last_hand != hand.number, True
    if (kept := referee.stack_after_folding(hand, seat)) is not None:
        absence.folds += 1
        # The hand's end counts it, and has the last word, if this move has ended it.
        if hand.is_open:
            _count_result(absence, hand, kept - hand.stacks_before[seat])
            is_news = True
    if is_news and hand.is_open:
        _tell(session, member, absence, hand)


def count_hand(session: RoomSession, hand: Hand, record: HandRecord) -> None:
    for member in session.room.members:
        absence, seat = member.absence, hand.seat_of(member.id)
        if absence is None or seat is None:
            continue
        if record.void:
            if absence.counted_hand == hand.number:
                _count_result(absence, hand, -absence.latest_net)
                _tell(session, member, absence, hand)
        elif absence.counted_hand != hand.number and not _had_folded(hand, seat):
            _count_result(absence, hand, nets_of(record.players)[seat])
            _tell(session, member, absence, hand)


def _had_folded(hand: Hand, seat: int) -> bool:
    """By their own choice, before they went."""
    last = next((move for move in reversed(hand.moves) if move.seat == seat), None)
    is_theirs = last is not None and last.by == "person"
    return is_theirs and referee.stack_after_folding(hand, seat) is not None


def _count_result(absence: Absence, hand: Hand, net: int) -> None:
    absence.counted_hand, absence.latest_net = hand.number or 0, net
    absence.net += net


def _tell(session: RoomSession, member: Member, absence: Absence, hand: Hand) -> None:
    absence.last_hand = hand.number or 0
    absence.first_hand = absence.first_hand or absence.last_hand
    # Someone who has left wants only the final result, unless they come back.
    if member.cover != "left":
        notices.played_for(session, member, absence)
