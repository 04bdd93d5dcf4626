"""Who would gain and lose if a hand were voided now (V4). It keeps nothing, and shows no card."""

import wallet
from casino.backoffice import voids
from casino.formats.progress import Who, who
from casino.formats.recorded import format_in
from casino.hands.envelope import show_player
from casino.hands.hand import Hand
from casino.hands.reversal import Share, shares_in
from casino.journal.lookup import records_of_hand
from casino.rooms.matches import is_settled
from casino.rooms.records import recorded_match
from casino.storage.context import Casino, Tx
from games.contract import Json


def preview_void(casino: Casino, operator_id: str, hand_id: str) -> Json:
    with casino.snapshot() as tx:
        hand = voids.read_for_void(tx, hand_id)
        if hand.status != "settled":
            return _of_an_unsettled_hand(tx, hand)
    with casino.write() as tx:
        return _rehearse(tx, operator_id, hand)


def _of_an_unsettled_hand(tx: Tx, hand: Hand) -> Json:
    if not hand.is_open:
        return _show(voids.summary_of(hand), [], "already_voided", ends_match=False)
    running = hand.match_id is not None and not is_settled(tx, hand.match_id)
    returned = _returned(tx, hand, running and hand.game.spec.id not in tx.casino.games)
    people = _people(hand, {}, returned or {})
    return _show(voids.summary_of(hand), people, None, running and returned is not None)


def _returned(tx: Tx, hand: Hand, must_end: bool) -> dict[Who, int] | None:
    """What voiding an open hand would send to each wallet. None if its match would play on."""
    match = recorded_match(tx, hand.match_id) if hand.match_id else None
    if match is None:
        return {who(each): each["stack"] for each in hand.players}
    played_as, progress = format_in(match.started), match.progress
    played_as.count_hand(progress, {}, voided=True)
    return played_as.payouts(progress) if must_end or played_as.is_over(progress) else None


def _rehearse(tx: Tx, operator_id: str, found: Hand) -> Json:
    """The void itself, rolled back. So the two cannot differ."""
    locked = voids.lock_for_void(tx, found)
    hand = locked.hand
    if hand.status != "settled":
        return _of_an_unsettled_hand(tx, hand)
    wallet.lock_wallets(tx.connection, hand.humans.values())  # A repair is not to be undone.
    summary, topics = voids.summary_of(hand), set(tx.topics)
    tx.keep()
    ends_match = voids.end_if_game_is_gone(locked, operator_id, "A preview.")
    refusal = "match_in_progress" if voids.must_wait(tx, hand) else None
    voids.reverse(tx, locked, operator_id, "A preview.")
    people = _people(hand, shares_in(records_of_hand(tx, hand.id)), {})
    tx.undo_unkept()
    tx.topics = topics
    return _show(summary, people, refusal, ends_match)


def _people(hand: Hand, shares: dict[str, Share], returned: dict[Who, int]) -> list[Json]:
    people = []
    for each in hand.players:
        if player := each["player"]:
            change, owed, written_off = shares.get(player["id"], Share(0))
            money = {"change": change, "owed": owed, "written_off": written_off}
            people.append({**show_player(each), **money, "returned": returned.get(who(each), 0)})
    return people


def _show(summary: Json, people: list[Json], refusal: str | None, ends_match: bool) -> Json:
    return {
        "hand": summary,
        "refusal": refusal,
        "ends_match": ends_match,
        "people": people,
        "house": -sum(each["change"] for each in people),
    }
