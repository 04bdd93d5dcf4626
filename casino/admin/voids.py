"""An operator's void of a hand (V4), its preview, and the open hands that might need one."""

from typing import Annotated, NamedTuple

from msgspec import Struct
from sqlalchemy import select

import wallet
from casino.accounts.coins import collect_debts, notify_wallets
from casino.accounts.lookup import people_of
from casino.accounts.notices import coins_in_words, leave_notice
from casino.accounts.restrictions import erased_among
from casino.admin import reasons
from casino.core.clock import timestamp
from casino.core.ids import tournament_of
from casino.core.problems import Problem, not_found
from casino.core.values import Signed, Timestamp, Whole
from casino.hands.answers import DealtPlayer, show_seated
from casino.hands.hand import Hand, HandStatus, Malfunction
from casino.hands.models import HandRow
from casino.hands.records import recorded_hand
from casino.hands.store import IS_OPEN, find_hand, read_hand, update_status
from casino.house.play import void_open_hand
from casino.journal.lookup import records_of_hand, start_of_match
from casino.journal.queue import queue_record
from casino.journal.records import RecordedTransaction, ReversedNet, VoidRecord
from casino.matches.match import format_of
from casino.matches.results import VoidShare, void_shares
from casino.rooms import chips, events, play, stepping, visits
from casino.rooms.director.store import read_row
from casino.rooms.history import is_settled
from casino.rooms.places import places_of
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession
from casino.storage.context import Casino, Tx
from casino.storage.paging import Page, PageOf


class HandSummary(Struct):
    """A hand without its cards."""

    id: str
    game: str
    status: HandStatus
    room_id: str | None
    match_id: str | None
    players: list[DealtPlayer]
    opened_at: Timestamp
    void_reason: str | None
    for_chips: Annotated[bool, "It is played for a tournament's chips, not coins."]


class VoidEffect(DealtPlayer):
    change: Annotated[
        Signed,
        "What they would gain or lose at once, by a settled hand's being reversed: in their"
        " wallet, and from their stack at a cash table that is between hands.",
    ]
    owed: Annotated[Whole, "Winnings that they would repay as their committed coins came back."]
    written_off: Annotated[Whole, "Winnings that they have no coins to repay: the house's loss."]
    returned: Annotated[
        Whole, "For an open hand: what would go to their wallet. 0 if they play on."
    ]


class VoidPreview(Struct):
    hand: HandSummary
    refusal: Annotated[str | None, "The code that a void would be refused with now, if any."]
    ends_match: bool = False
    people: list[VoidEffect] = []
    house: Annotated[
        Signed, "What the house would gain or lose, with what is owed or written off."
    ] = 0


class LockedHand(NamedTuple):
    """A hand that is about to be voided, with all that this may change."""

    hand: Hand
    session: RoomSession | None
    """Of the room that it was played in."""
    sessions: dict[str, RoomSession | None]
    """By room id: its own, and its winners' rooms. None where the void can take no chips."""

    @property
    def is_match_running(self) -> bool:
        return bool(self.session and self.session.room.running)


def list_open_hands(tx: Tx, after: str | None, limit: int) -> PageOf[HandSummary]:
    # Sorting by an expression keeps the planner on the small index of open hands.
    query = select(HandRow).where(IS_OPEN, HandRow.id + "" > (after or ""))
    rows = tx.all(query.order_by(HandRow.id + "").limit(limit + 1))
    return Page(None, limit).of(rows, lambda row: _show_summary(tx, read_hand(tx, row)), "id")


def void_hand(
    tx: Tx, operator_id: str, hand_id: str, reason: str, only_if_open: bool = False
) -> HandSummary:
    found = read_for_void(tx, hand_id)
    hand, session, sessions = locked = _lock_for_void(tx, found)
    reason = reasons.redact_for_room(tx, reason, session, hand)
    if hand.status == "voided":
        # Unless it was this very request that found a malfunction in it.
        if not (found.is_open and session and session.just_voided):
            raise Problem("already_voided", "A hand can be voided only once.")
    elif hand.status == "settled":
        if only_if_open:
            raise Problem("hand_finished", "It has settled, so a void would now reverse it.")
        _stop_if_game_is_gone(locked, operator_id, reason)
        if _is_match_unfinished(tx, hand):
            raise Problem("match_in_progress", "Void it once its match has ended.")
        _reverse_settled_hand(tx, locked, operator_id, reason)
    else:
        _void_open_hand(tx, locked, operator_id, reason)
    for each in filter(None, sessions.values()):
        stepping.catch_up(each)
    return _show_summary(tx, hand)


def preview_void(casino: Casino, operator_id: str, hand_id: str) -> VoidPreview:
    """It is the void itself, rolled back, so the two cannot differ."""
    reason = "A preview."
    with casino.write() as tx:
        locked = _lock_for_void(tx, read_for_void(tx, hand_id))
        hand, was_running = locked.hand, locked.is_match_running
        summary = _show_summary(tx, hand)
        if hand.status == "voided":
            return VoidPreview(summary, "already_voided")
        before = wallet.balances(tx.connection, hand.humans.values(), lock=True)
        topics, refusal, after = set(tx.topics), None, before
        tx.keep()  # A room's overdue steps and the repair of a wallet are not to be undone.
        if hand.is_open:
            _void_open_hand(tx, locked, operator_id, reason)
            after = wallet.balances(tx.connection, before)
        else:
            _stop_if_game_is_gone(locked, operator_id, reason)
            refusal = "match_in_progress" if _is_match_unfinished(tx, hand) else None
            _reverse_settled_hand(tx, locked, operator_id, reason)
        shares = void_shares(records_of_hand(tx, hand.id))
        tx.undo_unkept()
        tx.topics = topics
    people = []
    for each in summary.players:
        if player := each.player:
            share = shares.get(player.id, VoidShare())
            returned = after[player.id] - before[player.id]
            people.append(VoidEffect(each.seat, each.kind, player, each.name, *share, returned))
    ends_match = was_running and not locked.is_match_running
    return VoidPreview(summary, refusal, ends_match, people, -sum(each.change for each in people))


def _void_open_hand(tx: Tx, locked: LockedHand, operator_id: str, reason: str) -> None:
    hand, session, fault = locked.hand, locked.session, Malfunction("operator", reason)
    if session is None:
        void_open_hand(tx, hand, fault, operator_id)
    elif hand is not session.hand:
        raise _record_is_lost()
    elif session.room.game in tx.casino.games:
        play.void(session, fault, operator_id)
    else:
        stepping.stop(session, reason, operator_id)


def _record_is_lost() -> Problem:
    return Problem("hand_damaged", "Its record is lost. Restore the log from a backup first.")


def read_for_void(tx: Tx, hand_id: str, *, lock: bool = False) -> Hand:
    row = find_hand(tx, hand_id, lock=lock)
    if row is None:
        raise not_found("hand")
    hand = read_hand(tx, row)
    # No checksum covers these, and the void's record must agree with the hand's.
    if not hand.is_open and (logged := recorded_hand(tx, hand.id, hand.owner_id)):
        hand.game, hand.match_id, hand.number = logged.game, logged.match_id, logged.number
    return hand


def _lock_for_void(tx: Tx, found: Hand) -> LockedHand:
    """A room's lock guards its hands, and its overdue steps come before any void."""
    own = _room_of(tx, found) if found.match_id or found.game.spec.room else None
    sessions: dict[str, RoomSession | None] = {}
    for room_id in sorted(_winners_rooms(tx, found).union([own] if own else [])):
        session = RoomSession.lock(tx, room_id)
        sessions[room_id] = (
            session if room_id == own or (session and seating_of(session).is_open) else None
        )
    hand = found if own else read_for_void(tx, found.id, lock=True)
    # Catching up may pay people before the hand is reversed. So lock all their wallets now, at
    # once, or the locks would be taken out of order.
    seated = [chips.people_at(t, t.room.running) for t in sessions.values() if t and t.room.running]
    if seated:
        wallet.lock_wallets(tx.connection, set(hand.humans.values()).union(*seated))
    for room_id, session in sessions.items():
        if session or room_id == own:
            sessions[room_id] = visits.repair_and_catch_up(tx, room_id, session)
    if session := sessions[own] if own else None:
        is_latest = session.hand and session.hand.id == hand.id
        hand = session.hand if session.hand and is_latest else read_for_void(tx, hand.id, lock=True)
    return LockedHand(hand, session, sessions)


def _winners_rooms(tx: Tx, hand: Hand) -> set[str]:
    nets = hand.coin_nets if hand.status == "settled" else {}
    winners = [player_id for seat, player_id in hand.humans.items() if nets.get(seat, 0) > 0]
    return {place.room_id for each in winners for place in places_of(tx, each) if place.room_id}


def _room_of(tx: Tx, hand: Hand) -> str:
    """By the log, since the hand's own row may be damaged."""
    started = start_of_match(tx, str(hand.match_id))
    return str(started.room_id) if started else hand.owner_id


def _is_match_unfinished(tx: Tx, hand: Hand) -> bool:
    """Whether a settled hand's chips are still being played for, by those who cannot cash out."""
    if tournament_id := tournament_of(hand.match_id):
        return read_row(tx, tournament_id).finished_at is None
    if hand.match_id is None or is_settled(tx, hand.match_id):
        return False
    started = start_of_match(tx, hand.match_id)
    return not (started and format_of(started).open_seats)


def _stop_if_game_is_gone(locked: LockedHand, operator_id: str, reason: str) -> None:
    """Nothing else can end a match without its game."""
    session = locked.session
    if session and session.room.running and session.room.game not in session.tx.casino.games:
        stepping.stop(session, reason, operator_id)


def _reverse_settled_hand(tx: Tx, locked: LockedHand, operator_id: str, reason: str) -> None:
    """What a winner's wallet lacks comes from their stacks, if no hand is open there (V4)."""
    hand, session, sessions = locked
    if hand.play is None:
        raise _record_is_lost()
    nets = {player_id: hand.coin_nets[seat] for seat, player_id in hand.humans.items()}
    held = wallet.lock_wallets(tx.connection, nets)  # An erasure or a buy-in holds its wallet too.
    if not _winners_rooms(tx, hand) <= sessions.keys():
        raise visits.FarBehind  # It settled, or a winner sat down, before the locks were held.
    erased = erased_among(tx, nets)
    kept = [seat for seat, each in hand.humans.items() if each in erased and nets[each] < 0]
    due = {player: net for player, net in nets.items() if hand.seat_of(player) not in kept}
    memo = wallet.Memo(f"{hand.id}:void", "void", tx.now, hand.game.spec.id, hand.id, hand.match_id)
    reversal, owed = wallet.reverse(tx.connection, memo, due)
    notify_wallets(tx, *nets)
    hand.mark_void("operator", reason, operator_id, hand.players)
    update_status(tx, hand)
    record = VoidRecord(
        at=timestamp(tx.now),
        hand_id=hand.id,
        game=hand.game.spec.id,
        match_id=hand.match_id,
        hand_number=hand.number,
        reason=reason,
        operator_id=operator_id,
        players=[
            ReversedNet(s, each, nets[each], 0, owed.get(each, 0))
            for s, each in hand.humans.items()
        ],
        kept=kept,
        transactions=[RecordedTransaction.of(reversal)],
    )
    queue_record(tx, record)
    for each in record.players:
        _tell_of_reversal(tx, hand, each, reason, may_repay=held[each.player_id].committed > 0)
    collect_debts(tx, reversal)
    if session and hand.void and session.room.match and session.room.match.id == hand.match_id:
        session.room.match.has_voids = True
        session.emit(events.HandVoided(hand.void.reason), hand.id)
    for table in filter(None, sessions.values()):
        match, seating = table.room.running, seating_of(table)
        if match and seating.is_open and any(map(owed.get, chips.people_at(table, match))):
            match.has_debtors = True
            with play.end_match_on_malfunction(table):
                seating.between_hands()


def _tell_of_reversal(
    tx: Tx, hand: Hand, share: ReversedNet, reason: str, *, may_repay: bool
) -> None:
    """What is then repaid or written off has notices of its own."""
    amount, taken = coins_in_words(share.net), share.net - share.owed
    if hand.for_chips:
        effect = "It was played for a tournament's chips, so no coins moved."
    elif not share.net:
        effect = "You broke even in it, so no coins moved."
    elif share.net < 0:
        effect = f"You got back the {amount} that you had lost in it."
    elif not share.owed:
        effect = f"That took back the {amount} that you had won in it."
    else:
        effect = f"You had won {amount} in it, and your wallet could repay {taken:,}."
        if may_repay:
            effect += f" You owe the other {share.owed:,}, from your coins on the tables."
    leave_notice(
        tx,
        share.player_id,
        "hand_voided",
        f"An operator voided a finished hand of {hand.game.spec.name}. {effect}",
        by="operator",
        reason=reason,
        coins=-taken,
        game=hand.game.spec.id,
        room_id=hand.owner_id if hand.match_id else None,
        match_id=hand.match_id,
        hand_id=hand.id,
    )


def _show_summary(tx: Tx, hand: Hand) -> HandSummary:
    people = people_of(tx, hand.humans.values())
    return HandSummary(
        id=hand.id,
        game=hand.game.spec.id,
        status=hand.status,
        room_id=hand.owner_id if hand.match_id else None,
        match_id=hand.match_id,
        players=[show_seated(each, people) for each in hand.players],
        opened_at=timestamp(hand.opened_at),
        void_reason=hand.void.reason if hand.void else None,
        for_chips=hand.for_chips,
    )
