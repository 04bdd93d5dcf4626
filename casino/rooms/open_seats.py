"""People and computers coming and going at a table whose seats are open (C2 to C7)."""

from typing import Literal

from casino.hands.switches import is_enabled
from casino.matches.format import next_seat
from casino.matches.state import who
from casino.rooms import chips, members, schedule, settlement
from casino.rooms.computers import seat_computer
from casino.rooms.room import Match, Member
from casino.rooms.session import RoomSession

MOST_PEOPLE = 500
"""In one cash game, counting those who have gone, since its ledger has a row for each."""


def stand_up(
    session: RoomSession, match: Match, member: Member, reason: Literal["left", "removed"] = "left"
) -> None:
    """Cash a member out and unseat them: now, or else when the open hand ends."""
    if own := chips.own_chips(match, member):
        amount = chips.free_to_take(session, match, own)
        if amount is None:
            members.walk_away(session, member)
            return
        chips.cash_out(session, match, own, amount)
    members.unseat(session, member, reason)


def mind_the_absent(session: RoomSession, match: Match) -> bool:
    """Sit the silent out, and unseat whoever has kept a seat idle for too long. False if none."""
    room, cursor = session.room, session.room.cursor
    for member in list(room.members):
        if session.is_silent(member, room.now):
            members.cover(session, member, "disconnected")
        if (due := schedule.unseated_at(member)) and due <= room.now:
            stand_up(session, match, member, "removed")
    if changed := room.cursor != cursor:
        between_hands(session)
    return changed


def between_hands(session: RoomSession) -> None:
    """Do all that waits for a hand to end. At any other time or table it does nothing."""
    room, match = session.room, session.room.running
    if match is None or not room.seats_are_open or session.open_hand:
        return
    chips.pay_departed(session, match)
    for each in list(match.players):
        if who(each)[1] is None and room.member_at(each["seat"]):
            chips.cash_out(session, match, each, each["stack"])
    for member in [member for member in room.members if member.cover == "left"]:
        stand_up(session, match, member)
    for member in members.must_go(session):
        stand_up(session, match, member)
    chips.take_debts(session, match)
    for member in room.members:
        own = chips.own_chips(match, member)
        member.broke_at = None if own and own["stack"] else member.broke_at or room.now
    if match.ending or not room.members or not is_enabled(session.tx, room.game):
        settlement.settle(session, match)
    elif most := room.format.most_for_a_computer(match):
        for each in match.players:
            if not each["player"] and each["stack"] > most:
                chips.take(session, match, each, each["stack"] - most)


def ready_to_deal(session: RoomSession, match: Match, seats: list[int]) -> None:
    """The house buys in for the computers among `seats`. The big blind passes those not in them."""
    room = session.room
    for seat in seats:
        holder = match.at(seat)
        if not (holder and holder["stack"]):
            computer = holder or seat_computer(session, match.styles, match.players, seat)
            chips.buy(session, match, {**computer, "stack": match.buy_in})
    last = match.big_blind_seat
    for member in room.members:
        if member.seat in seats:
            member.waits_for_blind = False
        elif member.cover and last is not None:
            member.waits_for_blind |= next_seat([*seats, member.seat], last) == member.seat
