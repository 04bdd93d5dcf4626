"""A match in play: deals, turns, and the steps that fall due with nobody asking (M4-M10)."""

from collections.abc import Callable, Sequence

from casino.core.clock import timestamp
from casino.core.ids import new_id
from casino.hands import referee
from casino.hands.finish import finish_hand
from casino.hands.hand import DAMAGED, Chooser, Hand, Malfunction
from casino.rooms import matches, schedule, seating
from casino.rooms.room import Match
from casino.rooms.table import Table
from games.contract import Event, Json


def catch_up(table: Table) -> None:
    """Play every overdue step, each as of the time that it fell due, and save."""
    room = table.room
    if table.hand_is_damaged:
        room.now = table.now
        void(table, Malfunction("damaged", DAMAGED))
    while table.overdue:
        room.now = table.due_at or room.now
        if room.status == "lobby":
            _lobby_step(table)
        elif room.status == "review":
            _deal(table)
        else:
            _turn_step(table)
    table.save()


def start(table: Table) -> None:
    matches.buy_in(table)
    _deal(table)


def act(table: Table, seat: int, action: Json) -> None:
    hand, _ = _in_play(table)
    _step(table, "person", lambda: referee.act(hand, seat, action, "person", table.room.now))


def void(table: Table, fault: Malfunction, operator_id: str | None = None) -> None:
    """Void the open hand, or else the one that is due. Earlier hands stand, and the match ends."""
    match = table.room.running
    assert match
    hand = table.hand if table.hand and table.hand.is_open else _next_hand(table, match)
    matches.return_to_recorded_stacks(table, match)
    referee.void(hand, match.with_chips, fault, table.room.now, operator_id)
    assert hand.void
    table.just_voided = True
    table.emit("hand_voided", reason=hand.void["reason"])
    table.save_hand()
    matches.settle(table, match, hand)


def _in_play(table: Table) -> tuple[Hand, Match]:
    assert table.hand and table.room.running
    return table.hand, table.room.running


def _lobby_step(table: Table) -> None:
    room = table.room
    for member in room.members:
        if table.is_silent(member, room.now):
            seating.set_ready(table, member, False)
    if schedule.idle_at(room, table.heard) <= room.now:
        seating.close(table)


def _turn_step(table: Table) -> None:
    hand, match = _in_play(table)
    seat, now = hand.to_act, table.room.now
    assert seat is not None
    member = table.room.member_at(seat)
    if member:
        seating.cover(table, member, "timeout")
    by: Chooser = "cover" if member else "computer"
    _step(table, by, lambda: referee.act_for(hand, seat, match.styles[seat], by, now))


def _deal(table: Table) -> None:
    room, match, shuffler = table.room, table.room.running, table.tx.casino.shuffler
    assert match
    seeds = sorted(room.seeds, key=lambda seed: seed["seat"])
    hand, players, previous = _next_hand(table, match), match.with_chips, match.carry
    _step(
        table,
        None,
        lambda: referee.deal(hand, shuffler, players, seeds, options={}, previous=previous),
    )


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
    last_good = hand.play
    try:
        events = rules()
        if not hand.is_open:
            matches.check_stacks(table, match, hand)
    except Malfunction as fault:
        hand.go_back_to(last_good)
        void(table, fault)
        return
    table.relay(hand, events, by)
    room = table.room
    room.since, room.deadline = room.now, room.now + table.tx.casino.settings.turn_time
    if hand.is_open:
        _begin_turn(table, hand)
    else:
        _end_hand(table, hand, match)


def _begin_turn(table: Table, hand: Hand) -> None:
    room = table.room
    member = room.member_at(hand.to_act)
    if member and table.is_silent(member, room.now):
        seating.cover(table, member, "disconnected")
    deadline = room.deadline if member else room.now + table.tx.casino.settings.computer_pause
    table.emit("turn_started", seat=hand.to_act, turn=hand.turn, deadline=timestamp(deadline))


def _end_hand(table: Table, hand: Hand, match: Match) -> None:
    after = hand.stacks_after
    for each in match.players:
        each["stack"] = after.get(each["seat"], 0)
    match.carry = hand.intact()[1]["carry"]
    table.emit("hand_ended")
    table.save_hand()
    if match.hand_number < match.hands and len(match.with_chips) > 1:
        finish_hand(table.tx, hand)
        table.room.status = "review"
    else:
        matches.settle(table, match, hand)
