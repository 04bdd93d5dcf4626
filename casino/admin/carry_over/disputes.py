"""Disputes go back with the log that records them (D4). So their players must be told (N1)."""

from collections.abc import Container, Sequence

from casino.accounts.notices import leave_notice
from casino.core.registry import game_named
from casino.hands.store import find_hand
from casino.storage.context import Tx
from casino.storage.models import AnyRow


def tell_of_undone_disputes(
    tx: Tx, backup: Sequence[AnyRow], replaced: Sequence[AnyRow], staying: Container[str]
) -> list[str]:
    """Gives the players who lost a dispute or its ruling."""
    kept = {(row.hand_id, row.player_id): row for row in backup}
    told = set()
    for row in replaced:
        ours = kept.get((row.hand_id, row.player_id))
        is_open_again = ours and ours.id == row.id and ours.status == "open" and row.staff_id
        if row.player_id not in staying or (ours and not is_open_again):
            continue
        about = f"your question about a hand of {game_named(tx.casino.games, row.game).spec.name}"
        hand = find_hand(tx, row.hand_id)
        if ours:
            text = f"The restore undid the ruling on {about}. It is waiting for another."
        elif hand:
            text = f"The restore undid {about}. You can question that hand again."
        else:
            text = f"The restore undid {about}, along with the hand itself."
        leave_notice(
            tx,
            row.player_id,
            "dispute_undone",
            text,
            by="operator",
            game=row.game,
            hand_id=row.hand_id if hand else None,
            dispute_id=row.id if ours else None,
            key=f"undone:{row.id}",
        )
        told.add(row.player_id)
    return sorted(told)
