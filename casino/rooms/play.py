"""A match in play: its deals and turns, and the steps that fall due with nobody asking."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import wallet
from casino.accounts.coins import notify_wallets
from casino.core.clock import SECOND, timestamp
from casino.core.ids import new_id
from casino.hands import referee
from casino.hands.hand import DAMAGED, Hand, Malfunction
from casino.hands.records import record_of
from casino.hands.store import finish_hand
from casino.journal.records import Chooser, HandRecord
from casino.matches.checks import Replay
from casino.rooms import absences, chips, events, members, notices, pauses, schedule, settlement
from casino.rooms.recorded import return_to_records
from casino.rooms.room import RoomMatch
from casino.rooms.seating import seating_of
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
        with end_match_on_malfunction(session):
            take_due_step(session)
    session.save()


@contextmanager
def end_match_on_malfunction(session: RoomSession) -> Iterator[None]:
    """For whatever moves coins, which it refuses to do if the stacks do not add up (V1)."""
    try:
        yield
    except Malfunction as fault:
        void(session, fault, final=True)


def start(session: RoomSession, brought: int | None = None, left_with: int = 0) -> None:
    match = settlement.buy_in(session, brought, left_with)
    deal(session, [each.seat for each in match.players])


def act(session: RoomSession, seat: int, action: Json) -> None:
    hand, match, now = session.hand, session.room.running, session.room.now
    assert hand and match
    _play(session, match, hand, "person", lambda: referee.act(hand, seat, action, "person", now))


def void(
    session: RoomSession, fault: Malfunction, operator_id: str | None = None, *, final: bool = False
) -> None:
    """Void the open hand, or else the one that is due. Earlier hands stand.

    The format says whether play goes on, unless this is `final` or the room's stacks were wrong.
    """
    match = session.room.running
    assert match
    if session.room.table is None and return_to_records(session.tx, match):
        final = True
        if fault.cause in ("rules_failed", "deck_mismatch"):  # Play would go on after those.
            fault = Malfunction("damaged", fault.detail)
    if not (session.open_hand or match.with_chips):  # There is nobody to deal a hand to.
        _end_match(session, match, "operator" if operator_id else "fault")
        return
    hand = session.open_hand or _begin_hand(session, match)
    players = seating_of(session).players_of_void(match, hand)
    referee.void(hand, players, fault, session.room.now, operator_id)
    assert hand.void
    session.just_voided = match.has_voids = True
    session.emit(events.HandVoided(hand.void.reason))
    notices.hand_voided(session, hand)
    # Locks go in order: the hand, the wallets, and the game's switch as the malfunction is counted.
    session.save_hand()
    chips.lock_wallets(session, match, *hand.humans.values())
    marks = [_mark_statements(session, hand)] if session.room.format.plays_on_after_a_void else []
    _end_hand(session, match, hand, record_of(hand, marks), None, final=final)


def stop(session: RoomSession, fault: Malfunction, operator_id: str) -> None:
    """End the match now. Where anyone may leave between hands, that takes no void."""
    match = session.room.running
    assert match
    if seating_of(session).is_open and not session.open_hand:
        return_to_records(session.tx, match)
        _end_match(session, match, "operator")
    else:
        void(session, fault, operator_id, final=True)


def take_due_step(session: RoomSession) -> None:
    room, match, seating = session.room, session.room.running, seating_of(session)
    if match is None:
        _expire_lobby(session)
    elif match.stopped_at:
        pauses.take_due_step(session, match)
    elif seating.remove_idle(match):
        pass
    elif hand := session.open_hand:
        _play_due_turn(session, match, hand)
    elif schedule.is_abandoned(room, session.heard):
        settlement.settle(session, match, "abandoned")
    else:
        seating.between_hands()
        if room.running and (seats := room.dealt_in_next):
            deal(session, seats)


def _expire_lobby(session: RoomSession) -> None:
    """A silent member's Ready lapses, and a lobby that has been idle for a day closes."""
    room = session.room
    for member in room.members:
        if session.is_silent(member, room.now):
            members.set_ready(session, member, False)
    if schedule.idle_at(room, session.heard) <= room.now:
        notices.room_closed(session, "idle")
        members.close(session)


def _play_due_turn(session: RoomSession, match: RoomMatch, hand: Hand) -> None:
    """A computer's turn, or that of a person who is absent or has run out of time."""
    seat, now, seating = hand.to_act, session.room.now, seating_of(session)
    assert seat is not None
    if member := session.actor:
        seating.mark_absent(member, "timeout" if now >= session.room.deadline else "disconnected")
    if seat in hand.humans:
        _play(session, match, hand, "cover", lambda: seating.play_for_absent(match, hand, seat))
    else:
        style, prizes = match.styles[seat], session.room.format.prizes_in_view(match)
        _play(
            session,
            match,
            hand,
            "computer",
            lambda: referee.act_for(hand, seat, style, prizes, "computer", now),
        )


def deal(session: RoomSession, seats: list[int]) -> None:
    room, match, format = session.room, session.room.running, session.room.format
    assert match
    seating_of(session).before_deal(match, seats)
    if (every := format.bank_refills_every) and match.hand_number % every == 0:
        for member in room.members:
            member.bank_used = 0
    seeds = sorted(room.seeds, key=lambda seed: seed.seat)
    hand = _begin_hand(session, match)

    def step() -> Sequence[Event]:
        return referee.deal(
            session.tx,
            hand,
            [each for each in match.with_chips if each.seat in seats],
            seeds,
            options=format.options(match, match.hand_number, seats),
            previous=match.carry,
            for_chips=not format.chips_are_coins,
        )

    _play(session, match, hand, None, step)


def _begin_hand(session: RoomSession, match: RoomMatch) -> Hand:
    """Take the waiting deck for a new hand, and draw the one after."""
    room = session.room
    room.state_machine.begin_hand()
    hand = session.hand = Hand(
        game=session.game,
        id=new_id(room.now),
        rules_version=match.rules_version,
        owner_id=room.id,
        match_id=match.id,
        number=match.hand_number,
        opened_at=room.now,
        drawn=room.drawn,
    )
    room.seeds = []
    room.secret, room.commitment = session.tx.casino.shuffler.draw()
    room.status, room.hand_id = "playing", hand.id
    for member in room.members:
        member.ready = False
    session.emit(events.HandStarted(match.hand_number, hand.drawn.commitment))
    return hand


def _play(
    session: RoomSession,
    match: RoomMatch,
    hand: Hand,
    by: Chooser | None,
    step: Callable[[], Sequence[Event]],
) -> None:
    """Take a deal or a move. If it fails, or ends the hand wrongly, the hand is voided instead."""
    room, last_good, actor = session.room, hand.play, session.actor
    try:
        happened = step()
        ending = None if hand.is_open else _checked_ending(session, match, hand)
    except Malfunction as fault:
        hand.go_back_to(last_good)
        void(session, fault)
        return
    if actor and (over := room.now - room.since - session.turn_time) > 0:
        actor.bank_used += min(room.bank_of(actor), -(-over // SECOND))
    session.relay(hand, happened, by)
    if actor and by == "cover":
        absences.count_move(session, actor, hand, actor.seat)
    if ending:
        session.emit(events.HandEnded())
        cards = referee.cards_turned_up(hand, last_good) if room.format.review_time else 0
        _end_hand(session, match, hand, *ending, to_show=cards * schedule.TO_SHOW_A_CARD)
    else:
        _begin_turn(session, hand)


def _checked_ending(
    session: RoomSession, match: RoomMatch, hand: Hand
) -> tuple[HandRecord, Replay]:
    record = record_of(hand)
    replay = referee.replay_of(hand.game, record, hand.intact()[1].carry)
    if session.room.table is None:
        chips.checked_escrow(session, match)
    session.check(record, replay)
    return record, replay


def _begin_turn(session: RoomSession, hand: Hand) -> None:
    room, member, seat, turn = session.room, session.actor, hand.to_act, hand.turn
    assert seat is not None and turn
    bank = room.bank_of(member) * SECOND if member else 0
    room.since, room.deadline = room.now, room.now + session.turn_time + bank
    if member and session.is_silent(member, room.now):
        seating_of(session).mark_absent(member, "disconnected")
    deadline = room.deadline if member else room.now + session.tx.casino.settings.computer_pause
    session.emit(events.TurnStarted(seat, turn, timestamp(deadline)))


def _end_hand(
    session: RoomSession,
    match: RoomMatch,
    hand: Hand,
    record: HandRecord,
    replay: Replay | None,
    *,
    final: bool = False,
    to_show: int = 0,
) -> None:
    room, tx, format = session.room, session.tx, session.room.format
    room.state_machine.apply(record, replay)
    session.save_hand()
    finish_hand(tx, hand, record)
    room.status, room.since = "review", room.now
    room.deadline = room.now + to_show + (format.review_time or tx.casino.settings.turn_time)
    absences.count_hand(session, hand, record)
    if room.table:  # Its tournament decides what follows.
        session.ended_hand = record, replay
        seating_of(session).between_hands()
    elif final or format.is_over(match):
        cut_short: notices.Ending = "operator" if match.void_cause == "operator" else "fault"
        _end_match(session, match, cut_short if record.void else "played_out")
    else:
        pauses.begin_if_asked(session, match)
        seating_of(session).between_hands()


def _mark_statements(session: RoomSession, hand: Hand) -> wallet.Transaction:
    """A void that play goes on from shows as an entry of 0 in each person's statement (V4)."""
    room, people = session.room, hand.humans.values()
    memo = wallet.Memo(f"{hand.id}:void", "void", room.now, room.game, hand.id, hand.match_id)
    notify_wallets(session.tx, *people)
    return wallet.reverse(session.tx.connection, memo, dict.fromkeys(people, 0))[0]


def _end_match(session: RoomSession, match: RoomMatch, why: notices.Ending) -> None:
    chips.pay_departed(session, match)
    settlement.settle(session, match, why)
