"""Opening a dispute, adding a note and ruling. Each holds the lock of the dispute's player.

No answer here has words in it, since it is kept for retries, where an erasure would not find it.
"""

from sqlalchemy import func, insert, select, update

from casino.accounts.models import PlayerRow
from casino.accounts.notices import leave_notice
from casino.accounts.restrictions import signed_out
from casino.accounts.tokens import Caller
from casino.core.card_names import mask_cards_and_ranks
from casino.core.clock import timestamp
from casino.core.ids import new_id
from casino.core.problems import Problem
from casino.core.registry import game_named
from casino.disputes.answers import DisputeState, read_dispute, show_state
from casino.disputes.limits import MOST_OPEN_DISPUTES
from casino.disputes.models import DisputeRow
from casino.disputes.words import add_words
from casino.hands.hand import Hand
from casino.hands.hidden_cards import without_hidden_cards
from casino.hands.history import past_hand
from casino.hands.store import find_hand, read_hand
from casino.journal.queue import queue_record
from casino.journal.records import DisputeOpened, DisputeRuled
from casino.storage.context import Tx
from casino.storage.models import AnyRow


def open_dispute(tx: Tx, player_id: str, hand_id: str, text: str) -> DisputeState:
    if not _lock_player(tx, player_id):
        raise signed_out()
    hand = past_hand(tx, player_id, hand_id)
    if earlier := tx.first(select(DisputeRow.id).filter_by(hand_id=hand.id, player_id=player_id)):
        raise Problem("already_disputed", "A hand can be questioned once.", dispute_id=earlier.id)
    waiting = select(func.count()).where(
        DisputeRow.player_id == player_id, DisputeRow.status == "open"
    )
    if tx.run(waiting).scalar_one() >= MOST_OPEN_DISPUTES:
        raise Problem(
            "too_many_disputes",
            f"You have {MOST_OPEN_DISPUTES} questions waiting, which is the most. You can ask about"
            " this hand once one of them has a ruling.",
        )
    dispute_id, game, at = new_id(tx.now), hand.game.spec, timestamp(tx.now)
    ids = {"hand_id": hand.id, "player_id": player_id}
    tx.run(insert(DisputeRow), **ids, id=dispute_id, game=game.id, status="open", opened_at=tx.now)
    add_words(tx, dispute_id, hand, "question", player_id, text)
    queue_record(
        tx, DisputeOpened(at=at, dispute_id=dispute_id, hand_id=hand.id, player_id=player_id)
    )
    leave_notice(
        tx,
        player_id,
        "dispute_opened",
        f"The staff have your question about a hand of {game.name}. You will be told their ruling.",
        by="casino",
        game=game.id,
        hand_id=hand.id,
        dispute_id=dispute_id,
    )
    return show_state(read_dispute(tx, dispute_id))


def add_note(tx: Tx, staff: Caller, dispute_id: str, text: str) -> DisputeState:
    """Also after the ruling, such as to say that the hand was then voided."""
    dispute = _lock_dispute(tx, dispute_id)
    add_words(tx, dispute.id, _hand_of(tx, dispute), "note", staff.id, text)
    return show_state(dispute)


def rule(tx: Tx, staff: Caller, dispute_id: str, upheld: bool, text: str) -> DisputeState:
    dispute = _lock_dispute(tx, dispute_id)
    if dispute.status != "open":
        raise Problem("dispute_closed", f"It has been {dispute.status} already. A ruling is final.")
    status, hand = "upheld" if upheld else "rejected", _hand_of(tx, dispute)
    ruled = update(DisputeRow).where(DisputeRow.number == dispute.number)
    tx.run(ruled, status=status, closed_at=tx.now, staff_id=staff.id)
    add_words(tx, dispute.id, hand, "ruling", staff.id, text)
    add_words(tx, dispute.id, hand, "told", staff.id, _as_told(tx, dispute, hand, text))
    ids = {"dispute_id": dispute.id, "hand_id": dispute.hand_id, "player_id": dispute.player_id}
    queue_record(tx, DisputeRuled(at=timestamp(tx.now), **ids, upheld=upheld, staff_id=staff.id))
    about = f"your question about a hand of {game_named(tx.casino.games, dispute.game).spec.name}"
    leave_notice(
        tx,
        dispute.player_id,
        "dispute_ruled",
        f"An {staff.role} ruled {'in your favour' if upheld else 'against you'} on {about}.",
        by="operator" if staff.role == "operator" else "auditor",
        game=dispute.game,
        hand_id=dispute.hand_id,
        dispute_id=dispute.id,
    )
    return show_state(read_dispute(tx, dispute.id))


def preview_ruling(tx: Tx, dispute_id: str, text: str) -> str:
    dispute = read_dispute(tx, dispute_id)
    return _as_told(tx, dispute, _hand_of(tx, dispute), text)


def _as_told(tx: Tx, dispute: AnyRow, hand: Hand | None, text: str) -> str:
    if hand is None:
        return mask_cards_and_ranks(text, ())
    return without_hidden_cards(tx, text, hand, hand.seat_of(dispute.player_id))


def _hand_of(tx: Tx, dispute: AnyRow) -> Hand | None:
    """A dispute can be settled even if damage has lost its hand."""
    row = find_hand(tx, dispute.hand_id)
    return read_hand(tx, row) if row else None


def _lock_dispute(tx: Tx, dispute_id: str) -> AnyRow:
    if not _lock_player(tx, read_dispute(tx, dispute_id).player_id):
        raise Problem("dispute_closed", "Its player has been erased, and its words with them.")
    return read_dispute(tx, dispute_id)


def _lock_player(tx: Tx, player_id: str) -> bool:
    """False if they have been erased."""
    present = select(PlayerRow.id).filter_by(id=player_id, erased_at=None)
    return tx.first(present.with_for_update()) is not None
