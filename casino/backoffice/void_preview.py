"""Who would gain and lose if a hand were voided now (V4). It changes nothing, and shows no card."""

import wallet
from casino.backoffice.voids import kept_refunds, must_wait, read_for_void, summary_of
from casino.formats.progress import Who, who
from casino.formats.recorded import format_in
from casino.hands.envelope import show_player
from casino.hands.hand import Hand
from casino.rooms.matches import is_settled
from casino.rooms.records import recorded_match
from casino.storage.context import Tx
from games.contract import Json


def preview_void(tx: Tx, hand_id: str) -> Json:
    hand = read_for_void(tx, hand_id)
    running = hand.match_id is not None and not is_settled(tx, hand.match_id)
    people: list[Json] = []
    refusal, ends_match = None, running and hand.game.spec.id not in tx.casino.games
    if hand.status == "voided":
        refusal, ends_match = "already_voided", False
    elif hand.is_open:
        returned = _returned(tx, hand, ends_match)
        ends_match = running and returned is not None
        nothing = {"change": 0, "written_off": 0}
        people = [
            {**show_player(each), **nothing, "returned": (returned or {}).get(who(each), 0)}
            for each in hand.players
            if each["player"]
        ]
    else:
        people = _reversed(tx, hand)
        refusal = "match_in_progress" if not ends_match and must_wait(tx, hand) else None
    return {
        "hand": summary_of(hand),
        "refusal": refusal,
        "ends_match": ends_match,
        "people": people,
        "house": -sum(each["change"] for each in people),
    }


def _returned(tx: Tx, hand: Hand, must_end: bool) -> dict[Who, int] | None:
    """What voiding an open hand would send to each wallet. None if its match would play on."""
    match = recorded_match(tx, hand.match_id) if hand.match_id else None
    if match is None:
        return {who(each): each["stack"] for each in hand.players}
    played_as, progress = format_in(match.started), match.progress
    played_as.count_hand(progress, {}, voided=True)
    return played_as.payouts(progress) if must_end or played_as.is_over(progress) else None


def _reversed(tx: Tx, hand: Hand) -> list[Json]:
    held, kept = wallet.balances(tx.connection, hand.humans.values()), kept_refunds(tx, hand)
    people = []
    for each in hand.players:
        if player := each["player"]:
            net = 0 if each["seat"] in kept else hand.coin_nets[each["seat"]]
            unpaid = max(0, net - held[player["id"]])
            money = {"change": unpaid - net, "returned": 0, "written_off": unpaid}
            people.append({**show_player(each), **money})
    return people
