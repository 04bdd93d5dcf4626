"""The file as a whole: the chain, each record's own checks, and what ties records together."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import Any

from marshmallow import ValidationError

from casino.backoffice.bodies import BODIES
from casino.backoffice.matches import Hole, Matches
from casino.backoffice.money import Wrong, check_money, check_reversal, nets_of
from casino.backoffice.scratch import Scratch
from casino.backoffice.verify.hand import check_hand
from casino.backoffice.verify.limits import MOST_ENTRIES
from casino.backoffice.verify.match import check_carry, check_start
from casino.backoffice.verify.missing import PossibleFilters
from casino.backoffice.verify.reader import Failure, Record
from casino.core.registry import Registry
from casino.core.shapes import load
from casino.journal.chain import EMPTY, VERSIONS, Head, record_hash
from games.contract import Game, Json


@dataclass
class Findings:
    """What a file that passed holds, and so what its passing does not show."""

    records: Counter[str] = field(default_factory=Counter)
    """By type."""
    last: Head = EMPTY
    heads: dict[str, int] = field(default_factory=dict)
    """The record that has each hash which was asked for, in the order of the log."""
    absent: int = 0
    """Records up to the last that the file does not hold."""
    first_absent: int | None = None
    voided_open: int = 0
    without_deck: int = 0
    hands_skipped: int = 0
    """Of matches that the file holds in part."""


def verify(records: Iterable[Record], games: Registry, *heads: str) -> Findings:
    """Raises `Failure` at the first bad record, or if the log lacks any of the `heads`."""
    with ExitStack() as stack:
        stores = [stack.enter_context(closing(Scratch())) for _ in range(5)]
        checker = _Checker(games, heads, *stores)
        for record in records:
            checker.check(record)
        return checker.finish()


class _Checker:
    def __init__(
        self,
        games: Registry,
        heads: Iterable[str],
        hands: Scratch,
        commitments: Scratch,
        matches: Scratch,
        carries: Scratch,
        holes: Scratch,
    ) -> None:
        self._games = games
        self._heads = dict.fromkeys(heads)
        self._hands = hands
        self._commitments = commitments
        self._carries = carries
        self._holes = holes
        self._matches = Matches(matches, self._note_hole)
        self._filters = PossibleFilters()
        self._found = Findings(heads={EMPTY.hash: 0} if EMPTY.hash in self._heads else {})
        self._label = ""
        self._first_gap = ""

    def check(self, record: Record) -> None:
        self._label = record.label
        try:
            self._check_link(record)
            self._check_body(record.type, _checked_shape(record))
        except Wrong as wrong:
            # A record out of place is likelier to be the cause than whatever it left unexplained.
            gap = f" Before that, the file has a gap: {self._first_gap}" if self._first_gap else ""
            raise Failure(f"{record.label}: {wrong!s:.1000}{gap}") from None
        self._found.records[record.type] += 1

    def finish(self) -> Findings:
        found = self._found
        if lost := [head for head in self._heads if head not in found.heads]:
            held = "".join(f" Record {at} has the head {head}." for head, at in found.heads.items())
            raise Failure(
                f"No record has the head {' or '.join(lost)}; the file ends at record "
                f"{found.last.sequence}. It was cut short or rewritten, or is older than that head."
                + held
            )
        if not found.records and not self._heads:
            raise Failure("The file holds no records, so there is nothing to verify.")
        if found.absent and found.records["game_switched"]:
            raise Failure(
                f"{self._first_gap} No filter explains that: only a whole export has "
                "game_switched records, as this file does."
            )
        holes = (entry for _, entry in self._holes.items() if not self._filters.explain(entry[2]))
        if unexplained := min(holes, key=lambda entry: entry[0], default=None):
            _, label, hole = unexplained
            raise Failure(
                f"{label}: Hand {hole['number']} of match {hole['match_id']} is missing before it, "
                "and no filter that passes the file's other hands would leave that one out."
            )
        return found

    def _check_link(self, record: Record) -> None:
        found, sequence = self._found, record.sequence
        try:
            digest = record_hash(
                sequence, record.type, record.version, record.previous, record.body
            )
        except TypeError:
            raise Wrong("It holds text or a number that no record can: it was changed.") from None
        if digest != record.hash:
            raise Wrong("Its hash does not match its content: it was changed after it was sealed.")
        if sequence <= found.last.sequence:
            raise Wrong(f"It is out of order or repeated: it follows record {found.last.sequence}.")
        if absent := sequence - found.last.sequence - 1:
            first = found.last.sequence + 1
            which = (
                f"Record {first} is" if absent == 1 else f"Records {first} to {sequence - 1} are"
            )
            gap = f"{which} missing or out of order, before line {record.line}."
            if self._heads:
                raise Failure(f"{gap} With --head, the file must be a whole export.")
            found.absent += absent
            found.first_absent = found.first_absent or first
            self._first_gap = self._first_gap or gap
        elif record.previous != found.last.hash:
            raise Wrong("The chain is broken: its `previous` is not the hash of the record before.")
        found.last = Head(sequence, digest)
        if digest in self._heads:
            found.heads[digest] = sequence

    def _check_body(self, kind: str, body: Json) -> None:
        if any(len(each["entries"]) > MOST_ENTRIES for each in body.get("transactions", ())):
            raise Wrong(f"It has a transaction that is over the limit of {MOST_ENTRIES} entries.")
        if kind == "hand":
            self._check_hand(body)
        elif kind == "match_started":
            check_start(self._game(body), body)
            self._matches.start(body)
        elif kind == "match_settled":
            self._matches.settle(body)
        elif kind == "void":
            self._check_void(body)
        check_money(kind, body)

    def _check_hand(self, body: Json) -> None:
        carry = check_hand(self._game(body), body)
        known = {"place": _place(body), "nets": nets_of(body), "voided": bool(body["void"])}
        if not self._hands.add(body["id"], known):
            raise Wrong("An earlier record has the same hand.")
        if not body["deal"]["deck"]:
            self._found.without_deck += 1
        elif not self._commitments.add(body["deal"]["commitment"]):
            raise Wrong("An earlier hand was dealt from the same commitment.")
        if body["match_id"]:
            self._matches.hand(body)
            check_carry(self._carries, body, carry)
        self._filters.admit(body)
        self._found.voided_open += bool(body["void"])

    def _check_void(self, body: Json) -> None:
        known = self._hands.get(body["hand_id"])
        if body["match_id"]:
            self._matches.require_settled(body)
        if known is None:
            known = self._void_absent_hand(body)
        elif known["voided"]:
            raise Wrong("Its hand was already void.")
        elif known["place"] != _place(body):
            raise Wrong("It puts its hand in another game or match than the hand's record does.")
        else:
            self._filters.voided += 1
        check_reversal(body, known["nets"])
        self._hands.put(body["hand_id"], {**known, "voided": True})

    def _void_absent_hand(self, body: Json) -> Json:
        """A filtered export has all of a match's voids, even of hands that it leaves out."""
        key = f"{body['match_id']} {body['hand_number']}"
        entry = self._holes.get(key)
        if entry is None or entry[2]["voided"]:
            raise Wrong("The hand that it voids is missing from the file, or was already void.")
        entry[2]["voided"] = True
        self._holes.put(key, entry)
        fields = ("seat", "player_id", "net")
        return {"nets": [{name: each[name] for name in fields} for each in body["players"]]}

    def _note_hole(self, hole: Hole) -> None:
        if not self._found.absent:
            raise Wrong(f"Hand {hole['number']} of its match was never recorded.")
        self._found.hands_skipped += 1
        entry = [self._found.last.sequence, self._label, hole]
        self._holes.put(f"{hole['match_id']} {hole['number']}", entry)

    def _game(self, body: Json) -> Game:
        if body["game"] not in self._games:
            raise Wrong(
                f"The game {body['game'][:40]!r} is not installed here. Install its plugin."
            )
        return self._games[body["game"]]


def _place(body: Json) -> list[Any]:
    return [body["game"], body["match_id"], body["hand_number"]]


def _checked_shape(record: Record) -> Json:
    if VERSIONS.get(record.type) != record.version:
        raise Wrong(f"Format version {record.version} has no record of this type.")
    if not re.fullmatch("[0-9a-f]{64}", record.previous):
        raise Wrong("Its `previous` is not a hash.")
    try:
        return load(BODIES[record.type], record.body)
    except ValidationError as fault:
        path: list[str] = ["body"]
        messages: Any = fault.messages
        while isinstance(messages, dict):
            name, messages = next(iter(messages.items()))
            path.append(str(name))
        raise Wrong(f"Its {'.'.join(path)} is malformed. {messages[0]}") from None
