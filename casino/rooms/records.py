"""A match's records in the log: writing them, and reading its progress back from them."""

from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple

from sqlalchemy import select

from casino.accounts.lookup import names_of
from casino.core.clock import timestamp
from casino.hands.hand import Hand
from casino.hands.models import HandRow
from casino.hands.names import names_in_match
from casino.hands.records import body_of_hand, identity_of, stacks_of
from casino.hands.store import find_hand, read_hand
from casino.journal.lookup import Records, records_of_match
from casino.journal.queue import record, show_transaction
from casino.matches import recorded
from casino.matches.state import MatchState, Seated
from casino.rooms.room import Match, Room
from casino.storage.context import Tx
from games.contract import Json
from wallet import Transaction, get_transaction


class RecordedMatch(NamedTuple):
    started: Json
    """The body of its `match_started`."""
    state: MatchState
    """With the last stacks that the records support."""
    settled: bool
    lacks_a_hand: bool
    """One is in no record that can be believed, and its stored form is damaged too."""
    lacks_a_change: bool
    """The ledger has a change of chips that no record has."""

    @property
    def is_whole(self) -> bool:
        return not (self.lacks_a_hand or self.lacks_a_change)


def match_started(tx: Tx, room: Room, match: Match, buy_in: Transaction) -> None:
    body: Json = {"visibility": room.visibility, "rules_version": match.rules_version}
    body |= {"hands": match.hands, "players": stacks_of(match.players)}
    if room.terms:
        body |= {"terms": room.terms, "seats": room.size}
    if match.house_rules > 1:
        body["house_rules"] = match.house_rules
    record(tx, "match_started", {**_shared(room, match, buy_in), **body})


def match_settled(
    tx: Tx, room: Room, match: Match, cash_out: Transaction, *, abandoned: bool
) -> None:
    results = room.format.results(match)
    players = [{**each, **results.get(each["seat"], {})} for each in stacks_of(match.players)]
    ending = {"hands_dealt": match.hand_number, "ended_by_void": match.voids_running > 0}
    if abandoned:
        ending["abandoned"] = True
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
    found = list(records_of_match(tx, match_id))
    started = next((body for kind, body in found if kind == "match_started"), None)
    if started is None:
        return None
    unrecorded = _unrecorded_hands(tx, match_id, found)
    stand_ins = [("hand", body_of_hand(hand)) for hand in unrecorded if hand.play or hand.void]
    try:
        state, settled = _follow(started, sorted([*found, *stand_ins], key=_place_in_match))
        # The next hand must not take a lost one's number.
        state.hand_number = max([state.hand_number, *(h.number or 0 for h in unrecorded)])
    except (ValueError, LookupError, TypeError):
        return None
    _fill_in_names(tx, match_id, state)
    lacks_a_change = transaction_of(tx, match_id, f"chips:{state.changes + 1}") is not None
    lacks_a_hand = len(stand_ins) < len(unrecorded)
    return RecordedMatch(started, state, settled, lacks_a_hand, lacks_a_change)


def transaction_of(tx: Tx, match_id: str, name: str) -> Transaction | None:
    with suppress(LookupError):
        return get_transaction(tx.connection, f"{match_id}:{name}")
    return None


def _unrecorded_hands(tx: Tx, match_id: str, found: Records) -> list[Hand]:
    """Those that have finished, though their record is damaged or lost."""
    logged = {body["id"] for kind, body in found if kind == "hand"}
    ids = tx.run(select(HandRow.id).where(HandRow.match_id == match_id)).scalars()
    rows = (find_hand(tx, hand_id) for hand_id in ids if hand_id not in logged)
    return [hand for row in rows if row and not (hand := read_hand(tx, row)).is_open]


def _place_in_match(record: tuple[str, Json]) -> tuple[int, int]:
    """A hand's record comes after the changes of chips during it, and before those after it."""
    kind, body = record
    if kind == "hand":
        return body["hand_number"], 1
    return body.get("hands_dealt", 0), 0 if body.get("in_hand") else 2


def _follow(started: Json, found: Records) -> tuple[MatchState, bool]:
    format, state = recorded.format_in(started), recorded.at_the_start(started)
    supported, settled = True, False
    for kind, body in found:
        if kind == "hand":
            after = deepcopy(state)
            recorded.count_hand(format, after, body)
            # Once a hand has made or lost chips, no later one is believed.
            supported = supported and after.chips == state.chips
            state = after if supported else state
            state.hand_number = after.hand_number
        elif kind in recorded.CHANGES:
            recorded.count_change(state, kind, body)
        settled |= kind == "match_settled"
    return state, settled


def _fill_in_names(tx: Tx, match_id: str, state: MatchState) -> None:
    seated = [*state.players, *state.departed, *(state.at_deal or ())]
    people = [each["player"] for each in (*seated, *state.accounts) if each["player"]]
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
