"""An operator's void (V4), and the open hands that one might be needed for."""

from sqlalchemy import select

import wallet
from casino.accounts.coins import announce
from casino.core.clock import timestamp
from casino.core.problems import Problem, not_found
from casino.hands import records
from casino.hands.envelope import show_player
from casino.hands.hand import Hand, Malfunction
from casino.hands.models import HandRow
from casino.hands.recorded import recorded_hand
from casino.hands.store import IS_OPEN, bare_hand, find_hand, read_hand, update_status
from casino.house.play import void_open_hand
from casino.rooms import play, visits
from casino.rooms.matches import is_settled
from casino.rooms.records import recorded_match
from casino.rooms.table import Table
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json


def list_open_hands(tx: Tx, after: str | None, limit: int) -> Json:
    query = select(HandRow).where(IS_OPEN)
    # Sorting by an expression keeps the planner on the small index of open hands.
    rows = tx.all(
        query.where(HandRow.id + "" > (after or "")).order_by(HandRow.id + "").limit(limit + 1)
    )

    return Page(None, limit).of(rows, lambda row: _summary(_listed(tx, row)), "id")


def _listed(tx: Tx, row: AnyRow) -> Hand:
    """One that needs a newer release is listed without its players."""
    try:
        return read_hand(tx, row)
    except Problem:
        return bare_hand(tx, row)


def void_hand(tx: Tx, operator_id: str, hand_id: str, reason: str) -> Json:
    found = _read(tx, hand_id)
    # A room's lock guards its hands, and its overdue steps come before any void.
    in_a_room = found.match_id or found.game.spec.room
    table = _lock_table(tx, found) if in_a_room else None
    latest = table.hand if table else None
    hand = latest if latest and latest.id == hand_id else _read(tx, hand_id, lock=True)
    fault = Malfunction("operator", reason)
    if hand.status == "voided":
        # Unless it was this very request that found a malfunction in it.
        if not (found.is_open and table and table.just_voided):
            raise Problem("already_voided", "A hand can be voided only once.")
    elif hand.status == "settled":
        if table and table.room.running and table.room.game not in tx.casino.games:
            play.void(table, fault, operator_id)  # Nothing else can end a match without its game.
        _reverse(tx, hand, operator_id, reason)
        if table and hand.void and table.room.match and table.room.match.id == hand.match_id:
            table.emit("hand_voided", reason=hand.void["reason"], hand_id=hand.id)
    elif table is None:
        void_open_hand(tx, hand, fault, operator_id)
    elif hand is latest:
        play.void(table, fault, operator_id)
    else:
        raise Problem("hand_damaged", "Its record is lost. Restore the log from a backup first.")
    if table:
        play.catch_up(table)
    return _summary(hand)


def _read(tx: Tx, hand_id: str, *, lock: bool = False) -> Hand:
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
    # Catching up may pay a later match before the hand is reversed. Locked in two lots, the
    # wallets would be out of order.
    if table and (later := table.room.running) and later.id != hand.match_id:
        paid = [each["player"]["id"] for each in later.players if each["player"]]
        wallet.balances(tx.connection, [*paid, *hand.humans.values()], lock=True)
    return visits.lock_up_to_date(tx, room_id)


def _room_of(tx: Tx, hand: Hand) -> str:
    """By the log, since the hand's own word may be damaged."""
    match = recorded_match(tx, str(hand.match_id))
    return str(match.started["room_id"]) if match else hand.owner_id


def _reverse(tx: Tx, hand: Hand, operator_id: str, reason: str) -> None:
    if hand.match_id and not is_settled(tx, hand.match_id):
        raise Problem("match_in_progress", "Void it once its match has ended.")
    nets = {player_id: hand.nets[seat] for seat, player_id in hand.humans.items()}
    memo = wallet.Memo(f"{hand.id}:void", "void", tx.now, hand.game.spec.id, hand.id, hand.match_id)
    reversal, unpaid = wallet.reverse(tx.connection, memo, nets)
    announce(tx, *nets)
    hand.mark_void("operator", reason, operator_id, hand.players)
    update_status(tx, hand)
    records.hand_reversed(tx, hand, nets, unpaid, reversal)


def _summary(hand: Hand) -> Json:
    return {
        "id": hand.id,
        "game": hand.game.spec.id,
        "status": hand.status,
        "room_id": hand.owner_id if hand.match_id else None,
        "match_id": hand.match_id,
        "players": [show_player(each) for each in hand.players],
        "opened_at": timestamp(hand.opened_at),
        "void_reason": hand.void["reason"] if hand.void else None,
    }
