"""A match in play: deals, turns, and the steps that fall due with nobody asking (M4-M10, T6)."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

import wallet
from casino.accounts.coins import announce
from casino.core.clock import SECOND, timestamp
from casino.core.ids import new_id
from casino.hands import referee
from casino.hands.finish import finish_hand
from casino.hands.hand import DAMAGED, Chooser, Hand, Malfunction
from casino.matches.state import find, who
from casino.matches.terms import staking
from casino.rooms import chips, escrow, members, open_seats, schedule, settlement
from casino.rooms.abandonment import is_abandoned
from casino.rooms.room import Match
from casino.rooms.session import Table
from games.contract import Event, Json

STEPS_AT_ONCE = 300
"""Past these, catching up stops before the next deal, so that it holds no lock for long."""


def catch_up(table: Table) -> None:
    """Play the overdue steps, each as of the time that it fell due, and save."""
    room, steps = table.room, 0
    if table.hand_is_damaged:
        room.now = table.now
        void(table, Malfunction("damaged", DAMAGED))
    while table.overdue and (steps < STEPS_AT_ONCE or room.status != "review"):
        room.now, steps = table.due_at or room.now, steps + 1
        with ending_on_a_fault(table):
            _take_step(table)
    table.save()


@contextmanager
def ending_on_a_fault(table: Table) -> Iterator[None]:
    """For whatever moves coins, which it refuses to do if the stacks do not add up (V1)."""
    try:
        yield
    except Malfunction as fault:
        void(table, fault, final=True)


def start(table: Table) -> None:
    match = settlement.buy_in(table)
    _deal(table, match, [each["seat"] for each in match.players])


def act(table: Table, seat: int, action: Json) -> None:
    hand, _ = _in_play(table)
    _step(table, "person", lambda: referee.act(hand, seat, action, "person", table.room.now))


def void(
    table: Table, fault: Malfunction, operator_id: str | None = None, *, final: bool = False
) -> None:
    """Void the open hand, or else the one that is due. Earlier hands stand.

    The format says whether play goes on, unless this is `final` or the room's stacks were wrong.
    """
    match = table.room.running
    assert match
    if settlement.return_to_records(table, match):
        final = True
        if fault.cause in ("rules_failed", "deck_mismatch"):  # Play would go on after those.
            fault = Malfunction("damaged", fault.detail)
    if not (table.open_hand or match.with_chips):
        _end(table, match)  # There is nobody to deal a hand to.
        return
    hand = table.open_hand or _next_hand(table, match)
    players = [each.copy() for each in match.as_dealt if each["stack"]]
    if table.room.seats_are_open:
        players = [each for each in players if find(hand.players, who(each))] or players
    referee.void(hand, players, fault, table.room.now, operator_id)
    assert hand.void
    table.just_voided = match.has_voids = True
    table.emit("hand_voided", reason=hand.void["reason"])
    _close_hand(table, match, hand, final=final)


def stop(table: Table, fault: Malfunction, operator_id: str) -> None:
    """End the match now. Where anyone may leave between hands, that takes no void."""
    match = table.room.running
    assert match
    if table.room.seats_are_open and not table.open_hand:
        settlement.return_to_records(table, match)
        _end(table, match)
    else:
        void(table, fault, operator_id, final=True)


def _in_play(table: Table) -> tuple[Hand, Match]:
    assert table.hand and table.room.running
    return table.hand, table.room.running


def _take_step(table: Table) -> None:
    room, match = table.room, table.room.running
    if match is None:
        _lobby_step(table)
    elif room.seats_are_open and open_seats.mind_the_absent(table, match):
        pass
    elif room.status == "playing":
        _turn_step(table)
    elif is_abandoned(room, table.heard):
        settlement.settle(table, match, abandoned=True)
    else:
        open_seats.between_hands(table)
        if room.running and (seats := room.dealt_in_next):
            _deal(table, match, seats)


def _lobby_step(table: Table) -> None:
    room = table.room
    for member in room.members:
        if table.is_silent(member, room.now):
            members.set_ready(table, member, False)
    if schedule.idle_at(room, table.heard) <= room.now:
        members.close(table)


def _turn_step(table: Table) -> None:
    hand, match = _in_play(table)
    seat, now = hand.to_act, table.room.now
    assert seat is not None
    if member := table.actor:
        members.cover(table, member, "timeout")
    by: Chooser = "cover" if seat in hand.humans else "computer"
    if by == "cover" and table.room.seats_are_open:
        _step(table, by, lambda: referee.check_or_fold(hand, seat, by, now))
    else:
        _step(table, by, lambda: referee.act_for(hand, seat, match.styles[seat], by, now))


def _deal(table: Table, match: Match, seats: list[int]) -> None:
    room, played_as = table.room, table.room.format
    if room.seats_are_open:
        open_seats.ready_to_deal(table, match, seats)
    if (every := played_as.bank_refills_every) and match.hand_number % every == 0:
        for member in room.members:
            member.bank_used = 0
    seeds = sorted(room.seeds, key=lambda seed: seed["seat"])
    hand = _next_hand(table, match)
    players = [each for each in match.with_chips if each["seat"] in seats]
    deal = partial(
        referee.deal,
        options=played_as.options(match, match.hand_number, seats),
        previous=match.carry,
        for_chips=not played_as.chips_are_coins,
    )
    _step(table, None, lambda: deal(table.tx, hand, players, seeds))


def _next_hand(table: Table, match: Match) -> Hand:
    """Take the waiting deck for a new hand, and draw the one after."""
    room = table.room
    match.hand_number += 1
    hand = table.hand = Hand(
        game=table.game,
        id=new_id(room.now),
        rules_version=match.rules_version,
        owner_id=room.id,
        match_id=match.id,
        number=match.hand_number,
        opened_at=room.now,
        drawn=room.drawn,
        terms=None,
    )
    room.seeds = []
    room.secret, room.commitment = table.tx.casino.shuffler.draw()
    room.status, room.hand_id = "playing", hand.id
    for member in room.members:
        member.ready = False
    table.emit("hand_started", hand_number=match.hand_number, commitment=hand.drawn.commitment)
    return hand


def _step(table: Table, by: Chooser | None, rules: Callable[[], Sequence[Event]]) -> None:
    hand, match = _in_play(table)
    room, last_good, actor = table.room, hand.play, table.actor
    try:
        events = rules()
        if not hand.is_open:
            settlement.check_stacks(table, match, hand)
    except Malfunction as fault:
        hand.go_back_to(last_good)
        void(table, fault)
        return
    if actor and (over := room.now - room.since - table.turn_time) > 0:
        actor.bank_used += min(room.bank_of(actor), -(-over // SECOND))
    table.relay(hand, events, by)
    if hand.is_open:
        _begin_turn(table, hand)
        return
    match.carry = hand.intact()[1]["carry"]
    match.big_blind_seat = _big_blind_seat(table, match.carry)
    table.emit("hand_ended")
    _close_hand(table, match, hand)


def _big_blind_seat(table: Table, carry: Json | None) -> int | None:
    game = staking(table.game)
    with suppress(Exception):  # The game then moves its own.
        if game and type(seat := game.big_blind_seat(carry)) is int:
            return seat
    return None


def _begin_turn(table: Table, hand: Hand) -> None:
    room, member = table.room, table.actor
    bank = room.bank_of(member) * SECOND if member else 0
    room.since, room.deadline = room.now, room.now + table.turn_time + bank
    if member and table.is_silent(member, room.now):
        members.cover(table, member, "disconnected")
    deadline = room.deadline if member else room.now + table.tx.casino.settings.computer_pause
    table.emit("turn_started", seat=hand.to_act, turn=hand.turn, deadline=timestamp(deadline))


def _close_hand(table: Table, match: Match, hand: Hand, *, final: bool = False) -> None:
    room, tx, played_as = table.room, table.tx, table.room.format
    played_as.count_hand(match, settlement.stacks_after(hand), voided=hand.void is not None)
    table.save_hand()
    if hand.void:
        # Counting a malfunction locks the game's switch, which comes after the wallets.
        escrow.lock_wallets(table, match, *hand.humans.values())
    marked = hand.void and played_as.plays_on_after_a_void
    finish_hand(tx, hand, [_mark_void(table, hand)] if marked else [])
    room.status, room.since = "review", room.now
    room.deadline = room.now + (played_as.review or tx.casino.settings.turn_time)
    if final or played_as.is_over(match):
        _end(table, match)
    else:
        open_seats.between_hands(table)


def _mark_void(table: Table, hand: Hand) -> wallet.Transaction:
    """An entry of 0 in each person's statement (V4)."""
    room, people = table.room, hand.humans.values()
    memo = wallet.Memo(f"{hand.id}:void", "void", room.now, room.game, hand.id, hand.match_id)
    announce(table.tx, *people)
    return wallet.reverse(table.tx.connection, memo, dict.fromkeys(people, 0))[0]


def _end(table: Table, match: Match) -> None:
    chips.pay_departed(table, match)
    settlement.settle(table, match)
