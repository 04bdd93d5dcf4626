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
from casino.core.registry import Registry
from casino.core.signed_note import BadNote, PublicKey
from casino.journal.checkpoint import Checkpoint, leaf_of
from casino.journal.merkle import inclusion_path, node_hash
from casino.journal.records import (
    DebtRecord,
    HandRecord,
    InvalidRecord,
    MatchSettled,
    MatchStarted,
    Record,
    VoidRecord,
)
from casino.matches.blinds import SEAT_OPTIONS
from casino.matches.match import Match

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
                    _check_against_its_match(hand, [*records.values()])
                _require_related(record, evidence.hand_id, hand, is_first=not records)
                follower.add(record, examined.replay)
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
        case _:
            is_related = is_first and isinstance(record, MatchStarted)
    if not is_related:
        raise InvalidRecord(f"It is no part of the evidence for the hand {hand_id:.80}.")


def _check_against_its_match(hand: HandRecord, before: Sequence[Record]) -> None:
    """As much as the match's start settles. The rest would take the hands between."""
    starts = [each for each in before if isinstance(each, MatchStarted)]
    if [each.match_id for each in starts] != ([hand.match_id] if hand.match_id else []):
        raise InvalidRecord("The start of its match, and of no other, must come before it.")
    if not (starts and hand.deal.deck):
        return
    match, number = Match.start(starts[0]), hand.hand_number or 0
    stakes = {name: each for name, each in (hand.options or {}).items() if name not in SEAT_OPTIONS}
    if (
        hand.rules_version != starts[0].rules_version
        or hand.for_chips == match.format.chips_are_coins
        or stakes != match.format.stakes_for(match.state, number)
        or 0 < starts[0].hands < number
    ):
        raise InvalidRecord("It was not played under the rules and the terms of its match.")
    entered = {each.occupant for each in starts[0].players}
    if not (match.format.open_seats or entered.issuperset(e.occupant for e in hand.players)):
        raise InvalidRecord("It has a player who did not buy in to that seat.")
