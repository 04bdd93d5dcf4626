"""A match's records in the log."""

from casino.core.clock import timestamp
from casino.hands.hand import Hand
from casino.hands.records import who
from casino.journal.queue import record, show_transaction
from casino.rooms.room import Match, Room
from casino.storage.context import Tx
from games.contract import Json
from wallet import Transaction


def match_started(tx: Tx, room: Room, match: Match, buy_in: Transaction) -> None:
    terms = {"visibility": room.visibility, "rules_version": match.rules_version}
    record(tx, "match_started", {**_match(room, match, buy_in), **terms, "hands": match.hands})


def match_settled(tx: Tx, room: Room, match: Match, cash_out: Transaction, last: Hand) -> None:
    ending = {"hands_dealt": match.hand_number, "ended_by_void": last.status == "voided"}
    record(tx, "match_settled", {**_match(room, match, cash_out), **ending})


def _match(room: Room, match: Match, transaction: Transaction) -> Json:
    return {
        "match_id": match.id,
        "game": room.game,
        "room_id": room.id,
        "at": timestamp(transaction.memo.at),
        "players": [{**who(each), "stack": each["stack"]} for each in match.players],
        "transactions": [show_transaction(transaction)],
    }
