"""The file as a whole: the chain, and what ties records together."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import Any

from casino.audit.following import Debts, Hole, Matches
from casino.audit.money import InvalidRecord, check_reversal, nets_of
from casino.audit.temp_store import TempStore
from casino.audit.verify.checkpoints import Checkpoints, Signed
from casino.audit.verify.coins import Coins, Purse
from casino.audit.verify.match import check_carry
from casino.audit.verify.missing import PossibleFilters
from casino.audit.verify.reader import Failure, Record
from casino.audit.verify.record import Examined, Faults, examine
from casino.core.registry import Registry
from casino.journal.chain import DEBT_PAYMENTS, EMPTY, VERSIONS, Head
from casino.matches.recorded import CHANGES
from games.contract import Json

_IN_FILTERED_EXPORTS = ("hand", "match_started", *CHANGES, "match_settled", "void", *DEBT_PAYMENTS)
_NO_FAULTS = Faults()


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
    sandbox: bool | None = None
    """None until a record has said."""
    stacked: int = 0
    hands_skipped: int = 0
    """Of matches that the file holds in part."""
    sizes_unstated: int = 0
    """Matches under earlier rules whose length and seats their game does not state."""
    checkpoints: list[Signed] = field(default_factory=list)
    """One of each origin and size that was given, smallest first."""
    restores: dict[int, str] = field(default_factory=dict)
    """The time of each, by its record."""
    coins: Coins | None = None
    """None if the file has no grants."""


def verify(
    records: Iterable[Record],
    games: Registry,
    *heads: str,
    checkpoints: Sequence[Signed] = (),
    sandbox: bool = False,
) -> Findings:
    """Raises `Failure` at the first bad record, or if the log lacks a head or a checkpoint."""
    examined = (examine(record, games) for record in records)
    return verify_examined(examined, heads, checkpoints, sandbox=sandbox)


def verify_examined(
    records: Iterable[Examined],
    heads: Sequence[str],
    checkpoints: Sequence[Signed],
    *,
    sandbox: bool,
) -> Findings:
    """With `sandbox`, a sandbox's log may pass too."""
    signed = Checkpoints(checkpoints)
    whole_for = "--head" if heads else "--checkpoint" if checkpoints else None
    with ExitStack() as stack:
        checker = _Checker(heads, whole_for, lambda: stack.enter_context(closing(TempStore())))
        try:
            for record in records:
                if record.sandbox and not sandbox:
                    raise Failure(
                        f"{record.label}: It is from a sandbox, where anyone can stack decks and "
                        "set wallets. If you expected that, verify it with --sandbox."
                    )
                checker.check(record)
                if record.type == "restored":
                    signed.note_restore(record.sequence, record.body)
                signed.add(record.leaf)
        except Failure:
            signed.require_no_difference()  # If there is one, it came first.
            raise
        signed.finish()
        found = checker.finish()
    signed.require_nothing_lost()
    found.checkpoints = signed.matched
    return found


class _Checker:
    """`whole_for` is the option, if any, for which the file must be a whole export."""

    def __init__(
        self, heads: Iterable[str], whole_for: str | None, new_store: Callable[[], TempStore]
    ) -> None:
        self._heads = dict.fromkeys(heads)
        self._whole_for = whole_for
        self._hands = new_store()
        self._commitments = new_store()
        self._carries = new_store()
        self._holes = new_store()
        self._matches = Matches(new_store(), self._note_hole)
        self._debts = Debts()
        self._purse = Purse(new_store(), new_store(), new_store())
        self._filters = PossibleFilters()
        self._found = Findings(heads={EMPTY.hash: 0} if EMPTY.hash in self._heads else {})
        self._label = ""
        self._first_gap = ""

    def check(self, record: Examined) -> None:
        self._label, faults = record.label, record.faults or _NO_FAULTS
        self._found.records[record.type] += 1
        try:
            _refuse(faults.hash)
            self._check_link(record)
            _refuse(faults.body)
            if self._found.sandbox not in (None, record.sandbox):
                raise InvalidRecord("The file mixes a sandbox's records with a real casino's.")
            self._found.sandbox = record.sandbox
            self._check_body(record.type, record.body)
            _refuse(faults.money)
            self._purse.add(record)
        except InvalidRecord as invalid:
            # A record out of place is likelier to be the cause than whatever it left unexplained.
            gap = f" Before that, the file has a gap: {self._first_gap}" if self._first_gap else ""
            raise Failure(f"{record.label}: {invalid!s:.1000}{gap}") from None

    def finish(self) -> Findings:
        found = self._found
        if lost := [head for head in self._heads if head not in found.heads]:
            held = "".join(f" Record {at} has the head {head}." for head, at in found.heads.items())
            held += "".join(
                f" Record {at} says it was restored from a backup." for at in found.restores
            )
            raise Failure(
                f"No record has the head {' or '.join(lost)}; the file ends at record "
                f"{found.last.sequence}. It was cut short or rewritten, or is older than that head."
                + held
            )
        if not found.records and not self._whole_for:
            raise Failure("The file holds no records, so there is nothing to verify.")
        holes = (entry for _, entry in self._holes.items() if not self._filters.explain(entry[2]))
        if unexplained := min(holes, key=lambda entry: entry[0], default=None):
            _, label, hole = unexplained
            raise Failure(
                f"{label}: Hand {hole['number']} of match {hole['match_id']} is missing before it, "
                "and no filter that passes the file's other hands would leave that one out."
            )
        found.coins = self._purse.finish()
        return found

    def _check_link(self, record: Examined) -> None:
        found, sequence = self._found, record.sequence
        if sequence <= found.last.sequence:
            raise InvalidRecord(
                f"It is out of order or repeated: it follows record {found.last.sequence}."
            )
        if absent := sequence - found.last.sequence - 1:
            first = found.last.sequence + 1
            which = (
                f"Record {first} is" if absent == 1 else f"Records {first} to {sequence - 1} are"
            )
            gap = f"{which} missing or out of order, before line {record.line}."
            if self._whole_for:
                raise Failure(f"{gap} With {self._whole_for}, the file must be a whole export.")
            found.absent += absent
            found.first_absent = found.first_absent or first
            self._first_gap = self._first_gap or gap
        elif record.previous != found.last.hash:
            raise InvalidRecord(
                "The chain is broken: its `previous` is not the hash of the record before."
            )
        if found.absent and (kinds := [kind for kind in VERSIONS if self._only_if_whole(kind)]):
            raise Failure(
                f"{self._first_gap} No filter explains that: only a whole export has "
                f"{kinds[0]} records, as this file does."
            )
        found.last = Head(sequence, record.hash)
        if record.hash in self._heads:
            found.heads[record.hash] = sequence

    def _only_if_whole(self, kind: str) -> bool:
        return kind not in _IN_FILTERED_EXPORTS and self._found.records[kind] > 0

    def _check_body(self, kind: str, body: Json) -> None:
        if kind == "hand":
            self._check_hand(body)
        elif kind == "match_started":
            self._matches.start(body)
            self._found.sizes_unstated += body["size_unstated"]
        elif kind in CHANGES:
            self._matches.change(kind, body)
            if kind == "chips_taken" and not self._found.absent:
                self._debts.chips_taken(body)
        elif kind == "match_settled":
            self._matches.settle(body)
        elif kind == "void":
            self._check_void(body)
            self._debts.void(body)
        elif kind in DEBT_PAYMENTS:
            self._debts.payment(kind, body)
        elif kind == "restored":
            self._check_restore(body)

    def _check_restore(self, body: Json) -> None:
        sequence = self._found.last.sequence
        if any(each["origin"] == body["origin"] for each in body["ended"]):
            raise InvalidRecord("It goes on under an origin that it ends.")
        if any(each["records_kept"] >= sequence for each in body["ended"]):
            raise InvalidRecord("It claims to keep more records than there are before it.")
        self._found.restores[sequence] = body["at"]

    def _check_hand(self, body: Json) -> None:
        voided = body["status"] == "voided"
        known = {"place": _place(body), "nets": nets_of(body), "voided": voided}
        if not self._hands.add(body["id"], known):
            raise InvalidRecord("An earlier record has the same hand.")
        if not body["deal"]["deck"]:
            self._found.without_deck += 1
        elif not self._commitments.add(body["deal"]["commitment"]):
            raise InvalidRecord("An earlier hand was dealt from the same commitment.")
        if body["match_id"]:
            self._matches.hand(body)
            check_carry(self._carries, body)
        self._filters.admit(body)
        self._found.voided_open += voided
        self._found.stacked += body["stacked"]

    def _check_void(self, body: Json) -> None:
        known = self._hands.get(body["hand_id"])
        in_a_long_hole = bool(body["match_id"]) and self._matches.void(body)
        if known is None:
            known = self._void_absent_hand(body, in_a_long_hole)
        elif known["voided"]:
            raise InvalidRecord("Its hand was already void.")
        elif known["place"] != _place(body):
            raise InvalidRecord(
                "It puts its hand in another game or match than the hand's record does."
            )
        else:
            self._filters.voided += 1
        check_reversal(body, known["nets"])
        self._hands.put(body["hand_id"], {**known, "voided": True})

    def _void_absent_hand(self, body: Json, in_a_long_hole: bool) -> Json:
        """A filtered export has all of a match's voids, even of hands that it leaves out."""
        key = f"{body['match_id']} {body['hand_number']}"
        entry = self._holes.get(key)
        if entry[2]["voided"] if entry else not in_a_long_hole:
            raise InvalidRecord(
                "The hand that it voids is missing from the file, or was already void."
            )
        if entry:
            entry[2]["voided"] = True
            self._holes.put(key, entry)
        fields = ("seat", "player_id", "net")
        return {"nets": [{name: each[name] for name in fields} for each in body["players"]]}

    def _note_hole(self, hole: Hole) -> None:
        if not self._found.absent:
            raise InvalidRecord(f"Hand {hole['number']} of its match was never recorded.")
        self._found.hands_skipped += hole["hands"]
        entry = [self._found.last.sequence, self._label, hole]
        self._holes.put(f"{hole['match_id']} {hole['number']}", entry)


def _refuse(fault: str) -> None:
    if fault:
        raise InvalidRecord(fault)


def _place(body: Json) -> list[Any]:
    return [body["game"], body["match_id"], body["hand_number"]]
