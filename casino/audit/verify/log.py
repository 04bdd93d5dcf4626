"""The file as a whole: the chain, and what ties records together."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from casino.audit.follower import LogFollower
from casino.audit.temp_store import Stores
from casino.audit.verify.checkpoints import Checkpoints, SignedCheckpoint
from casino.audit.verify.coins import Coins, CoinTracker, Place
from casino.audit.verify.reader import CannotJudge, RawRecord, VerificationFailure
from casino.audit.verify.record import Examined, examine
from casino.audit.verify.statements import SignOffChecker
from casino.core.registry import Registry
from casino.journal.chain import EMPTY, Head
from casino.journal.merkle import Edge
from casino.journal.records import (
    RECORD_TYPES,
    DebtRecord,
    HandRecord,
    InvalidRecord,
    MatchRecord,
    Record,
    RestoredBody,
    SeatsDrawn,
    SignedMonth,
    TournamentOpened,
    TournamentRecord,
    TournamentStopped,
    VoidRecord,
    types_of,
)

FROM_A_SANDBOX = (
    "It is from a sandbox, where anyone can stack decks and set wallets. If you expected that,"
    " verify it with --sandbox."
)
_ONLY_IN_WHOLE_EXPORTS = RECORD_TYPES.keys() - {
    kind
    for each in (HandRecord, MatchRecord, TournamentRecord, VoidRecord, DebtRecord)
    for kind in types_of(each)
}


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
    matches_not_followed: int = 0
    """The file lacks some of their hands, so each of the others was checked alone."""
    tournaments_not_followed: int = 0
    """Likewise, from the first hand that the file lacks."""
    stopped_in_doubt: int = 0
    """Tournaments that stopped for a cause which no record can show."""
    sizes_unstated: int = 0
    """Matches under earlier rules whose length and seats their game does not state."""
    checkpoints: list[SignedCheckpoint] = field(default_factory=list)
    """One of each origin and size that was given, smallest first."""
    restores: dict[int, str] = field(default_factory=dict)
    """The time of each, by its record."""
    lost_sign_offs: dict[int, list[SignedMonth]] = field(default_factory=dict)
    """By the record of the restore that lost them."""
    coins: Coins | None = None
    """None if the file has no grants."""


def verify(
    records: Iterable[RawRecord],
    games: Registry,
    *heads: str,
    checkpoints: Sequence[SignedCheckpoint] = (),
    sandbox: bool = False,
) -> Findings:
    """Raises `VerificationFailure` at the first bad record, or for a missing head or checkpoint."""
    examined = (examine(record, games) for record in records)
    return verify_examined(examined, heads, checkpoints, sandbox=sandbox)


def verify_examined(
    records: Iterable[Examined],
    heads: Sequence[str],
    checkpoints: Sequence[SignedCheckpoint],
    *,
    sandbox: bool,
) -> Findings:
    """With `sandbox`, a sandbox's log may pass too."""
    signed = Checkpoints(checkpoints)
    whole_option = "--head" if heads else "--checkpoint" if checkpoints else None
    with ExitStack() as cleanup:
        checker = LogChecker(Stores.temporary(cleanup), heads, whole_option)
        try:
            for each in records:
                require_expected_kind(each, sandbox=sandbox)
                checker.check(each)
                if isinstance(each.record, RestoredBody):
                    signed.note_restore(each.raw.sequence, each.record)
                signed.add(each.leaf)
        except VerificationFailure:
            signed.require_no_difference()  # If there is one, it came first.
            raise
        signed.finish()
        found = checker.finish()
    signed.require_nothing_lost()
    found.checkpoints = signed.matched
    return found


def require_expected_kind(examined: Examined, *, sandbox: bool) -> None:
    if examined.sandbox and not sandbox:
        raise CannotJudge(f"{examined.label}: {FROM_A_SANDBOX}")


class LogChecker:
    """It goes on from wherever `stores` were last saved, which is only done for a log with no gap.

    `whole_option` is the option, if any, for which the file must be a whole export.
    """

    def __init__(self, stores: Stores, heads: Iterable[str], whole_option: str | None) -> None:
        self._heads = dict.fromkeys(heads)
        self._whole_option = whole_option
        self._commitments = stores.map("commitments", bool)
        self._follower = LogFollower(stores)
        self._coins = CoinTracker(stores)
        self.tree = stores.value("tree", Edge)
        """Of the records that have passed, up to any gap."""
        self._sign_offs = SignOffChecker(stores, self.tree)
        self._found = stores.value("findings", Findings)
        if EMPTY.hash in self._heads:
            self._found.heads[EMPTY.hash] = 0
        self._first_gap = ""
        self._starts_after = 0
        """The records that the file lacks at its start, if it lacks no others so far."""

    @property
    def last(self) -> Head:
        return self._found.last

    def check(self, examined: Examined) -> None:
        found, record = self._found, examined.record
        found.records[examined.raw.type] += 1
        try:
            examined.require_passed("hash")
            self._check_link(examined.raw)
            examined.require_passed("body")
            assert record
            if found.sandbox not in (None, record.sandbox):
                raise InvalidRecord("The file mixes a sandbox's records with a real casino's.")
            found.sandbox = record.sandbox
            found.sizes_unstated += examined.size_is_unstated
            self._follower.add(record, examined.replay)
            self._check_against_the_file(record)
            examined.require_passed("money")
            self._coins.add(record, Place(examined.raw.sequence, examined.label))
            if not found.absent:
                self._sign_offs.add(record)
                self.tree.add(examined.leaf)
        except InvalidRecord as invalid:
            # A record out of place is likelier to be the cause than whatever it left unexplained.
            gap = f" Before that, the file has a gap: {self._first_gap}" if self._first_gap else ""
            gap += "" if examined.fault else self._if_only_an_end()
            raise VerificationFailure(f"{examined.label}: {invalid!s:.1000}{gap}") from None

    def finish(self) -> Findings:
        """It scans no store, and more records may follow: `casino watch` calls it often."""
        found = replace(self._found)
        if lost := [head for head in self._heads if head not in found.heads]:
            held = "".join(f" Record {at} has the head {head}." for head, at in found.heads.items())
            held += "".join(
                f" Record {at} says it was restored from a backup." for at in found.restores
            )
            raise VerificationFailure(
                f"No record has the head {' or '.join(lost)}; the file ends at record "
                f"{found.last.sequence}. It was cut short or rewritten, or is older than that head."
                + held
            )
        if not found.records and not self._whole_option:
            raise VerificationFailure("The file holds no records, so there is nothing to verify.")
        found.matches_not_followed = self._follower.matches_not_followed
        found.tournaments_not_followed = self._follower.tournaments.not_followed
        found.coins = self._coins.finish()
        return found

    def _check_link(self, record: RawRecord) -> None:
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
            found.absent, self._follower.is_whole = found.absent + absent, False
            found.first_absent = found.first_absent or first
            self._first_gap = self._first_gap or gap
            self._starts_after = absent if first == 1 else 0
            if self._whole_option:
                raise VerificationFailure(
                    f"{gap} With {self._whole_option}, the file must be a whole export."
                    + self._if_only_an_end()
                )
        elif record.previous != found.last.hash:
            raise InvalidRecord(
                "The chain is broken: its `previous` is not the hash of the record before."
            )
        kinds = [kind for kind in found.records if kind in _ONLY_IN_WHOLE_EXPORTS]
        if found.absent and kinds:
            raise VerificationFailure(
                f"{self._first_gap} No filter explains that: only a whole export has "
                f"{kinds[0]} records, as this file does.{self._if_only_an_end()}"
            )
        found.last = Head(sequence, record.hash)
        if record.hash in self._heads:
            found.heads[record.hash] = sequence

    def _if_only_an_end(self) -> str:
        if not (after := self._starts_after):
            return ""
        return (
            f" If it is from export?after={after}, it is only the end of a log: add it to the"
            " records before it, or export again without `after`."
        )

    def _check_against_the_file(self, record: Record) -> None:
        found = self._found
        if isinstance(record, HandRecord):
            if record.deal.deck and not self._commitments.add(record.deal.commitment, True):
                raise InvalidRecord("An earlier hand was dealt from the same commitment.")
            found.without_deck += not record.deal.deck
            found.voided_open += record.status == "voided"
            found.stacked += record.deal.stacked
        elif isinstance(record, TournamentOpened | SeatsDrawn):
            made = record.next_commitment if isinstance(record, SeatsDrawn) else record.commitment
            if not self._commitments.add(made, True):
                raise InvalidRecord("It commits to a secret that an earlier hand or draw has.")
        elif isinstance(record, TournamentStopped):
            found.stopped_in_doubt += record.cause != "too_few"
        elif isinstance(record, RestoredBody):
            if any(each.origin == record.origin for each in record.ended):
                raise InvalidRecord("It goes on under an origin that it ends.")
            if any(each.records_kept >= found.last.sequence for each in record.ended):
                raise InvalidRecord("It claims to keep more records than there are before it.")
            found.restores[found.last.sequence] = record.at
            found.lost_sign_offs[found.last.sequence] = record.lost_sign_offs
