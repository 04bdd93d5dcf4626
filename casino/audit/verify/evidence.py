"""Checks a hand's evidence against a key, with the code that checks a log's records."""

import re
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import NamedTuple

from msgspec import convert, structs

from casino.audit.follower import LogFollower
from casino.audit.temp_store import Stores
from casino.audit.verify.evidence_file import Evidence, ProvedRecord
from casino.audit.verify.log import FROM_A_SANDBOX
from casino.audit.verify.reader import RawRecord, VerificationFailure
from casino.audit.verify.record import Examined, examine
from casino.core.ids import tournament_of
from casino.core.registry import Registry
from casino.core.signed_note import BadNote, PublicKey
from casino.journal.checkpoint import Checkpoint, leaf_of
from casino.journal.merkle import inclusion_path, node_hash
from casino.journal.records import (
    DebtRecord,
    HandRecord,
    InvalidRecord,
    LevelStarted,
    MatchSettled,
    MatchStarted,
    Record,
    TableDealt,
    TournamentOpened,
    TournamentRecord,
    TournamentSettled,
    TournamentStarted,
    VoidRecord,
)
from casino.matches.blinds import SEAT_OPTIONS
from casino.matches.match import Match
from casino.matches.tournaments.tournament import Tournament
from games.contract import BIG_BLIND_SEAT, Json

_RESTORED = re.compile(r"(/restored-[\w-]+)+$")


class ProvedHand(NamedTuple):
    hand: HandRecord
    records: dict[int, Record]
    """All of the file's, by sequence."""
    checkpoint: Checkpoint
    key: PublicKey
    """As it was given, so its name may be from the other side of a restore."""


def verify_evidence(
    evidence: Evidence, keys: Sequence[PublicKey], games: Registry, *, sandbox: bool
) -> ProvedHand:
    """Raises `VerificationFailure` at the first fault."""
    checkpoint, key = _open_checkpoint(evidence.checkpoint, keys)
    hand = None
    records: dict[int, Record] = {}
    with ExitStack() as cleanup:
        follower = LogFollower(Stores.temporary(cleanup))
        follower.is_whole = False
        for proved in evidence.records:
            examined = examine(RawRecord(0, **structs.asdict(proved.record)), games)
            sequence = examined.raw.sequence
            try:
                record = _check_alone(examined, proved, checkpoint, sandbox=sandbox)
                if sequence <= max(records, default=0):
                    raise InvalidRecord("It is out of order or repeated.")
                if isinstance(record, HandRecord):
                    # What was examined has lost its actions and its result.
                    record = hand = convert(proved.record.body, HandRecord)
                    if tournament_of(hand.match_id):
                        _check_against_its_tournament(hand, [*records.values()])
                    else:
                        _check_against_its_match(hand, [*records.values()])
                _require_related(record, evidence.hand_id, hand, is_first=not records)
                follower.add(record, examined.replay)
                if isinstance(record, TournamentOpened):
                    follower.tournaments.stop_following(record)
            except InvalidRecord as invalid:
                raise VerificationFailure(
                    f"Record {sequence} ({proved.record.type:.40}): {invalid!s:.1000}"
                ) from None
            records[sequence] = record
    if hand is None:
        raise VerificationFailure("The file does not hold the hand's record.")
    return ProvedHand(hand, records, checkpoint, key)


def _open_checkpoint(note: str, keys: Sequence[PublicKey]) -> tuple[Checkpoint, PublicKey]:
    """A restore renames the key and keeps its bytes, so any of its names will do."""
    origin, faults = note.partition("\n")[0], []
    for key in sorted(keys, key=lambda each: each.name != origin):
        is_same_log = _RESTORED.sub("", key.name) == _RESTORED.sub("", origin[:1000])
        try:
            checkpoint = Checkpoint.open(note, PublicKey(origin, key.key) if is_same_log else key)
        except BadNote as fault:
            faults.append(fault)
            continue
        # A note may carry other keys' signatures, but nothing here may go unchecked.
        signatures = note.rpartition("\n\n")[2].split()
        if len(signatures) != 3 or _from_base64(signatures[2]) is None:
            raise VerificationFailure("The checkpoint has more than the casino's own signature.")
        return checkpoint, key
    raise VerificationFailure(f"The checkpoint {faults[0]}.")


def _from_base64(text: str) -> bytes | None:
    """None unless it is the one way to write those bytes."""
    with suppress(ValueError):
        if b64encode(raw := b64decode(text)).decode() == text:
            return raw
    return None


def _check_alone(
    examined: Examined, proved: ProvedRecord, checkpoint: Checkpoint, *, sandbox: bool
) -> Record:
    """The proof comes before the rules, so that a forgery is not blamed on the casino."""
    examined.require_passed("hash")
    if examined.record:
        leaf = examined.leaf or leaf_of(examined.record, examined.raw.hash).hashed()
        if not _is_included(leaf, examined.raw.sequence - 1, proved.hashes, checkpoint):
            raise InvalidRecord(
                "Its proof does not lead to the checkpoint's root, so nothing shows that the "
                "casino signed it. The record or its proof was changed."
            )
    if examined.sandbox and not sandbox:
        raise InvalidRecord(FROM_A_SANDBOX)
    examined.require_passed("body")
    examined.require_passed("money")
    assert examined.record
    return examined.record


def _is_included(leaf: bytes, index: int, hashes: Sequence[str], checkpoint: Checkpoint) -> bool:
    path, node = inclusion_path(index, checkpoint.size), leaf
    if not 0 <= index < checkpoint.size or len(path) != len(hashes):
        return False
    for span, sibling in zip(path, map(_from_base64, hashes), strict=True):
        if sibling is None or len(sibling) != len(leaf):
            return False
        node = node_hash(node, sibling) if span.start > index else node_hash(sibling, node)
    return node == checkpoint.root


def _require_related(
    record: Record, hand_id: str, hand: HandRecord | None, *, is_first: bool
) -> None:
    match record:
        case HandRecord() | VoidRecord() | DebtRecord():
            is_related = record.index_keys().hand_id == hand_id
        case MatchSettled():
            is_related = hand is not None and record.match_id == hand.match_id
        case TournamentSettled() if hand:
            is_related = record.tournament_id == tournament_of(hand.match_id)
        case TournamentRecord():
            is_related = hand is None  # The hand says which it needs.
        case _:
            is_related = is_first and isinstance(record, MatchStarted)
    if not is_related:
        raise InvalidRecord(f"It is no part of the evidence for the hand {hand_id:.80}.")


def _check_against_its_match(hand: HandRecord, before: Sequence[Record]) -> None:
    """As much as the match's start settles. The rest would take the hands between."""
    starts = [each for each in before if isinstance(each, MatchStarted)]
    if any(isinstance(each, TournamentRecord) for each in before):
        raise InvalidRecord("It is of no scheduled tournament, yet one's records come before it.")
    if [each.match_id for each in starts] != ([hand.match_id] if hand.match_id else []):
        raise InvalidRecord("The start of its match, and of no other, must come before it.")
    if not (starts and hand.deal.deck):
        return
    match, number = Match.start(starts[0]), hand.hand_number or 0
    if (
        hand.rules_version != starts[0].rules_version
        or hand.for_chips == match.format.chips_are_coins
        or _stakes_of(hand) != match.format.stakes_for(match.state, number)
        or 0 < starts[0].hands < number
    ):
        raise InvalidRecord("It was not played under the rules and the terms of its match.")
    entered = {each.occupant for each in starts[0].players}
    if not (match.format.open_seats or entered.issuperset(e.occupant for e in hand.players)):
        raise InvalidRecord("It has a player who did not buy in to that seat.")


def _check_against_its_tournament(hand: HandRecord, before: Sequence[Record]) -> None:
    level: LevelStarted | None = None
    match before:
        case [TournamentOpened() as opened, TournamentStarted() as started, TableDealt() as deal]:
            pass
        case [
            TournamentOpened() as opened,
            TournamentStarted() as started,
            LevelStarted() as level,
            TableDealt() as deal,
        ]:
            pass
        case _:
            raise InvalidRecord(
                "Its tournament's opening and start, its level and its deal must come before it."
            )
    if (deal.room_id, deal.hand_number) != (hand.match_id, hand.hand_number) or any(
        each.index_keys().match_id != tournament_of(hand.match_id) for each in before
    ):
        raise InvalidRecord("The records before it are of another deal, or another tournament.")
    if not hand.deal.deck:
        return
    levels, number = Tournament.open(opened).terms.levels, level.level if level else 1
    # Those after the last depend on how many had entered, which only an export shows.
    stakes = level.stakes if level else levels[0]
    if (
        hand.rules_version != started.rules_version
        or _stakes_of(hand) != stakes
        or (number <= len(levels) and levels[number - 1] != stakes)
    ):
        raise InvalidRecord("It was not played under the rules and the terms of its tournament.")
    seats, big = [each.seat for each in hand.players], (hand.options or {}).get(BIG_BLIND_SEAT)
    if (seats, big) != (deal.seats, deal.big_blind_seat):
        raise InvalidRecord("It has other seats, or another big blind, than its tournament dealt.")


def _stakes_of(hand: HandRecord) -> Json:
    return {name: each for name, each in (hand.options or {}).items() if name not in SEAT_OPTIONS}
