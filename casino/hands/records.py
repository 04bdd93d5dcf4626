"""A hand's records in the log. They hold whole numbers and player ids, never names."""

from collections.abc import Mapping, Sequence

from casino.core.clock import optional_timestamp, timestamp
from casino.hands.hand import Hand
from casino.journal.queue import record, show_transaction
from casino.matches.state import Seated
from casino.storage.context import Tx
from games.contract import Json
from wallet import Transaction


def hand_finished(tx: Tx, hand: Hand, transactions: Sequence[Transaction]) -> None:
    record(tx, "hand", body_of_hand(hand, transactions))


def body_of_hand(hand: Hand, transactions: Sequence[Transaction] = ()) -> Json:
    terms, void, after = hand.terms, hand.void, hand.stacks_after
    return {
        "id": hand.id,
        "game": hand.game.spec.id,
        "status": hand.status,
        "opened_at": timestamp(hand.opened_at),
        "at": optional_timestamp(hand.finished_at),
        "match_id": hand.match_id,
        "hand_number": hand.number,
        "rules_version": hand.rules_version,
        "rules": terms["rules"] if terms else None,
        "options": terms["options"] if terms else None,
        "carried_in": terms["previous"] if terms else None,
        **({"for_chips": True} if hand.for_chips else {}),
        "players": [
            {**identity_of(each), "stack_before": each["stack"], "stack_after": after[each["seat"]]}
            for each in hand.players
        ],
        "deal": {
            "secret": hand.drawn.secret,
            "commitment": hand.drawn.commitment,
            "client_seeds": terms["seeds"] if terms else [],
            "deck": terms["deck"] if terms else [],
            "lot": terms["lot"] if terms else 0,
            **({"stacked": True} if terms and terms.get("stacked") else {}),
        },
        "actions": [{**move, "at": timestamp(move["at"])} for move in hand.moves],
        "result": hand.play["result"] if hand.play else None,
        "void": void and {key: void[key] for key in ("cause", "detail", "operator_id")},
        "transactions": [show_transaction(each) for each in transactions],
    }


def hand_reversed(
    tx: Tx, hand: Hand, owed: Mapping[str, int], kept: list[int], reversal: Transaction
) -> None:
    assert hand.void
    nets = hand.coin_nets
    body = {
        "hand_id": hand.id,
        "game": hand.game.spec.id,
        "match_id": hand.match_id,
        "hand_number": hand.number,
        "at": timestamp(tx.now),
        "reason": hand.void["detail"],
        "operator_id": hand.void["operator_id"],
        "players": [
            {"seat": seat, "player_id": player, "net": nets[seat], "unpaid": 0}
            | ({"owed": owed[player]} if owed.get(player) else {})
            for seat, player in hand.humans.items()
        ],
        **({"kept": kept} if kept else {}),
        "transactions": [show_transaction(reversal)],
    }
    record(tx, "void", body)


def identity_of(each: Seated) -> Json:
    player_id = each["player"]["id"] if each["player"] else None
    return {"seat": each["seat"], "kind": each["kind"], "player_id": player_id}


def stacks_of(players: list[Seated]) -> list[Json]:
    return [{**identity_of(each), "stack": each["stack"]} for each in players]
