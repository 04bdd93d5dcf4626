"""Holds a file to the checkpoints that the casino signed."""

import io
from collections.abc import Iterable
from typing import IO, NamedTuple

from casino.backoffice.verify.limits import LONGEST_NOTE
from casino.backoffice.verify.lines import as_text, content_of
from casino.backoffice.verify.reader import Failure
from casino.core.notes import BadNote, PublicKey
from casino.journal.checkpoint import Checkpoint
from casino.journal.merkle import Edge

_FORK = "This is proof of a fork: the casino signed two histories. Keep {}."


class Signed(NamedTuple):
    """A checkpoint whose signature is good."""

    name: str
    """Of its file."""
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


def read_checkpoint(name: str, file: IO[bytes], key: PublicKey) -> Signed:
    try:
        text = read_short_text(file)
        if text.startswith('{"'):
            raise BadNote(f"is JSON, such as an error from the server, not a note: {text[:300]}")
        _, size, root = Checkpoint.open(f"{text}\n", key)
    except BadNote as fault:
        raise Failure(f"The checkpoint {name} {fault}.") from None
    return Signed(name, size, root)


class Checkpoints:
    """Told of each record's leaf, from record 1 and with no gap."""

    def __init__(self, given: Iterable[Signed]) -> None:
        by_size: dict[int, Signed] = {}
        for each in given:
            if (other := by_size.setdefault(each.size, each)).root != each.root:
                raise Failure(
                    f"The checkpoints {other.name} and {each.name} are both validly signed, but "
                    f"give different roots for the first {each.size:,} records. "
                    + _FORK.format("both")
                )
        self._ahead = sorted(by_size.values(), key=lambda each: -each.size)
        self._tree = Edge()
        self._differing: Signed | None = None
        self.matched: list[Signed] = []
        self._compare()

    def add(self, leaf: bytes) -> None:
        if self._ahead:
            self._tree.add(leaf)
            self._compare()

    def require_no_difference(self) -> None:
        """A difference is held back while a later checkpoint might yet prove it to be a fork."""
        if not self._differing:
            return
        name, size, _ = self._differing
        agreed = "".join(
            f" Up to record {each.size} it matches {each.name}." for each in self.matched[-1:]
        )
        raise Failure(
            f"The file's first {size:,} records are not those that the casino signed in the "
            f"checkpoint {name}. The history was rewritten, or that checkpoint is of a fork that "
            f"was shown to someone else.{agreed}"
        )

    def finish(self) -> None:
        self.require_no_difference()
        if self._ahead:
            name, size, _ = self._ahead[-1]
            raise Failure(
                f"The checkpoint {name} covers {size:,} records, but the file ends at record "
                f"{self._tree.size}. It was cut short, or is older than that checkpoint."
            )

    def _compare(self) -> None:
        if not self._ahead or self._ahead[-1].size != self._tree.size:
            return
        reached = self._ahead.pop()
        if reached.root != self._tree.root:
            self._differing = self._differing or reached
            if not self._ahead:
                self.require_no_difference()
        elif earlier := self._differing:
            self._differing = None
            raise Failure(
                f"The checkpoints {earlier.name} and {reached.name} are both validly signed, but "
                f"the file matches {reached.name}, and its first {earlier.size:,} records are not "
                f"those of {earlier.name}. " + _FORK.format("both, and the file")
            )
        else:
            self.matched.append(reached)
