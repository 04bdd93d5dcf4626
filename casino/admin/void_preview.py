"""Who would gain and lose if a hand were voided now (V4). It shows no card.

It is the void itself, rolled back, so the two cannot differ. Only a room's overdue steps are kept.
"""

from msgspec import structs

import wallet
from casino.accounts.lookup import people_of
from casino.admin import voids
from casino.hands.answers import show_seated
from casino.journal.lookup import records_of_hand
from casino.matches.results import VoidShare, void_shares
from casino.storage.context import Casino, Tx
from games.contract import Json

_REASON = "A preview."


def preview_void(casino: Casino, operator_id: str, hand_id: str) -> Json:
    with casino.write() as tx:
        locked = voids.lock_for_void(tx, voids.read_for_void(tx, hand_id))
        if locked.hand.status == "voided":
            return _show(voids.summary_of(tx, locked.hand), [], "already_voided", ends_match=False)
        return _rehearse(tx, operator_id, locked)


def _rehearse(tx: Tx, operator_id: str, locked: voids.Locked) -> Json:
    hand = locked.hand
    summary, players, was_running = voids.summary_of(tx, hand), hand.players, _is_running(locked)
    before = wallet.balances(tx.connection, hand.humans.values(), lock=True)
    topics, refusal, after = set(tx.topics), None, before
    tx.keep()  # The repair of a wallet is not to be undone either.
    if hand.is_open:
        voids.end_open_hand(tx, locked, operator_id, _REASON)
        after = wallet.balances(tx.connection, before)
    else:
        voids.end_if_game_is_gone(locked, operator_id, _REASON)
        refusal = "match_in_progress" if voids.must_wait(tx, hand) else None
        voids.reverse(tx, locked, operator_id, _REASON)
    shares, people = void_shares(records_of_hand(tx, hand.id)), []
    tx.undo_unkept()
    tx.topics = topics
    for each in players:
        if player := each.player:
            change, owed, written_off = shares.get(player.id, VoidShare())
            money = {"change": change, "owed": owed, "written_off": written_off}
            returned = after[player.id] - before[player.id]
            people.append(
                {
                    **structs.asdict(show_seated(each, people_of(tx, [player.id]))),
                    **money,
                    "returned": returned,
                }
            )
    return _show(summary, people, refusal, was_running and not _is_running(locked))


def _is_running(locked: voids.Locked) -> bool:
    return bool(locked.session and locked.session.room.running)


def _show(summary: Json, people: list[Json], refusal: str | None, ends_match: bool) -> Json:
    return {
        "hand": summary,
        "refusal": refusal,
        "ends_match": ends_match,
        "people": people,
        "house": -sum(each["change"] for each in people),
    }
