"""Seating policies: what leaving, a timeout and the pause between hands mean in a room."""

from collections.abc import Sequence
from typing import ClassVar

from casino.hands import referee
from casino.hands.hand import Hand
from casino.hands.switches import is_enabled
from casino.matches.blinds import next_seat
from casino.matches.state import Seated, find
from casino.rooms import absences, chips, events, members, next_deal, schedule, settlement
from casino.rooms.places import leave_place
from casino.rooms.room import AbsenceCause, AbsenceReason, Departure, Member, RoomMatch
from casino.rooms.session import RoomSession
from games.contract import Event


def seating_of(session: RoomSession) -> "FixedSeats":
    room = session.room
    if room.table:
        return TournamentSeats(session)
    return (OpenSeats if room.running and room.format.open_seats else FixedSeats)(session)


class FixedSeats:
    """Those who start a match are in it to its end, even while they are absent (M8, K5)."""

    is_open: ClassVar[bool] = False
    _went: ClassVar[type[events.SeatCovered]] = events.SeatCovered
    _came_back: ClassVar[type[events.SeatReclaimed]] = events.SeatReclaimed

    def __init__(self, session: RoomSession) -> None:
        self._session, self._room = session, session.room

    def why_no_newcomer(self, match: RoomMatch, player_id: str) -> str | None:
        return "playing"

    def leave(self, member: Member) -> None:
        match = self._room.running
        # The stack as the hand began: someone all-in still has chips at stake.
        if match and (own := match.chips_of(member)) and own.stack:
            self._walk_away(member)
        else:
            members.unseat(self._session, member)

    def remove(self, member: Member) -> None:
        """A running match keeps them until it settles."""
        if self._room.running:
            member.departure = "removed"
        else:
            members.unseat(self._session, member, "removed")

    def mark_absent(self, member: Member, cause: AbsenceCause) -> None:
        reason: AbsenceReason = "away" if cause == "suspended" or cause == "elsewhere" else cause
        if member.cover and (reason != "left" or member.cover == "left"):
            return
        self._session.emit(self._went(member.seat, reason))
        if member.cover is None:
            member.covered_at = self._room.now
            absences.begin(self._session, member, cause)
        member.cover, member.sits_out_next, member.posts_blind = reason, False, False

    def mark_present(self, member: Member) -> None:
        if member.cover:
            member.cover = None
            member.departure = "removed" if member.departure == "removed" else "left"
            self._session.emit(self._came_back(member.seat))
            absences.end(self._session, member)

    def play_for_absent(self, match: RoomMatch, hand: Hand, seat: int) -> Sequence[Event]:
        if self._room.format.covers_the_absent(match):
            prizes = self._room.format.prizes_in_view(match)
            return referee.act_for(hand, seat, match.styles[seat], prizes, "cover", self._room.now)
        return referee.check_or_fold(hand, seat, "cover", self._room.now)

    def remove_idle(self, match: RoomMatch) -> bool:
        """Whatever falls due apart from play. False if nothing did."""
        return False

    def between_hands(self) -> None:
        """All that waits for a hand to end. During a hand it does nothing."""
        for member in () if self._session.open_hand else self._room.members:
            if member.sits_out_next:
                self.mark_absent(member, "away")

    def before_deal(self, match: RoomMatch, seats: list[int]) -> None:
        """`seats` are about to be dealt in."""

    def players_of_void(self, match: RoomMatch, hand: Hand) -> list[Seated]:
        """As the books have them, since the hand's own list may be damaged."""
        everyone = [each.copy() for each in match.as_dealt if each.stack]
        if self._room.format.deals_everyone_in:
            return everyone
        # Without those who were not dealt in, if the hand still says who they were.
        return [each for each in everyone if find(hand.players, each.occupant)] or everyone

    def _walk_away(self, member: Member) -> None:
        """They leave with chips in play, and are free to sit elsewhere meanwhile."""
        self.mark_absent(member, "left")
        leave_place(self._session.tx, self._room.id, member.id)
        members.pass_on_creator(self._session, member)


class TournamentSeats(FixedSeats):
    """A scheduled tournament seats and unseats them, and they hold no place meanwhile (E4, E6)."""

    def before_deal(self, match: RoomMatch, seats: list[int]) -> None:
        room = self._room
        room.readers = {member.id: room.readers[member.id] for member in room.members}


class OpenSeats(FixedSeats):
    """People and computers come and go. The absent check or fold, and then sit out (C2 to C9)."""

    is_open = True
    _went, _came_back = events.SatOut, events.SatIn

    def why_no_newcomer(self, match: RoomMatch, player_id: str) -> str | None:
        if match.ending or self._room.member(player_id):
            return "playing"
        return "full" if self._room.is_crowded and not match.account_of(player_id) else None

    def leave(self, member: Member) -> None:
        self._stand_up(member)
        self.between_hands()

    def remove(self, member: Member) -> None:
        """They may play out the open hand, or a host could take a pot by removing its leader."""
        match = self._room.running
        assert match
        if member.id not in match.removed:
            match.removed.append(member.id)
        member.departure, own = "removed", match.chips_of(member)
        if not (own and chips.is_dealt_in(self._session, match, own)):
            self.leave(member)

    def remove_idle(self, match: RoomMatch) -> bool:
        """Sit the silent out, and unseat whoever has kept a seat idle for too long."""
        room, cursor = self._room, self._room.cursor
        for member in list(room.members):
            if self._session.is_silent(member, room.now) and member is not self._session.actor:
                self.mark_absent(member, "disconnected")
            if (due := schedule.unseated_at(room, member)) and due <= room.now:
                is_broke = member.broke_at and (
                    not member.cover or member.broke_at < member.covered_at
                )
                self._stand_up(member, "no_chips" if is_broke else "sat_out")
        if changed := room.cursor != cursor:
            self.between_hands()
        return changed

    def between_hands(self) -> None:
        session, room, match = self._session, self._room, self._room.running
        if match is None or session.open_hand:
            return
        chips.pay_departed(session, match)
        for each in list(match.players):
            if not each.player and room.member_at(each.seat):
                chips.cash_out(session, match, each, each.stack)
        for member in [member for member in room.members if member.is_going]:
            self._stand_up(member)
        for member, why in members.barred_or_blocking(session):
            self._stand_up(member, why)
        super().between_hands()
        chips.take_debts(session, match)
        waiting = next_deal.waiting_seats(session)
        for member in room.members:
            own = match.chips_of(member)
            member.broke_at = None if own and own.stack else member.broke_at or room.now
            member.posts_blind &= member.seat in waiting
        if match.ending or not room.members:
            settlement.settle(session, match, "host")
        elif not is_enabled(session.tx, room.game):
            settlement.settle(session, match, "switched_off")
        elif most := room.format.most_for_a_computer(match):
            for each in match.players:
                if not each.player and each.stack > most:
                    chips.take(session, match, each, each.stack - most)

    def before_deal(self, match: RoomMatch, seats: list[int]) -> None:
        """The house buys in for the computers. The big blind passes those who sit out."""
        session, last = self._session, match.big_blind_seat
        for seat in sorted(self._room.candidates.computers):
            if not ((holder := match.at(seat)) and holder.stack):
                computer = holder or settlement.choose_computer(
                    session, match.styles, match.players, seat
                )
                chips.buy(session, match, computer.occupant, match.buy_in)
                (match.at(seat) or computer).name = computer.name
        for member in () if match.dead_blinds else self._room.members:
            if member.seat in seats:
                member.waits_for_blind = False
            elif member.cover and last is not None:
                member.waits_for_blind |= next_seat([*seats, member.seat], last) == member.seat

    def _stand_up(self, member: Member, why: Departure = "left") -> None:
        """Cash a member out and unseat them: now, or else when the open hand ends."""
        session, match = self._session, self._room.running
        member.departure = why if member.departure == "left" else member.departure
        if match and (own := match.chips_of(member)):
            if (amount := chips.cashable_now(session, match, own)) is None:
                self._walk_away(member)
                return
            chips.cash_out(session, match, own, amount)
        members.unseat(session, member, member.departure)
