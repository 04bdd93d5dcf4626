"""An operator's void (V4), and the open hands that one might be needed for."""

from sqlalchemy import select

import wallet
from casino.accounts.coins import announce
from casino.accounts.standing import erased_among
from casino.backoffice import reasons
from casino.core.clock import timestamp
from casino.core.problems import Problem, not_found
from casino.formats.recorded import format_in
from casino.hands import records
from casino.hands.envelope import show_player
from casino.hands.hand import Hand, Malfunction
from casino.hands.models import HandRow
from casino.hands.recorded import recorded_hand
from casino.hands.store import IS_OPEN, find_hand, read_hand, update_status
from casino.house.play import void_open_hand
from casino.journal.lookup import start_of_match
from casino.rooms import escrow, play, visits
from casino.rooms.matches import is_settled
from casino.rooms.table import Table
from casino.storage.context import Tx
from casino.storage.paging import Page
from games.contract import Json


def list_open_hands(tx: Tx, after: str | None, limit: int) -> Json:
    query = select(HandRow).where(IS_OPEN)
    # Sorting by an expression keeps the planner on the small index of open hands.
    rows = tx.all(
        query.where(HandRow.id + "" > (after or "")).order_by(HandRow.id + "").limit(limit + 1)
    )

    return Page(None, limit).of(rows, lambda row: summary_of(read_hand(tx, row)), "id")


def void_hand(
    tx: Tx, operator_id: str, hand_id: str, reason: str, only_if_open: bool = False
) -> Json:
    found = read_for_void(tx, hand_id)
    # A room's lock guards its hands, and its overdue steps come before any void.
    in_a_room = found.match_id or found.game.spec.room
    table = _lock_table(tx, found) if in_a_room else None
    latest = table.hand if table else None
    hand = latest if latest and latest.id == hand_id else read_for_void(tx, hand_id, lock=True)
    reason = reasons.about_play(tx, reason, table, hand)
    fault = Malfunction("operator", reason)
    if hand.status == "voided":
        # Unless it was this very request that found a malfunction in it.
        if not (found.is_open and table and table.just_voided):
            raise Problem("already_voided", "A hand can be voided only once.")
    elif hand.status == "settled":
        if only_if_open:
            raise Problem("hand_finished", "It has settled, so a void would now reverse it.")
        if table and table.room.running and table.room.game not in tx.casino.games:
            play.stop(table, fault, operator_id)  # Nothing else can end a match without its game.
        if must_wait(tx, hand):
            raise Problem("match_in_progress", "Void it once its match has ended.")
        _reverse(tx, hand, operator_id, reason)
        if table and hand.void and table.room.match and table.room.match.id == hand.match_id:
            table.room.match.has_voids = True
            table.emit("hand_voided", reason=hand.void["reason"], hand_id=hand.id)
    elif table is None:
        void_open_hand(tx, hand, fault, operator_id)
    elif hand is latest:
        play.void(table, fault, operator_id, final=table.room.game not in tx.casino.games)
    else:
        raise Problem("hand_damaged", "Its record is lost. Restore the log from a backup first.")
    if table:
        play.catch_up(table)
    return summary_of(hand)


def read_for_void(tx: Tx, hand_id: str, *, lock: bool = False) -> Hand:
    row = find_hand(tx, hand_id, lock=lock)
    if row is None:
        raise not_found("hand")
    hand = read_hand(tx, row)
    # No checksum covers these, and the void's record must agree with the hand's.
    if not hand.is_open and (logged := recorded_hand(tx, tx.casino.games, hand.id, hand.owner_id)):
        hand.game, hand.match_id, hand.number = logged.game, logged.match_id, logged.number
    return hand


def _lock_table(tx: Tx, hand: Hand) -> Table:
    room_id = _room_of(tx, hand)
    table = Table.lock(tx, room_id)
    # Catching up may pay people before the hand is reversed. Locked in two lots, the wallets would
    # be out of order.
    if table and table.room.running:
        escrow.lock_wallets(table, table.room.running, *hand.humans.values())
    return visits.caught_up(tx, room_id, table)


def _room_of(tx: Tx, hand: Hand) -> str:
    """By the log, since the hand's own word may be damaged."""
    started = start_of_match(tx, str(hand.match_id))
    return str(started["room_id"]) if started else hand.owner_id


def must_wait(tx: Tx, hand: Hand) -> bool:
    """Whether a settled hand's chips are still being played for, by those who cannot cash out."""
    if hand.match_id is None or is_settled(tx, hand.match_id):
        return False
    started = start_of_match(tx, hand.match_id)
    return not (started and format_in(started).open_seats)


def _reverse(tx: Tx, hand: Hand, operator_id: str, reason: str) -> None:
    nets = {player_id: hand.coin_nets[seat] for seat, player_id in hand.humans.items()}
    memo = wallet.Memo(f"{hand.id}:void", "void", tx.now, hand.game.spec.id, hand.id, hand.match_id)
    wallet.balances(tx.connection, nets, lock=True)  # An erasure holds its wallet too.
    kept = kept_refunds(tx, hand)
    due = {player: net for player, net in nets.items() if hand.seat_of(player) not in kept}
    reversal, unpaid = wallet.reverse(tx.connection, memo, due)
    announce(tx, *nets)
    hand.mark_void("operator", reason, operator_id, hand.players)
    update_status(tx, hand)
    records.hand_reversed(tx, hand, unpaid, kept, reversal)


def kept_refunds(tx: Tx, hand: Hand) -> list[int]:
    """The seats of erased players who lost in it. The house keeps what a void owes them (V4)."""
    erased, nets = erased_among(tx, hand.humans.values()), hand.coin_nets
    return [seat for seat, player in hand.humans.items() if player in erased and nets[seat] < 0]


def summary_of(hand: Hand) -> Json:
    return {
        "id": hand.id,
        "game": hand.game.spec.id,
        "status": hand.status,
        "room_id": hand.owner_id if hand.match_id else None,
        "match_id": hand.match_id,
        "players": [show_player(each) for each in hand.players],
        "opened_at": timestamp(hand.opened_at),
        "void_reason": hand.void["reason"] if hand.void else None,
        "for_chips": hand.for_chips,
    }
