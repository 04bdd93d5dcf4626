"""A match as its records give it. After a fault they are believed, and not its room (V1)."""

from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple

from sqlalchemy import select

from casino.hands.hand import Hand
from casino.hands.models import HandRow
from casino.hands.records import name_computers, record_of
from casino.hands.store import find_hand, read_hand
from casino.journal.lookup import records_of_match
from casino.journal.records import HandRecord, MatchStarted
from casino.matches.match import ChipsChange, Match, hands_before
from casino.matches.state import MatchState
from casino.storage.context import Tx
from wallet import Transaction, get_transaction

_KEPT_BY_THE_ROOM = ("hand_number", "hand_is_open", "carry", "settled")


class RecordedMatch(NamedTuple):
    started: MatchStarted
    match: Match
    """With the last stacks that the records support, and no hand open."""
    lacks_a_hand: bool
    """One is in no record that can be believed, and its stored form is damaged too."""
    lacks_a_change: bool
    """The ledger has a change of chips that no record has."""

    @property
    def is_whole(self) -> bool:
        return not (self.lacks_a_hand or self.lacks_a_change)


def recorded_match(tx: Tx, match_id: str) -> RecordedMatch | None:
    """It reads every record of the match, so it is for faults and voids only."""
    records = records_of_match(tx, match_id)
    started = next((each for each in records if isinstance(each, MatchStarted)), None)
    if started is None:
        return None
    steps = [each for each in records if isinstance(each, HandRecord | ChipsChange)]
    unrecorded = _unrecorded_hands(tx, match_id, {e.id for e in steps if isinstance(e, HandRecord)})
    stand_ins = [record_of(hand) for hand in unrecorded if hand.play or hand.void]
    try:
        match = _fold(started, sorted([*steps, *stand_ins], key=_place_in_match))
        state = match.state
        # The next hand must not take a lost one's number.
        state.hand_number = max([state.hands_finished, *(hand.number or 0 for hand in unrecorded)])
    except (ValueError, LookupError, TypeError):
        return None
    state.hand_is_open = False
    name_computers(tx, match_id, [*state.players, *state.departed, *(state.at_deal or ())], {})
    lacks_a_change = transaction_of(tx, match_id, f"chips:{state.changes + 1}") is not None
    return RecordedMatch(started, match, len(stand_ins) < len(unrecorded), lacks_a_change)


def return_to_records(tx: Tx, state: MatchState) -> bool:
    """Take the log's stacks, if it is whole. True if `state` had other ones."""
    recorded = recorded_match(tx, state.id)
    if recorded is None or not recorded.is_whole or recorded.match.state.stacks == state.stacks:
        return False
    for name in set(MatchState.__struct_fields__).difference(_KEPT_BY_THE_ROOM):
        setattr(state, name, getattr(recorded.match.state, name))
    return True


def transaction_of(tx: Tx, match_id: str, name: str) -> Transaction | None:
    with suppress(LookupError):
        return get_transaction(tx.connection, f"{match_id}:{name}")
    return None


def _unrecorded_hands(tx: Tx, match_id: str, logged: set[str]) -> list[Hand]:
    """Those that have finished, though their record is damaged or lost."""
    ids = tx.run(select(HandRow.id).where(HandRow.match_id == match_id)).scalars()
    rows = (find_hand(tx, hand_id) for hand_id in ids if hand_id not in logged)
    return [hand for row in rows if row and not (hand := read_hand(tx, row)).is_open]


def _place_in_match(record: HandRecord | ChipsChange) -> tuple[int, bool]:
    """A hand's record comes after the changes of chips before it and during it."""
    return hands_before(record), isinstance(record, HandRecord)


def _fold(started: MatchStarted, records: list[HandRecord | ChipsChange]) -> Match:
    """Once a hand has made or lost chips, neither it nor any later hand is believed."""
    match, is_believed = Match.start(started), True
    for record in records:
        before = deepcopy(match.state)
        match.apply(record)
        if isinstance(record, HandRecord):
            is_believed &= match.state.chips == before.chips
            if not is_believed:
                before.hand_number, before.hand_is_open = match.state.hand_number, False
                match.state = before
    return match
