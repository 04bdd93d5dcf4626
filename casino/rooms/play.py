"""A match in play: deals, turns, and the steps that fall due with nobody asking (M4-M10, T6)."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

import wallet
from casino.accounts.coins import notify_wallets
from casino.core.clock import SECOND, timestamp
from casino.core.ids import new_id
from casino.hands import referee
from casino.hands.finish import finish_hand
from casino.hands.hand import DAMAGED, Chooser, Hand, Malfunction
from casino.matches.state import find, who
from casino.rooms import chips, escrow, members, open_seats, schedule, settlement
from casino.rooms.abandonment import is_abandoned
from casino.rooms.room import Match
from casino.rooms.session import RoomSession
from games.contract import Event, Json

STEPS_AT_ONCE = 300
"""Past these, catching up stops before the next deal, so that it holds no lock for long."""


def catch_up(session: RoomSession) -> None:
    """Play the overdue steps, each as of the time that it fell due, and save."""
    room, steps = session.room, 0
    if session.hand_is_damaged:
        room.now = session.now
        void(session, Malfunction("damaged", DAMAGED))
    while session.overdue and (steps < STEPS_AT_ONCE or room.status != "review"):
        room.now, steps = session.due_at or room.now, steps + 1
        with ending_on_a_fault(session):
            _take_step(session)
    session.save()


@contextmanager
def ending_on_a_fault(session: RoomSession) -> Iterator[None]:
    """For whatever moves coins, which it refuses to do if the stacks do not add up (V1)."""
    try:
        yield
    except Malfunction as fault:
        void(session, fault, final=True)


def start(session: RoomSession) -> None:
    match = settlement.buy_in(session)
    _deal(session, match, [each["seat"] for each in match.players])


def act(session: RoomSession, seat: int, action: Json) -> None:
    hand, _ = _in_play(session)
    _step(session, "person", lambda: referee.act(hand, seat, action, "person", session.room.now))


def void(
    session: RoomSession, fault: Malfunction, operator_id: str | None = None, *, final: bool = False
) -> None:
    """Void the open hand, or else the one that is due. Earlier hands stand.

    The format says whether play goes on, unless this is `final` or the room's stacks were wrong.
    """
    match = session.room.running
    assert match
    if settlement.return_to_records(session, match):
        final = True
        if fault.cause in ("rules_failed", "deck_mismatch"):  # Play would go on after those.
            fault = Malfunction("damaged", fault.detail)
    if not (session.open_hand or match.with_chips):
        _end(session, match)  # There is nobody to deal a hand to.
        return
    hand = session.open_hand or _next_hand(session, match)
    players = [each.copy() for each in match.as_dealt if each["stack"]]
    if session.room.seats_are_open:
        players = [each for each in players if find(hand.players, who(each))] or players
    referee.void(hand, players, fault, session.room.now, operator_id)
    assert hand.void
    session.just_voided = match.has_voids = True
    session.emit("hand_voided", reason=hand.void["reason"])
    _close_hand(session, match, hand, final=final)


def stop(session: RoomSession, fault: Malfunction, operator_id: str) -> None:
    """End the match now. Where anyone may leave between hands, that takes no void."""
    match = session.room.running
    assert match
    if session.room.seats_are_open and not session.open_hand:
        settlement.return_to_records(session, match)
        _end(session, match)
    else:
        void(session, fault, operator_id, final=True)


def _in_play(session: RoomSession) -> tuple[Hand, Match]:
    assert session.hand and session.room.running
    return session.hand, session.room.running


def _take_step(session: RoomSession) -> None:
    room, match = session.room, session.room.running
    if match is None:
        _lobby_step(session)
    elif room.seats_are_open and open_seats.mind_the_absent(session, match):
        pass
    elif room.status == "playing":
        _turn_step(session)
    elif is_abandoned(room, session.heard):
        settlement.settle(session, match, abandoned=True)
    else:
        open_seats.between_hands(session)
        if room.running and (seats := room.dealt_in_next):
            _deal(session, match, seats)


def _lobby_step(session: RoomSession) -> None:
    room = session.room
    for member in room.members:
        if session.is_silent(member, room.now):
            members.set_ready(session, member, False)
    if schedule.idle_at(room, session.heard) <= room.now:
        members.close(session)


def _turn_step(session: RoomSession) -> None:
    hand, match = _in_play(session)
    seat, now = hand.to_act, session.room.now
    assert seat is not None
    if member := session.actor:
        members.cover(session, member, "timeout")
    by: Chooser = "cover" if seat in hand.humans else "computer"
    if by == "cover" and session.room.seats_are_open:
        _step(session, by, lambda: referee.check_or_fold(hand, seat, by, now))
    else:
        _step(session, by, lambda: referee.act_for(hand, seat, match.styles[seat], by, now))


def _deal(session: RoomSession, match: Match, seats: list[int]) -> None:
    room, format = session.room, session.room.format
    if room.seats_are_open:
        open_seats.ready_to_deal(session, match, seats)
    if (every := format.bank_refills_every) and match.hand_number % every == 0:
        for member in room.members:
            member.bank_used = 0
    seeds = sorted(room.seeds, key=lambda seed: seed["seat"])
    hand = _next_hand(session, match)
    players = [each for each in match.with_chips if each["seat"] in seats]
    deal = partial(
        referee.deal,
        options=format.options(match, match.hand_number, seats),
        previous=match.carry,
        for_chips=not format.chips_are_coins,
    )
    _step(session, None, lambda: deal(session.tx, hand, players, seeds))


def _next_hand(session: RoomSession, match: Match) -> Hand:
    """Take the waiting deck for a new hand, and draw the one after."""
    room = session.room
    match.hand_number += 1
    hand = session.hand = Hand(
        game=session.game,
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
    room.secret, room.commitment = session.tx.casino.shuffler.draw()
    room.status, room.hand_id = "playing", hand.id
    for member in room.members:
        member.ready = False
    session.emit("hand_started", hand_number=match.hand_number, commitment=hand.drawn.commitment)
    return hand


def _step(session: RoomSession, by: Chooser | None, rules: Callable[[], Sequence[Event]]) -> None:
    hand, match = _in_play(session)
    room, last_good, actor = session.room, hand.play, session.actor
    try:
        events = rules()
        if not hand.is_open:
            settlement.check_stacks(session, match, hand)
    except Malfunction as fault:
        hand.go_back_to(last_good)
        void(session, fault)
        return
    if actor and (over := room.now - room.since - session.turn_time) > 0:
        actor.bank_used += min(room.bank_of(actor), -(-over // SECOND))
    session.relay(hand, events, by)
    if hand.is_open:
        _begin_turn(session, hand)
        return
    match.carry = hand.intact()[1]["carry"]
    match.big_blind_seat = _big_blind_seat(session, match.carry)
    session.emit("hand_ended")
    _close_hand(session, match, hand)


def _big_blind_seat(session: RoomSession, carry: Json | None) -> int | None:
    game = session.game.staking
    with suppress(Exception):  # The game then moves its own.
        if game and type(seat := game.big_blind_seat(carry)) is int:
            return seat
    return None


def _begin_turn(session: RoomSession, hand: Hand) -> None:
    room, member = session.room, session.actor
    bank = room.bank_of(member) * SECOND if member else 0
    room.since, room.deadline = room.now, room.now + session.turn_time + bank
    if member and session.is_silent(member, room.now):
        members.cover(session, member, "disconnected")
    deadline = room.deadline if member else room.now + session.tx.casino.settings.computer_pause
    session.emit("turn_started", seat=hand.to_act, turn=hand.turn, deadline=timestamp(deadline))


def _close_hand(session: RoomSession, match: Match, hand: Hand, *, final: bool = False) -> None:
    room, tx, format = session.room, session.tx, session.room.format
    format.count_hand(match, settlement.stacks_after(hand), voided=hand.void is not None)
    session.save_hand()
    if hand.void:
        # Counting a malfunction locks the game's switch, which comes after the wallets.
        escrow.lock_wallets(session, match, *hand.humans.values())
    marked = hand.void and format.plays_on_after_a_void
    finish_hand(tx, hand, [_mark_void(session, hand)] if marked else [])
    room.status, room.since = "review", room.now
    room.deadline = room.now + (format.review or tx.casino.settings.turn_time)
    if final or format.is_over(match):
        _end(session, match)
    else:
        open_seats.between_hands(session)


def _mark_void(session: RoomSession, hand: Hand) -> wallet.Transaction:
    """An entry of 0 in each person's statement (V4)."""
    room, people = session.room, hand.humans.values()
    memo = wallet.Memo(f"{hand.id}:void", "void", room.now, room.game, hand.id, hand.match_id)
    notify_wallets(session.tx, *people)
    return wallet.reverse(session.tx.connection, memo, dict.fromkeys(people, 0))[0]


def _end(session: RoomSession, match: Match) -> None:
    chips.pay_departed(session, match)
    settlement.settle(session, match)
