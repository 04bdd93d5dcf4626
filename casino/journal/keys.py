"""The key that signs the log, and what it last signed. It changes only on purpose (D3).

Its name is the log's origin.
"""

from contextlib import suppress
from dataclasses import replace
from secrets import token_hex
from typing import NamedTuple

from sqlalchemy import func, insert, select, update

from casino.core.problems import Problem, SetupError
from casino.core.signed_note import BadNote, PublicKey, SigningKey
from casino.journal.checkpoint import Checkpoint
from casino.journal.merkle import Edge
from casino.journal.models import CheckpointRow, LogKeyRow, RestoreRow, TreeRow
from casino.storage.context import Casino, Tx

_SAVE = update(CheckpointRow)
_LATEST = select(LogKeyRow.secret).order_by(LogKeyRow.number.desc()).limit(1)
_LAST_RESTORE = select(RestoreRow.id).order_by(RestoreRow.number.desc()).limit(1)
_ANY_TREE = select(func.max(TreeRow.sequence))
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
    if not tx.run(_SAVE, **last._asdict()).rowcount:
        tx.run(insert(CheckpointRow), id=1, **last._asdict())


def signing_key(tx: Tx) -> SigningKey:
    """Refuses if this server lacks the log's key, as when it was changed since the start."""
    if key := own_key(tx):
        return key
    detail = "This server does not have the key that signs the log. Tell an operator."
    raise Problem("unavailable", detail, retry_after=60)


def own_key(tx: Tx) -> SigningKey | None:
    """The settings' key, or else the database's, unless the log is known to have another."""
    if (key := given_key(tx)) is None:
        return None
    key, last = _named(tx, key), read_last(tx)
    return key if last is None or last.is_for(key.public) else None


def given_key(tx: Tx) -> SigningKey | None:
    """Under its own name, as if there had been no restore."""
    key = tx.casino.settings.log_key
    if key and tx.casino.is_sandbox:  # So that it cannot sign as a real casino with that key.
        return replace(key, name=f"{key.name}/sandbox")
    return key or stored_key(tx)


def stored_key(tx: Tx) -> SigningKey | None:
    with suppress(ValueError):  # There is none, or it is damaged.
        return SigningKey.read(str(tx.run(_LATEST).scalar()))
    return None


def check_key(casino: Casino) -> None:
    """For a server's start. Raises `SetupError`, and writes only if the log has no key yet."""
    with casino.read() as tx:
        if read_last(tx) and own_key(tx):
            return
    with casino.write() as tx:
        if settle_key(tx):
            return
        known = f" ({last.public_key})" if (last := read_last(tx)) else ""
    given = "is another" if casino.settings.log_key else "is not set, and the database lacks it"
    raise SetupError(
        f"This casino's log is signed with one key{known}, but CASINO_LOG_KEY {given}. Set it as"
        " it was. To change the key on purpose, run `casino change-log-key`."
    )


def settle_key(tx: Tx) -> bool:
    """Tie the log to the key at hand, or a new one if it had none. False if it has another."""
    tx.lock("tree")
    last, key, made = read_last(tx), own_key(tx), stored_key(tx)
    if key:
        save_last(tx, last or LastCheckpoint(str(key.public)))
        return True
    # Until a key that the casino made has signed a record, a setting may still choose another.
    is_free = last is None or (made is not None and last.is_for(_named(tx, made).public))
    if is_free := is_free and tx.run(_ANY_TREE).scalar() is None:
        change_key(tx)
    return is_free


def change_key(tx: Tx, spare: SigningKey | None = None) -> SigningKey:
    """Go on with the settings' key, or else keep `spare` or a new one in the database."""
    tx.lock("tree")
    if not (tx.casino.settings.log_key or (spare and spare == stored_key(tx))):
        kind = "sandbox-" if tx.casino.is_sandbox else ""
        made = spare or SigningKey.new(f"casino-tables/{kind}{token_hex(8)}")
        number = (tx.run(select(func.max(LogKeyRow.number))).scalar() or 0) + 1
        tx.run(insert(LogKeyRow), number=number, secret=made.secret_text, made_at=tx.now)
    return sign_again(tx)


def sign_again(tx: Tx) -> SigningKey:
    """Sign the last checkpoint under a new key or origin, so that the log must still extend it."""
    given = given_key(tx)
    assert given
    key, last = _named(tx, given), read_last(tx) or LastCheckpoint("")
    signed = last.opened()
    note = signed._replace(origin=key.name).signed_by(key) if signed else None
    save_last(tx, last._replace(public_key=str(key.public), note=note))
    return key


def after_restore(key: SigningKey, restore_id: str | None) -> SigningKey:
    """The database renames any key, so no setting left as it was can bring an old origin back."""
    return replace(key, name=f"{key.name}/restored-{restore_id}") if restore_id else key


def _named(tx: Tx, key: SigningKey) -> SigningKey:
    return after_restore(key, tx.run(_LAST_RESTORE).scalar())
