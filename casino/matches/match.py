"""A match's one state machine: `check` says whether a record may come next, `apply` takes it."""

from collections.abc import Collection
from typing import Self, assert_never

from msgspec import Struct, convert, structs

from casino.core.clock import parse_timestamp
from casino.journal.records import (
    CashedOut,
    ChipsBought,
    ChipsTaken,
    HandRecord,
    InvalidRecord,
    MatchSettled,
    MatchStarted,
)
from casino.matches import blinds, checks
from casino.matches.checks import Replay
from casino.matches.formats import AnyFormat, usual_match
from casino.matches.formats.format import Format
from casino.matches.state import Account, Bust, MatchState, Seated, find
from games.contract import BIG_BLIND_SEAT, SMALL_BLIND_SEAT, Json

ChipsChange = ChipsBought | CashedOut | ChipsTaken
MatchStep = HandRecord | ChipsChange | MatchSettled
"""The records that move a match on once it has started."""


def format_of(started: MatchStarted) -> AnyFormat:
    if started.terms is None:
        return usual_match(started.players[0].stack, started.hands)
    terms: AnyFormat = convert(started.terms, AnyFormat)
    return terms


class MatchMachine(Struct):
    format: Format
    seats: int
    state: MatchState

    def begin_hand(self) -> None:
        """A deal has no record. The log shows one by the first record made during its hand."""
        self.state.hand_number, self.state.hand_is_open = self.state.hands_finished + 1, True

    def seat(self, newcomer: Seated) -> None:
        """A tournament brings them to this table. They wait for no blind (E4)."""
        state = self.state
        if state.hand_is_open and state.at_deal is None:
            state.at_deal = [each.copy() for each in state.players]
        state.players = sorted([*state.players, newcomer], key=lambda each: each.seat)
        state.paid_up = sorted({*state.paid_up, newcomer.seat})

    def check(self, record: MatchStep, replay: Replay | None = None) -> None:
        """Raises `InvalidRecord`, and changes nothing. Give `replay` for every hand or for none."""
        if self.state.settled:
            raise InvalidRecord("Its match has already settled.")
        if (due := self.state.hands_finished + 1) <= hands_before(record):
            raise InvalidRecord(f"Hand {due} of its match was never recorded.")
        if isinstance(record, HandRecord):
            checks.check_hand(self.format, self.state, record, replay)
        elif isinstance(record, MatchSettled):
            checks.check_settlement(self.format, self.state, record)
        else:
            checks.check_change(self.format, self.state, record, self.seats)

    def apply(self, record: MatchStep, replay: Replay | None = None) -> None:
        """It doubts nothing, so it also makes the best of a log that has lost a record."""
        match record:
            case HandRecord():
                self._finish_hand(record, replay)
            case ChipsBought():
                self._begin_change(record)
                self._add_chips(record)
            case CashedOut() | ChipsTaken():
                self._begin_change(record)
                self._remove_chips(record)
            case MatchSettled():
                self.state.settled = True
            case _:
                assert_never(record)

    def after_open_hand(self, seats: Collection[int], options: Json, lot: int) -> MatchState:
        """A copy with the blinds as the open hand will leave them. It is only for forecasts.

        A game draws its own first button, and is taken to draw it by the lot as Hold'em does.
        """
        after, in_order = structs.replace(self.state), sorted(seats)
        drawn = in_order[(lot + min(2, len(seats) - 1)) % len(seats)]
        _move_blinds(after, seats, options, options.get(BIG_BLIND_SEAT, drawn))
        after.at_deal = None
        return after

    def _finish_hand(self, hand: HandRecord, replay: Replay | None) -> None:
        state, options = self.state, hand.options or {}
        state.hand_number, state.hand_is_open = hand.hand_number or 0, False
        if hand.void:
            _forget_leavers(state)
        else:
            # Only the game's rules know where the first hand's big blind was.
            big = replay.big_blind_seat if replay else options.get(BIG_BLIND_SEAT)
            _move_blinds(state, [each.seat for each in hand.players], options, big)
            state.carry = replay.carry if replay else state.carry
        after = {each.occupant: each.stack_after for each in hand.players}
        if self.format.deals_everyone_in:  # Whoever it leaves out had no chips.
            after = {each.occupant: 0 for each in state.with_chips} | after
        if not self.format.chips_are_coins:  # Places then go by the order of busting.
            busted = (each for each in state.players if after.get(each.occupant) == 0)
            state.busts += [Bust(each.seat, state.hand_number, each.stack) for each in busted]
        # As a gain and not a new stack, since chips may have been bought or cashed out meanwhile.
        began = {each.occupant: each.stack for each in state.as_dealt}
        for each in (*state.departed, *state.players):
            if each.occupant in after and each.occupant in began:
                each.stack += after[each.occupant] - began.pop(each.occupant)
        state.departed, state.at_deal = [each for each in state.departed if each.stack], None
        state.void_cause = hand.void.cause if hand.void else None
        state.voids_running = state.voids_running + 1 if hand.void else 0

    def _begin_change(self, change: ChipsChange) -> None:
        state = self.state
        state.hand_number, state.hand_is_open = change.hands_dealt, change.in_hand
        state.changes += 1
        if change.in_hand and state.at_deal is None:
            state.at_deal = [each.copy() for each in state.players]

    def _add_chips(self, change: ChipsBought) -> None:
        state, bought = self.state, Seated.of(change.occupant, change.amount)
        holder = state.at(change.seat)
        if holder and holder.occupant == change.occupant:
            holder.stack += change.amount
        else:
            state.departed += [holder] if holder else []  # A computer plays its hand out.
            others = [each for each in state.players if each is not holder]
            state.players = sorted([*others, bought], key=lambda each: each.seat)
        self._count_purchase(bought)

    def _count_purchase(self, bought: Seated) -> None:
        if bought.player:
            if (account := self.state.account_of(bought.player.id)) is None:
                self.state.accounts.append(account := Account(bought.player, bought.seat))
            account.seat, account.left_with = bought.seat, 0
            account.bought_in += bought.stack
            account.committed += bought.stack

    def _remove_chips(self, change: CashedOut | ChipsTaken) -> None:
        state, account = self.state, self.state.account_of(change.player_id)
        if isinstance(change, CashedOut) and change.owed:
            state.departed = [each for each in state.departed if each.occupant != change.occupant]
        elif holder := find(state.players, change.occupant):
            holder.stack -= change.amount
            if leaves := isinstance(change, CashedOut):
                state.players.remove(holder)
                # Whatever they do not take with them is in the open hand.
                if change.in_hand and not find(state.departed, change.occupant):
                    state.departed.append(holder)
                if not change.in_hand:
                    _forget_leavers(state)
            if account and (leaves or not holder.stack):
                account.committed = 0
        if account:
            account.cashed_out += change.amount
            if state.house_rules > 2 and isinstance(change, CashedOut):
                _note_leaving(account, change)


class Match(MatchMachine):
    """One that has a start and a settlement of its own, as a tournament's table has not."""

    format: AnyFormat

    @classmethod
    def start(cls, record: MatchStarted) -> Self:
        state = MatchState(
            id=record.match_id,
            rules_version=record.rules_version,
            house_rules=record.house_rules,
            dead_blinds=record.dead_blinds,
            house_table=record.house_table,
            players=[Seated.of(each.occupant, each.stack) for each in record.players],
        )
        match = cls(format_of(record), record.seats or len(record.players), state)
        if match.format.open_seats:
            for each in state.players:
                match._count_purchase(each)
        return match


def _note_leaving(account: Account, change: CashedOut) -> None:
    if not change.owed:
        account.left_with, account.left_at = change.amount, parse_timestamp(change.at)
    elif not account.committed:  # They have not bought in again meanwhile.
        account.left_with += change.amount


def _move_blinds(state: MatchState, seats: Collection[int], options: Json, big: int | None) -> None:
    if state.dead_blinds and big is not None:
        blinds.move_on(state, seats, big, options.get(SMALL_BLIND_SEAT))
    state.big_blind_seat = big
    _forget_leavers(state)


def _forget_leavers(state: MatchState) -> None:
    """Whoever has their seat next is a newcomer, even if it is they."""
    stayed = {each.seat for each in state.players}.difference(e.seat for e in state.departed)
    state.paid_up = [seat for seat in state.paid_up if seat in stayed]


def hands_before(record: MatchStep) -> int:
    """How many hands its match had finished before it."""
    if isinstance(record, HandRecord):
        return (record.hand_number or 0) - 1
    return record.hands_dealt - (not isinstance(record, MatchSettled) and record.in_hand)
