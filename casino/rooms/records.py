"""A match's records in the log: writing them, and reading its stacks back from them."""

from typing import NamedTuple

from casino.core.clock import timestamp
from casino.hands.hand import Hand
from casino.hands.records import stacks_of
from casino.journal.lookup import records_of_match
from casino.journal.queue import record, show_transaction
from casino.rooms.room import Match, Room
from casino.storage.context import Tx
from games.contract import Json
from wallet import Transaction


class RecordedMatch(NamedTuple):
    started: Json
    """The body of its `match_started`."""
    players: list[Json]
    """As there, but with the last stacks that the records support."""
    hands_dealt: int
    settled: bool


def match_started(tx: Tx, room: Room, match: Match, buy_in: Transaction) -> None:
    terms = {"visibility": room.visibility, "rules_version": match.rules_version}
    record(tx, "match_started", {**_match(room, match, buy_in), **terms, "hands": match.hands})


def match_settled(tx: Tx, room: Room, match: Match, cash_out: Transaction, last: Hand) -> None:
    ending = {"hands_dealt": match.hand_number, "ended_by_void": last.status == "voided"}
    record(tx, "match_settled", {**_match(room, match, cash_out), **ending})


def recorded_match(tx: Tx, match_id: str) -> RecordedMatch | None:
    found = records_of_match(tx, match_id)
    by_type = dict(found)
    if (started := by_type.get("match_started")) is None:
        return None
    hands = [body for kind, body in found if kind == "hand"]
    stacks = {each["seat"]: each["stack"] for each in started["players"]}
    for hand in hands:
        after = {each["seat"]: each["stack_after"] for each in hand["players"]}
        if sum(after.values()) != sum(stacks.values()):
            break  # It made or lost chips, so nothing from here on is supported.
        stacks = after
    players = [{**each, "stack": stacks.get(each["seat"], 0)} for each in started["players"]]
    dealt = max((hand["hand_number"] for hand in hands), default=0)
    return RecordedMatch(started, players, dealt, "match_settled" in by_type)


def _match(room: Room, match: Match, transaction: Transaction) -> Json:
    return {
        "match_id": match.id,
        "game": room.game,
        "room_id": room.id,
        "at": timestamp(transaction.memo.at),
        "players": stacks_of(match.players),
        "transactions": [show_transaction(transaction)],
    }
