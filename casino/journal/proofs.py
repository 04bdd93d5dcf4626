"""Checkpoints, consistency proofs and receipts (L3). Each is checked before it is served."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Literal

from msgspec import Struct
from sqlalchemy import select

from casino.core.problems import Problem, invalid, not_found
from casino.core.values import Hex64, Positive, Whole
from casino.journal import tree
from casino.journal.checkpoint import Checkpoint, HandLeaf
from casino.journal.lookup import damaged_record, sealed_record
from casino.journal.merkle import Span, consistency_path, inclusion_path, node_hash, root_of
from casino.journal.models import IndexPlayerRow, IndexRow, LogRow, RestoreRow
from casino.journal.records import RestoredBody
from casino.journal.sealer import seal
from casino.storage.context import Casino
from casino.storage.models import AnyRow

_MOST_BATCHES = 30
"""That a request adds to the tree. A longer backlog is housekeeping's."""


_Hash = Annotated[str, "32 bytes in base64."]


class ConsistencyProof(Struct):
    hashes: Annotated[
        list[_Hash], "RFC 6962's consistency proof. Empty if `from` is 0 or equals `to`."
    ]


class Receipt(Struct):
    """Proof that a hand's commitment and result are in the signed log. It shows no hidden card."""

    checkpoint: Annotated[str, "As from `/v1/log/checkpoint`."]
    index: Annotated[Whole, "Of the leaf, from 0."]
    leaf: HandLeaf
    hashes: Annotated[list[_Hash], "RFC 6962's inclusion proof."]


class RestoredRecord(Struct):
    """As an auditor's export has it."""

    sequence: Positive
    type: Literal["restored"]
    version: Whole
    previous: Hex64
    hash: Hex64
    body: RestoredBody


class ProvedRestore(Struct):
    record: RestoredRecord
    hashes: Annotated[
        list[_Hash], "RFC 6962's inclusion proof, of the leaf at `sequence` less one."
    ]


class Restores(Struct):
    checkpoint: Annotated[str, "As from `/v1/log/checkpoint`. The proofs lead to its root."]
    restores: Annotated[
        list[ProvedRestore], "Oldest first. Empty if the casino was never restored."
    ]


def latest_checkpoint(casino: Casino) -> str:
    seal(casino)
    return sign_all(casino)[0]


def consistency(casino: Casino, earlier: int, later: int) -> ConsistencyProof:
    if earlier > later:
        raise invalid({"from": ["Must not be above `to`."]})
    _, signed = sign_all(casino)
    if later > signed.size:
        limit = f"Must be at most {signed.size}, the size of the latest checkpoint."
        raise invalid({"to": [limit]})
    return ConsistencyProof(_encoded(_hashes(casino, signed, consistency_path(earlier, later))))


def receipt(casino: Casino, player_id: str, hand_id: str) -> Receipt:
    seal(casino)
    theirs = (
        select(LogRow)
        .join(IndexRow, IndexRow.sequence == LogRow.sequence)
        .join(IndexPlayerRow, IndexPlayerRow.sequence == LogRow.sequence)
        .where(IndexRow.hand_id == hand_id, IndexPlayerRow.player_id == player_id)
    )
    with casino.read() as tx:
        record = tx.first(theirs)
    if record is None:
        raise not_found("finished hand")
    if not isinstance(leaf := tree.leaf_in(record), HandLeaf) or leaf.hand_id != hand_id:
        raise damaged_record(record.sequence, "is indexed as another hand's")
    note, signed = sign_all(casino)
    return Receipt(note, record.sequence - 1, leaf, inclusion_proof(casino, signed, record))


def restores(casino: Casino) -> Restores:
    """Each one's whole record, which holds nothing secret, and proof that it is in the log."""
    seal(casino)
    note, signed = sign_all(casino)
    with casino.read() as tx:
        times = tx.run(select(RestoreRow.at)).scalars()
        theirs = select(IndexRow.sequence).where(
            IndexRow.at.in_(times), IndexRow.type == "restored"
        )
        records = tx.all(select(LogRow).where(LogRow.sequence.in_(tx.run(theirs).scalars())))
    proved = []
    for row in sorted(records, key=lambda row: row.sequence):
        whole = RestoredRecord(**{**row._asdict(), "body": sealed_record(row, RestoredBody)})
        proved.append(ProvedRestore(whole, inclusion_proof(casino, signed, row)))
    return Restores(note, proved)


def sign_all(casino: Casino) -> tuple[str, Checkpoint]:
    """The checkpoint of a tree that has every sealed record: as a note, and as read from it."""
    if (last := tree.grow(casino, _MOST_BATCHES)) and last.note and (signed := last.opened()):
        return last.note, signed
    raise _not_ready()


def inclusion_proof(casino: Casino, signed: Checkpoint, record: AnyRow) -> list[str]:
    index, expected = record.sequence - 1, tree.leaf_in(record).hashed()
    spans = [Span(index, index + 1), *inclusion_path(index, signed.size)]
    leaf, *path = _hashes(casino, signed, spans)
    if leaf != expected:
        raise damaged_record(record.sequence, "is not what was signed")
    return _encoded(path)


def _hashes(casino: Casino, signed: Checkpoint, spans: Sequence[Span]) -> list[bytes]:
    if (found := _checked_hashes(casino, signed, spans)) is None:
        with casino.write() as tx:
            tree.recheck_all(tx)
        sign_all(casino)
        if (found := _checked_hashes(casino, signed, spans)) is None:
            raise _not_ready()
    return found


def _checked_hashes(
    casino: Casino, signed: Checkpoint, spans: Sequence[Span]
) -> list[bytes] | None:
    """None unless they lead to the signed root. It reads a few rows for each level of the tree."""
    if not spans:
        return []
    whole = Span(0, signed.size)
    pieces = list(_cut(whole, {end for span in spans for end in span}))
    with casino.read() as tx:
        stored = dict(zip(pieces, tree.stored_hashes(tx, pieces), strict=True))

    @cache
    def hash_of(part: Span) -> bytes:
        return stored[part] if part in stored else node_hash(*map(hash_of, part.halves()))

    if hash_of(whole) != signed.root:
        return None
    return [root_of([hash_of(part) for part in span.full_parts()]) for span in spans]


def _cut(span: Span, ends: set[int]) -> Iterator[Span]:
    """Into the largest full subtrees that have none of `ends` inside them."""
    for part in span.full_parts():
        if any(part.start < end < part.end for end in ends):
            for half in part.halves():
                yield from _cut(half, ends)
        else:
            yield part


def _not_ready() -> Problem:
    detail = "Older records are still being added to the signed log. Try again soon."
    return Problem("unavailable", detail, retry_after=5)


def _encoded(hashes: Sequence[bytes]) -> list[str]:
    return [b64encode(each).decode() for each in hashes]
