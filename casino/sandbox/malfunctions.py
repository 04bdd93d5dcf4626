"""A fault on request, which then takes the same course as a real one (V1)."""

from casino.core.problems import Problem, not_found
from casino.hands.hand import Hand, Malfunction
from casino.hands.store import find_hand, read_hand
from casino.house.play import void_open_hand
from casino.rooms import play, visits
from casino.storage.context import Tx


def cause_malfunction(tx: Tx, player_id: str, hand_id: str) -> None:
    fault = Malfunction("rules_failed", "A player of this sandbox asked for a malfunction.")
    hand = _read_hand(tx, hand_id, lock=False)
    if hand.seat_of(player_id) is None:
        raise not_found("hand of yours")
    if hand.match_id is None:
        hand = _read_hand(tx, hand_id, lock=True)
        _require_open(hand.is_open)
        void_open_hand(tx, hand, fault)
        return
    session = visits.lock_up_to_date(tx, hand.owner_id)
    _require_open(bool(session.open_hand and session.open_hand.id == hand_id))
    play.void(session, fault)
    play.catch_up(session)


def _read_hand(tx: Tx, hand_id: str, *, lock: bool) -> Hand:
    row = find_hand(tx, hand_id, lock=lock)
    if row is None:
        raise not_found("hand of yours")
    return read_hand(tx, row)


def _require_open(is_open: bool) -> None:
    if not is_open:
        raise Problem("hand_finished", "Only an open hand can malfunction. Deal another.")
