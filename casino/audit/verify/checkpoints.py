"""Checks that a file's records are those that the casino signed in its checkpoints."""

import io
from collections.abc import Iterable, Sequence
from typing import IO, NamedTuple

from casino.audit.verify.reader import LONGEST_NOTE, VerificationFailure, as_text, content_of
from casino.core.signed_note import BadNote, PublicKey
from casino.journal.checkpoint import Checkpoint
from casino.journal.merkle import Edge
from casino.journal.records import RestoredBody

_FORK = "This is proof of a fork: the casino signed two histories. Keep {}."


class Fork(VerificationFailure):
    """The casino's own signatures prove that it has two histories."""


class SignedCheckpoint(NamedTuple):
    """A checkpoint whose signature is good."""

    name: str
    """Of its file."""
    origin: str
    size: int
    root: bytes


def read_short_text(file: IO[bytes]) -> str:
    """A key or a note, without what an editor, a mail program or a shell adds. Raises `BadNote`."""
    data = file.read(LONGEST_NOTE + 1)
    if len(data) > LONGEST_NOTE:
        raise BadNote(f"is over the limit of {LONGEST_NOTE:,} bytes")
    try:
        return "\n".join(map(content_of, as_text(io.BytesIO(data)))).strip()
    except UnicodeError:
        raise BadNote("is cut off or damaged") from None


def read_checkpoint(name: str, file: IO[bytes], keys: Sequence[PublicKey]) -> SignedCheckpoint:
    try:
        text = read_short_text(file)
        if text.startswith('{"'):
            raise BadNote(f"is JSON, such as an error from the server, not a note: {text[:300]}")
        named = (each for each in keys if text.startswith(f"{each.name}\n"))
        opened = Checkpoint.open(f"{text}\n", next(named, keys[-1]))
    except BadNote as fault:
        raise VerificationFailure(f"The checkpoint {name} {fault}.") from None
    return SignedCheckpoint(name, *opened)


class Checkpoints:
    """Give it each record's leaf, from record 1 and with no gap."""

    def __init__(self, given: Iterable[SignedCheckpoint]) -> None:
        distinct: dict[tuple[str, int], SignedCheckpoint] = {}
        for each in given:
            if (other := distinct.setdefault((each.origin, each.size), each)).root != each.root:
                raise Fork(
                    f"The checkpoints {other.name} and {each.name} are both validly signed, but "
                    f"give different roots for the first {each.size:,} records. "
                    + _FORK.format("both")
                )
        self._pending = sorted(distinct.values(), key=lambda each: -each.size)
        self._tree = Edge()
        self._differing: list[SignedCheckpoint] = []
        self._ended: dict[str, tuple[int, int]] = {}
        """By origin: the record that ended it, and how many of its records that kept."""
        self.matched: list[SignedCheckpoint] = []
        self._compare()

    def add(self, leaf: bytes) -> None:
        if self._pending:
            self._tree.add(leaf)
            self._compare()

    def note_restore(self, sequence: int, restore: RestoredBody) -> None:
        for each in restore.ended:
            self._ended[each.origin] = sequence, each.records_kept

    def require_no_difference(self) -> None:
        """A difference waits: a later checkpoint may prove it a fork, or a restore explain it."""
        unexplained = next((each for each in self._differing if not self._is_lost(each)), None)
        if unexplained is None:
            return
        name, _, size, _ = unexplained
        earlier = [each for each in self.matched if each.size < size]
        agreed = "".join(
            f" Up to record {each.size} it matches {each.name}." for each in earlier[-1:]
        )
        raise VerificationFailure(
            f"The file's first {size:,} records are not those that the casino signed in the "
            f"checkpoint {name}. The history was rewritten, or that checkpoint is of a fork that "
            f"was shown to someone else.{agreed}"
        )

    def finish(self) -> None:
        self.require_no_difference()
        for each in reversed(self._pending):
            if not self._is_lost(each):
                raise VerificationFailure(
                    f"The checkpoint {each.name} covers {each.size:,} records, but the file ends "
                    f"at record {self._tree.size}. It was cut short, or is older than that "
                    "checkpoint."
                )

    def require_nothing_lost(self) -> None:
        """Last of all, so that it hides no other fault."""
        for name, origin, size, _ in (*self._differing, *self._pending):
            sequence, kept = self._ended[origin]
            raise VerificationFailure(
                f"The checkpoint {name} covers {size:,} records, and some were lost in a restore: "
                f"record {sequence} says that the casino went back to a backup with the first "
                f"{kept:,}, and ended that checkpoint's origin. The file has "
                "no other fault."
            )

    def _is_lost(self, checkpoint: SignedCheckpoint) -> bool:
        ended = self._ended.get(checkpoint.origin)
        return ended is not None and checkpoint.size > ended[1]

    def _compare(self) -> None:
        while self._pending and self._pending[-1].size == self._tree.size:
            reached = self._pending.pop()
            if reached.root != self._tree.root:
                self._differing.append(reached)
                continue
            for earlier in self._differing:
                if earlier.origin == reached.origin:
                    self._differing = []
                    raise Fork(
                        f"The checkpoints {earlier.name} and {reached.name} are both validly "
                        f"signed, but the file matches {reached.name}, and its first "
                        f"{earlier.size:,} records are not those of {earlier.name}. "
                        + _FORK.format("both, and the file")
                    )
            self.matched.append(reached)
