"""The body of each kind of log record. Bodies hold whole numbers and player ids, never names.

A record is only queued here, in the transaction that it describes. Chaining it there too would
make every settlement wait for every other.
"""

from collections.abc import Mapping, Sequence

from sqlalchemy import insert

from casino.audit.chain import FORMAT_VERSION
from casino.audit.models import QueuedRow
from casino.canonical import canonical
from casino.clock import optional_timestamp, timestamp
from casino.context import Tx
from casino.hands.hand import Hand, Seated
from casino.rooms.room import Match, Room
from games.contract import Json
from wallet import Transaction

_QUEUE = insert(QueuedRow).inline().execution_options(batched=True)


def hand_finished(tx: Tx, hand: Hand, transactions: Sequence[Transaction]) -> None:
    terms, void, after = hand.terms, hand.void, hand.stacks_after
    body = {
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
        "players": [
            {**_who(each), "stack_before": each["stack"], "stack_after": after[each["seat"]]}
            for each in hand.players
        ],
        "deal": {
            "secret": hand.drawn.secret,
            "commitment": hand.drawn.commitment,
            "client_seeds": terms["seeds"] if terms else [],
            "deck": terms["deck"] if terms else [],
            "lot": terms["lot"] if terms else 0,
        },
        "actions": [{**move, "at": timestamp(move["at"])} for move in hand.moves],
        "result": hand.play["result"] if hand.play else None,
        "void": void and {key: void[key] for key in ("cause", "detail", "operator_id")},
        "transactions": [show_transaction(each) for each in transactions],
    }
    _queue(tx, "hand", body)


def match_started(tx: Tx, room: Room, match: Match, buy_in: Transaction) -> None:
    terms = {"visibility": room.visibility, "rules_version": match.rules_version}
    _queue(tx, "match_started", {**_match(room, match, buy_in), **terms, "hands": match.hands})


def match_settled(tx: Tx, room: Room, match: Match, cash_out: Transaction, last: Hand) -> None:
    ending = {"hands_dealt": match.hand_number, "ended_by_void": last.status == "voided"}
    _queue(tx, "match_settled", {**_match(room, match, cash_out), **ending})


def hand_reversed(
    tx: Tx, hand: Hand, nets: Mapping[str, int], unpaid: Mapping[str, int], reversal: Transaction
) -> None:
    assert hand.void
    body = {
        "hand_id": hand.id,
        "game": hand.game.spec.id,
        "match_id": hand.match_id,
        "hand_number": hand.number,
        "at": timestamp(tx.now),
        "reason": hand.void["detail"],
        "operator_id": hand.void["operator_id"],
        "players": [
            {"seat": seat, "player_id": player, "net": nets[player], "unpaid": unpaid[player]}
            for seat, player in hand.humans.items()
        ],
        "transactions": [show_transaction(reversal)],
    }
    _queue(tx, "void", body)


def game_switched(tx: Tx, game: str, enabled: bool, reason: str, operator_id: str | None) -> None:
    body = {"game": game, "enabled": enabled, "reason": reason, "operator_id": operator_id}
    _queue(tx, "game_switched", {**body, "at": timestamp(tx.now)})


def show_transaction(transaction: Transaction) -> Json:
    return {
        "id": transaction.memo.id,
        "reason": transaction.memo.reason,
        "at": timestamp(transaction.memo.at),
        "entries": [{"account": e.account, "amount": e.amount} for e in transaction.entries],
    }


def _match(room: Room, match: Match, transaction: Transaction) -> Json:
    return {
        "match_id": match.id,
        "game": room.game,
        "room_id": room.id,
        "at": timestamp(transaction.memo.at),
        "players": [{**_who(each), "stack": each["stack"]} for each in match.players],
        "transactions": [show_transaction(transaction)],
    }


def _who(each: Seated) -> Json:
    player_id = each["player"]["id"] if each["player"] else None
    return {"seat": each["seat"], "kind": each["kind"], "player_id": player_id}


def _queue(tx: Tx, kind: str, body: Json) -> None:
    tx.run(_QUEUE, type=kind, version=FORMAT_VERSION, body=canonical(body).decode())
