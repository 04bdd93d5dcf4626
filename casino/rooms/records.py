"""A match's records in the log: writing them, and reading its progress back from them."""

from copy import deepcopy
from typing import NamedTuple

from casino.accounts.lookup import names_of
from casino.core.clock import timestamp
from casino.formats import recorded
from casino.formats.progress import Progress
from casino.hands.hand import Seated
from casino.hands.names import names_in_match
from casino.hands.records import identity_of, stacks_of
from casino.journal.lookup import records_of_match
from casino.journal.queue import record, show_transaction
from casino.rooms.room import Match, Room
from casino.storage.context import Tx
from games.contract import Json
from wallet import Transaction


class RecordedMatch(NamedTuple):
    started: Json
    """The body of its `match_started`."""
    progress: Progress
    """With the last stacks that the records support."""
    settled: bool


def match_started(tx: Tx, room: Room, match: Match, buy_in: Transaction) -> None:
    body: Json = {"visibility": room.visibility, "rules_version": match.rules_version}
    body |= {"hands": match.hands, "players": stacks_of(match.players)}
    terms = {"terms": room.terms, "seats": room.size} if room.terms else {}
    record(tx, "match_started", {**_shared(room, match, buy_in), **body, **terms})


def match_settled(tx: Tx, room: Room, match: Match, cash_out: Transaction) -> None:
    results = room.format.results(match)
    players = [{**each, **results.get(each["seat"], {})} for each in stacks_of(match.players)]
    ending = {"hands_dealt": match.hand_number, "ended_by_void": match.voids_running > 0}
    record(tx, "match_settled", {**_shared(room, match, cash_out), "players": players, **ending})


def chips_changed(
    tx: Tx, room: Room, kind: str, whose: Seated, moved: Transaction, **more: int
) -> None:
    """`whose` has the amount as its stack. The match has counted the change already."""
    match = room.match
    assert match
    body = {**identity_of(whose), "amount": whose["stack"], "number": match.changes}
    when = {"hands_dealt": match.hand_number, "in_hand": room.status == "playing"}
    record(tx, kind, {**_shared(room, match, moved), **body, **when, **more})


def recorded_match(tx: Tx, match_id: str) -> RecordedMatch | None:
    """It reads every record of the match, so it is for faults and voids only."""
    found = records_of_match(tx, match_id)
    started = next((body for kind, body in found if kind == "match_started"), None)
    if started is None:
        return None
    played_as, progress = recorded.format_in(started), recorded.at_the_start(started)
    supported, settled = True, False
    for kind, body in found:
        if kind == "hand":
            after = deepcopy(progress)
            recorded.count_hand(played_as, after, body)
            # Once a hand has made or lost chips, no later one is believed.
            supported = supported and after.chips == progress.chips
            progress = after if supported else progress
            progress.hand_number = after.hand_number
        elif kind in recorded.CHANGES:
            recorded.count_change(progress, kind, body)
        settled |= kind == "match_settled"
    _fill_in_names(tx, match_id, progress)
    return RecordedMatch(started, progress, settled)


def _fill_in_names(tx: Tx, match_id: str, progress: Progress) -> None:
    seated = [*progress.players, *progress.departed, *(progress.at_deal or ())]
    people = [each["player"] for each in (*seated, *progress.accounts) if each["player"]]
    names = names_of(tx, {player["id"] for player in people})
    for player in people:
        player["name"] = names.get(player["id"], "")
    computers = names_in_match(tx, match_id, stacks_of([e for e in seated if not e["player"]]))
    for each in seated:
        each["name"] = each["player"]["name"] if each["player"] else computers[each["seat"]]


def _shared(room: Room, match: Match, transaction: Transaction) -> Json:
    return {
        "match_id": match.id,
        "game": room.game,
        "room_id": room.id,
        "at": timestamp(transaction.memo.at),
        "transactions": [show_transaction(transaction)],
    }
