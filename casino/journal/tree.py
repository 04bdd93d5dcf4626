"""The stored Merkle tree over the sealed log. Any of its proofs is one query, of a few rows."""

import time
from collections.abc import Sequence
from itertools import count

from sqlalchemy import case, func, insert, null, select

from casino.core.problems import Problem
from casino.core.turns import in_turns
from casino.journal.checkpoint import hashed, leaf_of
from casino.journal.lookup import body_of
from casino.journal.merkle import Edge, Span, root_of
from casino.journal.models import LogRow, TreeRow
from casino.journal.sealer import BATCH, PAUSE, read_head
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from games.contract import Json

_HASH_BYTES = 32
_SIZE = select(func.coalesce(func.max(TreeRow.sequence), 0))
LEAF_COLUMNS = (
    *(LogRow.sequence, LogRow.type, LogRow.version, LogRow.hash),
    case((LogRow.type == "hand", LogRow.body), else_=null()).label("body"),
)


def size_of(tx: Tx) -> int:
    size: int = tx.run(_SIZE).scalar_one()
    return size


def grow(casino: Casino, most_batches: int | None = None) -> bool:
    """Add the records that are sealed by now, and say whether it got to the end of them.

    The hashing is done outside the write lock, so even a whole released log never holds up play.
    """
    with casino.read() as tx:
        head = read_head(tx).sequence
    for batch in count():
        with casino.read() as tx:
            size = size_of(tx)
            stopping = casino.bell.closing if most_batches is None else batch == most_batches
            if size >= head or stopping:
                break
            rows = _next_rows(tx, size)
        with casino.write() as tx:
            tx.lock("tree")
            if size_of(tx) == size:
                tx.connection.execute(insert(TreeRow), rows)
        if size + len(rows) < head:
            time.sleep(PAUSE)
    return size >= head


def hashes_of(tx: Tx, spans: Sequence[Span]) -> list[bytes]:
    parts = [span.full_parts() for span in spans]
    ends = {part.end for each in parts for part in each}
    rows = tx.all(select(TreeRow).where(TreeRow.sequence.in_(ends))) if ends else ()
    stored = {row.sequence: row.hashes for row in rows}

    def hash_of(part: Span) -> bytes:
        start = part.height * _HASH_BYTES
        return bytes(stored[part.end][start : start + _HASH_BYTES])

    return [root_of([hash_of(part) for part in each]) for each in parts]


def leaf_in(record: AnyRow) -> Json:
    """`record` has the `LEAF_COLUMNS`."""
    try:
        return leaf_of(record.type, record.hash, body_of(record) if record.body else {})
    except (ValueError, LookupError, TypeError):
        raise _damaged(record.sequence) from None


def _next_rows(tx: Tx, size: int) -> list[Json]:
    edge = Edge(size, hashes_of(tx, Span(0, size).full_parts()))
    later = select(*LEAF_COLUMNS).where(LogRow.sequence > size).order_by(LogRow.sequence)
    rows = []
    for record in in_turns(tx.all(later.limit(BATCH))):
        if record.sequence != edge.size + 1:
            raise _damaged(edge.size + 1)
        hashes = b"".join(edge.add(hashed(leaf_in(record))))
        rows.append({"sequence": record.sequence, "hashes": hashes})
    return rows


def _damaged(sequence: int) -> Problem:
    # Signing around it would vouch for a log that nobody can check.
    detail = f"Record {sequence} is damaged. Have an operator restore it from a backup."
    return Problem("unavailable", detail, retry_after=60)
