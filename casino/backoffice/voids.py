"""An operator's void (V4), and the open hands that one might be needed for."""

from sqlalchemy import select

import wallet
from casino.core.clock import timestamp
from casino.core.problems import Problem, not_found
from casino.hands import records
from casino.hands.envelope import show_player
from casino.hands.hand import Hand, Malfunction
from casino.hands.models import HandRow
from casino.hands.referee import operator_reason
from casino.hands.store import IS_OPEN, find_hand, read_hand, update_hand
from casino.house.play import void_open_hand
from casino.rooms import play, visits
from casino.rooms.matches import is_settled
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json


def list_open_hands(tx: Tx, after: str | None, limit: int) -> Json:
    query = select(HandRow).where(IS_OPEN, HandRow.game.in_(list(tx.casino.games)))
    # Sorting by an expression keeps the planner on the small index of open hands.
    rows = tx.all(
        query.where(HandRow.id + "" > (after or "")).order_by(HandRow.id + "").limit(limit + 1)
    )

    def show(row: AnyRow) -> Json:
        return _summary(read_hand(tx, row))

    return Page(None, limit).of(rows, show, "id")


def void_hand(tx: Tx, operator_id: str, hand_id: str, reason: str) -> Json:
    row = find_hand(tx, hand_id)
    if row is None:
        raise not_found("hand")
    # A room's lock guards its hands, and its overdue steps come before any void.
    table = visits.arrive(tx, row.owner_id) if row.match_id else None
    if table and table.hand and table.hand.id == hand_id:
        hand = table.hand
    else:
        hand = read_hand(tx, find_hand(tx, hand_id, lock=True) or row)
    # A malfunction that this very request found must be committed, which a refusal would undo.
    just_voided = table is not None and hand is table.hand and table.found_malfunction
    if hand.status == "voided" and not just_voided:
        raise Problem("already_voided", "A hand can be voided only once.")
    fault = Malfunction("operator", reason)
    if hand.status == "settled":
        _reverse(tx, hand, operator_id, reason)
        if table and hand is table.hand:
            assert hand.void
            table.emit("hand_voided", reason=hand.void["reason"], hand_id=hand.id)
    elif hand.is_open and table:
        play.void(table, fault, operator_id)
    elif hand.is_open:
        void_open_hand(tx, hand, fault, operator_id)
    if table:
        visits.depart(table)
    return _summary(hand)


def _reverse(tx: Tx, hand: Hand, operator_id: str, reason: str) -> None:
    if hand.match_id and not is_settled(tx, hand.match_id):
        raise Problem("match_in_progress", "Void it once its match has ended.")
    try:
        hand.intact()
    except Malfunction:
        raise Problem("hand_damaged", "Restore the stored hand from a backup first.") from None
    after = hand.stacks_after
    nets = {
        each["player"]["id"]: after[each["seat"]] - each["stack"]
        for each in hand.players
        if each["player"]
    }
    memo = wallet.Memo(f"{hand.id}:void", "void", tx.now, hand.game.spec.id, hand.id, hand.match_id)
    reversal, unpaid = wallet.reverse(tx.connection, memo, nets)
    hand.status = "voided"
    hand.void = {
        "cause": "operator",
        "reason": operator_reason(reason),
        "detail": reason,
        "operator_id": operator_id,
        "players": hand.players,
    }
    update_hand(tx, hand)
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
