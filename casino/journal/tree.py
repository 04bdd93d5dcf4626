"""The stored Merkle tree over the sealed log. It grows, is rebuilt and is signed in one way (D3).

Each step checks the tree's edge against its last root, adds some records that follow in the chain,
and signs only a root that extends the last checkpoint. Damage sends it back to the first record.
"""

import logging
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from casino.core.problems import Problem
from casino.journal.chain import EMPTY, Head
from casino.journal.checkpoint import Checkpoint, Leaf, leaf_of
from casino.journal.keys import LastCheckpoint, read_last, save_last, signing_key
from casino.journal.lookup import LOG_ROWS_BETWEEN, chained_rows, damaged_record, sealed_record
from casino.journal.merkle import Edge, Span
from casino.journal.models import TreeRow
from casino.journal.records import Record
from casino.journal.sealer import BATCH, PAUSE, read_head
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from games.contract import Json

log = logging.getLogger(__name__)

_HASH_BYTES = 32
_LISTED = TreeRow.sequence.in_(bindparam("sequences", expanding=True))
_ROWS = select(TreeRow).where(TreeRow.sequence.between(bindparam("first"), bindparam("last")))
_ROWS_LISTED = select(TreeRow).where(_LISTED)
_ADD = insert(TreeRow)
_BEFORE = select(TreeRow.sequence).where(TreeRow.sequence < 1).limit(BATCH)
_BEYOND = select(TreeRow.sequence).where(TreeRow.sequence > bindparam("size")).limit(BATCH)


class _Step(NamedTuple):
    before: LastCheckpoint | None
    after: LastCheckpoint
    rows: Sequence[Json] = ()
    wrong: Sequence[int] = ()
    """The stored rows that have to go."""
    found_damage: bool = False


def grow(casino: Casino, most_batches: int | None = None) -> LastCheckpoint | None:
    """Add and sign the records that are sealed by now. None if it did not get to the end of them.

    The hashing is done outside the write lock, so even a whole log never holds up play.
    """
    head = None
    for batch in count():
        with casino.snapshot() as tx:
            head = read_head(tx).sequence if head is None else head
            step = _next_step(tx)
        if step.after != step.before or step.wrong:
            with casino.write() as tx:
                tx.lock("tree")
                if read_last(tx) != step.before:
                    continue  # Another worker has taken this step.
                _take(tx, step)
        if _covers(step.after, head):
            return step.after
        if casino.notifier.closing if most_batches is None else batch >= most_batches:
            break
        time.sleep(PAUSE)
    return None


def grow_in(tx: Tx) -> None:
    """As `grow`, for a transaction that holds the log still."""
    tx.lock("tree")
    while (step := _next_step(tx)).after != step.before or step.wrong:
        _take(tx, step)


def recheck_all(tx: Tx) -> None:
    """Have the whole tree worked out from the log again, before anything more is signed."""
    tx.lock("tree")
    if last := read_last(tx):
        _take(tx, _Step(last, last.unchecked(), found_damage=True))


def signed_size(tx: Tx) -> int:
    signed = (last := read_last(tx)) and last.opened()
    return signed.size if signed else 0


def root_from_records(tx: Tx, size: int) -> bytes | None:
    """With no stored row of the tree believed. None if a record is damaged or lost."""
    edge, previous = Edge(), EMPTY.hash
    with suppress(Problem):
        while edge.size < size:
            _, previous = _add_records(tx, edge, previous, min(size, edge.size + BATCH))
        return edge.root
    return None


def stored_hashes(tx: Tx, parts: Collection[Span]) -> list[bytes]:
    """Of full subtrees, in one query, and unchecked. One that is missing is empty."""
    rows = tx.all(_ROWS_LISTED, sequences=sorted({part.end for part in parts})) if parts else ()
    stored = {row.sequence: row.hashes for row in rows if isinstance(row.hashes, bytes)}
    return [stored.get(part.end, b"")[part.height * _HASH_BYTES :][:_HASH_BYTES] for part in parts]


def leaf_in(row: AnyRow) -> Leaf:
    """Refuses a record that is not as it was sealed."""
    return leaf_of(sealed_record(row, Record), row.hash)


def _covers(last: LastCheckpoint, head: int) -> bool:
    signed = last.opened()
    return signed is not None and last.size == signed.size >= head


def _next_step(tx: Tx) -> _Step:
    key, before, head = signing_key(tx), read_last(tx), read_head(tx).sequence
    last = (before or LastCheckpoint(""))._replace(public_key=str(key.public))
    signed = last.opened()
    # An earlier release kept no checkpoint, but may have signed all that its tree has.
    if head < signed.size if signed else tx.first(_ROWS, first=head + 1, last=head + 1):
        raise damaged_record(head + 1)
    if (start := _checked_edge(tx, last, signed)) is None:
        return _Step(before, last.unchecked(), found_damage=True)
    edge, previous = start
    goal = signed.size if signed and edge.size < signed.size else head
    made, _ = _add_records(tx, edge, previous, min(goal, edge.size + BATCH))
    stored = dict(tx.all(_ROWS, first=min(made), last=max(made))) if made else {}
    rows = [{"sequence": n, "hashes": each} for n, each in made.items() if stored.get(n) != each]
    wrong = [n for n, each in made.items() if stored.get(n, each) != each]
    after = last._replace(size=edge.size, root=edge.root.hex())
    if signed and edge.size == signed.size and edge.root != signed.root:
        raise damaged_record(signed.size, "or one before it is not what was signed")
    if edge.size >= (signed.size if signed else head):
        wrong += tx.run(_BEFORE).scalars() + tx.run(_BEYOND, size=edge.size).scalars()
        after = after._replace(note=Checkpoint(key.name, edge.size, edge.root).signed_by(key))
    note_was_damaged = signed is None and last.note not in (None, after.note)
    return _Step(before, after, rows, wrong, bool(wrong) or note_was_damaged)


def _checked_edge(
    tx: Tx, last: LastCheckpoint, signed: Checkpoint | None
) -> tuple[Edge, str] | None:
    """With its last record's hash. None unless it gives its root, and ends with that record."""
    if type(size := last.size) is not int or size < 0:
        return None
    parts = Span(0, size).full_parts()
    *hashes, leaf = stored_hashes(tx, [*parts, Span(size - 1, size)])
    edge = Edge(size, hashes)
    if edge.root.hex() != last.root or (
        signed and size >= signed.size and edge.root != signed.root
    ):
        return None
    if size == 0:
        return edge, EMPTY.hash
    if (record := tx.first(LOG_ROWS_BETWEEN, first=size, last=size)) is None:
        raise damaged_record(size)
    return (edge, record.hash) if leaf_in(record).hashed() == leaf else None


def _add_records(tx: Tx, edge: Edge, previous: str, size: int) -> tuple[dict[int, bytes], str]:
    """Brings `edge` up to `size`, and gives the tree's rows for those records, and their head."""
    made = {}
    for record in chained_rows(tx, Head(edge.size, previous), size):
        made[record.sequence] = b"".join(edge.add(leaf_in(record).hashed()))
        previous = record.hash
    return made, previous


def _take(tx: Tx, step: _Step) -> None:
    if step.found_damage:
        log.error("tree damaged", extra={"fields": {"rows": step.wrong}})
    if step.wrong:
        tx.run(delete(TreeRow).where(_LISTED), sequences=step.wrong)
    if step.rows:
        tx.connection.execute(_ADD, step.rows)
    save_last(tx, step.after)
