"""The one stored row that says which key signs the log, and what it last signed (D3)."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import insert, select, update

from casino.core.signed_note import BadNote, PublicKey
from casino.journal.checkpoint import Checkpoint
from casino.journal.merkle import Edge
from casino.journal.models import CheckpointRow
from casino.storage.context import Tx

_READ = select(CheckpointRow.public_key, CheckpointRow.note, CheckpointRow.size, CheckpointRow.root)


class LastCheckpoint(NamedTuple):
    """As it is stored, so any field may be damaged. `CheckpointRow` says what each holds."""

    public_key: str
    note: str | None = None
    size: int = 0
    root: str = Edge().root.hex()

    @property
    def key(self) -> PublicKey | None:
        with suppress(ValueError):
            return PublicKey.read(str(self.public_key))
        return None

    def opened(self, key: PublicKey | None = None) -> Checkpoint | None:
        """None unless `key`, or else the stored one, signed the note."""
        with suppress(BadNote):
            return Checkpoint.open(str(self.note), key) if (key := key or self.key) else None
        return None

    def is_for(self, key: PublicKey) -> bool:
        """Either field is enough, so that damage to one does not look like a change of key."""
        return self.public_key == str(key) or self.opened(key) is not None

    def unchecked(self) -> "LastCheckpoint":
        """With no row of the tree believed, so that each is worked out from the log again."""
        return LastCheckpoint(self.public_key, self.note)


def read_last(tx: Tx) -> LastCheckpoint | None:
    """None until a server has started on this release."""
    row = tx.first(_READ)
    return LastCheckpoint(*row) if row else None


def save_last(tx: Tx, last: LastCheckpoint) -> None:
    """The caller holds the tree's lock."""
    if not tx.run(update(CheckpointRow), **last._asdict()).rowcount:
        tx.run(insert(CheckpointRow), id=1, **last._asdict())
